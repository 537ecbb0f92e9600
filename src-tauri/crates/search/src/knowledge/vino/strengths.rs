use parlour_games::vino::Vino;

use crate::abilities::{Strengths, Tuning};

impl Strengths for Vino {
    const TUNING: Tuning = [
        (0.012, 1),
        (0.03, 2),
        (0.09, 3),
        (0.22, 5),
        (0.44, 12),
        (0.66, 28),
        (0.78, 56),
        (0.92, 150),
        (1.0, 1000),
        (1.0, 3000),
    ];
}
