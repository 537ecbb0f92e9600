//! What a player who has asked for warnings is told before moving.

use parlour_games::Game;
use serde::Serialize;
use ts_rs::TS;

/// A danger to the mover: a key in `ui/locales`, and the points or cells that it is about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export)]
#[non_exhaustive]
pub struct Warning {
    pub key: &'static str,
    pub places: Vec<String>,
}

impl Warning {
    /// None without a place.
    pub(crate) fn at(key: &'static str, places: impl Iterator<Item: ToString>) -> Option<Self> {
        let places: Vec<_> = places.map(|place| place.to_string()).collect();
        (!places.is_empty()).then_some(Self { key, places })
    }
}

/// The position after each of the mover's actions.
pub(crate) fn successors<G: Game>(game: &G) -> impl Iterator<Item = (G::Action, G)> {
    let mut actions = Vec::new();
    game.actions(&mut actions);
    actions.into_iter().map(|action| {
        let mut next = game.clone();
        next.play_unchecked(action);
        (action, next)
    })
}
