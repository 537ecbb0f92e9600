//! Forced blocks, and wins by continuous fours. Against a threat of one, only the replies that
//! might stop it are candidates, so the tree itself proves wins by threes.

use parlour_games::gomoku::Gomoku;
use parlour_games::{Contest, Seat, Seats, Square};

use super::board::{Board, CodeChange, Point, Points, point, square};
use super::shape::Shape;
use super::strengths::Skills;
use super::threat::Threat;
use super::{fours, turns_left};
use crate::knowledge::{Coverage, Evaluation, Evaluator, Scratch, Tactics, mover};

/// For a four that leaves the opponent's threat standing.
const STALLING_PENALTY: f32 = 0.1;

/// How far from the centre the first stone may go.
const OPENING_SPREAD: usize = 2;

#[derive(Clone)]
pub(crate) struct GomokuTactics {
    pub(super) board: Board,
    skills: Skills,
}

impl Tactics<Gomoku> for GomokuTactics {
    type Change = CodeChange;

    fn new(contest: &Contest<Gomoku>, strength: u8) -> Self {
        Self { board: Board::new(contest.game()), skills: Skills::at(strength) }
    }

    #[inline]
    fn key(&self, _: &Gomoku) -> u64 {
        self.board.key()
    }

    #[inline]
    fn play(
        &mut self,
        contest: &mut Contest<Gomoku>,
        action: Square,
        report: impl FnMut(CodeChange),
    ) {
        self.board.place(mover(contest), point(action), report);
        contest.play_unchecked(action);
    }

    #[inline(always)]
    fn candidates(
        &self,
        contest: &Contest<Gomoku>,
        _: &mut Scratch<Square>,
        mut offer: impl FnMut(Square, bool),
    ) -> Coverage {
        let (board, me) = (&self.board, mover(contest));
        let turns = turns_left(contest);
        let five = |seat| board.threats(seat, Threat::Five).first();
        let forced = five(me).or_else(|| five(1 - me).filter(|_| self.skills.blocks_fours));
        if let Some(only) = forced.or_else(|| self.quickest_win(me, turns)) {
            offer(square(only), false);
            return Coverage::Complete;
        }
        if let Some(mut answers) = self.defences(me, turns) {
            answers |= board.threats(me, Threat::Four);
            answers.iter().for_each(|point| offer(square(point), true));
            return Coverage::Complete;
        }
        let (empty, centre) = (contest.game().empty_points(), contest.game().size() / 2);
        let near = |place: u8| usize::from(place).abs_diff(centre) <= OPENING_SPREAD;
        let is_near_stones = |&&square: &&Square| match contest.turns() {
            0 => near(square.column) && near(square.row),
            _ => (0..2)
                .any(|seat| self.board.best_shape(seat, point(square)) >= Shape::OpenTwo as usize),
        };
        let mut offered = 0;
        for &square in empty.iter().filter(is_near_stones) {
            offer(square, false);
            offered += 1;
        }
        if offered == 0 {
            empty.iter().for_each(|&square| offer(square, false));
        }
        if offered % empty.len() == 0 { Coverage::Complete } else { Coverage::Partial }
    }

    fn stalling_penalty(&self, contest: &Contest<Gomoku>, action: Square) -> f32 {
        let (me, point) = (mover(contest), point(action));
        let stalls = self.board.threats(me, Threat::Four).contains(point)
            && self.defences(me, turns_left(contest)).is_some_and(|it| !it.contains(point));
        if stalls { STALLING_PENALTY } else { 0.0 }
    }

    fn may_win_by(&self, contest: &Contest<Gomoku>, action: Square, turns: u8) -> bool {
        let (me, point) = (mover(contest), point(action));
        let least = match turns {
            1 => Shape::Five,
            2 => Shape::Four,
            3 => Shape::OpenThree,
            _ => Shape::OpenTwo,
        };
        // A block may be what lets an attack go on.
        let blocks = turns > 1 && self.board.best_shape(1 - me, point) >= Shape::Four as usize;
        blocks || self.board.best_shape(me, point) >= least as usize
    }

    #[inline(always)]
    fn quiesce<E: Evaluator<Game = Gomoku, Tactics = Self>>(
        &mut self,
        evaluator: &mut E,
        contest: &mut Contest<Gomoku>,
        scratch: &mut Scratch<Square>,
    ) -> Evaluation {
        let all_turns = turns_left(contest);
        for played in 0..all_turns {
            let (me, turns) = (mover(contest), all_turns - played);
            if !self.board.threats(me, Threat::Five).is_empty() {
                return Evaluation::proven(Seats::only(me), played + 1);
            }
            let fives = self.board.threats(1 - me, Threat::Five);
            match fives.first() {
                Some(_) if fives.has_several() && turns > 1 => {
                    return Evaluation::proven(Seats::only(1 - me), played + 2);
                }
                Some(block) => self.play(contest, square(block), |it| evaluator.update(it)),
                None => {
                    return match self.win(me, turns) {
                        Some(win) => Evaluation::proven(Seats::only(me), played + win.length),
                        None => evaluator.value(self, contest, scratch),
                    };
                }
            }
        }
        Evaluation::proven(Seats::all(2), all_turns)
    }

    #[cfg(feature = "fit")]
    fn is_quiet(&self, contest: &Contest<Gomoku>) -> bool {
        (0..2).all(|seat| self.board.threats(seat, Threat::Five).is_empty())
            && self.win(mover(contest), turns_left(contest)).is_none()
    }
}

impl GomokuTactics {
    pub(super) fn win(&self, attacker: Seat, turns: u16) -> Option<fours::Win> {
        let Skills { longest_win, percent_seen, .. } = self.skills;
        let longest = if self.board.key() % 100 < percent_seen { longest_win } else { 1 };
        fours::find(&self.board, attacker, longest.min(turns))
    }

    fn quickest_win(&self, me: Seat, turns: u16) -> Option<Point> {
        let wins = std::iter::successors(self.win(me, turns), |win| self.win(me, win.length - 2));
        wins.last().map(|win| win.first)
    }

    /// If the opponent would win by fours after a pass: every point that might prevent it,
    /// short of a four in reply.
    fn defences(&self, me: Seat, turns: u16) -> Option<Points> {
        let threat = self.win(1 - me, turns - 1)?;
        let mut defences = threat.zone;
        for point in self.board.threats(1 - me, Threat::Unstoppable).iter() {
            defences &= &fours::finish_zone(&self.board, 1 - me, point);
        }
        if defences.is_empty() {
            defences.insert(threat.first);
        }
        Some(defences)
    }
}
