//! Gomoku.
//!
//! Line shapes give the weights and the evaluation. Against a threat to win by fours, only the
//! replies that might stop it are listed, so the tree itself proves wins by threes.

mod board;
mod fours;
mod shape;

use parlour_games::gomoku::Gomoku;
use parlour_games::{Contest, Seat, Seats, Square};
use rand::RngExt;

use self::board::{Board, Point, Points, point, square};
use self::shape::Threat;
use super::{Coverage, Knowledge, Scratch, Selection, Verdict, hash, logistic, mover, play_out};
use crate::shares::Shares;

/// Log-odds for each unit of the mover's prospects, and of the opponent's.
const OWN_WORTH: f32 = 0.006;
const OTHER_WORTH: f32 = 0.004;

/// How much spoiling the opponent's prospect on a point counts, beside taking up one's own.
const DEFENCE: f32 = 0.7;

/// A four that wins nothing mostly wastes a threat, and hides trouble behind the horizon.
const IDLE_FOUR: f32 = 0.2;

/// How far from the centre the first stone may go.
const OPENING_SPREAD: usize = 2;

#[derive(Clone)]
pub(crate) struct Lines {
    board: Board,
    /// The longest win by fours that it sees, in stones of both sides.
    foresight: u16,
}

impl Knowledge for Lines {
    type Game = Gomoku;

    const SELECTION: Selection = Selection::Guided { exploration: 0.7, caution: 0.1 };
    const BUDGET: u64 = 24_000;

    fn new(contest: &Contest<Gomoku>, strength: u8) -> Self {
        let foresight = match strength {
            ..=2 => 1,
            3..=4 => 3,
            5..=6 => 5,
            7 => 9,
            _ => 41,
        };
        Self { board: Board::new(contest.game()), foresight }
    }

    fn pack(action: Square) -> u16 {
        point(action) as u16
    }

    fn unpack(code: u16) -> Square {
        square(code.into())
    }

    fn key(game: &Gomoku) -> u64 {
        let rows = (0..game.size() as u8).map(|row| Square { column: 0, row });
        rows.fold(0, |key, start| hash((key, game.lines(0, start)[0], game.lines(1, start)[0])))
    }

    #[inline]
    fn play(&mut self, contest: &mut Contest<Gomoku>, action: Square) {
        self.board.place(mover(contest), point(action));
        contest.play_unchecked(action);
    }

    fn candidates(
        &self,
        contest: &Contest<Gomoku>,
        _: &mut Scratch<Square>,
        out: &mut Vec<(Square, f32)>,
    ) -> Coverage {
        let (board, me) = (&self.board, mover(contest));
        let turns = turns_left(contest);
        let five = |seat| board.threats(seat, Threat::Five).first();
        let forced = five(me).or_else(|| five(1 - me));
        if let Some(only) = forced.or_else(|| self.quickest_win(me, turns)) {
            out.push((square(only), 1.0));
            return Coverage::Complete;
        }
        if let Some(defences) = self.defences(me, turns) {
            out.extend(defences.iter().map(|point| (square(point), self.weight(me, point))));
            return Coverage::Complete;
        }
        let empty = contest.game().empty_points();
        let has_prospect = |point| (0..2).any(|seat| board.prospect(seat, point).worth > 1);
        let lively = empty.iter().filter(|&&square| has_prospect(point(square)));
        out.extend(lively.map(|&square| (square, self.weight(me, point(square)))));
        if contest.turns() == 0 {
            let centre = contest.game().size() / 2;
            let near = |place: u8| usize::from(place).abs_diff(centre) <= OPENING_SPREAD;
            let central = empty.iter().filter(|square| near(square.column) && near(square.row));
            out.extend(central.map(|&square| (square, 1.0)));
        } else if out.is_empty() {
            out.extend(empty.iter().map(|&square| (square, self.weight(me, point(square)))));
        }
        if out.len() == empty.len() { Coverage::Complete } else { Coverage::Partial }
    }

    fn evaluate(&mut self, contest: &mut Contest<Gomoku>, _: &mut Scratch<Square>) -> Verdict {
        let mut me = mover(contest);
        // Forced blocks are played out first.
        for played in 0..turns_left(contest) {
            let turns = turns_left(contest) - played;
            if self.board.threats(me, Threat::Five).first().is_some() {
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
                        None => Verdict::estimate(Shares::duel(me, self.chance(me))),
                    };
                }
            }
            me = 1 - me;
        }
        Verdict::proven(Seats::all(2), turns_left(contest))
    }

    fn random_playout(contest: &mut Contest<Gomoku>, scratch: &mut Scratch<Square>) -> Seats {
        play_out(contest, |contest| {
            let empty = contest.game().empty_points();
            empty[scratch.rng.random_range(0..empty.len())]
        })
    }
}

impl Lines {
    fn win(&self, attacker: Seat, turns: u16) -> Option<fours::Win> {
        fours::find(&self.board, attacker, self.foresight.min(turns))
    }

    fn quickest_win(&self, me: Seat, turns: u16) -> Option<Point> {
        let wins = std::iter::successors(self.win(me, turns), |win| self.win(me, win.length - 2));
        wins.last().map(|win| win.first)
    }

    /// If the opponent would win by fours after a pass: every point that might prevent it.
    fn defences(&self, me: Seat, turns: u16) -> Option<Points> {
        let threat = self.win(1 - me, turns - 1)?;
        let mut defences = threat.zone;
        for point in self.board.threats(1 - me, Threat::Unstoppable).iter() {
            defences &= &fours::finish_zone(&self.board, 1 - me, point);
        }
        if defences.first().is_none() {
            defences.insert(threat.first);
        }
        defences |= self.board.threats(me, Threat::Four);
        Some(defences)
    }

    #[inline]
    fn weight(&self, me: Seat, point: Point) -> f32 {
        let worth = |seat| f32::from(self.board.prospect(seat, point).worth);
        let nearness = self.board.neighbours(point).min(2) as f32;
        let mut interest = 1.0 + worth(me) + DEFENCE * worth(1 - me) + 2.0 * nearness;
        let is_unstoppable = |seat| self.board.threats(seat, Threat::Unstoppable).contains(point);
        if is_unstoppable(me) || is_unstoppable(1 - me) {
            interest += 40.0;
        } else if self.board.threats(me, Threat::Four).contains(point) {
            return IDLE_FOUR * interest.powi(3);
        }
        interest.powi(3)
    }

    fn chance(&self, me: Seat) -> f32 {
        logistic(OWN_WORTH * self.board.worth(me) - OTHER_WORTH * self.board.worth(1 - me))
    }
}

/// The stones that can still be played, before the board is full or the move limit is reached.
fn turns_left(contest: &Contest<Gomoku>) -> u16 {
    let empty = contest.game().empty_points().len() as u32;
    contest.turns_left().map_or(empty, |turns| turns.min(empty)) as u16
}
