//! Alpha-beta for two seats, with iterative deepening. Further threads search the same tree, and
//! help only through the table.

mod entry;
mod searcher;

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use parlour_games::Contest;

use self::entry::Entry;
use self::searcher::{Best, Searcher};
use crate::knowledge::{Knowledge, Scratch};
use crate::state::State;
use crate::strength::{Sight, is_opening};
use crate::table::Table;
use crate::watch::Watch;
use crate::{Report, Request, crew};

/// For the mover. Estimates lie within ±[`SURE`]; a proven win is [`WIN`] less its distance.
type Score = i32;

const SURE: Score = 10_000;
const WIN: Score = 1_000_000;

/// In turns.
const DEEPEST: u8 = 64;

/// Alpha-beta needs about this many positions to learn what MCTS does in an iteration.
const POSITIONS_PER_ITERATION: u64 = 4;

/// What the threads of one search share.
struct Job<K: Knowledge> {
    root: State<K>,
    table: Table,
    sight: Sight,
    seed: u64,
    /// How far a weak player's estimate may be off.
    noise: f32,
    /// How much it may dislike one of the root's actions, so that openings differ.
    variety: f32,
    budget: Option<u64>,
    visited: AtomicU64,
}

pub(crate) fn search<K: Knowledge>(
    table_bytes: usize,
    contest: &Contest<K::Game>,
    request: &Request,
    watch: &mut Watch,
) -> Report {
    let sight = Sight::of(request, &K::LADDER);
    let budget = sight.budget(request, POSITIONS_PER_ITERATION);
    let in_time = request.time.map(|time| u64::try_from(time.as_micros()).unwrap_or(u64::MAX));
    let variety = if is_opening(contest) { K::OPENING_TOLERANCE } else { 0.0 };
    let job = &Job::<K> {
        root: State::new(contest, sight.strength),
        table: Table::new(budget.or(in_time).unwrap_or(u64::MAX), table_bytes),
        sight,
        seed: request.seed.unwrap_or_else(rand::random),
        noise: sight.blur / 15.0 * SURE as f32,
        variety: variety * 2.0 * SURE as f32,
        budget,
        visited: AtomicU64::new(0),
    };
    let is_forced = Scratch::new(0).legal(contest).len() == 1;
    let deepest = if is_forced { 2 } else { sight.horizon.min(DEEPEST.into()) as u8 };
    let paced_budget = budget.filter(|_| request.paced && !is_forced);
    let threads = if paced_budget.is_some() { 1 } else { request.threads };

    let deadline = watch.deadline;
    let visited = || job.visited.load(Relaxed);
    let is_over = || deadline.passed() || budget.is_some_and(|budget| visited() >= budget);
    let help = |index: usize, dismissed: &crew::Dismissed| {
        // Every other helper runs a turn ahead, so that they do not all do the same work.
        let depths = 1 + (index % 2) as u8..=deepest;
        Searcher::new(job, &mut |_| dismissed.get() || is_over()).deepen(depths);
    };
    let best = crew::work(threads, help, || {
        let mut should_stop = |best: Best| {
            let figures = || (visited(), win_rate(best.score));
            watch.tick(figures);
            if let Some(budget) = paced_budget {
                watch.pace(visited().min(budget), budget, figures);
            }
            is_over()
        };
        Searcher::new(job, &mut should_stop).deepen(1..=deepest)
    });
    let is_decided = best.score.abs() > SURE;
    if paced_budget.is_some() && !is_decided {
        // It reached its horizon early, and still keeps its thinking time.
        watch.pace(1, 1, || (visited(), win_rate(best.score)));
    }
    let line = expected_line(job, best.action);
    Report {
        action: line[0].clone(),
        line,
        proven: is_decided,
        totals: watch.progress(visited(), win_rate(best.score)),
    }
}

fn win_rate(score: Score) -> f32 {
    0.5 + 0.5 * score.clamp(-SURE, SURE) as f32 / SURE as f32
}

fn expected_line<K: Knowledge>(job: &Job<K>, first: u16) -> Vec<String> {
    let mut scratch = Scratch::new(0);
    job.root.line(first, |state| {
        let action = Entry::from_word(job.table.get(state.key())?).action;
        scratch.legal(&state.contest).contains(&K::unpack(action)).then_some(action)
    })
}
