//! Vino: territory by how safe it is, the pieces left to make or spoil more, and the nooks where
//! the next could be made.

mod actions;
mod land;

use parlour_games::vino::{Action, Cells, Kind, Orientation, Piece, Vino};
use parlour_games::{Contest, Direction, Game, Seats, Square};

use self::land::{Holdings, nooks, turns_left, usable};
use super::{Coverage, Knowledge, Scratch, Selection, Standings, Verdict, hash, mover};
use crate::Motive;
use crate::shares::Shares;
use crate::strength::Ladder;
use crate::terms::{Sum, Terms, fitted_from};

type Model = Vec<f32>;

/// By the turns left in the round.
const STAGES: usize = 5;
const SEAT_TERMS: usize = 20;
/// A lead is worth less with a round to come, so positions have a set of stages for that.
const POSITION_WEIGHTS: usize = 2 * STAGES * SEAT_TERMS;
const WEIGHTS: usize = POSITION_WEIGHTS + STAGES * actions::TERMS;

/// The lead that is worth half of the way from an even margin to the best.
const WIDE_LEAD: f32 = 12.0;

#[derive(Clone)]
pub(crate) struct Enclosures {
    weights: &'static [f32],
}

impl Knowledge for Enclosures {
    type Game = Vino;
    type Model = Model;

    const SELECTION: Selection = Selection::Guided { exploration: 0.7, caution: 0.1 };
    const TRANSPOSES: bool = false;
    const MARGIN: f32 = 0.15;
    const LADDER: Ladder = [
        (0.012, 1),
        (0.03, 2),
        (0.09, 3),
        (0.22, 5),
        (0.44, 12),
        (0.66, 28),
        (0.78, 56),
        (0.92, 150),
        (1.0, 1000),
    ];

    fitted_from!("vino.txt", WEIGHTS);

    fn new(_: &Contest<Vino>, _: u8, model: &'static Model) -> Self {
        Self { weights: model }
    }

    #[inline]
    fn pack(action: Action) -> u16 {
        let (tag, detail, square) = match action {
            Action::Place(Piece { kind, orientation, elbow }) => {
                (kind as u16, orientation as usize, elbow)
            }
            Action::Push { from, to } => {
                let other_ways =
                    Direction::ALL.into_iter().take_while(|&way| step(from, way) != to);
                (3, other_ways.count(), from)
            }
            Action::End => return u16::MAX,
        };
        tag << 10 | (detail as u16) << 8 | u16::from(square.row) << 4 | u16::from(square.column)
    }

    #[inline]
    fn unpack(code: u16) -> Action {
        let code = usize::from(code);
        let (square, detail) = (Square::new(code % 16, (code >> 4) % 16), (code >> 8) % 4);
        match code >> 10 {
            kind @ 0..3 => Action::Place(Piece {
                kind: Kind::ALL[kind],
                orientation: Orientation::ALL[detail],
                elbow: square,
            }),
            3 => Action::Push { from: square, to: step(square, Direction::ALL[detail]) },
            _ => Action::End,
        }
    }

    #[inline]
    fn key(&self, game: &Vino) -> u64 {
        hash(game)
    }

    #[inline(always)]
    fn candidates<T: Terms>(
        &self,
        contest: &Contest<Vino>,
        _: &mut Scratch<Action>,
        offer: impl FnMut(Action, T),
    ) -> Coverage {
        actions::list(self.weights, contest.game(), mover(contest), offer);
        Coverage::Complete
    }

    /// Of a thousand actions, most are never worth a visit.
    #[inline]
    fn width(visits: u32) -> usize {
        3 + (visits as f32).sqrt() as usize
    }

    fn motive(&self, contest: &Contest<Vino>, _: Action, after: &Vino) -> Option<Motive> {
        let (me, old, new) = (mover(contest), contest.game().scores()?, after.scores()?);
        let mut motives = [
            ("vino.motive.encloses", new[me].saturating_sub(old[me])),
            ("vino.motive.spoils", old[1 - me].saturating_sub(new[1 - me])),
        ];
        motives.sort_by_key(|&(_, cells)| std::cmp::Reverse(cells));
        Motive::first(motives)
    }

