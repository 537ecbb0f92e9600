//! The list of games. Nothing else in this crate knows which there are.

use std::num::NonZeroU32;

use crate::position::AnyContest;
use crate::{Contest, Game, GameInfo, GameSpec};

static GAMES: &[Entry] = &[
    Entry::of::<crate::fire_and_ice::FireAndIce>(),
    Entry::of::<crate::wall_go::WallGo>(),
    Entry::of::<crate::morris::Morris>(),
    Entry::of::<crate::gomoku::Gomoku>(),
    Entry::of::<crate::vino::Vino>(),
];

struct Entry {
    info: GameInfo,
    start: fn(&GameSpec, Option<NonZeroU32>) -> Box<dyn AnyContest>,
}

impl Entry {
    const fn of<G: Game>() -> Self {
        Self { info: G::INFO, start: |spec, limit| Box::new(Contest::new(G::new(spec), limit)) }
    }
}

/// Every game, in the order that players are shown them.
pub fn games() -> impl Iterator<Item = &'static GameInfo> {
    GAMES.iter().map(|entry| &entry.info)
}

pub(crate) fn start(spec: &GameSpec, move_limit: Option<NonZeroU32>) -> Box<dyn AnyContest> {
    let entry = GAMES.iter().find(|entry| entry.info.id == spec.id());
    (entry.expect("a spec is only ever made from this list").start)(spec, move_limit)
}
