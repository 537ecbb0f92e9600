//! Plays an ending for two out to the last action, by alpha-beta on the exact rewards.
//!
//! MCTS soon finds who wins an ending, but one cell of the margin is too small a reward to steer it.

use parlour_games::{Game, Seats};

use crate::knowledge::{Action, Coverage, Knowledge, Scratch, mover, win_share};
use crate::state::State;
use crate::table::Table;
use crate::watch::Watch;
use crate::{Report, Request};

/// It gives up after one in so many parts of the time or the iterations, and leaves the rest to MCTS.
const PART: u32 = 3;

/// What it may visit in a search that has no limit: a second or two of work.
const UNLIMITED_BUDGET: u64 = 400_000;

/// The positions between two looks at the clock.
const LOT: u64 = 256;

/// The mover's reward, with room to spare in 16 bits.
type Score = i32;
const WHOLE: Score = 30_000;

/// The answer, or how many positions were visited in vain.
pub(crate) fn solve<K: Knowledge>(
    root: &State<K>,
    table_bytes: usize,
    request: &Request,
    watch: &mut Watch,
) -> Result<Report, u64> {
    if root.contest.game().seats() != 2 || request.allies.len() > 1 || !root.is_ending() {
        return Err(0);
    }
    let budget = match (request.iterations, request.time) {
        (Some(all), _) => all / u64::from(PART),
        (None, Some(_)) => u64::MAX,
        (None, None) => UNLIMITED_BUDGET,
    };
    let in_time = request.time.map_or(u64::MAX, |time| time.as_millis() as u64 * 500);
    let mut scratch = Scratch::new(0);
    let me = Seats::only(mover(&root.contest));
    let win_rate = |reward| win_share::<K>(reward, 0.5);
    let mut solver = Solver {
        table: Table::new(budget.min(in_time), table_bytes),
        first_impression: win_rate(root.clone().judge(&mut scratch).0.of(me)),
        scratch,
        watch,
        budget,
        visited: 0,
    };
    let (first, score) = solver.best(root, [-1, WHOLE + 1], true).ok_or(solver.visited)?;
    let line = root.line(first, |state| Some(Known::from(solver.table.get(state.key())?).action));
    let totals = solver.watch.progress(solver.visited, win_rate(score as f32 / WHOLE as f32));
    Ok(Report { action: line[0].clone(), line, proven: true, totals })
}

struct Solver<'a, 'w, K: Knowledge> {
    table: Table,
    /// The win rate that is reported until the result is known.
    first_impression: f32,
    scratch: Scratch<Action<K>>,
    watch: &'a mut Watch<'w>,
    budget: u64,
    visited: u64,
}

/// The bounds on a position's score, and its best action so far.
#[derive(Clone, Copy)]
struct Known {
    least: Score,
    most: Score,
    action: u16,
}

impl From<u64> for Known {
    fn from(word: u64) -> Self {
        let [least, most, action] = [32, 16, 0].map(|shift| (word >> shift) as u16);
        Self { least: least.into(), most: most.into(), action }
    }
}

impl From<Known> for u64 {
    fn from(Known { least, most, action }: Known) -> Self {
        (least as u64) << 32 | (most as u64) << 16 | u64::from(action)
    }
}

impl<K: Knowledge> Solver<'_, '_, K> {
    /// The best action and its score, which is only a bound unless it lies between the two given.
    /// `None` if the solver gives up.
    fn best(
        &mut self,
        state: &State<K>,
        [alpha, beta]: [Score; 2],
        is_root: bool,
    ) -> Option<(u16, Score)> {
        let key = state.key();
        let known = self.table.get(key).map(Known::from);
        match known {
            Some(it) if it.least >= beta || it.least == it.most => {
                return Some((it.action, it.least));
            }
            Some(it) if it.most <= alpha => return Some((it.action, it.most)),
            _ => self.count()?,
        }
        let mut candidates = Vec::new();
        if state.candidates(&mut self.scratch, 1.0, &mut candidates) == Coverage::Partial {
            return None;
        }
        for (action, weight) in &mut candidates {
            let action = K::pack(*action);
            if known.is_some_and(|known| known.action == action) {
                *weight = f32::INFINITY;
            } else if is_root && state.reluctance(action) > 0.0 {
                // The first of equals is played.
                *weight = 0.0;
            }
        }
        candidates.sort_unstable_by(|one, other| other.1.total_cmp(&one.1));

        let (mut action, mut score) = (0, -1);
        for (next, _) in candidates {
            let found = self.score_after(state, K::pack(next), [alpha.max(score), beta])?;
            if found > score {
                (action, score) = (K::pack(next), found);
            }
            if score >= beta {
                break;
            }
        }
        let (least, most) = known.map_or((0, WHOLE), |it| (it.least, it.most));
        let least = if score > alpha { score } else { least };
        let most = if score < beta { score } else { most };
        self.table.put(key, Known { least, most, action }.into());
        Some((action, score))
    }

    fn score_after(&mut self, before: &State<K>, action: u16, window: [Score; 2]) -> Option<Score> {
        let (me, mut state) = (mover(&before.contest), before.clone());
        state.play(action);
        Some(match state.contest.status().mover() {
            None => {
                let first_seats = state.judge(&mut self.scratch).0.of(Seats::only(0));
                let score = (first_seats * WHOLE as f32).round() as Score;
                if me == 0 { score } else { WHOLE - score }
            }
            Some(seat) if seat == me => self.best(&state, window, false)?.1,
            Some(_) => WHOLE - self.best(&state, [WHOLE - window[1], WHOLE - window[0]], false)?.1,
        })
    }

    fn count(&mut self) -> Option<()> {
        if self.visited.is_multiple_of(LOT) {
            self.watch.tick(|| (self.visited, self.first_impression));
            if self.watch.deadline.part(PART).passed() {
                return None;
            }
        }
        (self.visited < self.budget).then(|| self.visited += 1)
    }
}
