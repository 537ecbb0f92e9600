//! Wall Go: who reaches each cell first, room to move, and the open sides of active stones.
//!
//! Stones in sealed regions can only wait, so the search is given one waiting move for all of them.

mod actions;
mod reach;

use parlour_games::wall_go::{ALL_CELLS, Action, Cell, WallGo};
use parlour_games::{Contest, Direction, Game, MAX_SEATS, Seat};

use self::reach::{Race, by_open_sides};
use super::{Coverage, Knowledge, Scratch, Selection, Standings, Verdict, hash, mover};
use crate::Motive;
use crate::shares::Shares;
use crate::strength::Ladder;
use crate::terms::{Sum, Terms, fitted_from};

type Model = Vec<f32>;

/// Placing, then five stages by the cells still in play; for two players, then for more.
const STAGES: usize = 12;
const SEAT_TERMS: usize = 16;
const WEIGHTS: usize = STAGES * (SEAT_TERMS + actions::TERMS);

/// Up to this strength, a player minds only its own land.
const SELF_ABSORBED: u8 = 2;
const USES_BREAK: u8 = 7;

/// With more passages left, an ending is seldom solved in a second.
const ENDING_PASSAGES: u32 = 32;

/// A waiting move is played only if it is this much better than any other.
const RELUCTANCE_TO_WAIT: f32 = 0.02;

#[derive(Clone)]
pub(crate) struct Walls {
    weights: &'static [f32],
    strength: u8,
}

impl Knowledge for Walls {
    type Game = WallGo;
    type Model = Model;

    const SELECTION: Selection = Selection::Guided { exploration: 0.7, caution: 0.1 };
    const MARGIN: f32 = 0.15;
    const LADDER: Ladder = [
        (0.25, 1),
        (0.5, 2),
        (0.58, 5),
        (0.8, 13),
        (1.0, 36),
        (1.0, 95),
        (1.0, 300),
        (1.0, 1100),
        (1.0, 6000),
    ];

    fitted_from!("wall-go.txt", WEIGHTS);

    fn new(_: &Contest<WallGo>, strength: u8, model: &'static Model) -> Self {
        Self { weights: model, strength }
    }

    #[inline]
    fn pack(action: Action) -> u16 {
        let index = |cell: Cell| cell.bit().trailing_zeros() as u16;
        match action {
            Action::Move { from, to, side } => (side as u16) << 12 | index(from) << 6 | index(to),
            Action::Place(cell) => 1 << 14 | index(cell),
            Action::Break { cell, side } => 2 << 14 | (side as u16) << 12 | index(cell),
            Action::Pass => 3 << 14,
        }
    }

    #[inline]
    fn unpack(code: u16) -> Action {
        let cell = |bits: u16| Cell::each(1 << (bits % 64)).next().expect("one bit is set");
        let side = Direction::ALL[usize::from(code >> 12) % 4];
        match code >> 14 {
            0 => Action::Move { from: cell(code >> 6), to: cell(code), side },
            1 => Action::Place(cell(code)),
            2 => Action::Break { cell: cell(code), side },
            _ => Action::Pass,
        }
    }

    #[inline]
    fn key(&self, game: &WallGo) -> u64 {
        let seats: [_; MAX_SEATS] = std::array::from_fn(|it| (game.stones(it), game.can_break(it)));
        hash((seats, game.open(), game.status().mover(), game.mid_turn(), game.playing()))
    }

    #[inline(always)]
    fn candidates<T: Terms>(
        &self,
        contest: &Contest<WallGo>,
        _: &mut Scratch<Action>,
        offer: impl FnMut(Action, T),
    ) -> Coverage {
        actions::list(self, contest.game(), mover(contest), offer)
    }

    fn reluctance(&self, contest: &Contest<WallGo>, action: Action) -> f32 {
        let is_sealed = |from: Cell| contest.game().contested() & from.bit() == 0;
        let waits = matches!(action, Action::Move { from, .. } if is_sealed(from));
        if waits { RELUCTANCE_TO_WAIT } else { 0.0 }
    }

    fn is_ending(&self, contest: &Contest<WallGo>) -> bool {
        !contest.game().is_placing() && passages(contest.game()) <= ENDING_PASSAGES
    }

