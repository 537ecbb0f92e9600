use parlour_games::vino::Vino;

use crate::strength::{Ladder, Strengths};

impl Strengths for Vino {
    const LADDER: Ladder = [
        (0.012, 1),
        (0.03, 2),
        (0.09, 3),
        (0.22, 5),
        (0.44, 12),
        (0.66, 28),
        (0.78, 56),
        (0.92, 150),
        (1.0, 1000),
    ];
}
