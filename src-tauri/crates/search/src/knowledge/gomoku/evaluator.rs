//! Weighs the four line shapes through each empty point, and keeps their sum up to date.

use parlour_games::gomoku::Gomoku;
use parlour_games::{Contest, Seat, Square};

use super::board::{Board, CodeChange, point};
use super::model::{Model, POINT_WEIGHTS, WORTH_UNIT, WeightSet, add_point};
use super::shape::Shape;
use super::tactics::GomokuTactics;
use super::threat::Threat;
use crate::knowledge::{Evaluation, Evaluator, Scratch, logistic, mover};
#[cfg(feature = "fit")]
use crate::knowledge::{Logits, duel};
use crate::shares::Shares;
use crate::terms::{Sum, Terms, fitted_from};

// After the weights of points: one for each set of threats that a position can hold, then, without
// and with a threat to meet, one for each pair of best shapes and each number of neighbours.
const THREAT_SETS: usize = 128;
const NEIGHBOURS: usize = 6;
const MOVE_WEIGHTS: usize = Shape::COUNT * Shape::COUNT + NEIGHBOURS;
const WEIGHTS: usize = POINT_WEIGHTS + THREAT_SETS + 2 * MOVE_WEIGHTS;

#[derive(Clone)]
pub(crate) struct Linear {
    model: &'static Model,
    /// What all of each seat's points are worth: if it is to move, and if not.
    worth: [[i32; 2]; 2],
}

impl Evaluator for Linear {
    type Game = Gomoku;
    type Tactics = GomokuTactics;
    type Model = Model;

    fitted_from!("gomoku.txt", WEIGHTS);

    fn new(model: &'static Model, tactics: &GomokuTactics, game: &Gomoku) -> Self {
        let mut evaluator = Self { model, worth: [[0; 2]; 2] };
        for &square in game.empty_points() {
            for seat in 0..2 {
                let new = tactics.board.code(seat, point(square));
                evaluator.update(CodeChange { seat, old: 0, new });
            }
        }
        evaluator
    }

    #[inline(always)]
    fn update(&mut self, CodeChange { seat, old, new }: CodeChange) {
        let (old, new) = (self.model.worth[usize::from(old)], self.model.worth[usize::from(new)]);
        for role in 0..2 {
            self.worth[seat][role] += i32::from(new[role]) - i32::from(old[role]);
        }
    }

    #[inline(always)]
    fn policy<T: Terms>(
        &self,
        tactics: &GomokuTactics,
        contest: &Contest<Gomoku>,
    ) -> impl Fn(Square, bool) -> T {
        let (board, me) = (&tactics.board, mover(contest));
        #[inline(always)]
        move |square, under_threat| {
            let point = point(square);
            let (makes, spoils) = match under_threat {
                true => (WeightSet::MakesUnderThreat, WeightSet::SpoilsUnderThreat),
                false => (WeightSet::Makes, WeightSet::Spoils),
            };
            let mut terms = T::new(self.model.weights);
            self.model.add_policy(&mut terms, board.code(me, point), makes);
            self.model.add_policy(&mut terms, board.code(1 - me, point), spoils);
            let first = POINT_WEIGHTS + THREAT_SETS + usize::from(under_threat) * MOVE_WEIGHTS;
            let shapes =
                board.best_shape(me, point) * Shape::COUNT + board.best_shape(1 - me, point);
            terms.flag(first + NEIGHBOURS + shapes, true);
            terms.flag(first + (board.neighbours(point) as usize).min(NEIGHBOURS - 1), true);
            terms
        }
    }

    #[inline(always)]
    fn value(
        &self,
        tactics: &GomokuTactics,
        contest: &mut Contest<Gomoku>,
        _: &mut Scratch<Square>,
    ) -> Evaluation {
        let me = mover(contest);
        let advantage: Sum = self.advantage(&tactics.board, contest.game(), me);
        Evaluation::estimate(Shares::duel(me, logistic(advantage.total)))
    }

    #[cfg(feature = "fit")]
    fn logits<T: Terms>(&self, tactics: &GomokuTactics, contest: &Contest<Gomoku>) -> Logits<T> {
        let me = mover(contest);
        duel(self.model.weights, me, self.advantage(&tactics.board, contest.game(), me))
    }
}

impl Linear {
    #[inline(always)]
    fn advantage<T: Terms>(&self, board: &Board, game: &Gomoku, me: Seat) -> T {
        use Threat::{Fork, Four, LeadingFour, Unstoppable};
        let mut terms = T::new(self.model.weights);
        let worth = (self.worth[me][0] + self.worth[1 - me][1]) as f32 * WORTH_UNIT;
        terms.add_known(worth, |terms| {
            for point in game.empty_points().iter().copied().map(point) {
                add_point(terms, board.code(me, point), WeightSet::MoverWorth);
                add_point(terms, board.code(1 - me, point), WeightSet::OtherWorth);
            }
        });
        let own = [Four, LeadingFour, Fork].map(|threat| (me, threat));
        let other = [Unstoppable, Four, LeadingFour, Fork].map(|threat| (1 - me, threat));
        let set = own.into_iter().chain(other).fold(0, |set, (seat, threat)| {
            set << 1 | usize::from(!board.threats(seat, threat).is_empty())
        });
        terms.flag(POINT_WEIGHTS + set, true);
        terms
    }
}
