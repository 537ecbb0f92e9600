//! Results that are certain, and how they pass up the tree.

use std::num::NonZeroU64;

use parlour_games::{MAX_SEATS, Seat, Seats};

use super::node::{Next, Node};
use super::tree::Tree;
use crate::knowledge::Coverage;
use crate::shares::Shares;

/// A reward of one. It divides evenly among any number of leaders.
const WHOLE: u32 = 4092;
const SHARE_BITS: usize = 12;
const DISTANCE_SHIFT: usize = SHARE_BITS * MAX_SEATS;
const FURTHEST: u16 = 0x7fff;

/// Each seat's reward under best play, and the actions that it takes, in one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Proof(NonZeroU64);

impl Proof {
    pub(super) fn new(rewards: Shares, distance: u16) -> Self {
        let share = |seat: Seat| (rewards.0[seat].clamp(0.0, 1.0) * WHOLE as f32 + 0.5) as u64;
        Self::join((0..MAX_SEATS).map(|seat| share(seat) << (SHARE_BITS * seat)).sum(), distance)
    }

    fn join(shares: u64, distance: u16) -> Self {
        const PRESENT: NonZeroU64 = NonZeroU64::new(1 << 63).unwrap();
        Self(PRESENT | u64::from(distance.min(FURTHEST)) << DISTANCE_SHIFT | shares)
    }

    #[inline]
    pub(super) fn from_bits(bits: u64) -> Option<Self> {
        NonZeroU64::new(bits).map(Self)
    }

    #[inline]
    pub(super) fn bits(self) -> u64 {
        self.0.get()
    }

    #[inline]
    pub(super) fn rewards(self) -> Shares {
        Shares(std::array::from_fn(|seat| self.share(seat) as f32 / WHOLE as f32))
    }

    #[inline]
    pub(super) fn reward(self, team: Seats) -> f32 {
        self.points(team) as f32 / WHOLE as f32
    }

    #[inline]
    pub(super) fn is_loss(self, team: Seats) -> bool {
        self.points(team) == 0
    }

    /// Whether the team can hope for nothing better.
    pub(super) fn is_win(self, team: Seats) -> bool {
        self.points(team) >= WHOLE
    }

    /// Orders proofs by a team's preference: a win by a short route, and anything else by a long one.
    pub(super) fn rank(self, team: Seats) -> (u32, u16) {
        let points = self.points(team);
        (points, if points > WHOLE / 2 { FURTHEST - self.distance() } else { self.distance() })
    }

    #[inline]
    fn points(self, team: Seats) -> u32 {
        team.iter().map(|seat| self.share(seat)).sum()
    }

    #[inline]
    fn share(self, seat: Seat) -> u32 {
        (self.bits() >> (SHARE_BITS * seat)) as u32 % (1 << SHARE_BITS)
    }

    fn shares(self) -> u64 {
        self.bits() % (1 << DISTANCE_SHIFT)
    }

    pub(super) fn distance(self) -> u16 {
        (self.bits() >> DISTANCE_SHIFT) as u16 & FURTHEST
    }
}

/// What the children prove about a node where `team` is to move.
pub(super) fn deduce(tree: &Tree, node: &Node, team: Seats) -> Option<Proof> {
    let mut children = tree.children(node);
    let mut all_proven = true;
    let proofs = children.by_ref().filter_map(|child| {
        let proof = child.proof();
        all_proven &= proof.is_some();
        proof
    });
    let best = proofs.max_by_key(|proof| proof.rank(team))?;
    // A mover with nothing to gain either way may still decide which of the others wins.
    let is_kingmaker = || {
        let mut proofs = tree.children(node).filter_map(Node::proof);
        proofs.any(|proof| proof.points(team) == best.points(team) && differ(proof, best))
    };
    let exhausted = all_proven && children.link().get() == Next::End(Coverage::Complete);
    (best.is_win(team) || (exhausted && !is_kingmaker()))
        .then(|| Proof::join(best.shares(), best.distance() + 1))
}

/// Whether two results differ by more than a margin.
fn differ(one: Proof, other: Proof) -> bool {
    (0..MAX_SEATS).any(|seat| one.share(seat).abs_diff(other.share(seat)) > WHOLE / 8)
}
