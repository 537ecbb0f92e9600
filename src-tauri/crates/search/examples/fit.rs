//! Fits one game's weights to self-play, and rewrites its file in `weights/`.
//!
//! `cargo run --release -p parlour-search --features fit --example fit -- --help`

use std::error::Error;
use std::path::Path;

use clap::Parser;
use parlour_games::GameSpec;
use parlour_search::fit::{self, Plan};

#[derive(Parser)]
struct Args {
    /// Rule sets of one game, which are played in turn
    #[arg(required = true)]
    games: Vec<GameSpec>,
    #[arg(long, default_value = "40")]
    generations: u32,
    /// How many positions a generation plays
    #[arg(long, default_value = "2000")]
    positions: usize,
    /// How many iterations search each, by the last generation
    #[arg(long, default_value = "800")]
    iterations: u64,
    /// The learning rate of the first generation
    #[arg(long, default_value = "0.02")]
    rate: f32,
    /// Start from zero, not from the present weights
    #[arg(long)]
    afresh: bool,
    #[arg(long, default_value = "1")]
    seed: u64,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Args { games, generations, positions, iterations, rate, afresh, seed } = Args::parse();
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("weights/{}.txt", games[0].id()));
    // The file keeps the arguments of every run since the weights were zero.
    let earlier = if afresh { String::new() } else { std::fs::read_to_string(&path)? };
    let mut text: String =
        earlier.split_inclusive('\n').take_while(|line| line.starts_with('#')).collect();
    text += &format!("# fit {}\n", std::env::args().skip(1).collect::<Vec<_>>().join(" "));

    let mut fitted = Vec::new();
    let plan = Plan { games, generations, positions, iterations, rate, afresh, seed };
    fit::run(&plan, &mut |report| {
        let [positions, actions] = report.loss;
        eprintln!("generation {}: positions {positions:.4}, actions {actions:.4}", report.number);
        fitted = report.weights.to_vec();
    })?;
    for row in fitted.chunks(12) {
        text += &row.iter().map(|weight| format!("{weight:.3}")).collect::<Vec<_>>().join(" ");
        text += "\n";
    }
    Ok(std::fs::write(path, text)?)
}
