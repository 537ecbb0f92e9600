//! Rates the ten strengths of a game: each plays the two below it, and one Elo fit covers all.
//!
//! `cargo run --release -p parlour-search --example ladder -- GAME`

use std::error::Error;
use std::num::NonZeroU32;
use std::sync::atomic::AtomicBool;

use clap::Parser;
use parlour_games::{GameSpec, Position, Problem};
use parlour_search::{Engine, Request};

#[derive(Parser)]
struct Args {
    /// A game for two
    game: GameSpec,
    /// How many games each pair of strengths plays
    #[arg(long, default_value = "40")]
    games: u64,
    /// The highest strength to rate
    #[arg(long, default_value = "10")]
    top: u8,
    /// Full strength has no budget of its own, so it is given this one
    #[arg(long, default_value = "32000")]
    iterations: u64,
}

/// Two strengths, counted from 0, and the first one's points.
struct Pairing(usize, usize, f64);

fn main() -> Result<(), Box<dyn Error>> {
    let args = Args::parse();
    let mut pairings = Vec::new();
    for high in 2..=args.top {
        for low in high.saturating_sub(2).max(1)..high {
            let points = (0..args.games).map(|seed| play(&args, [high, low], seed));
            let points = points.sum::<Result<f64, _>>()?;
            eprintln!("{high} against {low}: {points} of {}", args.games);
            pairings.push(Pairing(usize::from(high - 1), usize::from(low - 1), points));
        }
    }
    let ratings = fit(&pairings, args.top.into(), args.games as f64);
    let steps: Vec<_> =
        ratings.windows(2).map(|pair| format!("{:+.0}", pair[1] - pair[0])).collect();
    println!("{}: {}", args.game, steps.join(" "));
    Ok(())
}

/// The first strength's points. An odd seed swaps the seats of the game before.
fn play(args: &Args, strengths: [u8; 2], seed: u64) -> Result<f64, Problem> {
    let mut position = Position::with_limit(&args.game, NonZeroU32::new(400));
    let mut engine = Engine::new(Engine::DEFAULT_MEMORY);
    let seat = seed as usize % 2;
    while let Some(mover) = position.status().mover() {
        let is_opening = position.turns() < 4;
        let strength = if is_opening { 4 } else { strengths[usize::from(mover != seat)] };
        let request = Request {
            strength,
            iterations: (strength == Request::FULL_STRENGTH).then_some(args.iterations),
            seed: Some(seed / 2 * 1000 + u64::from(position.turns())),
            ..Request::default()
        };
        let report = engine.think(&position, &request, &AtomicBool::new(false), &mut |_| {})?;
        position.play(&report.action)?;
    }
    let winner = position.status().outcome().and_then(|outcome| outcome.winner());
    Ok(winner.map_or(0.5, |winner| f64::from(winner == seat)))
}

/// Bradley and Terry's model, with a draw added to each pairing so that a clean sweep is finite.
fn fit(pairings: &[Pairing], players: usize, games: f64) -> Vec<f64> {
    let mut ratings = vec![0.0; players];
    for _ in 0..20_000 {
        for &Pairing(high, low, points) in pairings {
            let expected = 1.0 / (1.0 + 10_f64.powf((ratings[low] - ratings[high]) / 400.0));
            let error = (points + 0.5) / (games + 1.0) - expected;
            ratings[high] += 2.0 * error;
            ratings[low] -= 2.0 * error;
        }
    }
    ratings
}
