//! A word for each of many positions, which threads share without a lock. A new one replaces
//! whatever was in its place.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// The key is stored mixed with the word, so a slot that two threads tore matches no key.
#[derive(Default)]
struct Slot {
    check: AtomicU64,
    word: AtomicU64,
}

pub(crate) struct TranspositionTable(Box<[Slot]>);

impl TranspositionTable {
    /// Room for about `positions`, in no more than `bytes`.
    pub(crate) fn new(positions: u64, bytes: usize) -> Self {
        let slots = ((bytes / size_of::<Slot>()) as u64).min(positions).max(1024);
        Self((0..slots).map(|_| Slot::default()).collect())
    }

    #[inline]
    pub(crate) fn get(&self, key: u64) -> Option<u64> {
        let slot = self.slot(key);
        let word = slot.word.load(Relaxed);
        (slot.check.load(Relaxed) ^ word == key).then_some(word)
    }

    #[inline]
    pub(crate) fn put(&self, key: u64, word: u64) {
        let slot = self.slot(key);
        slot.word.store(word, Relaxed);
        slot.check.store(key ^ word, Relaxed);
    }

    #[inline]
    fn slot(&self, key: u64) -> &Slot {
        &self.0[((u128::from(key) * self.0.len() as u128) >> 64) as usize]
    }
}
