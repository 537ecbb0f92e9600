//! Fire and Ice.
//!
//! A full Fano plane has exactly one owner. So the chance to end up with an island follows from
//! the chances to end up with its points, and the chance to win follows from those of the islands
//! by the same formula.

use std::sync::LazyLock;

use parlour_games::fire_and_ice::{Action, FireAndIce, LINES, Point, holds_line};
use parlour_games::{Contest, Game, Seat, Seats, bits};
use rand::Rng;

use super::{Coverage, Knowledge, Scratch, Selection, Verdict, hash, logistic, mover, play_out};
use crate::Motive;
use crate::shares::Shares;
use crate::strength::Ladder;
use crate::terms::{Sum, Terms, fitted_from};

type Model = Vec<f32>;

/// By the pieces on the board.
const STAGES: usize = 7;
const POSITION_TERMS: usize = 8;
const ACTION_TERMS: usize = 8;
const WEIGHTS: usize = STAGES * (POSITION_TERMS + ACTION_TERMS);

/// The chance that a piece stays, and does not move off and leave its point to the opponent.
const STAYS: f32 = 0.9;

/// Below this strength, a player does not see a win coming until it is played.
const SEES_THREATS: u8 = 3;

#[derive(Clone)]
pub(crate) struct Islands {
    weights: &'static [f32],
    sees_threats: bool,
}

impl Knowledge for Islands {
    type Game = FireAndIce;
    type Model = Model;

    const SELECTION: Selection = Selection::Guided { exploration: 0.7, caution: 0.1 };
    const LADDER: Ladder = [
        (0.15, 1),
        (0.4, 2),
        (0.63, 8),
        (0.85, 20),
        (1.0, 70),
        (1.0, 200),
        (1.0, 600),
        (1.0, 2000),
        (1.0, 7000),
    ];

    fitted_from!("fire-and-ice.txt", WEIGHTS);

    fn new(_: &Contest<FireAndIce>, strength: u8, model: &'static Model) -> Self {
        Self { weights: model, sees_threats: strength >= SEES_THREATS }
    }

    fn pack(action: Action) -> u16 {
        let index = |point: Point| (point.island() * 8 + point.place()) as u8;
        match action {
            Action::Move { from, to } => u16::from_le_bytes([index(from), index(to)]),
            Action::Pass => u16::MAX,
        }
    }

    fn unpack(code: u16) -> Action {
        match code.to_le_bytes().map(usize::from) {
            [0xff, _] => Action::Pass,
            [from, to] => Action::Move { from: point(from), to: point(to) },
        }
    }

    #[inline]
    fn key(&self, game: &FireAndIce) -> u64 {
        hash(game)
    }

    #[inline(always)]
    fn candidates<T: Terms>(
        &self,
        contest: &Contest<FireAndIce>,
        scratch: &mut Scratch<Action>,
        mut offer: impl FnMut(Action, T),
    ) -> Coverage {
        let (game, me) = (contest.game(), mover(contest));
        if let Some(win) = winning_move(game, me) {
            offer(win, T::new(self.weights));
            return Coverage::Complete;
        }
        let chances = island_chances(game, me);
        let stakes = stakes(chances);
        let highest = stakes.into_iter().fold(f32::MIN_POSITIVE, f32::max);
        let actions = scratch.legal(contest);
        let mut has_offered = false;
        for &action in actions {
            let mut next = *game;
            next.play_unchecked(action);
            let Action::Move { from, to } = action else { continue };
            if holds_line(next.islands(1 - me)) {
                continue;
            }
            let [left, entered] = [from, to].map(Point::island);
            let leaves = f32::from(left != entered);
            let gain = |island: usize| {
                stakes[island] * (island_chance(&next, me, island) - chances[island])
            };
            let takes = |seat: Seat, island: usize| {
                let held = |game: &FireAndIce| f32::from(game.islands(seat) >> island & 1);
                stakes[island] / highest * (held(&next) - held(game))
            };
            let amounts = [
                10.0 * gain(entered),
                10.0 * leaves * gain(left),
                4.0 * gain(entered) / highest,
                4.0 * leaves * gain(left) / highest,
                leaves,
                takes(me, entered),
                takes(me, left) * leaves,
                takes(1 - me, left),
            ];
            let mut terms = T::new(self.weights);
            terms.add_all(STAGES * POSITION_TERMS + stage(game) * ACTION_TERMS, amounts);
            offer(action, terms);
            has_offered = true;
        }
        if !has_offered {
            offer(actions[0], T::new(self.weights));
        }
        Coverage::Complete
    }

