//! The list of games that the computer plays. The search is compiled once for each.

use parlour_games::{Contest, Game, Position, Seat};

use crate::baseline::{self, Plain};
use crate::knowledge::{self, Knowledge};
use crate::mcts::{self, Memory};
use crate::state::State;
use crate::watch::Watch;
use crate::{Algorithm, Analysis, Finding, Motive, Report, Request, alpha_beta, prover};

static GAMES: &[Entry] = &[
    // One line a game.
    Entry::of::<knowledge::fire_and_ice::Islands>(),
    Entry::of::<knowledge::wall_go::Walls>(),
    Entry::of::<knowledge::morris::Mills>(),
    Entry::of::<knowledge::gomoku::Lines>(),
    Entry::of::<knowledge::vino::Enclosures>(),
];

type Search<T = Report> = fn(&mut Memory, &Position, &Request, &mut Watch) -> T;

/// Each function takes an unfinished position of this game.
pub(crate) struct Entry {
    pub id: &'static str,
    pub algorithms: &'static [Algorithm],
    pub think: Search,
    pub analyse: Search<Analysis>,
    pub quickest_win: fn(&Position, Seat, u8, u64) -> Finding,
    pub motive: fn(&Position, &str) -> Option<Motive>,
    pub plain_uct: Search,
    pub greedy: fn(&Position, u64) -> String,
    pub novice: fn(&Position, u64) -> String,
    #[cfg(feature = "fit")]
    pub fit: crate::fit::FitGame,
}

impl Entry {
    const fn of<K: Knowledge>() -> Self {
        Self {
            id: K::Game::INFO.id,
            algorithms: K::ALGORITHMS,
            think: think::<K>,
            analyse: |memory, position, request, watch| {
                mcts::analyse::<K>(memory, position.spec(), typed(position), request, watch)
            },
            quickest_win: |position, seat, most_turns, patience| {
                prover::quickest_win(&known::<K>(position), seat, most_turns, patience)
            },
            motive: |position, action| known::<K>(position).motive(action),
            plain_uct: |memory, position, request, watch| {
                mcts::search::<Plain<K>>(memory, position.spec(), typed(position), request, watch)
            },
            greedy: |position, seed| baseline::greedy::<K>(typed(position), seed),
            novice: |position, seed| baseline::novice::<K>(typed(position), seed),
            #[cfg(feature = "fit")]
            fit: crate::fit::fit_game::<K>,
        }
    }
}

pub(crate) fn find(game_id: &str) -> Option<&'static Entry> {
    GAMES.iter().find(|entry| entry.id == game_id)
}

fn think<K: Knowledge>(
    memory: &mut Memory,
    position: &Position,
    request: &Request,
    watch: &mut Watch,
) -> Report {
    let contest = typed(position);
    match request.algorithm {
        Algorithm::Mcts => mcts::search::<K>(memory, position.spec(), contest, request, watch),
        Algorithm::AlphaBeta => {
            alpha_beta::search::<K>(memory.spare_bytes(), contest, request, watch)
        }
    }
}

fn known<K: Knowledge>(position: &Position) -> State<K> {
    State::new(typed(position), Request::FULL_STRENGTH)
}

fn typed<G: Game>(position: &Position) -> &Contest<G> {
    position.contest().expect("the entry was found by the game's id")
}
