//! Morris, in all four rule sets: men, mills, mobility and threats.

mod playout;
mod sketch;
mod three_men;

use parlour_games::morris::{Action, Morris, Point};
use parlour_games::{Contest, Game, Seat, Seats, Status};

use self::sketch::{EFFECTS, Sketch, TRAITS};
use super::{Coverage, Knowledge, Scratch, Selection, Verdict, hash, mover};
use crate::shares::Shares;
use crate::strength::Ladder;
use crate::terms::{Sum, Terms, fitted_from};
use crate::{Algorithm, Motive};

type Model = Vec<f32>;

const PHASES: usize = 5;
/// The mover's traits, the other's, having the move, and the effects of a move and of a capture.
const PHASE_WEIGHTS: usize = 2 * TRAITS + 2 + 2 * EFFECTS;
/// Each rule set has its own.
const WEIGHTS: usize = 4 * PHASES * PHASE_WEIGHTS;

/// A lead fades over this many quiet moves before the draw, so that the leader presses on.
const FADING_MOVES: u32 = 100;

#[derive(Clone)]
pub(crate) struct Mills {
    weights: &'static [f32],
    /// Where the weights of these rules begin.
    first: usize,
    /// How many actions of an exchange of captures it plays out before it counts.
    foresight: u16,
    knows_endings: bool,
}

impl Knowledge for Mills {
    type Game = Morris;
    type Model = Model;

    const ALGORITHMS: &'static [Algorithm] = &[Algorithm::Mcts, Algorithm::AlphaBeta];
    const SELECTION: Selection = Selection::Guided { exploration: 0.4, caution: 0.05 };
    // The evaluation favours the four crossings, which alone would make only two openings.
    const OPENING_TOLERANCE: f32 = 0.08;
    const LADDER: Ladder = [
        (0.3, 1),
        (0.45, 2),
        (0.55, 4),
        (0.65, 6),
        (0.7, 11),
        (0.8, 16),
        (1.0, 32),
        (1.0, 120),
        (1.0, 1000),
    ];

    fitted_from!("morris.txt", WEIGHTS);

    fn new(contest: &Contest<Morris>, strength: u8, model: &'static Model) -> Self {
        let rules = contest.game().rules();
        let marks = [rules.flying, rules.bars_captured_points, rules.numbered];
        let first = marks.iter().take_while(|&&mark| !mark).count() * PHASES * PHASE_WEIGHTS;
        let foresight = if strength < 4 { 0 } else { 8 };
        Self { weights: model, first, foresight, knows_endings: strength >= 9 }
    }

    #[inline]
    fn pack(action: Action) -> u16 {
        let (kind, from, to) = match action {
            Action::Place(to) => (0, 0, to.index()),
            Action::Move { from, to } => (1, from.index(), to.index()),
            Action::Capture(point) => (2, 0, point.index()),
            Action::Pass => (3, 0, 0),
        };
        (kind << 10 | from << 5 | to) as u16
    }

    #[inline]
    fn unpack(code: u16) -> Action {
        let point = |bits: u16| Point::each(1 << (bits % 32)).next().expect("one bit is set");
        match code >> 10 {
            0 => Action::Place(point(code)),
            1 => Action::Move { from: point(code >> 5), to: point(code) },
            2 => Action::Capture(point(code)),
            _ => Action::Pass,
        }
    }

    #[inline]
    fn key(&self, game: &Morris) -> u64 {
        hash((game, game.quiet_moves_left(), game.occurrences()))
    }

    #[inline(always)]
    fn candidates<T: Terms>(
        &self,
        contest: &Contest<Morris>,
        scratch: &mut Scratch<Action>,
        mut offer: impl FnMut(Action, T),
    ) -> Coverage {
        let (sketch, me) = (Sketch::new(contest.game()), mover(contest));
        for &action in scratch.legal(contest) {
            offer(action, self.appeal(&sketch, me, action));
        }
        Coverage::Complete
    }

    fn motive(&self, contest: &Contest<Morris>, action: Action, after: &Morris) -> Option<Motive> {
        let (me, is_capture) = (mover(contest), matches!(action, Action::Capture(_)));
        let [before, later] = [contest.game(), after].map(Sketch::new);
        let stopped = (before.threats(1 - me) & !later.threats(1 - me)).count_ones();
        let made = (later.threats(me) & !before.threats(me)).count_ones();
        Motive::first([
            ("morris.motive.disarms", if is_capture { stopped } else { 0 }),
            ("morris.motive.mill", (!is_capture && after.mid_turn()).into()),
            ("morris.motive.fork", (made > 1).into()),
            ("morris.motive.blocks", stopped),
            ("morris.motive.threat", made),
        ])
    }