    fn motive(
        &self,
        contest: &Contest<FireAndIce>,
        _: Action,
        after: &FireAndIce,
    ) -> Option<Motive> {
        let (game, me) = (contest.game(), mover(contest));
        let is_threatened = |game| winning_move(game, 1 - me).is_some();
        let gains = after.islands(me).count_ones().saturating_sub(game.islands(me).count_ones());
        Motive::first([
            ("fire-and-ice.motive.defends", (is_threatened(game) && !is_threatened(after)).into()),
            ("fire-and-ice.motive.island", gains),
            ("fire-and-ice.motive.threat", winning_move(after, me).is_some().into()),
        ])
    }

    #[cfg(feature = "fit")]
    fn standings<T: Terms>(&self, contest: &Contest<FireAndIce>) -> Option<super::Standings<T>> {
        let (game, me) = (contest.game(), mover(contest));
        let duel = || super::duel(self.weights, me, self.advantage(game, me));
        winning_move(game, me).is_none().then(duel)
    }

    #[inline(always)]
    fn evaluate(&mut self, contest: &mut Contest<FireAndIce>, _: &mut Scratch<Action>) -> Verdict {
        let (game, me) = (contest.game(), mover(contest));
        if self.sees_threats && winning_move(game, me).is_some() {
            return Verdict::proven(Seats::only(me), 1);
        }
        Verdict::estimate(Shares::duel(me, logistic(self.advantage::<Sum>(game, me).total)))
    }

    /// Tries a random piece and a random point in its reach until one is empty, which is as
    /// uniform as listing the moves.
    #[inline(always)]
    fn random_playout(contest: &mut Contest<FireAndIce>, scratch: &mut Scratch<Action>) -> Seats {
        const TRIES: usize = 24;
        let mut pieces = [[point(0); 49]; 2];
        let mut counts = [0; 2];
        let mut is_listed = false;
        play_out(contest, |contest| {
            let (game, me) = (contest.game(), mover(contest));
            if !std::mem::replace(&mut is_listed, true) {
                for seat in 0..2 {
                    let places = pieces[seat].iter_mut().zip(Point::each(game.pieces(seat)));
                    counts[seat] = places.map(|(place, piece)| *place = piece).count();
                }
            }
            let occupied = game.pieces(0) | game.pieces(1);
            for _ in 0..if counts[me] > 0 { TRIES } else { 0 } {
                let random = scratch.rng.next_u64();
                let index = (((random >> 32) * counts[me] as u64) >> 32) as usize;
                let from = pieces[me][index];
                let to = reachable(from, ((u64::from(random as u32) * 12) >> 32) as usize);
                if occupied & to.bit() == 0 {
                    pieces[me][index] = to;
                    pieces[1 - me][counts[1 - me]] = from;
                    counts[1 - me] += 1;
                    return Action::Move { from, to };
                }
            }
            is_listed = false;
            scratch.random_action(contest)
        })
    }
}

impl Islands {
    #[inline(always)]
    fn advantage<T: Terms>(&self, game: &FireAndIce, me: Seat) -> T {
        let log_odds = |chances| {
            let chance = line_chance(chances).clamp(0.001, 0.999);
            (chance / (1.0 - chance)).ln()
        };
        let chances = island_chances(game, me);
        // With best play a lead on an island is surer than the formula says.
        let sharpened = chances.map(|it| it * it / (it * it + (1.0 - it) * (1.0 - it)));
        let open = chances.map(|chance| chance * (1.0 - chance));
        let [own, other] = [me, 1 - me].map(|seat| game.islands(seat).count_ones() as f32);
        let amounts = [
            1.0,
            f32::from(me == 0),
            log_odds(chances),
            log_odds(sharpened),
            chances.iter().sum::<f32>() - 3.5,
            open.iter().sum::<f32>(),
            own,
            other,
        ];
        let mut terms = T::new(self.weights);
        terms.add_all(stage(game) * POSITION_TERMS, amounts);
        terms
    }
}

