//! What the engines know of a game beyond its rules: one module a game, behind one trait.

pub(crate) mod fire_and_ice;
pub(crate) mod gomoku;
pub(crate) mod morris;
pub(crate) mod vino;
pub(crate) mod wall_go;

use std::hash::{BuildHasher, Hash};

use parlour_games::{Contest, Game, Seats, Status};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use crate::shares::Shares;
use crate::strength::Ladder;
use crate::terms::Terms;
use crate::{Algorithm, Motive};

pub(crate) type Action<K> = <<K as Knowledge>::Game as Game>::Action;

/// Each seat's log-odds of winning.
pub(crate) type Standings<T> = [T; parlour_games::MAX_SEATS];

/// A game's judgement, and any state that it keeps up to date beside the position.
///
/// The search resets a copy with `clone_from` in every iteration, so that must not allocate.
/// Only [`Knowledge::margins`] and [`Knowledge::key`] are ever asked about a finished game.
pub(crate) trait Knowledge: Clone + Send + Sync + 'static {
    type Game: Game;

    /// The weights, with anything that is worked out from them once.
    type Model: From<Vec<f32>> + AsRef<[f32]> + Sync + 'static;

    /// Alpha-beta needs a game for two, and an evaluation without chance.
    const ALGORITHMS: &'static [Algorithm] = &[Algorithm::Mcts];

    const SELECTION: Selection = Selection::Guided { exploration: 1.0, caution: 0.1 };

    /// Fitting makes a game's first impressions surer than is good for a search, which gains from
    /// looking into long shots. So their log-odds count only this much.
    const FOCUS: f32 = 0.45;

    /// Whether different orders of actions lead to one position often enough for MCTS to look.
    const TRANSPOSES: bool = true;

    /// The part of a reward that comes from the margin and not from the win: about 0.1 in a game
    /// with a score. The search then goes on looking for a better win after it has found one.
    const MARGIN: f32 = 0.0;

    /// In the opening, an action may be played whose share of the win is this far below the best.
    const OPENING_TOLERANCE: f32 = 0.03;

    /// Chosen with `examples/ladder.rs`, so that each strength beats the one below by about as much.
    const LADDER: Ladder;

    /// The weights that were fitted to self-play. See `fitted_from!`.
    fn fitted() -> &'static Self::Model;

    /// `strength` is from 1 to 10. A low one should overlook what a beginner would.
    fn new(contest: &Contest<Self::Game>, strength: u8, model: &'static Self::Model) -> Self;

    /// The form in which the tree stores an action.
    fn pack(action: Action<Self>) -> u16;

    fn unpack(code: u16) -> Action<Self>;

    /// Tells apart the positions of one game that have different futures. See [`hash`].
    fn key(&self, game: &Self::Game) -> u64;

    /// Plays a legal action, and brings any state of its own up to date.
    #[inline]
    fn play(&mut self, contest: &mut Contest<Self::Game>, action: Action<Self>) {
        contest.play_unchecked(action);
    }

    /// Offers at least one legal action, in any order, each with its log-odds of being the best.
    /// The search asks again when it wants more of them.
    fn candidates<T: Terms>(
        &self,
        contest: &Contest<Self::Game>,
        scratch: &mut Scratch<Action<Self>>,
        offer: impl FnMut(Action<Self>, T),
    ) -> Coverage;

    /// By how much an action has to beat the others to be played, where it would look senseless.
    fn reluctance(&self, _contest: &Contest<Self::Game>, _action: Action<Self>) -> f32 {
        0.0
    }

    /// Whether so little is left of a game for two that it may be worth solving to the last action.
    fn is_ending(&self, _contest: &Contest<Self::Game>) -> bool {
        false
    }

    /// Whether an action might begin a win within so many of the mover's turns. A wrong no only
    /// misses a win.
    fn may_win_by(
        &self,
        _contest: &Contest<Self::Game>,
        _action: Action<Self>,
        _turns: u8,
    ) -> bool {
        true
    }

    /// What an action does that a player would see the point of.
    fn motive(
        &self,
        _contest: &Contest<Self::Game>,
        _action: Action<Self>,
        _after: &Self::Game,
    ) -> Option<Motive> {
        None
    }

    /// Each seat's log-odds of winning, unless [`Knowledge::evaluate`] would look further first.
    #[cfg(feature = "fit")]
    fn standings<T: Terms>(&self, contest: &Contest<Self::Game>) -> Option<Standings<T>>;

    /// How many of the heaviest candidates a position may try after so many visits.
    #[inline]
    fn width(_visits: u32) -> usize {
        usize::MAX
    }

    /// Judges a position. Neither `self` nor `contest` is used afterwards, so it may play on.
    fn evaluate(
        &mut self,
        contest: &mut Contest<Self::Game>,
        scratch: &mut Scratch<Action<Self>>,
    ) -> Verdict;

    /// How well each seat did in a finished game, as parts of one. See [`Knowledge::MARGIN`].
    fn margins(&self, _contest: &Contest<Self::Game>) -> Shares {
        Shares::default()
    }

    /// Plays uniformly random actions to the end, and returns the leaders. A game overrides this
    /// only to do the same faster.
    fn random_playout(
        contest: &mut Contest<Self::Game>,
        scratch: &mut Scratch<Action<Self>>,
    ) -> Seats {
        play_out(contest, |contest| scratch.random_action(contest))
    }
}

