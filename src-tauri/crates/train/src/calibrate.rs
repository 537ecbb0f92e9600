//! `calibrate`: finds the foot of a ladder, spaces the rungs above it, and rates them.

use std::array;
use std::path::Path;

use parlour_players::Baseline;
use parlour_players::ladder::{Ladder, RUNGS, Rung, interpolate};
use parlour_search::Strength;

use crate::arena::{Arena, Entrant, Outcome};
use crate::rate::{self, Rated, cheapness};

const TOP: usize = RUNGS as usize - 1;
const FOOT_RATING: i32 = 300;
/// What rung 1 may score against `novice`, and what it must against `random`.
const MOST_AGAINST_NOVICE: f64 = 0.35;
const LEAST_AGAINST_RANDOM: f64 = 0.8;
const LARGEST_STEP: i32 = 220;
/// A ladder that spans more Elo than this has no room for luck within [`LARGEST_STEP`].
const LONG_SPAN: f64 = 3300.0;
/// What rung 1 of such a ladder is to score against `novice`.
const HIGH_FOOT: f64 = 0.3;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many games the top rung plays for the ratings. Lower ones are quicker, and play more
    #[arg(long, default_value = "200")]
    games: usize,
    /// How often the rungs are first rated by a quarter of the games, and spaced again
    #[arg(long, default_value = "2")]
    surveys: u32,
    /// Space the present ladder again by its own ratings, in place of the surveys
    #[arg(long)]
    refine: bool,
}

/// Twenty strengths that are yet to be rated.
struct Spacing {
    strengths: [Strength; RUNGS as usize],
    is_long: bool,
}

impl Spacing {
    fn after(survey: &[Rated], foot: f64, is_long: bool) -> Self {
        let strengths = spaced(survey, foot, if is_long { level_step } else { tapering_step });
        Self { strengths, is_long }
    }

    fn rate(&self, arena: &mut Arena, games: usize) -> Outcome<Vec<Rated>> {
        let games = |it| if self.is_long { thorough(it) } else { games * cheapness(it) };
        rate::rate(arena, &self.strengths, games)
    }
}

fn survey(arena: &mut Arena, games: usize, surveys: u32) -> Outcome<Spacing> {
    // As far within its limit against `novice` as within that against `random`.
    let is_too_strong =
        |[novice, random]: [f64; 2]| MOST_AGAINST_NOVICE - novice < random - LEAST_AGAINST_RANDOM;
    let mut foot = find_foot(arena, games, is_too_strong)?;
    let span = f64::from(Strength::FULL) - foot;
    let strengths = array::from_fn(|rung| strength(foot + span * rung as f64 / TOP as f64));
    let mut spacing = Spacing { strengths, is_long: false };
    for _ in 0..surveys {
        let rated = spacing.rate(arena, games / 4)?;
        let is_long = spacing.is_long || rated[TOP].rating > LONG_SPAN;
        if is_long && !spacing.is_long {
            foot = find_foot(arena, 5 * games, |[novice, _]| novice > HIGH_FOOT)?;
        }
        spacing = Spacing::after(&rated, foot, is_long);
    }
    Ok(spacing)
}

/// The ladder's own ratings serve as the survey.
fn refined(Ladder { rungs, .. }: &Ladder) -> Spacing {
    let rated = rungs.map(|Rung { strength, rating }| Rated {
        strength,
        rating: f64::from(rating - FOOT_RATING),
        games: 0,
    });
    Spacing::after(&rated, rungs[0].strength.into(), rated[TOP].rating > LONG_SPAN)
}

pub(crate) fn run(arena: &mut Arena, &Args { games, surveys, refine }: &Args) -> Outcome {
    let (game, seed) = (arena.start.spec().clone(), arena.seed);
    let (spacing, command) = if refine {
        let former = Ladder::of(game.id()).ok_or("the game has no ladder to refine")?;
        (refined(former), format!("{}; calibrate --refine", former.calibration))
    } else {
        (survey(arena, games, surveys)?, format!("{game} calibrate --surveys {surveys}"))
    };
    // The figures come from new games, so that the luck of the search is not in them.
    let [novice, random] = against_simple_players(arena, spacing.strengths[0], 2 * games)?;
    let rated = spacing.rate(arena, games)?;
    rate::print(&rated);
    println!(
        "rung 1: {:.1}% against novice, {:.1}% against random",
        100.0 * novice,
        100.0 * random
    );

    let rung = |rung: usize| {
        let Rated { strength, rating, .. } = rated[rung];
        Rung { strength, rating: FOOT_RATING + rating.round() as i32 }
    };
    let calibration = format!("{command} --games {games} --seed {seed}");
    let ladder = Ladder { calibration, rungs: array::from_fn(rung) };
    let file = format!("../players/ladders/{}.json", arena.game_id());
    let text = serde_json::to_string_pretty(&ladder)? + "\n";
    std::fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join(file), text)?;

    let is_fair = |pair: &[Rung]| (1..=LARGEST_STEP).contains(&(pair[1].rating - pair[0].rating));
    if !ladder.rungs.windows(2).all(is_fair) {
        Err(format!("a step is not from 1 to {LARGEST_STEP} Elo: try --refine, with another seed")
            .into())
    } else if novice > MOST_AGAINST_NOVICE || random < LEAST_AGAINST_RANDOM {
        Err("no strength is both gentle enough and better than chance".into())
    } else {
        Ok(())
    }
}

