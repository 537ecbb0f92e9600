//! Simple players to measure the real ones against.

use std::marker::PhantomData;

use parlour_games::{Contest, Seats};
use rand::seq::SliceRandom;

use crate::Request;
use crate::knowledge::{Action, Coverage, Knowledge, Scratch, Selection, Verdict, mover};
use crate::shares::Shares;
use crate::state::State;
use crate::terms::Terms;

/// No knowledge at all. It borrows from `K` only how to store actions and to play them at random.
#[derive(Clone)]
pub(crate) struct Plain<K>(PhantomData<K>);

impl<K: Knowledge> Knowledge for Plain<K> {
    type Game = K::Game;
    type Model = Vec<f32>;

    const SELECTION: Selection = Selection::Plain;

    fn fitted() -> &'static Vec<f32> {
        const { &Vec::new() }
    }

    fn new(_: &Contest<K::Game>, _: u8, _: &'static Vec<f32>) -> Self {
        Self(PhantomData)
    }

    fn pack(action: Action<K>) -> u16 {
        K::pack(action)
    }

    fn unpack(code: u16) -> Action<K> {
        K::unpack(code)
    }

    fn key(game: &K::Game) -> u64 {
        K::key(game)
    }

    fn candidates<T: Terms>(
        &self,
        contest: &Contest<K::Game>,
        scratch: &mut Scratch<Action<K>>,
        mut offer: impl FnMut(Action<K>, T),
    ) -> Coverage {
        scratch.legal(contest).iter().for_each(|&action| offer(action, T::new(&[])));
        Coverage::Complete
    }

    #[cfg(feature = "fit")]
    fn standings<T: Terms>(&self, _: &Contest<K::Game>) -> Option<crate::knowledge::Standings<T>> {
        None
    }

    fn evaluate(
        &mut self,
        contest: &mut Contest<K::Game>,
        scratch: &mut Scratch<Action<K>>,
    ) -> Verdict {
        Verdict::estimate(Shares::among(K::random_playout(contest, scratch)))
    }
}

pub(crate) fn greedy<K: Knowledge>(contest: &Contest<K::Game>, seed: u64) -> String {
    let root = State::<K>::new(contest, Request::FULL_STRENGTH);
    let me = Seats::only(mover(contest));
    let mut scratch = Scratch::new(seed);
    let mut actions = scratch.legal(contest).to_vec();
    actions.shuffle(&mut scratch.rng);
    let judged = actions.into_iter().map(K::pack).map(|action| {
        let mut next = root.clone();
        next.play(action);
        let (rewards, distance) = next.judge(&mut scratch);
        // Of two wins the nearer is better, and of two losses the further.
        let delay = f32::from(distance.unwrap_or(u16::MAX));
        let reward = rewards.of(me);
        (action, (reward, if reward > 0.5 { -delay } else { delay }))
    });
    let best = judged.reduce(|best, next| if next.1 > best.1 { next } else { best });
    root.notate(best.expect("a game that is not over has an action").0)
}
