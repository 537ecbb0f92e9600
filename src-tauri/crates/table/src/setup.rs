use std::num::NonZeroU32;

use jiff::ZonedDateTime;
use parlour_games::{GameSpec, Problem};
use parlour_records::{Record, TimeControl};
use rand::RngExt;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::player::Player;
use crate::saved::SavedGame;

const LONGEST_NAME: usize = 80;
const LONGEST_CLOCK_SECONDS: u32 = 10 * 3600;

/// The choices on a game's start page.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub struct Setup {
    /// A game with its options. It stays text, so that a remembered choice cannot spoil the settings.
    pub game: String,
    /// The players in the order of play, each with a name that may be empty.
    pub players: Vec<Player>,
    pub names: Vec<String>,
    /// The player who takes the first seat. `None` draws lots.
    pub first: Option<usize>,
    pub time_control: Option<TimeControl>,
    pub move_limit: Option<NonZeroU32>,
}

impl Setup {
    pub fn new_game(&self) -> Result<SavedGame, Problem> {
        self.new_game_at(&ZonedDateTime::now())
    }

    pub(crate) fn new_game_at(&self, now: &ZonedDateTime) -> Result<SavedGame, Problem> {
        let mut record = Record::new(self.game.parse::<GameSpec>()?);
        let seats = record.players.len();
        let first = self.first.unwrap_or_else(|| rand::rng().random_range(0..seats));
        if self.players.len() != seats || self.names.len() != seats || first >= seats {
            return Err(Problem::new("table.bad-seats").with("seats", seats));
        }
        self.players.iter().try_for_each(|player| player.check(&record.game))?;
        self.time_control.map_or(Ok(()), check_clock)?;

        record.players = self.names.iter().map(|name| tidy_name(name)).collect::<Result<_, _>>()?;
        record.players.rotate_left(first);
        record.date = now.strftime("%Y.%m.%d").to_string();
        record.time_control = self.time_control;
        record.move_limit = self.move_limit;
        let mut game = SavedGame::new(record, now.timestamp());
        game.table.players.copy_from_slice(&self.players);
        game.table.players.rotate_left(first);
        game.table.rotation = first;
        Ok(game)
    }
}

/// A player's name or a game's title, as typed.
pub(crate) fn tidy_name(name: &str) -> Result<String, Problem> {
    match name.trim() {
        name if name.chars().count() <= LONGEST_NAME => Ok(name.to_owned()),
        _ => Err(Problem::new("table.long-name").with("limit", LONGEST_NAME)),
    }
}

pub(crate) fn check_clock(control: TimeControl) -> Result<(), Problem> {
    let (seconds, increment) = match control {
        TimeControl::Bank { seconds, increment } => (seconds, increment),
        TimeControl::PerTurn { seconds } => (seconds, 0),
    };
    let fits = seconds > 0 && seconds.max(increment) <= LONGEST_CLOCK_SECONDS;
    fits.then_some(()).ok_or_else(|| Problem::new("table.bad-clock"))
}
