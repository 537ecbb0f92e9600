//! The first win that the tree proves need not be the shortest. This looks briefly for a shorter.

use parlour_games::Seats;

use super::Job;
use super::proof::Proof;
use super::tree::Tree;
use crate::knowledge::{Action, Coverage, Knowledge, Scratch};
use crate::state::State;
use crate::watch::Deadline;

/// The most positions to look at.
const PATIENCE: u32 = 4000;

pub(super) fn shorten<K: Knowledge>(tree: &Tree, job: &Job<K>, deadline: Deadline) {
    let Some(known) = tree.root().proof().filter(|proof| proof.is_win(job.team)) else { return };
    let scratch = Scratch::new(job.seed);
    let mut prover = Prover::<K> { team: job.team, scratch, patience: PATIENCE, deadline };
    let mut shortest = known.distance().saturating_sub(1);
    // A game may know a win at sight that is too long to find again by trying.
    for child in tree.children(tree.root()) {
        let mut state = job.root.clone();
        state.play(child.action());
        let at_sight = prover.judge(state).filter(|proof| proof.is_win(job.team));
        if let Some(proof) = at_sight.filter(|proof| proof.distance() < shortest) {
            shortest = proof.distance();
            child.set_proof(at_sight);
        }
    }
    for distance in 0..shortest {
        for child in tree.children(tree.root()) {
            if prover.wins_after(&job.root, child.action(), distance) {
                return child.set_proof(Some(Proof::new(known.rewards(), distance)));
            }
        }
    }
}

struct Prover<'a, K: Knowledge> {
    team: Seats,
    scratch: Scratch<Action<K>>,
    patience: u32,
    deadline: Deadline<'a>,
}

impl<K: Knowledge> Prover<'_, K> {
    fn judge(&mut self, mut state: State<K>) -> Option<Proof> {
        let (rewards, distance) = state.judge(&mut self.scratch);
        distance.map(|distance| Proof::new(rewards, distance))
    }

    /// Whether the team surely wins within `distance` more actions after this one.
    fn wins_after(&mut self, before: &State<K>, action: u16, distance: u16) -> bool {
        if self.patience == 0 || self.deadline.passed() {
            return false;
        }
        self.patience -= 1;
        let mut state = before.clone();
        state.play(action);
        match self.judge(state.clone()) {
            Some(proof) if !proof.is_win(self.team) => return false,
            Some(proof) if proof.distance() <= distance => return true,
            _ => {}
        }
        let Some(mover) = state.contest.status().mover().filter(|_| distance > 0) else {
            return false;
        };
        let mut candidates = Vec::new();
        let coverage = state.candidates(&mut self.scratch, 1.0, &mut candidates);
        candidates.sort_unstable_by(|one, other| other.1.total_cmp(&one.1));
        let is_ours = self.team.contains(mover);
        let wins = |&(action, _): &_| self.wins_after(&state, K::pack(action), distance - 1);
        if is_ours {
            candidates.iter().any(wins)
        } else {
            coverage == Coverage::Complete && candidates.iter().all(wins)
        }
    }
}
