use parlour_search::{Algorithm, algorithms};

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
