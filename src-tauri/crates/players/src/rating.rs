//! A person's place on a ladder, and the opponent that suits it.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::ladder::Ladder;

/// A newcomer may be anywhere on a ladder, but is met at its foot.
const FIRST_RATING: f64 = 300.0;
const FIRST_DEVIATION: f64 = 500.0;
/// So that a child who loses to rung 1 for a week is not shown a negative number.
const LOWEST_RATING: f64 = 100.0;
/// A rung's rating comes from hundreds of games.
const RUNG_DEVIATION: f64 = 40.0;
/// Above this deviation, a rating is only a first guess.
const PROVISIONAL_DEVIATION: f64 = 150.0;
/// The part of a person's form that is left after one more game.
const FORM_DECAY: f64 = 0.9;
/// How many deviations away from the rating each point of form looks.
const FORM_WEIGHT: f64 = 0.9;

/// Glicko-2, with each game as a rating period of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    glicko: Glicko2Rating,
    /// Wins less losses, the latest counting most.
    form: f64,
}

impl Default for Rating {
    fn default() -> Self {
        let (rating, deviation) = (FIRST_RATING, FIRST_DEVIATION);
        Self { glicko: Glicko2Rating { rating, deviation, ..Glicko2Rating::new() }, form: 0.0 }
    }
}

impl Rating {
    pub fn value(&self) -> f64 {
        self.glicko.rating
    }

    pub fn is_provisional(&self) -> bool {
        self.glicko.deviation > PROVISIONAL_DEVIATION
    }

    /// `points` is 1 for a win, ½ for a draw and 0 for a loss.
    #[must_use]
    pub fn after_game(self, opponent: f64, points: f64) -> Self {
        let opponent =
            Glicko2Rating { rating: opponent, deviation: RUNG_DEVIATION, ..Glicko2Rating::new() };
        let outcome = match points {
            1.0 => Outcomes::WIN,
            0.0 => Outcomes::LOSS,
            _ => Outcomes::DRAW,
        };
        let (mut glicko, _) = glicko2(&self.glicko, &opponent, &outcome, &Glicko2Config::new());
        glicko.rating = glicko.rating.max(LOWEST_RATING);
        Self { glicko, form: self.form * FORM_DECAY + 2.0 * points - 1.0 }
    }

    /// The rung for an even game. A run of wins looks above the rating and a run of losses below
    /// it, as far as the rating is uncertain. That places a newcomer quickly, and ends bad runs.
    pub fn even_match(&self, ladder: &Ladder) -> u8 {
        ladder.nearest(self.glicko.rating + self.form * self.glicko.deviation * FORM_WEIGHT)
    }
}
