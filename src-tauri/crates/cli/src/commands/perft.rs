use parlour_games::Problem;

use crate::source::Source;
use crate::{console, values};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    source: Source,
    /// The number of actions
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = values::number::<0, 64>)]
    depth: u64,
}

pub(crate) fn run(args: &Args) -> Result<(), Problem> {
    console::print(args.source.position()?.perft(args.depth as u32))
}
