//! Games in a row between the same players.

use parlour_games::Position;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The running score.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export)]
#[non_exhaustive]
pub struct Series {
    /// By seat.
    pub wins: Vec<u32>,
    pub draws: u32,
}

impl Series {
    /// The score with this game in it, if it is over.
    pub(crate) fn with(mut self, end: &Position) -> Self {
        self.wins.resize(end.seats(), 0);
        if let Some(outcome) = end.status().outcome() {
            let count = outcome.winner().map_or(&mut self.draws, |seat| &mut self.wins[seat]);
            *count = count.saturating_add(1);
        }
        self
    }
}
