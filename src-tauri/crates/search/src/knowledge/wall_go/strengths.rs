use parlour_games::wall_go::WallGo;

use crate::abilities::{Strengths, Tuning};

impl Strengths for WallGo {
    const TUNING: Tuning = [
        (0.25, 1),
        (0.5, 2),
        (0.58, 5),
        (0.8, 13),
        (1.0, 36),
        (1.0, 95),
        (1.0, 300),
        (1.0, 1100),
        (1.0, 6000),
        (1.0, 20_000),
    ];
}

#[derive(Clone, Copy)]
pub(super) struct Skills {
    /// Without it, a player minds only its own land.
    pub minds_rivals: bool,
    pub uses_break: bool,
}

impl Skills {
    pub(super) fn at(strength: u8) -> Self {
        Self { minds_rivals: strength >= 3, uses_break: strength >= 7 }
    }
}
