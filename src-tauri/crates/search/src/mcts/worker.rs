//! One thread's iterations: down the tree, judge a leaf, and back up.

use parlour_games::{Game, Seats};

use super::Job;
use super::lister::Lister;
use super::node::Node;
use super::proof::{self, Proof};
use super::select::{Choice, select};
use super::tree::Tree;
use crate::knowledge::{Action, Knowledge, Scratch, Selection, mover};
use crate::shares::{Shares, team};
use crate::state::State;

/// A few more visits hardly change a node that has this many. So a whole lot of iterations goes
/// down such nodes together, which saves their selections and keeps threads from fighting over them.
const TRUNK_VISITS: u32 = 128;

struct Step<'t> {
    node: &'t Node,
    /// The team that chose it.
    chooser: Seats,
}

pub(super) struct Worker<'t, K: Knowledge> {
    tree: &'t Tree,
    job: &'t Job<K>,
    lister: Lister<'t, K>,
    scratch: Scratch<Action<K>>,
    /// From the root down.
    path: Vec<Step<'t>>,
    state: State<K>,
    trunk_end: State<K>,
}

impl<'t, K: Knowledge> Worker<'t, K> {
    pub(super) fn new(tree: &'t Tree, job: &'t Job<K>, seed: u64) -> Self {
        Self {
            tree,
            job,
            lister: Lister::new(tree, job),
            scratch: Scratch::new(seed),
            path: Vec::new(),
            state: job.root.clone(),
            trunk_end: job.root.clone(),
        }
    }

    /// Lists all of the root's children, and drops any proof that none of them bears out.
    pub(super) fn prepare_root(&mut self) {
        let root = self.tree.root();
        let mut children = self.tree.children(root);
        children.by_ref().for_each(drop);
        self.lister.extend(root, children.link(), &self.job.root, &mut self.scratch);
        root.set_proof(proof::deduce(self.tree, root, self.job.team));
    }

    pub(super) fn run(&mut self, lot: u32) {
        let mut node = self.tree.root();
        node.enter(lot);
        self.path.clear();
        self.path.push(Step { node, chooser: Seats::NONE });
        self.state.clone_from(&self.job.root);
        while node.visits() >= TRUNK_VISITS
            && let Some(step) = self.choose(node)
            && step.node.visits() >= TRUNK_VISITS
            && step.node.proof().is_none()
        {
            node = step.node;
            self.take(step, lot);
        }

        let trunk = self.path.len();
        let mut total = Shares::default();
        self.trunk_end.clone_from(&self.state);
        for iteration in 0..lot {
            if iteration > 0 {
                self.state.clone_from(&self.trunk_end);
            }
            let rewards = self.descend(node);
            self.back_up(trunk, rewards);
            total += rewards;
        }
        self.back_up(1, total);
    }

    fn descend(&mut self, mut node: &'t Node) -> Shares {
        loop {
            if let Some(proof) = node.proof() {
                return proof.rewards();
            }
            let Some(step) = self.choose(node) else { return self.judge(node) };
            node = step.node;
            if self.take(step, 1) == 0 {
                return self.judge(node);
            }
        }
    }

    /// The child to visit, unless the search goes no further here.
    fn choose(&mut self, node: &'t Node) -> Option<Step<'t>> {
        let contest = &self.state.contest;
        let depth = contest.turns() - self.job.root.contest.turns();
        if contest.status().mover().is_none()
            || (depth >= self.job.sight.horizon && !contest.game().mid_turn())
        {
            return None;
        }
        let chooser = team(mover(contest), self.job.allies);
        loop {
            let child = match select::<K>(self.tree, node, chooser) {
                Choice::Child(child) => child,
                Choice::Nothing => return None,
                Choice::Unlisted(link, listed) => {
                    if self.lister.extend(node, link, &self.state, &mut self.scratch) {
                        continue;
                    }
                    listed?
                }
            };
            return Some(Step { node: child, chooser });
        }
    }

    /// Returns the visits that the node had before.
    fn take(&mut self, step: Step<'t>, visits: u32) -> u32 {
        let node = step.node;
        self.path.push(step);
        self.state.play(node.action());
        node.enter(visits)
    }

    fn judge(&mut self, leaf: &Node) -> Shares {
        let (rewards, distance) = self.state.judge(&mut self.scratch);
        if let Some(distance) = distance
            && K::SELECTION != Selection::Plain
            && self.path.len() > 1
        {
            leaf.set_proof(Some(Proof::new(rewards, distance)));
            for [parent, child] in self.path.array_windows().rev() {
                let Some(proof) = proof::deduce(self.tree, parent.node, child.chooser) else {
                    break;
                };
                parent.node.set_proof(Some(proof));
            }
        }
        rewards
    }

    /// Rewards the steps from `depth` down, and takes them off the path.
    fn back_up(&mut self, depth: usize, rewards: Shares) {
        for Step { node, chooser } in self.path.drain(depth..) {
            node.reward(rewards.of(chooser));
        }
    }
}
