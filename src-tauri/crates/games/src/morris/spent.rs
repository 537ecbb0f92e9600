//! The mills of numbered men that have had their capture.

/// Each mill here earned a capture and a seventh capture wins, so two seats cannot fill it.
const CAPACITY: usize = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct SpentMills {
    mills: [u32; CAPACITY],
    count: u8,
}

impl SpentMills {
    /// A mill is its owner, its line, and the numbers of its men in order.
    pub(super) fn identify(seat: usize, line: usize, numbers: [u8; 3]) -> u32 {
        let [first, second, third] = numbers;
        u32::from_le_bytes([(line * 2 + seat) as u8, first, second, third])
    }

    pub(super) fn contains(&self, mill: u32) -> bool {
        self.mills[..self.count.into()].contains(&mill)
    }

    pub(super) fn insert(&mut self, mill: u32) {
        self.mills[usize::from(self.count)] = mill;
        self.count += 1;
    }
}
