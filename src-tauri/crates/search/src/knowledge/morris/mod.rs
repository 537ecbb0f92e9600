//! Morris, in all four rule sets: men, mills, mobility and threats.

mod sketch;

use parlour_games::morris::{Action, Morris, Point};
use parlour_games::{Contest, Game, Seats, Status};

use self::sketch::Sketch;
use super::{Coverage, Knowledge, Scratch, Selection, Verdict, hash, mover};
use crate::Algorithm;
use crate::shares::Shares;

/// How strongly an action's score, in men, counts towards its weight.
const FOCUS: f32 = 2.0;

/// The lead, in men, that is worth half of the way from an even game to a won one.
const HALF_WON: f32 = 2.0;

/// A lead fades over this many quiet moves before the draw, so that the leader presses on.
const FADING_MOVES: u32 = 100;

#[derive(Clone)]
pub(crate) struct Mills {
    /// How many actions of an exchange of captures it plays out before it counts.
    foresight: u16,
}

impl Knowledge for Mills {
    type Game = Morris;

    const ALGORITHMS: &'static [Algorithm] = &[Algorithm::Mcts, Algorithm::AlphaBeta];
    const SELECTION: Selection = Selection::Guided { exploration: 0.4, caution: 0.05 };

    fn new(_: &Contest<Morris>, strength: u8) -> Self {
        Self { foresight: if strength < 4 { 0 } else { 8 } }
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

    fn key(game: &Morris) -> u64 {
        hash((game, game.quiet_moves_left(), game.occurrences()))
    }

    fn candidates(
        &self,
        contest: &Contest<Morris>,
        scratch: &mut Scratch<Action>,
        out: &mut Vec<(Action, f32)>,
    ) -> Coverage {
        let (sketch, me) = (Sketch::new(contest.game()), mover(contest));
        let weigh = |&action| (action, (FOCUS * sketch.score_after(me, action)).exp());
        out.extend(scratch.legal(contest).iter().map(weigh));
        Coverage::Complete
    }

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
            let is_lively = game.mid_turn() || (played < self.foresight && sketch.threats(me) != 0);
            let actions = if is_lively { scratch.legal(contest) } else { &[] };
            let best = (actions.iter())
                .filter(|&&action| game.mid_turn() || sketch.captures(me, action))
                .map(|&action| (action, sketch.score_after(me, action)))
                .max_by(|one, other| one.1.total_cmp(&other.1));
            let Some((action, _)) = best else {
                return Verdict::estimate(Shares::duel(me, chance(contest, sketch.score(me))));
            };
            contest.play_unchecked(action);
            played += 1;
        }
    }
}

/// Turns a lead into a share of the win, which shrinks as any of the draws comes near.
fn chance(contest: &Contest<Morris>, lead: f32) -> f32 {
    let game = contest.game();
    let moves_left = [game.quiet_moves_left(), contest.turns_left()].into_iter().flatten();
    let time = moves_left.fold(FADING_MOVES, u32::min) as f32 / FADING_MOVES as f32;
    let novelty = if game.occurrences() > 1 { 0.6 } else { 1.0 };
    // Unlike a logistic curve, this still tells a large lead from a larger one.
    0.5 + 0.5 * lead / (HALF_WON + lead.abs()) * time.sqrt() * novelty
}
