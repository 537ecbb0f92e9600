//! What the engine tells a coach, beyond the action that it would play.

use serde::Serialize;
use ts_rs::TS;

use crate::Progress;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
#[non_exhaustive]
pub struct Analysis {
    /// The best few actions, the best first. There is always one.
    pub candidates: Vec<Candidate>,
    /// Each seat's expected share of the win, after the best action.
    pub win_rates: Vec<f32>,
    /// Whether those are the exact result of best play.
    pub proven: bool,
    /// Whether every other action is known to lose, while the best is not.
    pub only_hope: bool,
    pub totals: Progress,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
#[non_exhaustive]
pub struct Candidate {
    /// The action, and what is expected to follow.
    pub line: Vec<String>,
    /// For the mover.
    pub win_rate: f32,
    pub proven: bool,
}

impl Analysis {
    pub fn best_action(&self) -> &str {
        &self.candidates[0].line[0]
    }
}

/// What an action does, in a player's terms: a key in `ui/locales`, and its `{count}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export)]
pub struct Motive {
    pub key: &'static str,
    pub count: u32,
}

impl Motive {
    /// The first of these whose count is not zero.
    pub(crate) fn first<const N: usize>(motives: [(&'static str, u32); N]) -> Option<Self> {
        motives.into_iter().find(|&(_, count)| count > 0).map(|(key, count)| Self { key, count })
    }
}
