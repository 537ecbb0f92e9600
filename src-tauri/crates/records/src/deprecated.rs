//! Names of earlier releases.

use crate::{Format, ImportedGame};

#[deprecated(note = "renamed to `ImportedGame`")]
pub type Reading = ImportedGame;

impl Format {
    #[deprecated(note = "it lacks newer formats: use `Format::all`")]
    pub const ALL: [Self; 5] = [Self::Text, Self::Json, Self::Sgf, Self::Psq, Self::NineChess];
}
