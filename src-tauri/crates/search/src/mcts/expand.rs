//! Turns a position's candidates into children, a block at a time.

use super::Job;
use super::node::{Block, Link, Next, Node};
use super::tree::{Slab, Tree};
use crate::abilities::{OPENING_POLICY_SCALE, is_opening, noise};
use crate::knowledge::{Action, Coverage, Evaluator, Scratch, Searchable};
use crate::state::State;

/// Most nodes never try more actions than this.
const FIRST_BLOCK: usize = 4;

pub(super) struct Expander<'t, E: Evaluator> {
    tree: &'t Tree,
    job: &'t Job<E>,
    slab: Slab,
    candidates: Vec<(Action<E>, f32)>,
    /// The upper half is a weight and the lower an action, so that they sort as numbers.
    unlisted: Vec<u64>,
    /// By action. All false between calls.
    is_listed: Vec<bool>,
}

impl<'t, E: Evaluator> Expander<'t, E> {
    pub(super) fn new(tree: &'t Tree, job: &'t Job<E>) -> Self {
        let is_listed = vec![false; 1 << u16::BITS];
        Self { tree, job, slab: 0..0, candidates: Vec::new(), unlisted: Vec::new(), is_listed }
    }

    /// Lists more of a node's children at `link`, the end of those so far: at the root, all of
    /// them. False if the memory is full or another thread is at it.
    pub(super) fn extend(
        &mut self,
        node: &Node,
        link: &Link,
        state: &State<E>,
        scratch: &mut Scratch<Action<E>>,
    ) -> bool {
        if !link.claim() {
            return false;
        }
        let is_root = std::ptr::eq(node, self.tree.root());
        let widest = if is_root && is_opening(&state.contest) { OPENING_POLICY_SCALE } else { 1.0 };
        let policy_scale = E::POLICY_SCALE * self.job.abilities.policy_scale.min(widest);
        let mut coverage = state.candidates(scratch, policy_scale, &mut self.candidates);
        let listed = self.mark(node, true);
        let (total, overlooked) = self.weigh(node, is_root);
        self.mark(node, false);
        if overlooked {
            coverage = Coverage::Partial;
        }

        let all = self.unlisted.len();
        let count = if is_root { all } else { (2 * listed).max(FIRST_BLOCK).min(all) };
        if count < all {
            self.unlisted.select_nth_unstable(all - count);
        }
        let heaviest = &mut self.unlisted[all - count..];
        heaviest.sort_unstable();
        // Built from the back, so that no other thread sees any of it before the whole.
        let mut next = if count == all { Next::End(coverage) } else { Next::Unlisted };
        for entries in heaviest.chunks(Block::MAX_LEN) {
            let Some(block) = self.tree.allocate(&mut self.slab, entries.len()) else {
                link.set(Next::Unlisted);
                return false;
            };
            let nodes = self.tree.block(block);
            for (child, &entry) in nodes.iter().rev().zip(entries) {
                child.reset(entry as u16, f32::from_bits((entry >> 32) as u32) / total);
            }
            nodes[block.len - 1].more.set(next);
            next = Next::Block(block);
        }
        link.set(next);
        true
    }

    fn mark(&mut self, node: &Node, listed: bool) -> usize {
        let mut count = 0;
        for child in self.tree.children(node) {
            self.is_listed[usize::from(child.action())] = listed;
            count += 1;
        }
        count
    }

    /// Fills `unlisted` as this strength sees the candidates. Returns the weight of all that it
    /// sees, and whether it overlooks any.
    fn weigh(&mut self, node: &Node, is_root: bool) -> (f32, bool) {
        let abilities = self.job.abilities;
        let seed = self.job.seed ^ u64::from(node.action()) << 32;
        let (mut total, mut seen) = (0.0, 0);
        self.unlisted.clear();
        for (index, &(action, weight)) in self.candidates.iter().enumerate() {
            let action = E::Game::pack(action);
            let (notice, error) = noise(seed, action);
            let is_last_chance = seen == 0 && index + 1 == self.candidates.len();
            if notice < abilities.miss_rate && !is_root && !is_last_chance {
                continue;
            }
            // Near enough to an exponential, and much cheaper.
            let factor = (1.0 + abilities.prior_noise * (error - 0.5) / 2.0).powi(4);
            let weight = (weight * factor).max(f32::MIN_POSITIVE);
            total += weight;
            seen += 1;
            if !self.is_listed[usize::from(action)] {
                self.unlisted.push(u64::from(weight.to_bits()) << 32 | u64::from(action));
            }
        }
        (total, seen < self.candidates.len())
    }
}
