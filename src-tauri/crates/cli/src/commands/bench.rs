use std::time::Duration;

use parlour_games::{GameSpec, Position, Problem};
use parlour_players::{Baseline, Bot, think};
use parlour_search::{Engine, Progress, Request};
use serde_json::json;

use crate::console::print;
use crate::language::say;
use crate::values;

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
    #[arg(long, value_name = "MS", default_value = "1000", value_parser = values::time)]
    time: u64,
    /// How many threads search
    #[arg(long, value_name = "N", default_value = "1", value_parser = values::threads)]
    threads: usize,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> Result<(), Problem> {
    let start = Position::new(&args.game);
    let time = Some(Duration::from_millis(args.time));
    let request = Request { time, threads: args.threads, ..Request::default() };
    let bot: &mut dyn Bot = match args.plain {
        true => &mut Baseline::PlainUct,
        false => &mut Engine::new(Engine::DEFAULT_MEMORY),
    };
    let Progress { iterations, elapsed_ms, .. } = think(bot, &start, &[], &request)?.totals;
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
