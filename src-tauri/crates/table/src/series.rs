//! Games in a row between the same players.

use jiff::ZonedDateTime;
use parlour_games::{Position, Problem};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::saved::SavedGame;
use crate::setup::Setup;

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

impl SavedGame {
    /// A new game of the same players, which the one in seat `first` begins.
    pub(crate) fn rematch(&self, first: usize, now: &ZonedDateTime) -> Result<Self, Problem> {
        let Self { record, table, .. } = self;
        let end = self.final_position()?;
        end.status().outcome().ok_or_else(|| Problem::new("lan.not-over"))?;
        let setup = Setup {
            game: record.game.to_string(),
            players: table.players.clone(),
            names: record.players.clone(),
            first: Some(first),
            time_control: record.time_control,
            move_limit: record.move_limit,
        };
        let mut next = setup.new_game_at(now)?;
        next.table.owner = table.owner;
        next.table.rotation = (table.rotation + first) % end.seats();
        let mut series = table.series.clone().unwrap_or_default().with(&end);
        series.wins.rotate_left(first);
        next.table.series = Some(series);
        Ok(next)
    }
}
