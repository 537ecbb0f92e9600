use parlour_games::fire_and_ice::FireAndIce;

use crate::abilities::{Strengths, Tuning};

impl Strengths for FireAndIce {
    const TUNING: Tuning = [
        (0.15, 1),
        (0.4, 2),
        (0.63, 8),
        (0.85, 20),
        (1.0, 70),
        (1.0, 200),
        (1.0, 600),
        (1.0, 2000),
        (1.0, 7000),
        (1.0, 32_000),
    ];
}

#[derive(Clone, Copy)]
pub(super) struct Skills {
    /// Without it, a player does not see a win coming until it is played.
    pub sees_threats: bool,
}

impl Skills {
    pub(super) fn at(strength: u8) -> Self {
        Self { sees_threats: strength >= 3 }
    }
}
