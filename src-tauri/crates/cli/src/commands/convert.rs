use parlour_games::Problem;
use parlour_records::Format;

use crate::source::Source;
use crate::{args, console};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    source: Source,
    /// text, json, sgf, psq or ninechess
    #[arg(long, value_name = "FORMAT", value_parser = format)]
    to: Format,
}

fn format(name: &str) -> Result<Format, Problem> {
    args::one_of(name, &Format::ALL.map(|format| (format.name(), format)))
}

pub(crate) fn run(args: &Args) -> Result<(), Problem> {
    console::print_part(parlour_records::write(&args.source.record()?, args.to)?)
}