    #[cfg(feature = "fit")]
    fn standings<T: Terms>(&self, contest: &Contest<Morris>) -> Option<super::Standings<T>> {
        let (game, me) = (contest.game(), mover(contest));
        let sketch = Sketch::new(game);
        let is_quiet = !game.mid_turn() && sketch.threats(me) == 0;
        is_quiet.then(|| super::duel(self.weights, me, self.advantage(&sketch, me)))
    }

    #[inline(always)]
    fn evaluate(
        &mut self,
        contest: &mut Contest<Morris>,
        scratch: &mut Scratch<Action>,
    ) -> Verdict {
        let first = mover(contest);
        let mut is_first_turn = true;
        let mut played = 0;
        loop {
            let me = match contest.status() {
                Status::ToMove(me) => me,
                Status::Over(end) if is_first_turn && end.leaders == Seats::only(first) => {
                    return Verdict::proven(end.leaders, played);
                }
                Status::Over(end) => {
                    let even = Shares::among(Seats::all(2));
                    return Verdict::estimate(Shares::among(end.leaders).towards(even, 0.05));
                }
            };
            is_first_turn &= me == first;
            let (game, sketch) = (contest.game(), Sketch::new(contest.game()));
            let both_fly = !game.is_placing() && game.can_fly(0) && game.can_fly(1);
            if both_fly && self.knows_endings && !game.mid_turn() {
                return ending(contest, played == 0);
            }
            let is_lively = game.mid_turn() || (played < self.foresight && sketch.threats(me) != 0);
            let actions = if is_lively { scratch.legal(contest) } else { &[] };
            let best = (actions.iter())
                .filter(|&&action| game.mid_turn() || sketch.captures(me, action))
                .map(|&action| (action, self.appeal::<Sum>(&sketch, me, action).total))
                .max_by(|one, other| one.1.total_cmp(&other.1));
            let Some((action, _)) = best else {
                let advantage = self.advantage::<Sum>(&sketch, me).total;
                return Verdict::estimate(Shares::duel(me, chance(contest, advantage)));
            };
            contest.play_unchecked(action);
            played += 1;
        }
    }

    #[inline(always)]
    fn random_playout(contest: &mut Contest<Morris>, scratch: &mut Scratch<Action>) -> Seats {
        playout::play(contest, scratch)
    }
}

impl Mills {
    #[inline(always)]
    fn advantage<T: Terms>(&self, sketch: &Sketch, me: Seat) -> T {
        let first = self.first + sketch.phase() * PHASE_WEIGHTS;
        let mut terms = T::new(self.weights);
        terms.add_all(first, sketch.traits(me));
        terms.add_all(first + TRAITS, sketch.traits(1 - me));
        terms.flag(first + 2 * TRAITS + me, true);
        terms
    }

    #[inline(always)]
    fn appeal<T: Terms>(&self, sketch: &Sketch, me: Seat, action: Action) -> T {
        let first = self.first + sketch.phase() * PHASE_WEIGHTS + 2 * TRAITS + 2;
        let kind = usize::from(matches!(action, Action::Capture(_)));
        let mut terms = T::new(self.weights);
        terms.add_all(first + kind * EFFECTS, sketch.effects(me, action));
        terms
    }
}

/// What the table says of three flying men a side. It knows nothing of the rules that draw, so it
/// proves a win only where none of them can come first.
fn ending(contest: &Contest<Morris>, may_prove: bool) -> Verdict {
    let (game, me) = (contest.game(), mover(contest));
    let Some(turns) = three_men::turns_to_mill(game.men(me), game.men(1 - me)) else {
        return Verdict::estimate(Shares::duel(me, 0.5));
    };
    let winner = if turns % 2 == 1 { me } else { 1 - me };
    let mut limits = [game.quiet_moves_left(), contest.turns_left()].into_iter().flatten();
    if limits.any(|left| left < turns.into()) {
        Verdict::estimate(Shares::duel(me, 0.5))
    } else if may_prove && (turns == 1 || !game.is_near_repetition()) {
        // The capture is an action too.
        Verdict::proven(Seats::only(winner), u16::from(turns) + 1)
    } else {
        Verdict::estimate(Shares::duel(winner, 0.99 - 0.005 * f32::from(turns)))
    }
}

/// Turns log-odds into a share of the win, which shrinks as any of the draws comes near.
#[inline(always)]
fn chance(contest: &Contest<Morris>, advantage: f32) -> f32 {
    let game = contest.game();
    let moves_left = [game.quiet_moves_left(), contest.turns_left()].into_iter().flatten();
    let time = moves_left.fold(FADING_MOVES, u32::min) as f32 / FADING_MOVES as f32;
    let novelty = if game.occurrences() > 1 { 0.6 } else { 1.0 };
    // Near the logistic curve, but it still tells a large lead from a larger one.
    let lead = advantage / (4.0 + advantage * advantage).sqrt();
    0.5 + 0.5 * lead * time.sqrt() * novelty
}
