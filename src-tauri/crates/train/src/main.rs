//! `cargo run --release -p parlour-train -- --help`
//!
//! Every search here has a seed and a budget of iterations, so a run gives the same figures on any
//! machine, however busy it is.

mod arena;
mod calibrate;
mod elo;
mod rate;
mod simulate;

use clap::{Parser, Subcommand};
use parlour_games::GameSpec;

use crate::arena::{Arena, Outcome};

#[derive(Parser)]
struct Args {
    /// A game for two
    game: GameSpec,
    #[arg(long, global = true, default_value = "1")]
    seed: u64,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Chooses and rates the game's twenty rungs, and rewrites its file in `players/ladders`
    Calibrate(calibrate::Args),
    /// Rates strengths against each other
    Rate(rate::Args),
    /// Lets engines of hidden strengths play under Match my level
    Simulate(simulate::Args),
}

fn main() -> Outcome {
    let Args { command, game, seed } = Args::parse();
    let mut arena = Arena::new(&game, seed)?;
    match command {
        Command::Calibrate(args) => calibrate::run(&mut arena, &args),
        Command::Rate(args) => rate::run(&mut arena, &args),
        Command::Simulate(args) => simulate::run(&arena, &args),
    }
}
