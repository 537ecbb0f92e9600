//! The Fano plane, which is both an island and the arrangement of the islands.

use std::fmt;

/// The seven lines, as sets of the seven places: three sides, three through the centre, the circle.
pub const LINES: [u8; 7] = {
    const fn line(a: u8, b: u8, c: u8) -> u8 {
        1 << (a - 1) | 1 << (b - 1) | 1 << (c - 1)
    }
    [
        line(1, 2, 5),
        line(1, 3, 7),
        line(5, 6, 7),
        line(1, 4, 6),
        line(3, 4, 5),
        line(2, 4, 7),
        line(2, 3, 6),
    ]
};

/// Bit `n` says whether the set of places `n` holds a whole line.
const HOLDS_LINE: u128 = {
    let mut table = 0;
    let mut pair = 0;
    while pair < 128 * LINES.len() {
        let (places, line) = (pair % 128, LINES[pair / 128] as usize);
        if places & line == line {
            table |= 1 << places;
        }
        pair += 1;
    }
    table
};

/// Whether a set of places (the points of an island, or islands) includes a whole line.
#[inline]
pub const fn holds_line(places: u8) -> bool {
    HOLDS_LINE >> (places & 0x7f) & 1 != 0
}

/// One of the 49 points. A bitboard gives each island a byte, so that it reads as a set of places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point(u8);

impl Point {
    /// Both count from 0 and are below 7.
    #[inline]
    pub const fn new(island: usize, place: usize) -> Self {
        Self((island * 8 + place) as u8)
    }

    /// The points of a bitboard.
    #[inline]
    pub fn each(board: u64) -> impl Iterator<Item = Self> {
        crate::bits(board).map(|index| Self(index as u8))
    }

    #[inline]
    pub const fn island(self) -> usize {
        self.0 as usize / 8
    }

    #[inline]
    pub const fn place(self) -> usize {
        self.0 as usize % 8
    }

    #[inline]
    pub const fn bit(self) -> u64 {
        1 << self.0
    }

    /// Where a piece here could go on an otherwise empty board.
    #[inline]
    pub const fn reach(self) -> u64 {
        const FIRST_PLACE_OF_EACH_ISLAND: u64 = 0x0001_0101_0101_0101;
        (0x7f << (self.island() * 8)) ^ (FIRST_PLACE_OF_EACH_ISLAND << self.place())
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        match *text.as_bytes() {
            [island @ b'a'..=b'g', place @ b'1'..=b'7'] => {
                Some(Self::new((island - b'a').into(), (place - b'1').into()))
            }
            _ => None,
        }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'A' + self.island() as u8), self.place() + 1)
    }
}
