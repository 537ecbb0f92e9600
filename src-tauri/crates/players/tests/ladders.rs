//! The ladders as they were calibrated, and ratings on them.

use parlour_players::Rating;
use parlour_players::ladder::{Ladder, RUNGS, request};
use parlour_search::Strength;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

fn ladders() -> impl Iterator<Item = (&'static str, &'static Ladder)> {
    parlour_games::games().map(|game| (game.id, Ladder::of(game.id).unwrap()))
}

#[test]
fn every_game_has_its_own_ladder_that_rises_to_full_strength() {
    for (id, Ladder { calibration, rungs }) in ladders() {
        assert!(calibration.starts_with(id), "{calibration}");
        for pair in rungs.windows(2) {
            assert!(pair[0].strength < pair[1].strength && pair[0].rating < pair[1].rating, "{id}");
        }
        let top = request(id, rungs[usize::from(RUNGS) - 1].strength);
        assert_eq!(top.effective_strength(), Strength::FULL);
        assert!(top.iterations.is_some());
    }
}

/// Results are drawn from the ratings. `parlour-train simulate` plays them out.
#[test]
fn matching_finds_an_even_game_within_ten() {
    let mut rng = StdRng::seed_from_u64(1);
    for (id, ladder) in ladders() {
        for hidden in [2, 6, 10, 14, 18].map(|rung| f64::from(ladder.rungs[rung].rating) + 40.0) {
            let mut wins = 0;
            for _ in 0..50 {
                let mut rating = Rating::default();
                for game in 1..=40 {
                    let opponent = ladder.rung(rating.even_match(ladder)).unwrap().rating.into();
                    let chance = 1.0 / (1.0 + 10_f64.powf((opponent - hidden) / 400.0));
                    let has_won = rng.random_bool(chance);
                    rating = rating.after_game(opponent, has_won.into());
                    wins += u32::from(has_won && game > 10);
                }
            }
            assert!((600..=900).contains(&wins), "{id}, {hidden}: {wins} of 1500");
        }
    }
}

#[test]
fn a_run_of_losses_leaves_a_rating_above_zero() {
    let rating = (0..200).fold(Rating::default(), |it, _| it.after_game(300.0, 0.0));
    assert_eq!(rating.value(), 100.0);
}
