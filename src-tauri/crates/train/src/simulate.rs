//! `simulate`: engines stand in for newcomers, and play whom *Match my level* picks for them.

use std::ops::RangeInclusive;

use parlour_players::ladder::Ladder;
use parlour_players::{Rating, mix_seeds};
use parlour_search::Strength;
use rayon::prelude::*;

use crate::arena::{Arena, Entrant, Outcome, parse_strength, play_game};

/// The games that are scored. Those before them are for finding the player's level.
const SCORED: RangeInclusive<u32> = 11..=40;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The newcomers' hidden strengths
    #[arg(default_values = ["1.5", "3.3", "5.1", "6.9", "8.7"], value_parser = parse_strength)]
    strengths: Vec<Strength>,
    /// How many newcomers have each
    #[arg(long, default_value = "10")]
    players: u64,
}

pub(crate) fn run(arena: &Arena, args: &Args) -> Outcome {
    let ladder = Ladder::of(arena.game_id()).ok_or("the game has no ladder: calibrate it")?;
    println!("strength  true rating  mean rating  mean score  lowest  highest");
    for (index, &strength) in (0..).zip(&args.strengths) {
        let career =
            |player| career(arena, ladder, strength, mix_seeds([arena.seed, index, player]));
        let careers = (0..args.players).into_par_iter().map(career);
        let (ratings, mut scores): (Vec<_>, Vec<_>) = careers.collect::<Outcome<_>>()?;
        scores.sort_by(f64::total_cmp);
        let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
        println!(
            "{:8.1} {:12.0} {:12.0} {:10.1}% {:6.1}% {:7.1}%",
            f64::from(strength),
            ladder.rating_of(strength),
            mean(&ratings),
            mean(&scores),
            scores.first().ok_or("there are no players")?,
            scores[scores.len() - 1],
        );
    }
    Ok(())
}

/// One newcomer's last rating, and score in per cent. Games begin at the start, as in the app.
fn career(arena: &Arena, ladder: &Ladder, strength: Strength, seed: u64) -> Outcome<(f64, f64)> {
    let (mut rating, mut total) = (Rating::default(), 0.0);
    for game in 1..=*SCORED.end() {
        let rung = ladder.rung(rating.even_match(ladder)).ok_or("no such rung")?;
        let entrants = [strength, rung.strength].map(Entrant::Engine);
        let seat = usize::from(game.is_multiple_of(2));
        let points = play_game(&arena.start, entrants, seat, mix_seeds([seed, game.into(), 0]))?;
        rating = rating.after_game(rung.rating.into(), points);
        total += if SCORED.contains(&game) { points } else { 0.0 };
    }
    Ok((rating.value(), 100.0 * total / SCORED.count() as f64))
}
