use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Each player's clock, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(export)]
pub enum TimeControl {
    /// Time for the whole game, and some more after each turn.
    Bank { seconds: u32, increment: u32 },
    /// The same time for every turn. What is not used is lost.
    PerTurn { seconds: u32 },
}

impl TimeControl {
    /// Reads `300+2`, `300` or `1/30`.
    pub fn parse(text: &str) -> Option<Self> {
        let number = |text: &str| text.trim().parse().ok();
        if let Some(seconds) = text.strip_prefix("1/") {
            return Some(Self::PerTurn { seconds: number(seconds)? });
        }
        let (seconds, increment) = text.split_once('+').unwrap_or((text, "0"));
        Some(Self::Bank { seconds: number(seconds)?, increment: number(increment)? })
    }
}

/// As in PGN: `300+2`, or `1/30` for one turn in thirty seconds.
impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bank { seconds, increment } => write!(f, "{seconds}+{increment}"),
            Self::PerTurn { seconds } => write!(f, "1/{seconds}"),
        }
    }
}
