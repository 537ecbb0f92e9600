//! One thread's principal-variation search.

use std::ops::RangeInclusive;
use std::sync::atomic::Ordering::Relaxed;

use parlour_games::{Game, Seat, Seats};

use super::entry::{Bound, Entry};
use super::{DEEPEST, Job, SURE, Score, WIN};
use crate::knowledge::{Action, Coverage, Knowledge, Scratch, mover};
use crate::state::State;
use crate::strength::whims;

/// The positions between two looks at the clock, when the budget is large.
const LOT: u64 = 256;

/// In actions, of which a turn may have several.
const LONGEST: usize = 3 * DEEPEST as usize;

/// Actions from this place in the order on are searched less deeply, unless they look good.
const LATE: usize = 3;

#[derive(Clone, Copy, Default)]
pub(super) struct Best {
    pub action: u16,
    pub score: Score,
}

/// The search was told to stop.
struct Stopped;

/// The buffers of one level of the recursion.
struct Frame<K: Knowledge> {
    next: State<K>,
    actions: Vec<(Action<K>, f32)>,
    /// The action that last refuted something at this level.
    killer: Option<u16>,
}

/// What is asked about a position: its score to `depth` turns, if that lies between the bounds.
#[derive(Clone, Copy)]
struct Question {
    depth: u8,
    alpha: Score,
    beta: Score,
}

pub(super) struct Searcher<'a, K: Knowledge> {
    job: &'a Job<K>,
    should_stop: &'a mut dyn FnMut(Best) -> bool,
    scratch: Scratch<Action<K>>,
    best: Best,
    /// The first depth always finishes, so that there is an action to give.
    may_stop: bool,
    lot: u64,
    uncounted: u64,
}

impl<'a, K: Knowledge> Searcher<'a, K> {
    pub(super) fn new(job: &'a Job<K>, should_stop: &'a mut dyn FnMut(Best) -> bool) -> Self {
        let lot = job.budget.map_or(LOT, |budget| (budget / 100).clamp(1, LOT));
        let (scratch, best) = (Scratch::new(job.seed), Best::default());
        Self { job, should_stop, scratch, best, may_stop: false, lot, uncounted: 0 }
    }

    pub(super) fn deepen(&mut self, depths: RangeInclusive<u8>) -> Best {
        let root = &self.job.root;
        let frame = |_| Frame { next: root.clone(), actions: Vec::new(), killer: None };
        let mut frames: Vec<_> = (0..LONGEST).map(frame).collect();
        for depth in depths {
            let question = Question { depth, alpha: -WIN, beta: WIN };
            match self.expand(root, &mut frames, question) {
                // A win that is further off than the depth may hide a nearer one.
                Ok(score) if WIN - score.abs() > Score::from(depth) + 2 => self.may_stop = true,
                _ => break,
            }
        }
        self.job.visited.fetch_add(self.uncounted, Relaxed);
        self.best
    }

    /// The score for `me` after an action.
    fn try_action(
        &mut self,
        (state, action): (&State<K>, u16),
        (next, frames): (&mut State<K>, &mut [Frame<K>]),
        Question { depth, alpha, beta }: Question,
    ) -> Result<Score, Stopped> {
        self.count()?;
        let me = mover(&state.contest);
        next.clone_from(state);
        next.play(action);
        let depth = if next.contest.game().mid_turn() { depth } else { depth - 1 };
        match next.contest.status().mover().filter(|_| depth > 0 && !frames.is_empty()) {
            None => Ok(self.judge(next, me, ply(frames))),
            Some(seat) if seat == me => self.expand(next, frames, Question { depth, alpha, beta }),
            Some(_) => {
                Ok(-self.expand(next, frames, Question { depth, alpha: -beta, beta: -alpha })?)
            }
        }
    }

