//! One thread's principal-variation search.

use std::ops::RangeInclusive;
use std::sync::atomic::Ordering::Relaxed;

use parlour_games::{Game, Seat, Seats};

use super::entry::{Bound, Entry};
use super::{BEST_ESTIMATE, DEEPEST, Job, Score, WIN};
use crate::abilities::noise;
use crate::knowledge::{Action, Coverage, Evaluator, Scratch, Searchable, mover};
use crate::state::State;

/// The positions between two looks at the clock, when the budget is large.
const BATCH: u64 = 256;

/// In actions, of which a turn may have several.
const LONGEST: usize = 3 * DEEPEST as usize;

/// Actions from this place in the order on are searched less deeply, unless they look good.
const LATE: usize = 3;

#[derive(Clone, Copy, Default)]
pub(super) struct Best {
    pub action: u16,
    pub score: Score,
}

/// The search was told to stop, or cannot be exact.
struct Stopped;

/// The buffers of one level of the recursion.
struct Frame<E: Evaluator> {
    next: State<E>,
    actions: Vec<(Action<E>, f32)>,
    /// The action that last refuted something at this level.
    killer: Option<u16>,
}

/// What is asked about a position: its score to `depth` turns, if that lies between the bounds.
#[derive(Clone, Copy)]
struct Window {
    depth: u8,
    alpha: Score,
    beta: Score,
}

pub(super) struct Searcher<'a, E: Evaluator> {
    job: &'a Job<E>,
    should_stop: &'a mut dyn FnMut(Best) -> bool,
    scratch: Scratch<Action<E>>,
    best: Best,
    /// The first depth always finishes, so that there is an action to give.
    has_deepened: bool,
    batch: u64,
    uncounted: u64,
}

impl<'a, E: Evaluator> Searcher<'a, E> {
    pub(super) fn new(job: &'a Job<E>, should_stop: &'a mut dyn FnMut(Best) -> bool) -> Self {
        let batch = job.budget.map_or(BATCH, |budget| (budget / 100).clamp(1, BATCH));
        let (scratch, best) = (Scratch::new(job.seed), Best::default());
        Self { job, should_stop, scratch, best, has_deepened: false, batch, uncounted: 0 }
    }

    pub(super) fn deepen(&mut self, depths: RangeInclusive<u8>) -> Best {
        let (root, mut frames) = (&self.job.root, self.frames());
        for depth in depths {
            let window = Window { depth, alpha: -WIN, beta: WIN };
            match self.expand(root, &mut frames, window) {
                // A win that is further off than the depth may hide a nearer one.
                Ok(score) if WIN - score.abs() > Score::from(depth) + 2 => self.has_deepened = true,
                _ => break,
            }
        }
        self.job.visited.fetch_add(self.uncounted, Relaxed);
        self.best
    }

    /// For an exact job. None if it gives up.
    pub(super) fn solve(&mut self) -> Option<Best> {
        let window = Window { depth: 1, alpha: -WIN, beta: WIN };
        let result = self.expand(&self.job.root, &mut self.frames(), window);
        self.job.visited.fetch_add(self.uncounted, Relaxed);
        result.ok().map(|_| self.best)
    }

    fn frames(&self) -> Vec<Frame<E>> {
        let frame = |_| Frame { next: self.job.root.clone(), actions: Vec::new(), killer: None };
        (0..LONGEST).map(frame).collect()
    }

    /// The score for `me` after an action.
    fn try_action(
        &mut self,
        (state, action): (&State<E>, u16),
        (next, frames): (&mut State<E>, &mut [Frame<E>]),
        Window { depth, alpha, beta }: Window,
    ) -> Result<Score, Stopped> {
        if !self.job.is_exact {
            self.count()?;
        }
        let me = mover(&state.contest);
        next.clone_from(state);
        next.play(action);
        let depth = depth - u8::from(!self.job.is_exact && !next.contest.game().mid_turn());
        match next.contest.status().mover().filter(|_| depth > 0 && !frames.is_empty()) {
            None => Ok(self.evaluate(next, me, ply(frames))),
            Some(seat) if seat == me => self.expand(next, frames, Window { depth, alpha, beta }),
            Some(_) => {
                Ok(-self.expand(next, frames, Window { depth, alpha: -beta, beta: -alpha })?)
            }
        }
    }

