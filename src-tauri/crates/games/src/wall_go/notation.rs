use std::fmt;

use super::{Action, Cell};
use crate::{Direction, PASS};

/// In the order of [`Direction::ALL`].
const SIDES: [&str; 4] = ["n", "e", "s", "w"];

impl Action {
    pub(super) fn parse(text: &str) -> Option<Self> {
        let Some((cells, side)) = text.split_once(':') else {
            return if text == PASS {
                Some(Self::Pass)
            } else {
                Cell::parse(text).map(Self::Place)
            };
        };
        let side = Direction::ALL[SIDES.iter().position(|name| *name == side)?];
        if let Some(cell) = cells.strip_prefix('x') {
            return Some(Self::Break { cell: Cell::parse(cell)?, side });
        }
        let (from, to) = cells.split_once('-').unwrap_or((cells, cells));
        Some(Self::Move { from: Cell::parse(from)?, to: Cell::parse(to)?, side })
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |side: Direction| SIDES[side as usize];
        match *self {
            Self::Place(cell) => write!(f, "{cell}"),
            Self::Move { from, to, side } if from == to => write!(f, "{to}:{}", name(side)),
            Self::Move { from, to, side } => write!(f, "{from}-{to}:{}", name(side)),
            Self::Break { cell, side } => write!(f, "x{cell}:{}", name(side)),
            Self::Pass => f.write_str(PASS),
        }
    }
}