    fn expand(
        &mut self,
        state: &State<K>,
        frames: &mut [Frame<K>],
        Question { depth, alpha, beta }: Question,
    ) -> Result<Score, Stopped> {
        let (key, ply) = (state.key(), ply(frames));
        let known = self.job.table.get(key).map(Entry::from_word);
        if let Some(entry) = known.filter(|entry| entry.depth >= depth && ply > 0) {
            let score = delay(entry.score, ply);
            match entry.bound {
                Bound::AtLeast if score < beta => {}
                Bound::AtMost if score > alpha => {}
                _ => return Ok(score),
            }
        }
        let first = if ply == 0 && self.may_stop {
            Some(self.best.action)
        } else {
            known.map(|entry| entry.action)
        };
        let (frame, deeper) = frames.split_first_mut().expect("the caller left a frame");
        let coverage = self.list(state, frame, first, (ply > 0).then_some(key));

        let mut best = Best { action: 0, score: -WIN };
        for (index, &(action, _)) in frame.actions.iter().enumerate() {
            let action = K::pack(action);
            let floor = alpha.max(best.score);
            let dislike = if ply == 0 { self.dislike(action) } else { 0 };
            let mut ask = |depth, beta| {
                let question = Question { depth, alpha: floor + dislike, beta: beta + dislike };
                let buffers = (&mut frame.next, &mut *deeper);
                Ok(self.try_action((state, action), buffers, question)? - dislike)
            };
            // Ask cheaply whether a later action is any better, and only then by how much.
            let is_late = index >= LATE && depth > 2 && ply > 0;
            let reduction = if is_late { 1 + u8::from(index >= 3 * LATE && depth > 4) } else { 0 };
            let mut score = ask(depth - reduction, if index == 0 { beta } else { floor + 1 })?;
            if index > 0 && score > floor && (is_late || score < beta) {
                score = ask(depth, beta)?;
            }
            if score > best.score {
                best = Best { action, score };
                if ply == 0 {
                    self.best = best;
                }
            }
            if score >= beta {
                frame.killer = Some(action);
                break;
            }
        }
        if coverage == Coverage::Partial {
            best.score = best.score.max(-SURE);
        }
        let bound = match best.score {
            score if score >= beta => Bound::AtLeast,
            score if score <= alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        let entry = Entry { score: delay(best.score, -ply), action: best.action, depth, bound };
        self.job.table.put(key, entry.word());
        Ok(best.score)
    }

    /// Puts the actions that this strength sees in the frame, the most promising first. The root,
    /// which has no `place`, overlooks none.
    fn list(
        &mut self,
        state: &State<K>,
        frame: &mut Frame<K>,
        first: Option<u16>,
        place: Option<u64>,
    ) -> Coverage {
        const KILLER_BOOST: f32 = 3.0;
        let mut coverage = state.candidates(&mut self.scratch, 1.0, &mut frame.actions);
        let (oversight, all) = (self.job.sight.oversight, frame.actions.len());
        if let Some(place) = place.filter(|_| oversight > 0.0) {
            let fallback = frame.actions[0];
            let notices = |action| whims(place ^ self.job.seed, K::pack(action)).0 >= oversight;
            frame.actions.retain(|&(action, _)| notices(action));
            if frame.actions.is_empty() {
                frame.actions.push(fallback);
            }
        }
        if frame.actions.len() < all {
            coverage = Coverage::Partial;
        }
        for (action, weight) in &mut frame.actions {
            match Some(K::pack(*action)) {
                action if action == first => *weight = f32::INFINITY,
                action if action == frame.killer => *weight *= KILLER_BOOST,
                _ => {}
            }
        }
        frame.actions.sort_unstable_by(|one, other| other.1.total_cmp(&one.1));
        coverage
    }

    fn dislike(&self, action: u16) -> Score {
        (whims(self.job.seed, action).1 * self.job.variety) as Score
    }

    fn judge(&mut self, state: &mut State<K>, me: Seat, ply: Score) -> Score {
        let is_noisy = self.job.noise > 0.01 * SURE as f32;
        let whim = if is_noisy { whims(state.key() ^ self.job.seed, 0).0 - 0.5 } else { 0.0 };
        let (rewards, distance) = state.judge(&mut self.scratch);
        let value = 2.0 * rewards.of(Seats::only(me)) - 1.0;
        match distance {
            Some(distance) if value.abs() == 1.0 => {
                value as Score * (WIN - ply - Score::from(distance))
            }
            Some(_) => (value * SURE as f32) as Score,
            None => ((value * SURE as f32 + whim * self.job.noise) as Score).clamp(-SURE, SURE),
        }
    }

    #[inline]
    fn count(&mut self) -> Result<(), Stopped> {
        if self.uncounted >= self.lot {
            self.job.visited.fetch_add(std::mem::take(&mut self.uncounted), Relaxed);
            if self.may_stop && (self.should_stop)(self.best) {
                return Err(Stopped);
            }
        }
        self.uncounted += 1;
        Ok(())
    }
}

/// The actions since the root, given the frames that are left.
fn ply<K: Knowledge>(frames: &[Frame<K>]) -> Score {
    (LONGEST - frames.len()) as Score
}

/// Puts a proven result further off. The table counts distances from the position itself.
fn delay(score: Score, actions: Score) -> Score {
    if score.abs() > SURE { score - score.signum() * actions } else { score }
}
