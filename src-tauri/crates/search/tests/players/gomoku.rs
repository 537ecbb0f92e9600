use std::num::NonZeroU32;

use super::*;

const RULES: [&str; 2] = ["gomoku:rule=exact", "gomoku:rule=freestyle"];

/// What full strength plays under both rules, with one iteration and with many.
fn assert_plays(moves: &str, expected: &[&str]) {
    for game in RULES {
        for iterations in [1, 2000] {
            let action = think(&position(game, moves), &request(iterations, 1)).action;
            assert!(expected.contains(&&*action), "{game} after {iterations}: {action}");
        }
    }
}

#[test]
fn takes_a_five_before_blocking_one() {
    assert_plays("a1 a15 b1 b15 c1 c15 d1 d15", &["e1"]);
}

#[test]
fn blocks_a_four() {
    assert_plays("h8 a15 h9 b15 h10 d15 a1 e15", &["c15"]);
}

#[test]
fn answers_an_open_three() {
    assert_plays("h8 a1 i8 a15 j8", &["g8", "k8"]);
    assert_plays("h8 a1 i8 a15 k8", &["g8", "j8", "l8"]);
}

#[test]
fn makes_an_open_four_rather_than_answer_a_three() {
    assert_plays("h8 c3 i8 c4 j8 c5", &["g8", "k8"]);
}

#[test]
fn six_in_a_row_wins_only_in_freestyle() {
    let moves = "a1 a15 b1 b15 c1 c15 e1 h8 f1 d15";
    let [exact, freestyle] = RULES.map(|game| think(&position(game, moves), &request(100, 1)));
    assert_eq!((&*exact.action, &*freestyle.action), ("e15", "d1"));
}

#[test]
fn a_forced_block_does_not_wait_for_a_limit() {
    let position = position("gomoku", "h8 a15 h9 b15 c3 d15 a1 e15");
    assert_eq!(think(&position, &Request::default()).action, "c15");
}

#[test]
fn a_win_beyond_the_move_limit_is_no_win() {
    for (limit, value) in [(9, 1.0), (8, 0.0)] {
        let spec = "gomoku:size=9".parse().unwrap();
        let start = Position::with_limit(&spec, NonZeroU32::new(limit));
        let position = "d5 a1 e5 a9 f5 i1".split(' ').fold(start, |last, one| after(&last, one));
        let report = think(&position, &request(20_000, 1));
        assert!((report.totals.value - value).abs() < 0.1, "{limit}: {report:?}");
    }
}

/// The points where `seat` would make five, whoever is to move.
fn fives(seat: Seat, position: &Position) -> Vec<String> {
    if position.status().mover() == Some(seat) {
        return wins_for(seat, position);
    }
    // Each point is left empty by one of two waiting moves.
    let waits = position.legal().into_iter().map(|action| after(position, &action));
    let waits = waits.filter(|next| next.status().mover().is_some()).take(2);
    let mut points: Vec<_> = waits.flat_map(|next| wins_for(seat, &next)).collect();
    points.sort();
    points.dedup();
    points
}

#[test]
fn fives_fours_and_threes_are_met_in_seeded_games() {
    let mut seen = [0; 3];
    for seed in 0..24 {
        let game = format!("{},size=9", RULES[seed as usize % 2]);
        for position in positions_of(&game, computer(at_strength(1, seed))).iter().skip(5) {
            let me = position.status().mover().unwrap();
            let report = think(position, &request(30, seed));
            let next = after(position, &report.action);
            let threats = fives(1 - me, position);
            if !fives(me, position).is_empty() {
                seen[0] += 1;
                assert_eq!(winner(&next), Some(me), "{position:?}");
            } else if !threats.is_empty() {
                seen[1] += 1;
                assert!(threats.contains(&report.action), "{position:?}");
            } else if loses_to_open_four(&after(position, &position.legal()[0])) {
                seen[2] += 1;
                let is_hopeless =
                    || position.legal().iter().all(|one| loses_to_open_four(&after(position, one)));
                assert!(!loses_to_open_four(&next) || is_hopeless(), "{next:?}");
            }
        }
    }
    assert!(seen.iter().all(|&count| count >= 10), "{seen:?}");
}

fn loses_to_open_four(position: &Position) -> bool {
    position.status().mover().is_some_and(|opponent| forces_win(opponent, position, 3))
}

#[test]
fn a_proven_win_is_won_against_a_longer_search() {
    let mut proofs = 0;
    for seed in 0..12 {
        let game = RULES[seed as usize % 2];
        let is_won = |position: &Position| {
            let report = think(position, &request(300, seed));
            report.proven && report.totals.value == 1.0
        };
        let positions = positions_of(game, computer(at_strength(3, seed)));
        let Some(won) = positions.into_iter().find(is_won) else { continue };
        let me = won.status().mover().unwrap();
        let end = play_game(won, me, computer(request(300, seed)), computer(request(3000, seed)));
        assert_eq!(winner(&end), Some(me), "{end:?}");
        proofs += 1;
    }
    assert!(proofs >= 8, "{proofs}");
}

#[test]
fn every_size_is_played_to_the_end() {
    for size in [9, 14, 20] {
        let start = position(&format!("gomoku:size={size}"), "a1");
        let end = play_game(start, 1, computer(request(100, 1)), random_player(size));
        assert_eq!(winner(&end), Some(1), "{end:?}");
    }
}