    fn motive(&self, contest: &Contest<WallGo>, _: Action, after: &WallGo) -> Option<Motive> {
        let (game, me) = (contest.game(), mover(contest));
        let gain = |[old, new]: [u64; 2]| new.count_ones().saturating_sub(old.count_ones());
        Motive::first([
            ("wall-go.motive.seals", gain([game, after].map(|it| it.territory(me)))),
            ("wall-go.motive.reaches", gain([game, after].map(|it| it.projection()[me]))),
        ])
    }

    #[cfg(feature = "fit")]
    fn standings<T: Terms>(&self, contest: &Contest<WallGo>) -> Option<Standings<T>> {
        Some(self.survey(contest).0)
    }

    #[inline(always)]
    fn evaluate(&mut self, contest: &mut Contest<WallGo>, _: &mut Scratch<Action>) -> Verdict {
        let (standings, cells) = self.survey::<Sum>(contest);
        let wins = Shares::from_odds(standings.map(|it| it.total), contest.contenders());
        Verdict::estimate(wins).with_margins(margins(contest.game(), cells))
    }

    fn margins(&self, contest: &Contest<WallGo>) -> Shares {
        let game = contest.game();
        margins(game, std::array::from_fn(|seat| count(game.territory(seat))))
    }
}

impl Walls {
    /// Each seat's standing, and the cells that it is on course for.
    #[inline(always)]
    fn survey<T: Terms>(&self, contest: &Contest<WallGo>) -> (Standings<T>, [f32; MAX_SEATS]) {
        let game = contest.game();
        let mut standings: Standings<T> = std::array::from_fn(|_| T::new(self.weights));
        let mut cells = [0.0; MAX_SEATS];
        let sides = by_open_sides(game.open());
        for seat in contest.contenders().iter() {
            let race = race(game, seat);
            let [level, first, early, safe, alone] = race.leads().map(count);
            let land = count(game.territory(seat));
            let near = race.open.step(race.own) & race.free;
            let moves = f32::from(seat == mover(contest));
            let amounts = [
                land / 4.0,
                level / 4.0,
                first / 4.0,
                early / 4.0,
                safe / 4.0,
                alone / 4.0,
                count(near) / 4.0,
                count(race.open.step(near) & race.free & !near) / 4.0,
                count(race.own),
                count(race.own & sides[1]),
                count(race.own & sides[2]),
                count(race.own & sides[3]),
                f32::from(game.can_break(seat)),
                moves,
                moves * (level - safe) / 8.0,
                moves * f32::from(game.mid_turn()),
            ];
            standings[seat].add_all(stage(game) * SEAT_TERMS, amounts);
            cells[seat] = land + first;
        }
        (standings, cells)
    }
}

/// The race for the cells that are still in play, as one seat sees it.
#[inline(always)]
fn race(game: &WallGo, seat: Seat) -> Race {
    let rivals = game.playing().without(seat).iter();
    Race {
        open: game.open(),
        free: ALL_CELLS & !game.occupied(),
        own: game.stones(seat) & game.contested(),
        others: rivals.fold(0, |all, rival| all | game.stones(rival)) & game.contested(),
    }
}

#[inline(always)]
fn stage(game: &WallGo) -> usize {
    let stage = match passages(game) {
        _ if game.is_placing() => 0,
        70.. => 1,
        50.. => 2,
        30.. => 3,
        12.. => 4,
        _ => 5,
    };
    if game.seats() > 2 { STAGES / 2 + stage } else { stage }
}

/// Where a wall could still be built between two cells in play.
#[inline(always)]
fn passages(game: &WallGo) -> u32 {
    let open = |side| (game.open().on(side) & game.contested()).count_ones();
    open(Direction::North) + open(Direction::East)
}

/// An even part for each seat, and more or less by the cells that it has beside the others.
#[inline(always)]
fn margins(game: &WallGo, cells: [f32; MAX_SEATS]) -> Shares {
    let (seats, board) = (game.seats() as f32, count(ALL_CELLS));
    let unowned = (board - cells.iter().sum::<f32>()) / seats;
    let part = |seat| if seat < game.seats() { (cells[seat] + unowned) / board } else { 0.0 };
    Shares(std::array::from_fn(part))
}

#[inline(always)]
fn count(cells: u64) -> f32 {
    cells.count_ones() as f32
}
