use parlour_games::gomoku::Gomoku;

use crate::abilities::{Strengths, Tuning};

impl Strengths for Gomoku {
    const TUNING: Tuning = [
        (0.0, 1),
        (0.014, 2),
        (0.022, 3),
        (0.038, 4),
        (0.08, 5),
        (0.18, 10),
        (0.35, 22),
        (0.62, 64),
        (1.0, 400),
        // More would stretch the ladder beyond what twenty fair steps can climb.
        (1.0, 5000),
    ];
}

#[derive(Clone, Copy)]
pub(super) struct Skills {
    /// The longest win by fours that it sees, in stones of both sides.
    pub longest_win: u16,
    /// In how many positions of a hundred it looks for such a win at all.
    pub percent_seen: u64,
    /// Without it, a player does not notice that the opponent has four.
    pub blocks_fours: bool,
}

impl Skills {
    pub(super) fn at(strength: u8) -> Self {
        let (longest_win, percent_seen) = match strength {
            ..=2 => (1, 100),
            3 => (3, 10),
            4 => (3, 22),
            5 => (3, 45),
            6 => (3, 72),
            7 => (5, 88),
            8 => (9, 98),
            _ => (41, 100),
        };
        Self { longest_win, percent_seen, blocks_fours: strength >= 1 }
    }
}
