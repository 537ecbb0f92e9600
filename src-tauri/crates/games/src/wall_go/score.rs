//! Territory, who leads, and who is on course for which cells.

use super::{ALL_CELLS, WallGo};
use crate::{MAX_SEATS, Outcome, Seat, Seats};

impl WallGo {
    /// The regions that hold stones of this seat and no other. Nobody has any while placing.
    #[inline]
    pub fn territory(&self, seat: Seat) -> u64 {
        if self.is_placing() { 0 } else { self.open.flood(self.stones[seat] & !self.shared) }
    }

    pub(crate) fn largest_territory(&self, seat: Seat) -> u32 {
        self.open.regions(self.territory(seat)).map(u64::count_ones).max().unwrap_or(0)
    }

    /// Each seat's territory, and the cells that its stones would reach before any other's.
    pub fn projection(&self) -> [u64; MAX_SEATS] {
        let mut fronts = self.stones;
        self.left.iter().for_each(|seat| fronts[seat] = self.territory(seat));
        let mut claims = fronts;
        let mut unreached = fronts.iter().fold(ALL_CELLS & !self.occupied(), |rest, f| rest & !f);
        while fronts != [0; MAX_SEATS] {
            fronts = fronts.map(|front| self.open.step(front) & unreached);
            let (reached, tied) = overlap(fronts);
            claims = std::array::from_fn(|seat| claims[seat] | fronts[seat] & !tied);
            unreached &= !reached;
        }
        claims
    }

    /// Finds the shared regions again, after the walls or the players have changed.
    pub(super) fn survey(&mut self) {
        let reach = self.stones.map(|stones| self.open.flood(stones));
        self.shared = overlap(reach).1;
        // A region that only leavers share can never be divided, so it does not keep the game going.
        self.contested = self.playing().iter().fold(0, |all, seat| all | reach[seat]) & self.shared;
    }

    /// Who leads among `contenders`, and what decides it.
    pub(super) fn verdict(&self, contenders: Seats) -> Outcome {
        let by_total = contenders.highest(|seat| self.territory(seat).count_ones());
        if let Some(winner) = by_total.single() {
            return Outcome::win(winner, "wall-go.reason.total");
        }
        let leaders = by_total.highest(|seat| self.largest_territory(seat));
        let reason =
            if leaders.len() == 1 { "wall-go.reason.largest" } else { "wall-go.reason.tie" };
        Outcome { leaders, reason }
    }
}

/// The cells in any of the sets, and those in more than one.
#[inline]
fn overlap(sets: [u64; MAX_SEATS]) -> (u64, u64) {
    sets.into_iter().fold((0, 0), |(any, several), set| (any | set, several | any & set))
}