#[inline(always)]
fn stage(game: &FireAndIce) -> usize {
    (game.pieces(0) | game.pieces(1)).count_ones().min(48) as usize / STAGES
}

const fn point(index: usize) -> Point {
    Point::new(index / 8, index % 8)
}

/// The `nth` of the twelve points in a piece's reach.
#[inline]
fn reachable(from: Point, nth: usize) -> Point {
    static REACH: [[Point; 12]; 56] = {
        let mut table = [[point(0); 12]; 56];
        let mut entry = 0;
        while entry < 56 * 6 {
            let (from, nth) = (entry / 6, entry % 6);
            table[from][nth] = Point::new(from / 8, (from % 8 + nth + 1) % 7);
            table[from][nth + 6] = Point::new((from / 8 + nth + 1) % 7, from % 8);
            entry += 1;
        }
        table
    };
    REACH[from.island() * 8 + from.place()][nth]
}

/// A move that wins at once. It must land on an island that completes a line of them.
fn winning_move(game: &FireAndIce, me: Seat) -> Option<Action> {
    let held = game.islands(me);
    let decisive = (0..7).filter(|island| holds_line(held | 1 << island));
    let empty = !(game.pieces(0) | game.pieces(1));
    let targets = decisive.fold(0, |points, island| points | 0x7f << (island * 8)) & empty;
    let completes_line = |to: &Point| holds_line(places(game, me, to.island()) | 1 << to.place());
    let mut moves = Point::each(targets).filter(completes_line).flat_map(|to| {
        Point::each(to.reach() & game.pieces(me)).map(move |from| Action::Move { from, to })
    });
    moves.find(|&action| {
        let mut next = *game;
        next.play_unchecked(action);
        holds_line(next.islands(me))
    })
}

#[inline]
fn places(game: &FireAndIce, seat: Seat, island: usize) -> u8 {
    (game.pieces(seat) >> (island * 8)) as u8 & 0x7f
}

/// The chance to hold a whole line, given independent chances to hold each place.
///
/// By inclusion and exclusion: every five places are the union of one pair of lines, and so on.
fn line_chance(chances: [f32; 7]) -> f32 {
    let on_line = |line: u8| bits(line.into()).map(|place| chances[place]).product::<f32>();
    // The sum of the products of every so many chances.
    let mut products = [1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0];
    for chance in chances {
        for size in (1..8).rev() {
            products[size] += products[size - 1] * chance;
        }
    }
    LINES.into_iter().map(on_line).sum::<f32>() - products[5] + 3.0 * products[6]
        - 6.0 * products[7]
}

/// How much each island matters: the chance to win with it, less the chance without.
fn stakes(chances: [f32; 7]) -> [f32; 7] {
    std::array::from_fn(|island| {
        let given = |chance| {
            let mut chances = chances;
            chances[island] = chance;
            line_chance(chances)
        };
        given(1.0) - given(0.0)
    })
}

fn island_chances(game: &FireAndIce, me: Seat) -> [f32; 7] {
    std::array::from_fn(|island| island_chance(game, me, island))
}

#[inline]
fn island_chance(game: &FireAndIce, me: Seat, island: usize) -> f32 {
    static CHANCES: LazyLock<Vec<f32>> = LazyLock::new(|| {
        let chance = |index: usize| {
            line_chance(std::array::from_fn(|place| match index >> place & 0x81 {
                0 => 0.5,
                1 => STAYS,
                _ => 1.0 - STAYS,
            }))
        };
        (0..1 << 14).map(chance).collect()
    });
    CHANCES[usize::from(places(game, 1 - me, island)) << 7 | usize::from(places(game, me, island))]
}
