//! What a lesson's page asks for. The rules then say which actions do it.

use std::collections::BTreeMap;

use parlour_games::Position;
use parlour_search::motive;
use serde::Deserialize;
use serde_json::Value;

use crate::after;

/// An action must meet every condition that is given.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct Goal {
    /// The one that "Show me" draws.
    show: String,
    /// Where the words name a piece or a place: each an action, or how some begin, and `*`.
    among: Option<String>,
    /// The key of the reason that a hint would give for it.
    motive: Option<String>,
    /// It wins the game at once.
    wins: bool,
    least_scores: Vec<u32>,
    /// Parts of the view after it, by JSON pointer.
    view: BTreeMap<String, Value>,
}

impl Goal {
    /// The legal actions that meet it, the one to show first.
    pub(crate) fn actions(&self, position: &Position) -> Vec<String> {
        let mut actions = position.legal();
        actions.retain(|action| self.is_met_by(position, action));
        actions.sort_by_key(|action| *action != self.show);
        actions
    }

    fn is_met_by(&self, position: &Position, action: &str) -> bool {
        let matches = |pattern: &str| match pattern.strip_suffix('*') {
            Some(stem) => action.starts_with(stem),
            None => action == pattern,
        };
        let has_motive = |key: &str| motive(position, action).is_some_and(|it| it.key == key);
        self.among.as_ref().is_none_or(|among| among.split_whitespace().any(matches))
            && self.motive.as_deref().is_none_or(has_motive)
            && after(position, action).is_ok_and(|next| self.is_reached(position, &next))
    }

    fn is_reached(&self, before: &Position, next: &Position) -> bool {
        let winner = next.status().outcome().and_then(|outcome| outcome.winner());
        let scores = next.scores().unwrap_or_default();
        let shows = |(path, wanted): (&String, &Value)| {
            next.view().pointer(path).is_some_and(|part| has(part, wanted))
        };
        (!self.wins || winner == before.status().mover())
            && scores.iter().zip(&self.least_scores).all(|(score, least)| score >= least)
            && self.view.iter().all(shows)
    }
}

/// Whether a part of a view is what is wanted or, of two lists, has all that is wanted.
fn has(part: &Value, wanted: &Value) -> bool {
    match (part, wanted) {
        (Value::Array(items), Value::Array(wanted)) => wanted.iter().all(|it| items.contains(it)),
        _ => part == wanted,
    }
}
