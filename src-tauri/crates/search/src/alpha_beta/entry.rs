//! The transposition table, which threads share without a lock.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::Score;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub score: Score,
    pub action: u16,
    pub depth: u8,
    pub bound: Bound,
}

/// The key is stored mixed with the entry, so a slot that two threads tore matches no key.
#[derive(Default)]
struct Slot {
    check: AtomicU64,
    entry: AtomicU64,
}

pub(super) struct Table(Box<[Slot]>);

impl Table {
    /// Room for about `positions`, in no more than `bytes`.
    pub(super) fn new(positions: u64, bytes: usize) -> Self {
        let slots = ((bytes / size_of::<Slot>()) as u64).min(positions).max(1024);
        Self((0..slots).map(|_| Slot::default()).collect())
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        let slot = self.slot(key);
        let bits = slot.entry.load(Relaxed);
        (slot.check.load(Relaxed) ^ bits == key).then(|| Entry {
            score: (bits >> 32) as Score,
            action: (bits >> 16) as u16,
            depth: (bits >> 8) as u8,
            bound: [Bound::Exact, Bound::AtLeast, Bound::AtMost][usize::from(bits as u8) % 3],
        })
    }

    #[inline]
    pub(super) fn put(&self, key: u64, Entry { score, action, depth, bound }: Entry) {
        let bits =
            (score as u64) << 32 | u64::from(action) << 16 | u64::from(depth) << 8 | bound as u64;
        let slot = self.slot(key);
        slot.entry.store(bits, Relaxed);
        slot.check.store(key ^ bits, Relaxed);
    }

    #[inline]
    fn slot(&self, key: u64) -> &Slot {
        &self.0[((u128::from(key) * self.0.len() as u128) >> 64) as usize]
    }
}
