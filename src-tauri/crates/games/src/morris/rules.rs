//! Where the four rule sets differ.

use super::board::{Board, PLAIN, WITH_DIAGONALS};
use crate::Seat;

#[derive(Debug)]
#[non_exhaustive]
pub struct Rules {
    pub board: &'static Board,
    pub men_each: u8,
    /// Whether several mills closed at once earn a capture each, not one in all.
    pub capture_per_mill: bool,
    /// Whether a player with three men may move to any empty point.
    pub flying: bool,
    /// Whether a point emptied by a capture while placing is barred until the moving phase.
    pub bars_captured_points: bool,
    /// Whether men are numbered, and a mill captures only the first time that it stands.
    pub numbered: bool,
    /// Whether a player with no move passes. Otherwise they lose.
    pub passes_when_blocked: bool,
    pub first_to_move: Seat,
}

pub(super) const NAMES: [&str; 4] = ["nine-mens", "cheng-san", "da-san", "nine-chess"];

const CHENG_SAN: Rules = Rules {
    board: &PLAIN,
    men_each: 9,
    capture_per_mill: false,
    flying: false,
    bars_captured_points: false,
    numbered: false,
    passes_when_blocked: false,
    first_to_move: 0,
};

/// In the order of [`NAMES`].
static RULE_SETS: [Rules; 4] = [
    Rules { flying: true, ..CHENG_SAN },
    CHENG_SAN,
    Rules {
        board: &WITH_DIAGONALS,
        men_each: 12,
        capture_per_mill: true,
        bars_captured_points: true,
        first_to_move: 1,
        ..CHENG_SAN
    },
    Rules { capture_per_mill: true, numbered: true, passes_when_blocked: true, ..CHENG_SAN },
];

pub(super) fn named(name: &str) -> &'static Rules {
    &RULE_SETS[NAMES.iter().position(|known| *known == name).expect("a spec is valid")]
}
