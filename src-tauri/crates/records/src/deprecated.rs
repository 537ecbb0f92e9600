//! The names and functions of earlier releases.

use encoding_rs::{UTF_16BE, UTF_16LE};
use parlour_games::{GameSpec, Problem};

use crate::{Format, ImportedGame, RecordFile, limits};

#[deprecated(note = "renamed to `ImportedGame`")]
pub type Reading = ImportedGame;

impl Format {
    #[deprecated(note = "it lacks newer formats: use `Format::all`")]
    pub const ALL: [Self; 5] = [Self::Text, Self::Json, Self::Sgf, Self::Psq, Self::NineChess];
}

/// Reads every game of a file.
#[deprecated(note = "it replays every game: use `RecordFile`")]
pub fn read(bytes: &[u8], game: Option<&GameSpec>) -> Result<Vec<ImportedGame>, Problem> {
    let file = parse(bytes)?;
    (0..file.games().len()).map(|index| file.open(index, game)).collect()
}

/// The games and rules that fit all of a file's games that do not state theirs.
#[deprecated(note = "it replays every game: use `RecordFile::candidates`")]
pub fn candidates(bytes: &[u8]) -> Vec<GameSpec> {
    let Ok(file) = parse(bytes) else { return Vec::new() };
    let fitting = |index| file.candidates(index).unwrap_or_default();
    let mut unstated = (0..file.games().len()).filter(|&index| file.games()[index].game.is_none());
    let mut shared = fitting(unstated.next().unwrap_or(0));
    for next in unstated.map(fitting) {
        shared.retain(|game| next.contains(game));
    }
    shared
}

/// These two were documented to read UTF-16 without a byte-order mark, which `RecordFile` refuses.
fn parse(bytes: &[u8]) -> Result<RecordFile, Problem> {
    limits::bytes(bytes.len())?;
    let zeros = |first| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let encoding = match (zeros(0), zeros(1)) {
        (even, odd) if odd > 2 * even + bytes.len() / 16 => UTF_16LE,
        (even, odd) if even > 2 * odd + bytes.len() / 16 => UTF_16BE,
        _ => return RecordFile::from_bytes(bytes),
    };
    RecordFile::from_text(&encoding.decode(bytes).0)
}
