//! One node of the tree: 32 bytes that any thread may update without a lock.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU16, AtomicU32, AtomicU64};

use super::proof::Proof;
use crate::knowledge::Coverage;

/// A reward of one, in the fixed point of [`Node::rewards`].
const REWARD_UNIT: f32 = 65536.0;

/// An action, and what has come of it for the team that chose it.
#[derive(Default)]
pub(super) struct Node {
    rewards: AtomicU64,
    proof: AtomicU64,
    visits: AtomicU32,
    pub children: Link,
    /// In the last node of a block: the next block of siblings.
    pub more: Link,
    action: AtomicU16,
    /// The upper half of an `f32`.
    prior: AtomicU16,
}

impl Node {
    #[inline]
    pub(super) fn reset(&self, action: u16, prior: f32) {
        self.rewards.store(0, Relaxed);
        self.proof.store(0, Relaxed);
        self.visits.store(0, Relaxed);
        self.children.set(Next::Unlisted);
        self.more.set(Next::Unlisted);
        self.action.store(action, Relaxed);
        self.prior.store((prior.to_bits() >> 16) as u16, Relaxed);
    }

    pub(super) fn copy_from(&self, other: &Self) {
        self.reset(other.action(), other.prior());
        self.rewards.store(other.rewards.load(Relaxed), Relaxed);
        self.proof.store(other.proof.load(Relaxed), Relaxed);
        self.visits.store(other.visits(), Relaxed);
        self.children.set(other.children.get());
        self.more.set(other.more.get());
    }

    #[inline]
    pub(super) fn action(&self) -> u16 {
        self.action.load(Relaxed)
    }

    #[inline]
    pub(super) fn prior(&self) -> f32 {
        f32::from_bits(u32::from(self.prior.load(Relaxed)) << 16)
    }

    #[inline]
    pub(super) fn visits(&self) -> u32 {
        self.visits.load(Relaxed)
    }

    /// Counts visits before their rewards are known, and returns the count before. Until the
    /// rewards come they look like losses, which sends other threads elsewhere.
    #[inline]
    pub(super) fn enter(&self, visits: u32) -> u32 {
        self.visits.fetch_add(visits, Relaxed)
    }

    #[inline]
    pub(super) fn reward(&self, reward: f32) {
        self.rewards.fetch_add(u64::from((reward * REWARD_UNIT) as u32), Relaxed);
    }

    #[inline]
    pub(super) fn total(&self) -> f32 {
        // The processor converts a signed number in one step.
        self.rewards.load(Relaxed) as i64 as f32 / REWARD_UNIT
    }

    pub(super) fn mean(&self) -> Option<f32> {
        let visits = self.visits();
        (visits > 0).then(|| self.total() / visits as f32)
    }

    #[inline]
    pub(super) fn proof(&self) -> Option<Proof> {
        Proof::from_bits(self.proof.load(Relaxed))
    }

    #[inline]
    pub(super) fn set_proof(&self, proof: Option<Proof>) {
        self.proof.store(proof.map_or(0, Proof::bits), Relaxed);
    }
}

/// Siblings that lie side by side in the tree's memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Block {
    pub start: usize,
    pub len: usize,
}

impl Block {
    const LEN_BITS: u32 = 6;
    pub(super) const MAX_LEN: usize = 32;
    pub(super) const MAX_START: usize = 1 << (u32::BITS - Self::LEN_BITS);
}

/// What follows in a list of children. They are listed a block at a time, heaviest first, so that
/// actions that are never tried take no memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Next {
    Unlisted,
    /// A thread is listing them now.
    Busy,
    End(Coverage),
    Block(Block),
}

#[derive(Default)]
pub(super) struct Link(AtomicU32);

impl Link {
    #[inline]
    pub(super) fn get(&self) -> Next {
        let bits = self.0.load(Acquire) as usize;
        match (bits >> Block::LEN_BITS, bits % (1 << Block::LEN_BITS)) {
            (start, len @ 1..) => Next::Block(Block { start, len }),
            (0, _) => Next::Unlisted,
            (1, _) => Next::Busy,
            (2, _) => Next::End(Coverage::Complete),
            _ => Next::End(Coverage::Partial),
        }
    }

    #[inline]
    pub(super) fn set(&self, next: Next) {
        self.0.store(Self::bits(next), Release);
    }

    /// Takes the right to list what follows, unless another thread has.
    #[inline]
    pub(super) fn claim(&self) -> bool {
        let (unlisted, busy) = (Self::bits(Next::Unlisted), Self::bits(Next::Busy));
        self.0.compare_exchange(unlisted, busy, Acquire, Relaxed).is_ok()
    }

    #[inline]
    fn bits(next: Next) -> u32 {
        let (start, len) = match next {
            Next::Block(Block { start, len }) => (start, len),
            Next::Unlisted => (0, 0),
            Next::Busy => (1, 0),
            Next::End(Coverage::Complete) => (2, 0),
            Next::End(Coverage::Partial) => (3, 0),
        };
        (start << Block::LEN_BITS | len) as u32
    }
}