/// How many games a strength of a long ladder plays, in surveys too.
fn thorough(strength: Strength) -> usize {
    match f64::from(strength) {
        ..8.5 => 4000,
        ..9.2 => 1600,
        _ => 400,
    }
}

/// The strength at which scores against `novice` and `random` become too high.
fn find_foot(
    arena: &mut Arena,
    games: usize,
    is_too_strong: impl Fn([f64; 2]) -> bool,
) -> Outcome<f64> {
    const HALVINGS: u32 = 5;
    let (mut low, mut high) = (0.0, 2.0);
    for _ in 0..HALVINGS {
        let middle = f64::midpoint(low, high);
        let [novice, random] = against_simple_players(arena, strength(middle), games)?;
        eprintln!("{middle}: {novice:.3} against novice, {random:.3} against random");
        *(if is_too_strong([novice, random]) { &mut high } else { &mut low }) = middle;
    }
    Ok(strength(f64::midpoint(low, high)).into())
}

/// Its scores against `novice` and `random`.
fn against_simple_players(
    arena: &mut Arena,
    strength: Strength,
    games: usize,
) -> Outcome<[f64; 2]> {
    let mut score = |other| -> Outcome<f64> {
        let entrants = [Entrant::Engine(strength), Entrant::Simple(other)];
        Ok(arena.play_match(entrants, games)? / games as f64)
    };
    Ok([score(Baseline::Novice)?, score(Baseline::Random)?])
}

/// The size of a step, as a part of the first. People climb more slowly as they get better.
fn tapering_step(index: usize) -> f64 {
    const LAST: f64 = 0.7;
    1.0 - (1.0 - LAST) * index as f64 / (TOP - 1) as f64
}

/// The top steps are measured by the fewest games, and so are given the most room for error.
fn level_step(index: usize) -> f64 {
    if index + 4 < TOP { 1.0 } else { 0.85 }
}

/// Strengths from `foot` to the top, whose steps in Elo should be in the proportions of `step`.
fn spaced(rated: &[Rated], foot: f64, step: fn(usize) -> f64) -> [Strength; RUNGS as usize] {
    // A survey is small, and may put a rung below a weaker one.
    let mut floor = f64::MIN;
    let rising = |it: &Rated| {
        floor = it.rating.max(floor + 1.0);
        (floor, f64::from(it.strength))
    };
    let curve: Vec<_> = rated.iter().map(rising).collect();
    let base = interpolate(&curve.iter().map(|&(elo, it)| (it, elo)).collect::<Vec<_>>(), foot);
    let height = |rung: usize| (0..rung).map(step).sum::<f64>();
    array::from_fn(|rung| {
        strength(interpolate(&curve, base + (floor - base) * height(rung) / height(TOP)))
    })
}

fn strength(value: f64) -> Strength {
    Strength::new(value).expect("it lies between two strengths")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rungs_crowd_where_strength_counts_for_most() {
        let elo = |strength: f64| 30.0 * strength * strength;
        let rated = |it| Rated { strength: strength(it), rating: elo(it) - elo(0.5), games: 0 };
        let survey: Vec<_> = (1..=20).map(|half| rated(f64::from(half) / 2.0)).collect();
        let rungs = spaced(&survey, 0.5, tapering_step).map(f64::from);
        assert_eq!((rungs[0], rungs[TOP]), (0.5, 10.0));
        let step = |rung: usize| elo(rungs[rung + 1]) - elo(rungs[rung]);
        assert!((step(TOP - 1) / step(0) - 0.7).abs() < 0.03, "{rungs:?}");
        assert_eq!(f64::from(spaced(&survey, 2.0, level_step)[0]), 2.0);
    }
}
