//! The first win that the tree proves need not be the shortest. This looks briefly for a shorter.

use super::Job;
use super::node::Node;
use super::proof::Proof;
use super::tree::Tree;
use crate::knowledge::{Evaluator, Scratch};
use crate::prover::{Method, Prover};
use crate::time_manager::Deadline;

/// The most positions to look at.
const BUDGET: u64 = 4000;

pub(super) fn shorten<E: Evaluator>(tree: &Tree, job: &Job<E>, deadline: Deadline) {
    let Some(known) = tree.root().proof().filter(|proof| proof.is_win(job.team)) else { return };
    let after = |child: &Node| {
        let mut state = job.root.clone();
        state.play(child.action());
        state
    };
    let (mut shortest, mut scratch) = (known.distance().saturating_sub(1), Scratch::new(job.seed));
    // A game's tactics may know a win that is too long to find again by trying.
    for child in tree.children(tree.root()) {
        if let (rewards, Some(distance)) = after(child).evaluate(&mut scratch)
            && let proof = Proof::new(rewards, distance)
            && proof.is_win(job.team)
            && distance < shortest
        {
            shortest = distance;
            child.set_proof(Some(proof));
        }
    }
    let mut prover = Prover::new(job.team, Method::Selective(deadline), BUDGET);
    for depth in (0..u8::MAX).take(shortest.into()) {
        for child in tree.children(tree.root()) {
            let Some(wins) = prover.wins(&after(child), depth) else { return };
            if wins {
                return child.set_proof(Some(Proof::new(known.rewards(), depth.into())));
            }
        }
    }
}
