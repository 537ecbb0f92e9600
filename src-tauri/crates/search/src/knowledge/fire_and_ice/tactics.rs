//! Takes a win in one, and never hands one over.

use parlour_games::fire_and_ice::{Action, FireAndIce, Point, holds_line};
use parlour_games::{Contest, Game, Seat, Seats};

use super::places;
use super::strengths::Skills;
use crate::knowledge::{Coverage, Evaluation, Evaluator, Scratch, Tactics, hash, mover};

#[derive(Clone)]
pub(crate) struct FireAndIceTactics(Skills);

impl Tactics<FireAndIce> for FireAndIceTactics {
    type Change = ();

    fn new(_: &Contest<FireAndIce>, strength: u8) -> Self {
        Self(Skills::at(strength))
    }

    #[inline]
    fn key(&self, game: &FireAndIce) -> u64 {
        hash(game)
    }

    #[inline(always)]
    fn candidates(
        &self,
        contest: &Contest<FireAndIce>,
        scratch: &mut Scratch<Action>,
        mut offer: impl FnMut(Action, bool),
    ) -> Coverage {
        let (game, me) = (contest.game(), mover(contest));
        if let Some(win) = winning_move(game, me) {
            offer(win, false);
            return Coverage::Complete;
        }
        let (actions, risky) = (scratch.legal(contest), decisive_points(game, 1 - me));
        let mut has_offered = false;
        for &action in actions {
            // The opponent gains a piece only on the island that is left.
            let is_risky = matches!(action, Action::Move { from, .. } if risky & from.bit() != 0);
            if !(is_risky && gives_line(game, action, 1 - me)) {
                offer(action, false);
                has_offered = true;
            }
        }
        if !has_offered {
            offer(actions[0], false);
        }
        Coverage::Complete
    }

    #[inline(always)]
    fn quiesce<E: Evaluator<Game = FireAndIce, Tactics = Self>>(
        &mut self,
        evaluator: &mut E,
        contest: &mut Contest<FireAndIce>,
        scratch: &mut Scratch<Action>,
    ) -> Evaluation {
        let me = mover(contest);
        if self.0.sees_threats && winning_move(contest.game(), me).is_some() {
            return Evaluation::proven(Seats::only(me), 1);
        }
        evaluator.value(self, contest, scratch)
    }

    #[cfg(feature = "fit")]
    fn is_quiet(&self, contest: &Contest<FireAndIce>) -> bool {
        winning_move(contest.game(), mover(contest)).is_none()
    }
}

/// A move by which `me`, who is to move, wins at once.
pub(super) fn winning_move(game: &FireAndIce, me: Seat) -> Option<Action> {
    let targets = decisive_points(game, me) & !(game.pieces(0) | game.pieces(1));
    let completes_line = |to: &Point| holds_line(places(game, me, to.island()) | 1 << to.place());
    let mut moves = Point::each(targets).filter(completes_line).flat_map(|to| {
        Point::each(to.reach() & game.pieces(me)).map(move |from| Action::Move { from, to })
    });
    moves.find(|&action| gives_line(game, action, me))
}

/// The points of every island that would complete a line of islands for `seat`.
#[inline]
fn decisive_points(game: &FireAndIce, seat: Seat) -> u64 {
    let held = game.islands(seat);
    let decisive = (0..7).filter(|island| holds_line(held | 1 << island));
    decisive.fold(0, |points, island| points | 0x7f << (island * 8))
}

#[inline]
fn gives_line(game: &FireAndIce, action: Action, seat: Seat) -> bool {
    let mut next = *game;
    next.play_unchecked(action);
    holds_line(next.islands(seat))
}
