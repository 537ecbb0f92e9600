use parlour_search::{Level, greedy};

use super::*;

#[test]
fn a_short_search_beats_the_best_evaluation_one_action_ahead() {
    let wins = (0..10).filter(|&seed| {
        let (seat, one_ahead) = (seed as usize % 2, |it: &Position| greedy(it, seed).unwrap());
        let end =
            play_game(position("wall-go", ""), seat, computer(request(2000, seed)), one_ahead);
        winner(&end) == Some(seat)
    });
    assert!(wins.count() >= 8);
}

#[test]
fn hard_uses_a_break_that_wins_the_game_and_easy_never_breaks() {
    let position = position("wall-go:players=3", "BREAK_MOVES");
    let me = position.status().mover().unwrap();
    let play_on = |level: Level| {
        let player = computer(at_strength(level.strength(), 1));
        winner(&play_game(position.clone(), me, player, computer(request(5000, 1))))
    };
    assert!(think(&position, &at_strength(Level::Hard.strength(), 1)).action.starts_with('x'));
    assert_eq!(play_on(Level::Hard), Some(me));
    assert!(!think(&position, &at_strength(Level::Easy.strength(), 1)).action.starts_with('x'));
    assert_ne!(play_on(Level::Easy), Some(me));
}

/// The cells of the regions that a seat owns.
fn land(position: &Position, seat: Seat) -> Vec<String> {
    let view = position.view();
    let owned = view["regions"].as_array().unwrap().iter().filter(|it| it["owner"] == seat);
    let cells = owned.flat_map(|region| region["cells"].as_array().unwrap());
    cells.map(|cell| cell.as_str().unwrap().to_owned()).collect()
}

#[test]
fn in_a_solved_ending_it_waits_at_home_only_if_that_is_better() {
    let (mut choices, mut waits) = (0, 0);
    for seed in 0..30 {
        for position in positions_of("wall-go", computer(request(100, seed))).iter().rev().take(3) {
            let me = position.status().mover().unwrap();
            let home = land(position, me);
            let is_wait = |action: &String| home.iter().any(|cell| action.starts_with(cell));
            let report = think(position, &request(20_000, seed));
            let others: Vec<_> = position.legal().into_iter().filter(|it| !is_wait(it)).collect();
            if !report.proven || others.is_empty() || others.len() == position.legal().len() {
                continue;
            }
            choices += 1;
            if is_wait(&report.action) {
                waits += 1;
                let lead = |action: &String| final_lead(after(position, action), me);
                assert!(others.iter().all(|it| lead(it) <= lead(&report.action)), "{position:?}");
            }
        }
    }
    assert!(choices >= 20 && waits * 4 < choices, "{waits} of {choices}");
}

fn final_lead(position: Position, seat: Seat) -> i64 {
    let best = || computer(request(20_000, 1));
    let scores = play_game(position, seat, best(), best()).scores().unwrap();
    i64::from(scores[seat]) - i64::from(scores[1 - seat])
}

#[test]
fn a_won_game_is_still_played_for_the_margin() {
    let end = play_game(position("wall-go", ""), 0, computer(request(1000, 1)), random_player(1));
    let scores = end.scores().unwrap();
    assert!(scores[0] >= 30 && scores[1] <= 10, "{scores:?}");
}

#[test]
fn computers_play_on_around_a_seat_that_has_left() {
    let start = position("wall-go:players=4", "a1 resign:3 g7");
    let end = play_game(start, 0, computer(request(50, 1)), computer(at_strength(7, 1)));
    assert!(!end.status().outcome().unwrap().leaders.contains(2));
}
