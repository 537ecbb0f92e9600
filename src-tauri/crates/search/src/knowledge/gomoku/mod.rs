//! Gomoku.
//!
//! Line shapes give the weights and the evaluation. Against a threat to win by fours, only the
//! replies that might stop it are listed, so the tree itself proves wins by threes.

mod board;
mod fours;
mod model;
mod shape;

use parlour_games::gomoku::Gomoku;
use parlour_games::{Contest, Seat, Seats, Square};
use rand::RngExt;

use self::board::{Board, Point, Points, point, square};
use self::model::{Model, POINT_WEIGHTS, Reading, Threat, add_point};
use self::shape::Shape;
use super::{Coverage, Knowledge, Scratch, Selection, Verdict, logistic, mover};
use crate::Motive;
use crate::shares::Shares;
use crate::strength::Ladder;
use crate::terms::{Sum, Terms, fitted_from};

// After the weights of points: one for each set of threats that a position can hold, then, without
// and with a threat to meet, one for each pair of best shapes and each number of neighbours.
const THREAT_SETS: usize = 128;
const NEIGHBOURS: usize = 6;
const MOVE_WEIGHTS: usize = Shape::COUNT * Shape::COUNT + NEIGHBOURS;
const WEIGHTS: usize = POINT_WEIGHTS + THREAT_SETS + 2 * MOVE_WEIGHTS;

/// A four that leaves the opponent's threat standing looks like a way to put off the answer.
const RELUCTANCE_TO_STALL: f32 = 0.1;

/// How far from the centre the first stone may go.
const OPENING_SPREAD: usize = 2;

#[derive(Clone)]
pub(crate) struct Lines {
    model: &'static Model,
    board: Board,
    /// The longest win by fours that it sees, in stones of both sides.
    foresight: u16,
    /// In how many positions of a hundred it looks for such a win at all.
    alertness: u64,
}

impl Knowledge for Lines {
    type Game = Gomoku;
    type Model = Model;

    const SELECTION: Selection = Selection::Guided { exploration: 0.7, caution: 0.1 };
    const LADDER: Ladder = [
        (0.0, 1),
        (0.014, 2),
        (0.022, 3),
        (0.038, 4),
        (0.08, 5),
        (0.18, 10),
        (0.35, 22),
        (0.62, 64),
        (1.0, 400),
    ];

    fitted_from!("gomoku.txt", WEIGHTS);

    fn new(contest: &Contest<Gomoku>, strength: u8, model: &'static Model) -> Self {
        let (foresight, alertness) = match strength {
            ..=2 => (1, 100),
            3 => (3, 10),
            4 => (3, 22),
            5 => (3, 45),
            6 => (3, 72),
            7 => (5, 88),
            8 => (9, 98),
            _ => (41, 100),
        };
        Self { model, board: Board::new(contest.game(), model), foresight, alertness }
    }

    fn pack(action: Square) -> u16 {
        point(action) as u16
    }

    fn unpack(code: u16) -> Square {
        square(code.into())
    }

    #[inline]
    fn key(&self, _: &Gomoku) -> u64 {
        self.board.key()
    }

    #[inline]
    fn play(&mut self, contest: &mut Contest<Gomoku>, action: Square) {
        self.board.place(mover(contest), point(action));
        contest.play_unchecked(action);
    }

    #[inline(always)]
    fn candidates<T: Terms>(
        &self,
        contest: &Contest<Gomoku>,
        _: &mut Scratch<Square>,
        mut offer: impl FnMut(Square, T),
    ) -> Coverage {
        let (board, me) = (&self.board, mover(contest));
        let turns = turns_left(contest);
        let five = |seat| board.threats(seat, Threat::Five).first();
        let forced = five(me).or_else(|| five(1 - me));
        if let Some(only) = forced.or_else(|| self.quickest_win(me, turns)) {
            offer(square(only), T::new(self.model.weights));
            return Coverage::Complete;
        }
        if let Some(mut answers) = self.defences(me, turns) {
            answers |= board.threats(me, Threat::Four);
            answers.iter().for_each(|point| offer(square(point), self.appeal(me, point, true)));
            return Coverage::Complete;
        }
        let (empty, centre) = (contest.game().empty_points(), contest.game().size() / 2);
        let near = |place: u8| usize::from(place).abs_diff(centre) <= OPENING_SPREAD;
        let is_lively = |&&square: &&Square| match contest.turns() {
            0 => near(square.column) && near(square.row),
            _ => (0..2).any(|seat| self.best_shape(seat, point(square)) >= Shape::OpenTwo as usize),
        };
        let mut offered = 0;
        for &square in empty.iter().filter(is_lively) {
            offer(square, self.appeal(me, point(square), false));
            offered += 1;
        }
        if offered == 0 {
            empty.iter().for_each(|&square| offer(square, self.appeal(me, point(square), false)));
        }
        if offered % empty.len() == 0 { Coverage::Complete } else { Coverage::Partial }
    }

    fn reluctance(&self, contest: &Contest<Gomoku>, action: Square) -> f32 {
        let (me, point) = (mover(contest), point(action));
        let stalls = self.board.threats(me, Threat::Four).contains(point)
            && self.defences(me, turns_left(contest)).is_some_and(|it| !it.contains(point));
        if stalls { RELUCTANCE_TO_STALL } else { 0.0 }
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
        let blocks = turns > 1 && self.best_shape(1 - me, point) >= Shape::Four as usize;
        blocks || self.best_shape(me, point) >= least as usize
    }