/// How MCTS picks the child to visit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Selection {
    /// PUCT. An untried action is taken to be worse than the tried ones by `caution`.
    Guided { exploration: f32, caution: f32 },
    /// UCB1, which ignores weights and proves nothing.
    Plain,
}

/// Whether a list of candidates can prove that a position is lost or drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Coverage {
    /// No action that was left out is better than the best of those listed.
    Complete,
    /// Actions were left out on a guess.
    Partial,
}

/// What a position is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Verdict {
    /// Each seat's expected share of the win.
    pub wins: Shares,
    /// What [`Knowledge::margins`] is expected to say at the end.
    pub margins: Shares,
    /// If the result is certain: within how many actions it comes.
    pub distance: Option<u16>,
}

impl Verdict {
    #[inline]
    pub(crate) fn estimate(wins: Shares) -> Self {
        Self { wins, margins: wins, distance: None }
    }

    /// The result of best play, which must hold under the move limit too.
    #[inline]
    pub(crate) fn proven(leaders: Seats, distance: u16) -> Self {
        Self { distance: Some(distance), ..Self::estimate(Shares::among(leaders)) }
    }

    #[inline]
    pub(crate) fn with_margins(self, margins: Shares) -> Self {
        Self { margins, ..self }
    }
}

/// One thread's random numbers, and a buffer for legal actions.
pub(crate) struct Scratch<A> {
    pub rng: SmallRng,
    pub actions: Vec<A>,
}

impl<A: Copy> Scratch<A> {
    pub(crate) fn new(seed: u64) -> Self {
        Self { rng: SmallRng::seed_from_u64(seed), actions: Vec::new() }
    }

    #[inline]
    pub(crate) fn legal<G: Game<Action = A>>(&mut self, contest: &Contest<G>) -> &[A] {
        contest.actions(&mut self.actions);
        &self.actions
    }

    #[inline]
    pub(crate) fn random_action<G: Game<Action = A>>(&mut self, contest: &Contest<G>) -> A {
        contest.actions(&mut self.actions);
        self.actions[self.rng.random_range(0..self.actions.len())]
    }
}

/// Plays what `choose` says until the game ends, and returns the leaders.
#[inline]
pub(crate) fn play_out<G: Game>(
    contest: &mut Contest<G>,
    mut choose: impl FnMut(&Contest<G>) -> G::Action,
) -> Seats {
    loop {
        if let Status::Over(outcome) = contest.status() {
            return outcome.leaders;
        }
        let action = choose(contest);
        contest.play_unchecked(action);
    }
}

/// The seat to move in a game that is not over.
#[inline]
pub(crate) fn mover<G: Game>(contest: &Contest<G>) -> parlour_games::Seat {
    contest.status().mover().expect("the game is not over")
}

/// A [`Knowledge::key`] from anything that can be hashed.
#[inline]
pub(crate) fn hash(value: impl Hash) -> u64 {
    foldhash::quality::FixedState::default().hash_one(value)
}

/// The standings in a game for two, given the advantage of one seat.
#[cfg(feature = "fit")]
fn duel<T: Terms>(weights: &'static [f32], seat: usize, advantage: T) -> Standings<T> {
    std::array::from_fn(|other| if other == seat { advantage.clone() } else { T::new(weights) })
}

/// The share of the win in a reward. The margin is not stored apart, so it is taken to be `even`.
pub(crate) fn win_share<K: Knowledge>(reward: f32, even: f32) -> f32 {
    (reward - K::MARGIN * even) / (1.0 - K::MARGIN)
}

/// Turns an advantage, in log-odds, into a chance.
#[inline]
pub(crate) fn logistic(advantage: f32) -> f32 {
    1.0 / (1.0 + (-advantage).exp())
}
