use std::fmt;

use crate::Seat;

/// A step of a game that is not played on the board: `resign:2`, `time:1` or `draw`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Resign(Seat),
    Timeout(Seat),
    /// The seats still in the game agree to a draw.
    Draw,
}

impl Event {
    /// Reads lower-case text. `None` for anything else, such as an action on the board.
    pub fn parse(text: &str) -> Option<Self> {
        if text == "draw" {
            return Some(Self::Draw);
        }
        let (kind, number) = text.split_once(':')?;
        let seat = Seat::from(number.parse::<u8>().ok()?.checked_sub(1)?);
        match kind {
            "resign" => Some(Self::Resign(seat)),
            "time" => Some(Self::Timeout(seat)),
            _ => None,
        }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Resign(seat) => write!(f, "resign:{}", seat + 1),
            Self::Timeout(seat) => write!(f, "time:{}", seat + 1),
            Self::Draw => f.write_str("draw"),
        }
    }
}