    fn expand(
        &mut self,
        state: &State<E>,
        frames: &mut [Frame<E>],
        Window { depth, alpha, beta }: Window,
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
        let first = if ply == 0 && self.has_deepened {
            Some(self.best.action)
        } else {
            known.map(|entry| entry.action)
        };
        let (frame, deeper) = frames.split_first_mut().expect("the caller left a frame");
        let coverage = self.list(state, frame, first, (ply > 0).then_some(key));
        if self.job.is_exact {
            self.count()?;
            if coverage == Coverage::Partial || deeper.is_empty() {
                return Err(Stopped);
            }
        }

        let mut best = Best { action: 0, score: -WIN };
        for (index, &(action, _)) in frame.actions.iter().enumerate() {
            let action = E::Game::pack(action);
            let floor = alpha.max(best.score);
            let penalty = if ply == 0 { self.opening_penalty(action) } else { 0 };
            let mut ask = |depth, beta| {
                let window = Window { depth, alpha: floor + penalty, beta: beta + penalty };
                let buffers = (&mut frame.next, &mut *deeper);
                Ok(self.try_action((state, action), buffers, window)? - penalty)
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
            best.score = best.score.max(-BEST_ESTIMATE);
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
    /// which has no `key`, overlooks none.
    fn list(
        &mut self,
        state: &State<E>,
        frame: &mut Frame<E>,
        first: Option<u16>,
        key: Option<u64>,
    ) -> Coverage {
        const KILLER_BOOST: f32 = 3.0;
        let mut coverage = state.candidates(&mut self.scratch, 1.0, &mut frame.actions);
        let (miss_rate, all) = (self.job.abilities.miss_rate, frame.actions.len());
        if let Some(key) = key.filter(|_| miss_rate > 0.0) {
            let fallback = frame.actions[0];
            let notices = |action| noise(key ^ self.job.seed, E::Game::pack(action)).0 >= miss_rate;
            frame.actions.retain(|&(action, _)| notices(action));
            if frame.actions.is_empty() {
                frame.actions.push(fallback);
            }
        }
        if frame.actions.len() < all {
            coverage = Coverage::Partial;
        }
        for (action, weight) in &mut frame.actions {
            match Some(E::Game::pack(*action)) {
                action if action == first => *weight = f32::INFINITY,
                action if action == frame.killer => *weight *= KILLER_BOOST,
                // The first of equals is played.
                Some(action) if key.is_none() && state.stalling_penalty(action) > 0.0 => {
                    *weight = 0.0
                }
                _ => {}
            }
        }
        frame.actions.sort_unstable_by(|one, other| other.1.total_cmp(&one.1));
        coverage
    }

    fn opening_penalty(&self, action: u16) -> Score {
        (noise(self.job.seed, action).1 * self.job.variety) as Score
    }

    fn evaluate(&mut self, state: &mut State<E>, me: Seat, ply: Score) -> Score {
        // How far a weak player's estimate may be off.
        let spread = self.job.abilities.prior_noise / 15.0 * BEST_ESTIMATE as f32;
        let is_noisy = spread > 0.01 * BEST_ESTIMATE as f32;
        let error = if is_noisy { noise(state.key() ^ self.job.seed, 0).0 - 0.5 } else { 0.0 };
        let (rewards, distance) = state.evaluate(&mut self.scratch);
        let value = 2.0 * rewards.of(Seats::only(me)) - 1.0;
        match distance {
            Some(distance) if value.abs() == 1.0 => {
                value as Score * (WIN - ply - Score::from(distance))
            }
            Some(_) => (value * BEST_ESTIMATE as f32).round() as Score,
            None => ((value * BEST_ESTIMATE as f32 + error * spread) as Score)
                .clamp(-BEST_ESTIMATE, BEST_ESTIMATE),
        }
    }

    #[inline]
    fn count(&mut self) -> Result<(), Stopped> {
        if self.uncounted >= self.batch {
            self.job.visited.fetch_add(std::mem::take(&mut self.uncounted), Relaxed);
            if (self.has_deepened || self.job.is_exact) && (self.should_stop)(self.best) {
                return Err(Stopped);
            }
        }
        self.uncounted += 1;
        Ok(())
    }
}

/// The actions since the root, given the frames that are left.
fn ply<E: Evaluator>(frames: &[Frame<E>]) -> Score {
    (LONGEST - frames.len()) as Score
}

/// Puts a proven result further off. The table counts distances from the position itself.
fn delay(score: Score, actions: Score) -> Score {
    if score.abs() > BEST_ESTIMATE { score - score.signum() * actions } else { score }
}
