use std::fmt;

use super::{Action, Kind, Orientation, Piece};
use crate::Square;

const END: &str = "end";
/// In the order of [`Kind::ALL`].
const KINDS: [char; 3] = ['F', 'M', 'V'];
/// In the order of [`Orientation::ALL`].
const ORIENTATIONS: [&str; 4] = ["tl", "tr", "br", "bl"];

impl Kind {
    pub(super) fn letter(self) -> char {
        KINDS[self as usize]
    }

    fn suffix(self, orientation: Orientation) -> &'static str {
        if self.orientations().len() == 1 { "" } else { ORIENTATIONS[orientation as usize] }
    }
}

impl Action {
    pub(super) fn parse(text: &str, size: usize) -> Option<Self> {
        if text == END {
            return Some(Self::End);
        }
        if let Some((from, to)) = text.split_once('-') {
            return Some(Self::Push {
                from: Square::parse(from, size)?,
                to: Square::parse(to, size)?,
            });
        }
        let (kind, rest) = (Kind::ALL.into_iter()).find_map(|kind| {
            Some((kind, text.strip_prefix(kind.letter().to_ascii_lowercase())?))
        })?;
        kind.orientations().iter().find_map(|&orientation| {
            let elbow = Square::parse(rest.strip_suffix(kind.suffix(orientation))?, size)?;
            Some(Self::Place(Piece { kind, orientation, elbow }))
        })
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Place(Piece { kind, orientation, elbow }) => {
                write!(f, "{}{elbow}{}", kind.letter(), kind.suffix(orientation))
            }
            Self::Push { from, to } => write!(f, "{from}-{to}"),
            Self::End => f.write_str(END),
        }
    }
}
