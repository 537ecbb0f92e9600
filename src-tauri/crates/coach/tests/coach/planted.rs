//! Games with a planted move that provably loses. The test and the benchmark both use them.

use std::sync::atomic::AtomicBool;

use parlour_coach::{Judgement, Review};
use parlour_games::{GameSpec, Position};
use parlour_search::{Engine, Finding, Request, quickest_win};
use rand::rngs::SmallRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

pub(crate) const GAMES: [&str; 4] = ["fire-and-ice", "wall-go", "morris", "gomoku"];

/// The opponent wins within this many turns.
const DEPTH: u8 = 3;

/// A move cannot throw away a game that was as good as lost.
const LEAST_HOPE: f32 = 0.25;

/// The steps of a game of self-play, of which the last is the planted one. The game stops there,
/// so the review has to find the refutation by itself.
pub(crate) fn game(game: &GameSpec, seed: u64) -> Vec<String> {
    let (mut rng, stop) = (SmallRng::seed_from_u64(seed), AtomicBool::new(false));
    let mut engine = Engine::new(16 << 20);
    loop {
        let (mut position, mut steps) = (Position::new(game), Vec::new());
        while let Some(mover) = position.status().mover() {
            let loses = |action: &String| {
                let mut next = position.clone();
                next.play(action).expect("it is legal");
                let finding = quickest_win(&next, 1 - mover, DEPTH, 20_000);
                matches!(finding, Finding::Win { turns: 1.., .. })
            };
            let request = Request { strength: 7, seed: Some(rng.random()), ..Request::default() };
            let report = engine.think(&position, &request, &stop, &mut |_| {}).expect("it goes on");
            let mut legal = position.legal();
            legal.shuffle(&mut rng);
            let is_late = steps.len() >= 8 && report.totals.win_rate >= LEAST_HOPE;
            if is_late && let Some(planted) = legal.into_iter().take(2).find(loses) {
                let request = Request { iterations: Some(20_000), ..request };
                let second = engine.analyse(&position, &request, &stop, &mut |_| {});
                if second.is_ok_and(|it| it.win_rates[mover] >= LEAST_HOPE) {
                    steps.push(planted);
                    return steps;
                }
            }
            steps.push(position.play(&report.action).expect("it is legal"));
        }
    }
}

/// How many steps are marked although they were forced or recommended.
pub(crate) fn unjust_marks(start: &Position, review: &Review) -> usize {
    let mut position = start.clone();
    let is_unjust = |Judgement { step, best, verdict, .. }: &&Judgement| {
        let is_blameless = position.legal().len() == 1 || best.as_ref() == Some(step);
        position.play(step).expect("it was played");
        is_blameless && verdict.is_some()
    };
    review.steps.iter().filter(is_unjust).count()
}
