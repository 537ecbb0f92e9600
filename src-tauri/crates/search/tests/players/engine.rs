//! What the engine promises in every game.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use parlour_games::games;
use parlour_search::{Algorithm, algorithms, greedy, plain_uct};

use super::*;

/// Each game's start, with each algorithm that it offers.
fn every_player() -> impl Iterator<Item = (Position, Algorithm)> {
    games().flat_map(|game| algorithms(game.id).iter().map(|&one| (position(game.id, ""), one)))
}

#[test]
fn one_engine_plays_every_game_to_its_end() {
    let mut engine = Engine::new(0);
    for (mut position, algorithm) in every_player() {
        while position.status().mover().is_some() {
            let turn = u64::from(position.turns());
            let strength = [10, 10, 10, 1, 5][turn as usize % 5];
            let request = Request { algorithm, strength, threads: 2, ..request(300, turn) };
            let report = think_with(&mut engine, &position, &request);
            assert_eq!(report.line[0], report.action);
            report.line.iter().fold(position.clone(), |position, action| after(&position, action));
            let Report { totals, .. } = report;
            assert!((0.0..=1.0).contains(&totals.win_rate) && totals.value.abs() <= 1.0);
            position.play(&report.action).unwrap();
        }
    }
}

#[test]
fn a_seed_and_a_count_of_iterations_settle_the_answer() {
    for (position, algorithm) in every_player() {
        let request = Request { algorithm, ..request(1000, 7) };
        let [one, other] = [(); 2].map(|()| think(&position, &request));
        assert_eq!((one.line, one.totals.value), (other.line, other.totals.value));
    }
}

#[test]
fn a_search_that_is_stopped_before_it_starts_still_answers() {
    for (position, algorithm) in every_player() {
        let request = Request { algorithm, threads: 2, ..Request::default() };
        let report = Engine::new(0).think(&position, &request, &AtomicBool::new(true), &mut |_| {});
        assert!(position.legal().contains(&report.unwrap().action));
    }
}

/// Thinks until the second report, which only a search that has not ended by itself makes.
fn think_until_stopped(position: &Position, request: &Request) -> Report {
    let (stop, mut reports) = (AtomicBool::new(false), 0);
    let report = Engine::new(0).think(position, request, &stop, &mut |_| {
        reports += 1;
        stop.store(reports >= 2, Ordering::Relaxed);
    });
    assert!(stop.into_inner(), "{request:?}");
    report.unwrap()
}

#[test]
fn a_search_reports_until_it_is_stopped() {
    for &algorithm in algorithms("morris") {
        let endless = Request { algorithm, threads: 2, ..Request::default() };
        assert!(think_until_stopped(&position("morris", ""), &endless).totals.iterations > 0);
    }
}

#[test]
fn a_paced_search_waits_and_chooses_the_same() {
    let position = position("morris", "d2 d6 f4 b4");
    for &algorithm in algorithms("morris") {
        let quick = Request { algorithm, ..at_strength(2, 1) };
        let time = Some(Duration::from_secs(3600));
        let paced = think_until_stopped(&position, &Request { paced: true, time, ..quick.clone() });
        let spent = Request { iterations: Some(paced.totals.iterations), ..quick };
        assert_eq!(paced.action, think(&position, &spent).action);
    }
}

#[test]
fn a_full_tree_goes_on_searching() {
    let position = position("fire-and-ice", "");
    let request = Request { threads: 2, ..request(100_000, 1) };
    assert_eq!(think_with(&mut Engine::new(0), &position, &request).totals.iterations, 100_000);
}

#[test]
fn a_finished_game_and_a_missing_algorithm_are_refused() {
    let stop = AtomicBool::new(false);
    let refusal = |position: &Position, algorithm| {
        let request = Request { algorithm, ..request(1, 1) };
        Engine::new(0).think(position, &request, &stop, &mut |_| {}).unwrap_err().code()
    };
    let finished = position("morris", "resign:1");
    assert_eq!(refusal(&finished, Algorithm::Mcts), "game.over");
    assert_eq!(greedy(&finished, 1).unwrap_err().code(), "game.over");
    assert_eq!(plain_uct(&finished, &request(1, 1), &stop).unwrap_err().code(), "game.over");
    assert_eq!(refusal(&position("gomoku", ""), Algorithm::AlphaBeta), "search.no-such-engine");
    assert_eq!(algorithms("chess"), []);
}

#[test]
fn the_baselines_take_a_win_and_plain_uct_spends_its_whole_budget() {
    let position = position("gomoku:size=9", "a1 a9 b1 b9 c1 c9 d1 h5");
    let report = plain_uct(&position, &request(5000, 1), &AtomicBool::new(false)).unwrap();
    assert_eq!((&*report.action, report.totals.iterations, report.proven), ("e1", 5000, false));
    assert_eq!(greedy(&position, 1).unwrap(), "e1");
}
