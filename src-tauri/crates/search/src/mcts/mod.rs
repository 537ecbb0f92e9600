//! Monte Carlo tree search: all threads grow one tree, and results that are certain pass up it.

mod answer;
mod lister;
mod node;
mod proof;
mod reuse;
mod select;
mod shortcut;
#[cfg(feature = "fit")]
mod study;
mod survey;
mod transpositions;
mod tree;
mod worker;

use std::sync::Mutex;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use parlour_games::{Contest, Game, GameSpec, Seats};

use self::answer::Doubt;
use self::reuse::Origin;
#[cfg(feature = "fit")]
pub(crate) use self::study::{Study, study};
use self::transpositions::Transpositions;
use self::tree::Tree;
use self::worker::Worker;
use crate::knowledge::{Knowledge, Selection, mover};
use crate::shares::{Shares, team};
use crate::state::State;
use crate::strength::Sight;
use crate::watch::{Deadline, Watch};
use crate::{Analysis, Report, Request, crew, solver};

/// The iterations that a thread runs between two looks at the clock.
const LOT: u64 = 32;

/// A forced action gets this many visits, so that its value means something.
const FORCED_VISITS: u32 = 200;

/// Visits are counted in 32 bits.
const MOST_VISITS: u32 = 4_000_000_000;

/// The table of transpositions is this many times smaller than the spare memory.
const TABLE_PART: usize = 4;

/// An engine's budget of memory: most of it is for the tree that lasts from search to search.
pub(crate) struct Memory {
    tree: Tree,
    /// Made when first needed.
    transpositions: Option<Transpositions>,
    origin: Option<Origin>,
    spare_bytes: usize,
}

impl Memory {
    pub(crate) fn new(bytes: usize) -> Self {
        let spare_bytes = bytes / 16;
        let tree = Tree::new(bytes - spare_bytes - spare_bytes / TABLE_PART);
        Self { tree, transpositions: None, origin: None, spare_bytes }
    }

    fn clear(&mut self) {
        self.tree.clear();
        self.transpositions.iter_mut().for_each(Transpositions::forget);
    }

    /// Searches on in the lasting tree.
    fn grow<K: Knowledge>(&mut self, job: &Job<K>, request: &Request, watch: &mut Watch) -> Report {
        let is_duel = job.root.contest.game().seats() == 2 && job.allies.len() < 2;
        let make = || Transpositions::new(self.spare_bytes / TABLE_PART);
        let table =
            (K::TRANSPOSES && is_duel).then(|| &*self.transpositions.get_or_insert_with(make));
        grow(&mut self.tree, table, job, request, watch)
    }

    /// What a search that leaves the lasting tree alone may use while it runs.
    pub(crate) fn spare_bytes(&self) -> usize {
        self.spare_bytes
    }
}

/// What the threads of one search share.
struct Job<K: Knowledge> {
    root: State<K>,
    team: Seats,
    allies: Seats,
    sight: Sight,
    seed: u64,
    budget: Option<u64>,
    claimed: Claimed,
    /// The value is wanted, not just an action: so there is no variety, and no haste when forced.
    analyses: bool,
    /// A running mean of the root's rewards, kept by one thread of an analysis.
    rewards: Mutex<Option<Shares>>,
}

/// Every thread writes this, so it has a cache line to itself.
#[repr(align(128))]
struct Claimed(AtomicU64);

impl<K: Knowledge> Job<K> {
    fn new(root: State<K>, request: &Request) -> Self {
        let sight = Sight::of(request, &K::LADDER);
        Self {
            team: team(mover(&root.contest), request.allies),
            root,
            allies: request.allies,
            sight,
            seed: request.seed.unwrap_or_else(rand::random),
            budget: sight.budget(request, 1),
            claimed: Claimed(AtomicU64::new(0)),
            analyses: false,
            rewards: Mutex::default(),
        }
    }

    fn note_rewards(&self, sum: Shares, visits: u32) {
        let Ok(mut mean) = self.rewards.lock() else { return };
        let latest = Shares::default().towards(sum, 1.0 / visits as f32);
        // Later visits count for more, as they follow better play.
        let weight = (4.0 * visits as f32 / self.spent() as f32).min(1.0);
        *mean = Some(mean.map_or(latest, |mean| mean.towards(latest, weight)));
    }

    fn mean_rewards(&self) -> Shares {
        let noted = self.rewards.lock().ok().and_then(|mean| *mean);
        noted.unwrap_or_else(|| Shares::among(self.root.contest.contenders()))
    }

    /// Takes the next lot of iterations out of the budget.
    fn claim(&self) -> Option<u32> {
        let budget = self.budget.unwrap_or(u64::MAX);
        let lot = (budget / 100).clamp(1, LOT);
        let left = budget.saturating_sub(self.claimed.0.fetch_add(lot, Relaxed));
        (left > 0).then(|| left.min(lot) as u32)
    }

    fn spent(&self) -> u64 {
        self.claimed.0.load(Relaxed).min(self.budget.unwrap_or(u64::MAX))
    }