    fn motive(&self, contest: &Contest<Gomoku>, action: Square, _: &Gomoku) -> Option<Motive> {
        let (me, point) = (mover(contest), point(action));
        let is = |seat, threat| u32::from(self.board.threats(seat, threat).contains(point));
        let defends = self.defences(me, turns_left(contest)).is_some_and(|it| it.contains(point));
        let is_three = self.best_shape(me, point) >= Shape::OpenThree as usize;
        Motive::first([
            ("gomoku.motive.five", is(me, Threat::Five)),
            ("gomoku.motive.stops-five", is(1 - me, Threat::Five)),
            ("gomoku.motive.unstoppable", is(me, Threat::Unstoppable)),
            ("gomoku.motive.stops-open-four", is(1 - me, Threat::Unstoppable)),
            ("gomoku.motive.four", is(me, Threat::Four)),
            ("gomoku.motive.defends", defends.into()),
            ("gomoku.motive.fork", is(me, Threat::Fork)),
            ("gomoku.motive.stops-fork", is(1 - me, Threat::Fork)),
            ("gomoku.motive.three", is_three.into()),
        ])
    }

    #[cfg(feature = "fit")]
    fn standings<T: Terms>(&self, contest: &Contest<Gomoku>) -> Option<super::Standings<T>> {
        let me = mover(contest);
        let is_quiet = (0..2).all(|seat| self.board.threats(seat, Threat::Five).is_empty())
            && self.win(me, turns_left(contest)).is_none();
        is_quiet.then(|| super::duel(self.model.weights, me, self.advantage(contest.game(), me)))
    }

    #[inline(always)]
    fn evaluate(&mut self, contest: &mut Contest<Gomoku>, _: &mut Scratch<Square>) -> Verdict {
        let mut me = mover(contest);
        // Forced blocks are played out first.
        for played in 0..turns_left(contest) {
            let turns = turns_left(contest) - played;
            if !self.board.threats(me, Threat::Five).is_empty() {
                return Verdict::proven(Seats::only(me), played + 1);
            }
            let fives = self.board.threats(1 - me, Threat::Five);
            match fives.first() {
                Some(_) if fives.has_several() && turns > 1 => {
                    return Verdict::proven(Seats::only(1 - me), played + 2);
                }
                Some(block) => self.board.place(me, block),
                None => {
                    return match self.win(me, turns) {
                        Some(win) => Verdict::proven(Seats::only(me), played + win.length),
                        None => {
                            let advantage: Sum = self.advantage(contest.game(), me);
                            Verdict::estimate(Shares::duel(me, logistic(advantage.total)))
                        }
                    };
                }
            }
            me = 1 - me;
        }
        Verdict::proven(Seats::all(2), turns_left(contest))
    }

    #[inline(always)]
    fn random_playout(contest: &mut Contest<Gomoku>, scratch: &mut Scratch<Square>) -> Seats {
        let turns = turns_left(contest);
        contest.game().scatter(turns.into(), |count| scratch.rng.random_range(0..count))
    }
}

impl Lines {
    fn win(&self, attacker: Seat, turns: u16) -> Option<fours::Win> {
        let foresight = if self.board.key() % 100 < self.alertness { self.foresight } else { 1 };
        fours::find(&self.board, attacker, foresight.min(turns))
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

    #[inline(always)]
    fn best_shape(&self, seat: Seat, point: Point) -> usize {
        self.model.prospect(self.board.code(seat, point)).best.into()
    }

    #[inline(always)]
    fn appeal<T: Terms>(&self, me: Seat, point: Point, under_threat: bool) -> T {
        let (makes, spoils) = match under_threat {
            true => (Reading::MakesUnderThreat, Reading::SpoilsUnderThreat),
            false => (Reading::Makes, Reading::Spoils),
        };
        let mut terms = T::new(self.model.weights);
        self.model.add_appeal(&mut terms, self.board.code(me, point), makes);
        self.model.add_appeal(&mut terms, self.board.code(1 - me, point), spoils);
        let first = POINT_WEIGHTS + THREAT_SETS + usize::from(under_threat) * MOVE_WEIGHTS;
        let shapes = self.best_shape(me, point) * Shape::COUNT + self.best_shape(1 - me, point);
        terms.flag(first + NEIGHBOURS + shapes, true);
        terms.flag(first + (self.board.neighbours(point) as usize).min(NEIGHBOURS - 1), true);
        terms
    }

    #[inline(always)]
    fn advantage<T: Terms>(&self, game: &Gomoku, me: Seat) -> T {
        use Threat::{Fork, Four, LeadingFour, Unstoppable};
        let mut terms = T::new(self.model.weights);
        terms.add_known(self.board.worth(me), |terms| {
            for point in game.empty_points().iter().copied().map(point) {
                add_point(terms, self.board.code(me, point), Reading::MoverWorth);
                add_point(terms, self.board.code(1 - me, point), Reading::OtherWorth);
            }
        });
        let own = [Four, LeadingFour, Fork].map(|threat| (me, threat));
        let other = [Unstoppable, Four, LeadingFour, Fork].map(|threat| (1 - me, threat));
        let set = own.into_iter().chain(other).fold(0, |set, (seat, threat)| {
            set << 1 | usize::from(!self.board.threats(seat, threat).is_empty())
        });
        terms.flag(POINT_WEIGHTS + set, true);
        terms
    }
}

/// The stones that can still be played, before the board is full or the move limit is reached.
fn turns_left(contest: &Contest<Gomoku>) -> u16 {
    let empty = contest.game().empty_points().len() as u32;
    contest.turns_left().map_or(empty, |turns| turns.min(empty)) as u16
}
