use crate::bits;

/// A player's place in the turn order. Code counts from 0; people and records count from 1.
pub type Seat = usize;

/// The most seats that any game has.
pub const MAX_SEATS: usize = 4;

/// A set of seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Seats(u8);

impl Seats {
    pub const NONE: Self = Self(0);

    /// The first `count` seats.
    #[inline]
    pub const fn all(count: usize) -> Self {
        Self((1 << count) - 1)
    }

    #[inline]
    pub const fn only(seat: Seat) -> Self {
        Self(1 << seat)
    }

    #[inline]
    pub const fn contains(self, seat: Seat) -> bool {
        seat < MAX_SEATS && self.0 & (1 << seat) != 0
    }

    #[inline]
    pub const fn with(self, seat: Seat) -> Self {
        Self(self.0 | (1 << seat))
    }

    #[inline]
    pub const fn without(self, seat: Seat) -> Self {
        Self(self.0 & !(1 << seat))
    }

    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The one member of a set of one.
    #[inline]
    pub fn single(self) -> Option<Seat> {
        self.0.is_power_of_two().then(|| self.0.trailing_zeros() as Seat)
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        bits(self.0.into())
    }

    /// The members that tie for the highest score.
    pub(crate) fn highest(self, score: impl Fn(Seat) -> u32) -> Self {
        let mut scores = [0; MAX_SEATS];
        self.iter().for_each(|seat| scores[seat] = score(seat));
        let best = scores.into_iter().max();
        self.iter().filter(|&seat| Some(scores[seat]) == best).collect()
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().fold(Self::NONE, Self::with)
    }
}
