//! Simple players to measure the real ones against.

use std::marker::PhantomData;

use parlour_games::{Contest, Game, Seats};
use rand::seq::SliceRandom;

use crate::Request;
use crate::knowledge::{Action, Coverage, Knowledge, Scratch, Selection, Verdict, mover};
use crate::shares::Shares;
use crate::state::State;
use crate::strength::Ladder;
use crate::terms::Terms;

/// No knowledge at all. It borrows from `K` only how to store actions and to play them at random.
#[derive(Clone)]
pub(crate) struct Plain<K>(PhantomData<K>);

impl<K: Knowledge> Knowledge for Plain<K> {
    type Game = K::Game;
    type Model = Vec<f32>;

    const SELECTION: Selection = Selection::Plain;
    const TRANSPOSES: bool = false;
    const LADDER: Ladder = K::LADDER;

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

    /// Its tree is never kept, so no position has to be found again.
    fn key(&self, _: &K::Game) -> u64 {
        0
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

    #[inline(always)]
    fn evaluate(
        &mut self,
        contest: &mut Contest<K::Game>,
        scratch: &mut Scratch<Action<K>>,
    ) -> Verdict {
        Verdict::estimate(Shares::among(K::random_playout(contest, scratch)))
    }
}

pub(crate) fn greedy<K: Knowledge>(contest: &Contest<K::Game>, seed: u64) -> String {
    contest.game().notate(ranked::<K>(contest, &mut Scratch::new(seed))[0])
}

pub(crate) fn novice<K: Knowledge>(contest: &Contest<K::Game>, seed: u64) -> String {
    let (me, mut scratch) = (mover(contest), Scratch::new(seed));
    let mut actions = ranked::<K>(contest, &mut scratch);
    let after = |contest: &Contest<K::Game>, action| {
        let mut next = contest.clone();
        next.play_unchecked(action);
        next
    };
    let leaders = |contest: &Contest<K::Game>| contest.status().outcome().map(|end| end.leaders);
    let is_lost = |contest: &Contest<K::Game>| leaders(contest).is_some_and(|it| !it.contains(me));
    let wins = |&&action: &&Action<K>| leaders(&after(contest, action)) == Some(Seats::only(me));
    if let Some(&win) = actions.iter().find(wins) {
        return contest.game().notate(win);
    }
    let half = actions.len().div_ceil(2);
    actions[..half].shuffle(&mut scratch.rng);
    let is_safe = |&&action: &&Action<K>| {
        let next = after(contest, action);
        let replies = if next.status().mover() == Some(me) { &[] } else { scratch.legal(&next) };
        !is_lost(&next) && !replies.iter().any(|&reply| is_lost(&after(&next, reply)))
    };
    contest.game().notate(*actions.iter().find(is_safe).unwrap_or(&actions[0]))
}

/// Every action, the best first by the evaluation after it. Equals are in random order.
fn ranked<K: Knowledge>(
    contest: &Contest<K::Game>,
    scratch: &mut Scratch<Action<K>>,
) -> Vec<Action<K>> {
    let root = State::<K>::new(contest, Request::FULL_STRENGTH);
    let me = Seats::only(mover(contest));
    let mut actions = scratch.legal(contest).to_vec();
    actions.shuffle(&mut scratch.rng);
    let judge = |action| {
        let mut next = root.clone();
        next.play(K::pack(action));
        let (rewards, distance) = next.judge(scratch);
        // Of two wins the nearer is better, and of two losses the further.
        let (reward, delay) = (rewards.of(me), i32::from(distance.unwrap_or(u16::MAX)));
        (action, reward, if reward > 0.5 { -delay } else { delay })
    };
    let mut judged: Vec<_> = actions.into_iter().map(judge).collect();
    judged.sort_by(|one, other| other.1.total_cmp(&one.1).then(other.2.cmp(&one.2)));
    judged.into_iter().map(|(action, ..)| action).collect()
}
