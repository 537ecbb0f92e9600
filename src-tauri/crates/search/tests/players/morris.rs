use parlour_games::Game;
use parlour_games::morris::Morris;
use parlour_search::{Algorithm, algorithms};
use rand::seq::SliceRandom;

use super::*;

const RULES: [&str; 4] = ["nine-mens", "cheng-san", "da-san", "nine-chess"];

fn players(iterations: u64, seed: u64) -> impl Iterator<Item = Request> {
    let player = move |&algorithm| Request { algorithm, ..request(iterations, seed) };
    algorithms("morris").iter().map(player)
}

#[test]
fn both_algorithms_are_offered() {
    assert_eq!(algorithms("morris"), [Algorithm::Mcts, Algorithm::AlphaBeta]);
}

#[test]
fn won_games_are_converted_under_every_rule_set() {
    for rules in RULES {
        for seed in 0..10 {
            for player in players(500, seed) {
                let (start, seat) = (position(&format!("morris:rules={rules}"), ""), seed % 2);
                let end = play_game(start, seat as Seat, computer(player), random_player(seed));
                assert_eq!(winner(&end), Some(seat as Seat), "seed {seed}: {end:?}");
            }
        }
    }
}

#[test]
fn a_capture_takes_a_man_that_threatens_a_mill() {
    let position = position("morris", "a7 c3 d7 d3 b4 f6 g7");
    for player in players(3000, 1) {
        let report = think(&position, &player);
        assert!(["xc3", "xd3"].contains(&&*report.action), "{report:?}");
    }
}

#[test]
fn short_wins_are_proven_and_taken_by_the_shortest_route() {
    let mut wins = 0;
    for seed in 0..28 {
        let game = format!("morris:rules={}", RULES[seed as usize % 4]);
        for position in positions_of(&game, computer(at_strength(1, seed))).iter().rev().take(5) {
            let me = position.status().mover().unwrap();
            let Some(length) = (1..=4).find(|&n| forces_win(me, position, n)) else { continue };
            wins += 1;
            for player in players(50_000, seed) {
                let report = think(position, &player);
                assert!(report.proven && report.totals.value == 1.0, "{report:?} {position:?}");
                let next = after(position, &report.action);
                assert!(forces_win(me, &next, length - 1), "{report:?} {position:?}");
            }
        }
    }
    assert!(wins > 20, "{wins}");
}

#[test]
fn a_lead_is_worth_nothing_on_the_eve_of_a_draw() {
    // The first seat takes two men while placing, and then has no mill to close.
    let moves = "a7 c3 d7 c5 g7 xc3 e3 g4 c3 g1 xc3 d3 c3 f2 b6 f6 f4 b2 d2 a4";
    for player in players(2000, 1) {
        let value = |game| think(&position(game, moves), &player).totals.value;
        assert!(value("morris:quiet=0") > 0.3);
        assert_eq!(value("morris:quiet=1"), 0.0);
    }
}

/// Takes men until three are left, and then closes no mill if it can help it.
fn merciful_player(seed: u64) -> impl FnMut(&Position) -> String {
    let mut rng = SmallRng::seed_from_u64(seed);
    move |position| {
        let spares = morris(position).can_fly(1 - position.status().mover().unwrap());
        let mut legal = position.legal();
        legal.shuffle(&mut rng);
        let suits = |action: &&String| morris(&after(position, action)).mid_turn() != spares;
        legal.iter().find(suits).unwrap_or(&legal[0]).clone()
    }
}

fn morris(position: &Position) -> &Morris {
    position.contest::<Morris>().unwrap().game()
}

#[test]
fn with_three_men_a_side_a_long_win_is_known_and_carried_out() {
    let both_fly = |position: &&Position| {
        let game = morris(position);
        !game.is_placing() && !game.mid_turn() && game.can_fly(0) && game.can_fly(1)
    };
    let mut longest = 0;
    for seed in 0..3 {
        for start in positions_of("morris", merciful_player(seed)).iter().filter(both_fly) {
            let (me, report) = (start.status().mover().unwrap(), think(start, &request(100, 1)));
            if report.proven && report.totals.value != 0.0 {
                let player = |seed| computer(request(2000, seed));
                let end = play_game(start.clone(), me, player(1), player(2));
                let expected = if report.totals.value > 0.0 { me } else { 1 - me };
                assert_eq!(winner(&end), Some(expected), "{start:?}");
                longest = longest.max(end.turns() - start.turns());
            }
        }
    }
    // No search of so few iterations sees so far.
    assert!((15..=26).contains(&longest), "{longest}");
}
