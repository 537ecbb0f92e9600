//! The actions worth searching, each scored by what it does to the race for cells.

use parlour_games::wall_go::{Action, Cell, WallGo};
use parlour_games::{Direction, Seat};

use super::reach::{Race, by_open_sides};
use super::{SEAT_TERMS, SELF_ABSORBED, STAGES, USES_BREAK, Walls, count, race, stage};
use crate::knowledge::Coverage;
use crate::terms::Terms;

pub(super) const TERMS: usize = 20;
const WAITS: usize = 16;
const BREAKS: usize = 17;

/// The cells at least one, two and three steps from the rim.
const INLAND: [u64; 3] = [0x0000_3e3e_3e3e_3e00, 0x0000_001c_1c1c_0000, 0x0000_0000_0800_0000];

struct Scorer {
    weights: &'static [f32],
    first: usize,
    race: Race,
    claims: [u64; 2],
    sides: [u64; 4],
    /// How much the others' losses count.
    spite: f32,
}

#[inline(always)]
pub(super) fn list<T: Terms>(
    walls: &Walls,
    game: &WallGo,
    me: Seat,
    mut offer: impl FnMut(Action, T),
) -> Coverage {
    let race = race(game, me);
    let scorer = Scorer {
        weights: walls.weights,
        first: STAGES * SEAT_TERMS + stage(game) * TERMS,
        race,
        claims: race.claims(),
        sides: by_open_sides(race.open),
        spite: f32::from(walls.strength > SELF_ABSORBED),
    };
    if !game.playing().contains(me) {
        offer(Action::Pass, T::new(walls.weights));
        return Coverage::Complete;
    }
    if game.is_placing() {
        for cell in Cell::each(race.free) {
            let after = Race { own: race.own | cell.bit(), free: race.free ^ cell.bit(), ..race };
            offer(Action::Place(cell), scorer.score(after, cell, 0));
        }
        return Coverage::Complete;
    }
    for from in Cell::each(race.own) {
        for to in Cell::each(game.destinations(from)) {
            let moved = from.bit() ^ to.bit();
            for side in race.open.around(to) {
                let open = race.open.toggled(to, side);
                let after = Race { open, own: race.own ^ moved, free: race.free ^ moved, ..race };
                offer(Action::Move { from, to, side }, scorer.score(after, to, to.across(side)));
            }
        }
    }
    match waiting_move(game, me) {
        Some(action) => offer(action, scorer.only(WAITS, [1.0])),
        None if race.own == 0 => offer(Action::Pass, T::new(walls.weights)),
        None => {}
    }
    if game.can_break(me) && walls.strength >= USES_BREAK {
        scorer.breaks(game, me, &mut offer);
    }
    // Waiting moves are taken to be alike, unless a break could yet open their region.
    let may_open = game.playing().iter().any(|seat| game.can_break(seat));
    let left_out = game.can_break(me) && walls.strength < USES_BREAK;
    let has_sealed = race.open.step(game.stones(me) & !race.own) != 0;
    if left_out || may_open && has_sealed { Coverage::Partial } else { Coverage::Complete }
}

impl Scorer {
    #[inline(always)]
    fn only<T: Terms, const N: usize>(&self, offset: usize, amounts: [f32; N]) -> T {
        let mut terms = T::new(self.weights);
        terms.add_all(self.first + offset, amounts);
        terms
    }

    /// A stone ends on `cell`, and its new wall faces the cell `beyond`, if there is a wall.
    #[inline(always)]
    fn score<T: Terms>(&self, after: Race, cell: Cell, beyond: u64) -> T {
        let [own, others] = after.claims();
        let gain = count(own) - count(self.claims[0]);
        let harm = self.spite * (count(self.claims[1]) - count(others));
        let meets = |cells: u64, these: u64| f32::from(cells & these != 0);
        let exits = after.open.step(cell.bit());
        let faced_rival = beyond & after.others;
        let amounts = [
            gain / 2.0,
            harm / 2.0,
            (gain + harm).clamp(-2.0, 2.0) / 2.0,
            meets(cell.bit(), self.race.own),
            meets(cell.bit(), self.sides[1]),
            meets(cell.bit(), self.sides[2]),
            meets(cell.bit(), self.sides[3]),
            meets(cell.bit(), INLAND[0])
                + meets(cell.bit(), INLAND[1])
                + meets(cell.bit(), INLAND[2]),
            self.spite * meets(faced_rival, u64::MAX),
            self.spite * meets(faced_rival, !self.sides[2]),
            meets(beyond, own),
            meets(beyond, others),
            meets(exits, after.others),
            meets(exits, after.own),
            meets(cell.bit(), self.claims[0]),
            count(after.open.step(own) & !own) / 4.0,
        ];
        self.only(0, amounts)
    }

    fn breaks<T: Terms>(&self, game: &WallGo, me: Seat, offer: &mut impl FnMut(Action, T)) {
        let rivals = game.playing().without(me).iter();
        let others = rivals.fold(0, |all, rival| all | game.stones(rival));
        let whole = Race { own: game.stones(me), others, ..self.race };
        let before = whole.claims()[0];
        for cell in Cell::each(whole.own) {
            let is_wall =
                |&side: &Direction| cell.across(side) != 0 && whole.open.on(side) & cell.bit() == 0;
            for side in Direction::ALL.into_iter().filter(is_wall) {
                let after = Race { open: whole.open.toggled(cell, side), ..whole };
                let gain = count(after.claims()[0]) - count(before);
                let joins = f32::from(whole.open.flood(cell.bit()) & cell.across(side) == 0);
                offer(Action::Break { cell, side }, self.only(BREAKS, [1.0, gain / 2.0, joins]));
            }
        }
    }
}

/// The move in a sealed region that keeps the most cells, and then the most room to wait again.
fn waiting_move(game: &WallGo, me: Seat) -> Option<Action> {
    let (open, sealed) = (game.open(), game.stones(me) & !game.contested());
    let land = open.flood(sealed);
    let sides = by_open_sides(open);
    let mut best = None;
    for from in Cell::each(sealed) {
        for to in Cell::each(game.destinations(from)) {
            for side in open.around(to) {
                let kept = open.toggled(to, side).flood(sealed ^ from.bit() ^ to.bit());
                let rank = (kept.count_ones(), sides[2] & to.bit() != 0);
                if rank == (land.count_ones(), true) {
                    return Some(Action::Move { from, to, side });
                }
                if best.is_none_or(|(known, _)| rank > known) {
                    best = Some((rank, Action::Move { from, to, side }));
                }
            }
        }
    }
    best.map(|(_, action)| action)
}
