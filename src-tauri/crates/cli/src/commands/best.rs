use parlour_games::Problem;
use parlour_players::think;
use parlour_search::{Engine, Report};
use serde::Serialize;

use crate::console::{print, print_json};
use crate::players::PlayerFlags;
use crate::source::Source;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    player: PlayerFlags,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Best {
    action: String,
    iterations: u64,
    elapsed_ms: u64,
    value: f32,
    win_rate: f32,
    line: Vec<String>,
    proven: bool,
}

pub(crate) fn run(args: &Args) -> Result<(), Problem> {
    let mut engine = Engine::new(Engine::DEFAULT_MEMORY);
    let position = args.source.position()?;
    let Report { action, line, proven, totals, .. } =
        think(&mut engine, &position, &[], &args.player.request(position.spec().id()))?;
    if !args.json {
        return print(action);
    }
    print_json(&Best {
        action,
        iterations: totals.iterations,
        elapsed_ms: totals.elapsed_ms,
        value: totals.value,
        win_rate: totals.win_rate,
        line,
        proven,
    })
}
