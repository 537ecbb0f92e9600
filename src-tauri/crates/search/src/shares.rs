//! What a result is worth to each seat.

use std::ops::AddAssign;

use parlour_games::{MAX_SEATS, Seat, Seats};

/// Each seat's part of one whole, such as its chance to win.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Shares(pub [f32; MAX_SEATS]);

impl Shares {
    /// Equal parts for `seats`, and nothing for the rest.
    #[inline]
    pub(crate) fn among(seats: Seats) -> Self {
        let part = 1.0 / seats.len() as f32;
        Self(std::array::from_fn(|seat| if seats.contains(seat) { part } else { 0.0 }))
    }

    /// In a game for two: `share` for `seat`, and the rest for the other.
    #[inline]
    pub(crate) fn duel(seat: Seat, share: f32) -> Self {
        let first = if seat == 0 { share } else { 1.0 - share };
        Self([first, 1.0 - first, 0.0, 0.0])
    }

    /// Parts for `seats` in proportion to their odds, which are given as logarithms.
    #[inline(always)]
    pub(crate) fn from_odds(logs: [f32; MAX_SEATS], seats: Seats) -> Self {
        if seats == Seats::all(2) {
            return Self::duel(0, crate::knowledge::logistic(logs[0] - logs[1]));
        }
        let highest = seats.iter().map(|seat| logs[seat]).fold(f32::MIN, f32::max);
        let mut odds = [0.0; MAX_SEATS];
        seats.iter().for_each(|seat| odds[seat] = (logs[seat] - highest).exp());
        let total: f32 = odds.iter().sum();
        Self(odds.map(|part| part / total))
    }

    #[inline]
    pub(crate) fn times(self, count: u32) -> Self {
        Self(self.0.map(|share| share * count as f32))
    }

    /// What the seats of a team have together.
    #[inline]
    pub(crate) fn of(self, team: Seats) -> f32 {
        (0..MAX_SEATS).map(|seat| if team.contains(seat) { self.0[seat] } else { 0.0 }).sum()
    }

    /// `weight` of the way from these shares to `other`.
    #[inline]
    pub(crate) fn towards(self, other: Self, weight: f32) -> Self {
        Self(std::array::from_fn(|seat| self.0[seat] + (other.0[seat] - self.0[seat]) * weight))
    }
}

impl AddAssign for Shares {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.0 = std::array::from_fn(|seat| self.0[seat] + other.0[seat]);
    }
}

/// The seats whose shares `mover` plays for.
#[inline]
pub(crate) fn team(mover: Seat, allies: Seats) -> Seats {
    if allies.contains(mover) { allies } else { Seats::only(mover) }
}
