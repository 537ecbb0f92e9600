//! What alpha-beta keeps of a position in the transposition table.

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

impl Entry {
    #[inline]
    pub(super) fn from_word(word: u64) -> Self {
        Self {
            score: (word >> 32) as Score,
            action: (word >> 16) as u16,
            depth: (word >> 8) as u8,
            bound: [Bound::Exact, Bound::AtLeast, Bound::AtMost][usize::from(word as u8) % 3],
        }
    }

    #[inline]
    pub(super) fn word(self) -> u64 {
        let Self { score, action, depth, bound } = self;
        (score as u64) << 32 | u64::from(action) << 16 | u64::from(depth) << 8 | bound as u64
    }
}