    fn doubt(&self, tree: &Tree) -> Doubt {
        match K::SELECTION {
            Selection::Plain => Doubt::Several,
            Selection::Guided { .. } => answer::doubt(tree, self.team),
        }
    }

    fn is_done(&self, tree: &Tree, deadline: Deadline) -> bool {
        let is_decided = match self.doubt(tree) {
            Doubt::None => true,
            Doubt::Forced(visits) => visits >= FORCED_VISITS && !self.analyses,
            Doubt::Several => false,
        };
        is_decided
            || self.budget == Some(self.spent())
            || tree.root().visits() >= MOST_VISITS
            || deadline.passed()
    }
}

pub(crate) fn search<K: Knowledge>(
    memory: &mut Memory,
    spec: &GameSpec,
    contest: &Contest<K::Game>,
    request: &Request,
    watch: &mut Watch,
) -> Report {
    let strength = Sight::of(request, &K::LADDER).strength;
    let job = Job::<K>::new(State::new(contest, strength), request);
    if !job.sight.is_full() {
        // A weak level neither profits from the lasting tree nor spoils it.
        return grow(&mut Tree::new(memory.spare_bytes()), None, &job, request, watch);
    }
    solve(memory, &job, request, watch)
        .unwrap_or_else(|| resume(memory, spec, &job, request, watch))
}

/// `request` is for full strength, without allies.
pub(crate) fn analyse<K: Knowledge>(
    memory: &mut Memory,
    spec: &GameSpec,
    contest: &Contest<K::Game>,
    request: &Request,
    watch: &mut Watch,
) -> Analysis {
    let job =
        Job::<K> { analyses: true, ..Job::new(State::new(contest, request.strength), request) };
    if let Some(report) = solve(memory, &job, request, watch) {
        return survey::of_solved(&job, report);
    }
    resume(memory, spec, &job, request, watch);
    survey::read(&memory.tree, &job, watch)
}

/// What the solver spends in vain comes out of the job's budget.
fn solve<K: Knowledge>(
    memory: &Memory,
    job: &Job<K>,
    request: &Request,
    watch: &mut Watch,
) -> Option<Report> {
    let solved = solver::solve(&job.root, memory.spare_bytes(), request, watch);
    solved.map_err(|visited| job.claimed.0.store(visited, Relaxed)).ok()
}

/// Searches in the lasting tree, keeping whatever it knows of this position.
fn resume<K: Knowledge>(
    memory: &mut Memory,
    spec: &GameSpec,
    job: &Job<K>,
    request: &Request,
    watch: &mut Watch,
) -> Report {
    let origin =
        Origin { spec: spec.clone(), allies: request.allies, root: Box::new(job.root.clone()) };
    match memory.origin.take().and_then(|last| last.path_to::<K>(&memory.tree, &origin)) {
        Some(path) => memory.tree.keep(&path, watch.deadline),
        None => memory.clear(),
    }
    let report = memory.grow(job, request, watch);
    memory.origin = Some(origin);
    report
}

fn grow<K: Knowledge>(
    tree: &mut Tree,
    table: Option<&Transpositions>,
    job: &Job<K>,
    request: &Request,
    watch: &mut Watch,
) -> Report {
    Worker::new(tree, table, job, job.seed).prepare_root();
    loop {
        fill(tree, table, job, request, watch);
        if job.is_done(tree, watch.deadline) {
            shortcut::shorten(tree, job, watch.deadline);
            return answer::report(tree, job, watch);
        }
        tree.keep(&[], watch.deadline);
    }
}

/// Searches until the job is done or the tree is full.
fn fill<K: Knowledge>(
    tree: &Tree,
    table: Option<&Transpositions>,
    job: &Job<K>,
    request: &Request,
    watch: &mut Watch,
) {
    let paced_budget = job.budget.filter(|_| request.paced);
    let threads = if paced_budget.is_some() { 1 } else { request.threads };
    let seed = job.seed.wrapping_add(job.spent() << 8);
    let figures = || (job.spent(), answer::win_rate(tree, job));
    let deadline = watch.deadline;
    let help = |index: usize, dismissed: &crew::Dismissed| {
        let mut worker = Worker::new(tree, table, job, seed.wrapping_add(index as u64));
        while !(dismissed.get() || tree.is_full() || deadline.passed())
            && let Some(lot) = job.claim()
        {
            worker.run(lot);
        }
    };
    crew::work(threads, help, || {
        let mut worker = Worker::new(tree, table, job, seed);
        while let Some(lot) = job.claim() {
            let rewards = worker.run(lot);
            let is_due = watch.tick(figures);
            if job.analyses {
                job.note_rewards(rewards, lot);
                if is_due {
                    let analysis = survey::read(tree, job, watch);
                    watch.show(analysis);
                }
            }
            if let Some(budget) = paced_budget
                && job.doubt(tree) == Doubt::Several
            {
                watch.pace(job.spent(), budget, figures);
            }
            if tree.is_full() || job.is_done(tree, deadline) {
                break;
            }
        }
    });
}

#[cfg(test)]
mod tests;
