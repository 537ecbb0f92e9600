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
