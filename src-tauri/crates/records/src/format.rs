use parlour_games::{GameSpec, Problem};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::rule_sets::{GOMOKU, MORRIS};
use crate::{Record, json, limits, nine_chess, psq, sgf, text};

/// A format that Parlour writes. Reading recognises a format by its content.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(export)]
#[non_exhaustive]
pub enum Format {
    Text,
    Json,
    Sgf,
    Psq,
    /// NineChess's form of 2018, which its later versions refuse.
    NineChess,
    #[serde(rename = "ninechess-2026")]
    NineChess2026,
}

impl Format {
    /// Every format, Parlour's own first.
    pub fn all() -> &'static [Self] {
        &[Self::Text, Self::Json, Self::Sgf, Self::Psq, Self::NineChess, Self::NineChess2026]
    }

    /// The name that the command line and the page use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::NineChess => "ninechess",
            Self::NineChess2026 => "ninechess-2026",
            _ => self.extension(),
        }
    }

    /// Without a dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Text => "parlour",
            Self::NineChess | Self::NineChess2026 => "txt",
            Self::Json => "json",
            Self::Sgf => "sgf",
            Self::Psq => "psq",
        }
    }

    /// The formats that a game can be exported to, Parlour's own first.
    pub fn for_export(game: &GameSpec) -> Vec<Self> {
        Self::all().iter().copied().filter(|format| format.holds(game)).collect()
    }

    /// Those of [`Format::for_export`] that name the rules, so that any record reads back under them.
    pub fn for_game(game: &GameSpec) -> Vec<Self> {
        Self::for_export(game).into_iter().filter(|&it| it != Self::NineChess2026).collect()
    }

    fn holds(self, game: &GameSpec) -> bool {
        match self {
            Self::Text | Self::Json => true,
            Self::Sgf | Self::Psq => game.id() == GOMOKU,
            Self::NineChess | Self::NineChess2026 => game.id() == MORRIS,
        }
    }
}

/// Writes a record, or says why the result could not be read again.
pub fn write(record: &Record, format: Format) -> Result<String, Problem> {
    if !format.holds(&record.game) {
        let formats: Vec<_> =
            Format::for_game(&record.game).into_iter().map(Format::name).collect();
        let problem = Problem::new("records.cannot-hold").with("format", format.name());
        return Err(problem.with("game", record.game.id()).with("formats", formats.join(", ")));
    }
    limits::tree(&record.tree)?;
    let written = match format {
        Format::Json => json::write(record),
        Format::Text => text::write(record)?,
        Format::Sgf => sgf::write(record)?,
        Format::Psq => psq::write(record)?,
        Format::NineChess => nine_chess::write_2018(record)?,
        Format::NineChess2026 => nine_chess::write_2026(record)?,
    };
    limits::bytes(written.len())?;
    // A file with a zero byte in it would not be read as text.
    Ok(written.replace('\0', " "))
}
