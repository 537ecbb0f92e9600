use std::ops::RangeInclusive;
use std::time::Duration;

use parlour_games::{GameSpec, Problem};
use parlour_search::{Algorithm, Level, Request, algorithms};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

const CUSTOM_TIME_MS: RangeInclusive<u32> = 100..=600_000;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS,
)]
#[serde(rename_all = "kebab-case")]
#[ts(export)]
#[non_exhaustive]
pub enum PlayerKind {
    #[default]
    Human,
    Easy,
    Normal,
    Hard,
    Expert,
    Custom,
}

/// Who sits in a seat. What does not apply to the kind is kept for when the kind changes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
#[ts(export)]
pub struct Player {
    pub kind: PlayerKind,
    pub custom_time_ms: u32,
    pub custom_strength: u8,
    pub algorithm: Algorithm,
    /// Allied computers play for a win by any one of them.
    pub allied: bool,
    /// A person at another device. While the game is not hosted, the seat is played here.
    pub remote: bool,
}

impl Default for Player {
    fn default() -> Self {
        Self {
            kind: PlayerKind::Human,
            custom_time_ms: 18_000,
            custom_strength: Request::FULL_STRENGTH,
            algorithm: Algorithm::default(),
            allied: false,
            remote: false,
        }
    }
}

impl Player {
    pub(crate) fn is_human(self) -> bool {
        self.kind == PlayerKind::Human
    }

    pub(crate) fn is_guest(self) -> bool {
        self.is_human() && self.remote
    }

    /// A computer's strength and thinking time.
    pub(crate) fn effort(self) -> Option<(u8, Duration)> {
        let level = match self.kind {
            PlayerKind::Human => return None,
            PlayerKind::Easy => Level::Easy,
            PlayerKind::Normal => Level::Normal,
            PlayerKind::Hard => Level::Hard,
            PlayerKind::Expert => Level::Expert,
            PlayerKind::Custom => {
                let time = Duration::from_millis(self.custom_time_ms.into());
                return Some((self.custom_strength, time));
            }
        };
        Some((level.strength(), level.time()))
    }

    pub(crate) fn check(self, game: &GameSpec) -> Result<(), Problem> {
        if !CUSTOM_TIME_MS.contains(&self.custom_time_ms) {
            Err(Problem::new("table.bad-time"))
        } else if !(1..=Request::FULL_STRENGTH).contains(&self.custom_strength) {
            Err(Problem::new("table.bad-strength"))
        } else if !algorithms(game.id()).contains(&self.algorithm) {
            Err(Problem::new("table.bad-engine"))
        } else {
            Ok(())
        }
    }
}
