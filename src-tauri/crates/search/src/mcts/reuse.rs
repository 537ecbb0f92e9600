//! Finds a new position in the tree of an earlier one.

use std::any::Any;
use std::cmp::Reverse;

use parlour_games::{Game, GameSpec, MAX_SEATS, Seats};

use super::node::Node;
use super::tree::Tree;
use crate::knowledge::Evaluator;
use crate::state::State;

/// The most nodes to look at: a search must not be late because of this.
const BUDGET: u32 = 5000;

/// What a tree was grown for.
pub(super) struct Origin {
    pub spec: GameSpec,
    pub allies: Seats,
    /// A [`State`].
    pub root: Box<dyn Any + Send>,
}

impl Origin {
    /// The actions in `tree` that lead from here to `target`.
    pub(super) fn path_to<E: Evaluator>(&self, tree: &Tree, target: &Self) -> Option<Vec<u16>> {
        let (start, goal): (&State<E>, &State<E>) =
            (self.root.downcast_ref()?, target.root.downcast_ref()?);
        let (from, to) = (&start.contest, &goal.contest);
        let turns = to.turns().checked_sub(from.turns())?;
        let follows = self.spec == target.spec
            && self.allies == target.allies
            && from.contenders() == to.contenders()
            && from.turns_left() == to.turns_left().map(|left| left + turns)
            && turns as usize <= MAX_SEATS;
        let (key, mid_turn) = (goal.key(), to.game().mid_turn());
        let mut finder = Finder { tree, turns: to.turns(), mid_turn, key, looked: 0 };
        let mut path = follows.then(|| finder.find::<E>(tree.root(), start))??;
        path.reverse();
        Some(path)
    }
}

struct Finder<'t> {
    tree: &'t Tree,
    turns: u32,
    mid_turn: bool,
    key: u64,
    looked: u32,
}

impl Finder<'_> {
    /// The path, last action first.
    fn find<E: Evaluator>(&mut self, node: &Node, state: &State<E>) -> Option<Vec<u16>> {
        let contest = &state.contest;
        self.looked += 1;
        if self.looked > BUDGET {
            return None;
        }
        if contest.turns() == self.turns && state.key() == self.key {
            return Some(Vec::new());
        }
        if contest.turns() > self.turns || (contest.turns() == self.turns && !self.mid_turn) {
            return None;
        }
        let mut children: Vec<_> =
            self.tree.children(node).filter(|child| child.visits() > 0).collect();
        // A proven child may have few visits, and is the likeliest to have been played.
        children.sort_by_key(|child| Reverse((child.proof().is_some(), child.visits())));
        children.into_iter().find_map(|child| {
            let mut next = state.clone();
            next.play(child.action());
            let mut path = self.find::<E>(child, &next)?;
            path.push(child.action());
            Some(path)
        })
    }
}
