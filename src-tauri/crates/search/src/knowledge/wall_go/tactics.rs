//! Stones in sealed regions can only wait, so the search is given one waiting move for all of them.

use parlour_games::wall_go::{ALL_CELLS, Action, Cell, WallGo};
use parlour_games::{Contest, Direction, Game, MAX_SEATS, Seat};

use super::passages;
use super::reach::by_open_sides;
use super::strengths::Skills;
use crate::knowledge::{Coverage, Scratch, Tactics, hash, mover};

/// With more passages left, an endgame is seldom solved in a second.
const ENDGAME_PASSAGES: u32 = 32;

/// A waiting move is played only if it is this much better than any other.
const WAITING_PENALTY: f32 = 0.02;

#[derive(Clone)]
pub(crate) struct WallGoTactics {
    pub(super) skills: Skills,
}

impl Tactics<WallGo> for WallGoTactics {
    type Change = ();

    fn new(_: &Contest<WallGo>, strength: u8) -> Self {
        Self { skills: Skills::at(strength) }
    }

    #[inline]
    fn key(&self, game: &WallGo) -> u64 {
        let seats: [_; MAX_SEATS] = std::array::from_fn(|it| (game.stones(it), game.can_break(it)));
        hash((seats, game.open(), game.status().mover(), game.mid_turn(), game.playing()))
    }

    #[inline(always)]
    fn candidates(
        &self,
        contest: &Contest<WallGo>,
        _: &mut Scratch<Action>,
        mut offer: impl FnMut(Action, bool),
    ) -> Coverage {
        let (game, me) = (contest.game(), mover(contest));
        if !game.playing().contains(me) {
            offer(Action::Pass, false);
            return Coverage::Complete;
        }
        if game.is_placing() {
            for cell in Cell::each(ALL_CELLS & !game.occupied()) {
                offer(Action::Place(cell), false);
            }
            return Coverage::Complete;
        }
        let (open, active) = (game.open(), game.stones(me) & game.contested());
        for from in Cell::each(active) {
            for to in Cell::each(game.destinations(from)) {
                for side in open.around(to) {
                    offer(Action::Move { from, to, side }, false);
                }
            }
        }
        if let Some(action) = waiting_move(game, me).or((active == 0).then_some(Action::Pass)) {
            offer(action, false);
        }
        if game.can_break(me) && self.skills.uses_break {
            for cell in Cell::each(game.stones(me)) {
                let is_wall =
                    |&side: &Direction| cell.across(side) != 0 && open.on(side) & cell.bit() == 0;
                for side in Direction::ALL.into_iter().filter(is_wall) {
                    offer(Action::Break { cell, side }, false);
                }
            }
        }
        // Waiting moves are taken to be alike, unless a break could yet open their region.
        let may_open = game.playing().iter().any(|seat| game.can_break(seat));
        let left_out = game.can_break(me) && !self.skills.uses_break;
        let has_sealed = open.step(game.stones(me) & !active) != 0;
        if left_out || may_open && has_sealed { Coverage::Partial } else { Coverage::Complete }
    }

    fn stalling_penalty(&self, contest: &Contest<WallGo>, action: Action) -> f32 {
        let is_sealed = |from: Cell| contest.game().contested() & from.bit() == 0;
        let waits = matches!(action, Action::Move { from, .. } if is_sealed(from));
        if waits { WAITING_PENALTY } else { 0.0 }
    }

    fn is_endgame(&self, contest: &Contest<WallGo>) -> bool {
        !contest.game().is_placing() && passages(contest.game()) <= ENDGAME_PASSAGES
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
