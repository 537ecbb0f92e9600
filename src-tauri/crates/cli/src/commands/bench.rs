use std::sync::atomic::AtomicBool;
use std::time::Duration;

use parlour_games::{GameSpec, Position, Problem};
use parlour_search::{Engine, Progress, Request, plain_uct};
use serde_json::json;

use crate::args;
use crate::console::print;
use crate::language::say;
use crate::players::think;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct Args {
    /// The game and its options
    #[arg(long)]
    game: GameSpec,
    /// Plain UCT, with one random playout to the end per iteration
    #[arg(long)]
    plain: bool,
    /// How long to search
    #[arg(long, value_name = "MS", default_value = "1000", value_parser = args::time)]
    time: u64,
    /// How many threads search
    #[arg(long, value_name = "N", default_value = "1", value_parser = args::threads)]
    threads: usize,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> Result<(), Problem> {
    let start = Position::new(&args.game);
    let time = Some(Duration::from_millis(args.time));
    let request = Request { time, threads: args.threads, ..Request::default() };
    let report = if args.plain {
        plain_uct(&start, &request, &AtomicBool::new(false))?
    } else {
        think(&mut Engine::new(Engine::DEFAULT_MEMORY), &start, &request)?
    };
    let Progress { iterations, elapsed_ms, .. } = report.totals;
    let rate = iterations * 1000 / elapsed_ms.max(1);
    if args.json {
        print(
            json!({ "iterations_per_second": rate, "iterations": iterations, "elapsed_ms": elapsed_ms }),
        )
    } else {
        print(say(
            "cli.bench",
            &[("rate", &rate), ("iterations", &iterations), ("ms", &elapsed_ms)],
        ))
    }
}