    #[cfg(feature = "fit")]
    fn standings<T: Terms>(&self, contest: &Contest<Vino>) -> Option<Standings<T>> {
        Some(self.survey(contest).0)
    }

    #[inline(always)]
    fn evaluate(&mut self, contest: &mut Contest<Vino>, _: &mut Scratch<Action>) -> Verdict {
        let (standings, lead) = self.survey::<Sum>(contest);
        let wins = Shares::from_odds(standings.map(|it| it.total), Seats::all(2));
        Verdict::estimate(wins).with_margins(margins(lead))
    }

    fn margins(&self, contest: &Contest<Vino>) -> Shares {
        let scores = contest.game().scores().unwrap_or_default();
        margins(scores[0] as f32 - scores[1] as f32)
    }
}

impl Enclosures {
    /// Each seat's standing, and the first seat's lead in the cells that are likely to last.
    #[inline(always)]
    fn survey<T: Terms>(&self, contest: &Contest<Vino>) -> (Standings<T>, f32) {
        let (game, board) = (contest.game(), contest.game().board());
        let first = (stage(game) + if game.is_last_round() { 0 } else { STAGES }) * SEAT_TERMS;
        let mut standings: Standings<T> = std::array::from_fn(|_| T::new(self.weights));
        let mut lasting = [0.0; 2];
        let territories = board.territories();
        let neutral = board.empty() - territories[0] - territories[1];
        for seat in 0..2 {
            let holdings = Holdings::of(game, seat, territories[seat]);
            let (turns, spoilers) = (turns_left(game, seat), turns_left(game, 1 - seat));
            let moves = seat == mover(contest);
            let has_last_word = turns > spoilers || turns == spoilers && !moves;
            let untainted = if turns > 0 { neutral } else { Cells::NONE };
            let untainted = untainted - board.covered(1 - seat).grown();
            let [corners, pockets] = nooks(untainted, board.empty()).map(Cells::len);
            let [largest, second, ..] = holdings.exposed.map(|size| size.min(8) as f32);
            let surviving = holdings.surviving(spoilers) as f32;
            let minos_placed = (3 - game.stock(seat, Kind::Mino)) as f32;
            let amounts = [
                game.banked()[seat] as f32 / 2.0,
                holdings.safe as f32 / 2.0,
                holdings.narrow as f32 / 2.0,
                surviving.min(24.0) / 2.0,
                largest / 2.0,
                second / 2.0,
                f32::from(moves) * largest / 2.0,
                f32::from(largest > 0.0),
                turns as f32,
                turns.saturating_sub(spoilers).min(3) as f32,
                f32::from(has_last_word),
                usable(game, seat, Kind::Mino).min(1) as f32,
                usable(game, seat, Kind::Vino) as f32,
                minos_placed * turns.min(1) as f32,
                corners as f32 / 4.0,
                pockets as f32 / 2.0,
                (untainted & board.covered(seat).grown()).len() as f32 / 8.0,
                f32::from(has_last_word) * untainted.len() as f32 / 16.0,
                f32::from(moves),
                f32::from(moves && game.mid_turn()),
            ];
            standings[seat].add_all(first, amounts);
            lasting[seat] =
                (game.banked()[seat] + holdings.safe + holdings.narrow) as f32 + surviving;
        }
        (standings, lasting[0] - lasting[1])
    }
}

#[inline(always)]
fn stage(game: &Vino) -> usize {
    match turns_left(game, 0) + turns_left(game, 1) {
        21.. => 0,
        15.. => 1,
        8.. => 2,
        3.. => 3,
        _ => 4,
    }
}

#[inline(always)]
fn margins(lead: f32) -> Shares {
    Shares::duel(0, 0.5 + 0.5 * lead / (WIDE_LEAD + lead.abs()))
}

/// The next cell, on a board that is larger than any real one.
#[inline]
fn step(from: Square, direction: Direction) -> Square {
    from.offset(direction.offset(), 16).unwrap_or(from)
}
