use parlour_games::gomoku::Gomoku;
use parlour_games::{Contest, Square};

use super::board::{Board, point, square};
use super::shape::Shape;
use super::tactics::GomokuTactics;
use super::threat::Threat::{Five, Fork, Four, Unstoppable};
use super::turns_left;
use crate::Request;
use crate::knowledge::{Tactics, mover};
use crate::motive::{Explain, Motive};
use crate::warning::Warning;

impl Explain for Gomoku {
    fn motive(before: &Contest<Self>, action: Square, _: &Self) -> Option<Motive> {
        let (me, point, turns) = (mover(before), point(action), turns_left(before) - 1);
        let old = GomokuTactics::new(before, Request::FULL_STRENGTH);
        let mut new = old.clone();
        new.board.place(me, point, drop);
        let makes = |threat| old.board.threats(me, threat).contains(point);
        // Taking the point stops nothing if the opponent can do the same elsewhere.
        let is_gone = |threat| new.board.threats(1 - me, threat).is_empty();
        let stops = |threat| {
            old.board.threats(1 - me, threat).contains(point) && is_gone(threat) && is_gone(Five)
        };
        let defends =
            is_gone(Five) && old.win(1 - me, turns).is_some() && new.win(1 - me, turns).is_none();
        let [own, other] = [me, 1 - me].map(|seat| old.board.best_shape(seat, point));
        let motives = [
            ("gomoku.motive.five", makes(Five)),
            ("gomoku.motive.stops-five", stops(Five)),
            ("gomoku.motive.unstoppable", makes(Unstoppable)),
            (
                "gomoku.motive.stops-open-four",
                stops(Unstoppable) && other >= Shape::OpenFour as usize,
            ),
            ("gomoku.motive.four", makes(Four)),
            ("gomoku.motive.defends", defends),
            ("gomoku.motive.fork", makes(Fork)),
            ("gomoku.motive.stops-fork", stops(Fork) && other < Shape::Four as usize),
            ("gomoku.motive.three", own >= Shape::OpenThree as usize),
        ];
        Motive::first(motives.map(|(key, holds)| (key, holds.into())))
    }

    fn warning(contest: &Contest<Self>) -> Option<Warning> {
        let (board, other) = (Board::new(contest.game()), 1 - mover(contest));
        let at = |key, threat| Warning::at(key, board.threats(other, threat).iter().map(square));
        at("gomoku.warning.five", Five).or_else(|| at("gomoku.warning.unstoppable", Unstoppable))
    }
}
