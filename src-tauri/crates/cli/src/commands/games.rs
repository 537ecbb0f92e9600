use parlour_games::{Problem, games};
use serde_json::json;

use crate::console::print;
use crate::language::{say, title};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> Result<(), Problem> {
    if args.json {
        return print(json!(games().collect::<Vec<_>>()));
    }
    for game in games() {
        print(format_args!("{:<14}{}", game.id, title(game.id)))?;
        for option in game.options {
            let values =
                say("cli.option", &[("values", &option.values), ("default", &option.default)]);
            print(format_args!("  {:<12}{values}", option.name))?;
        }
    }
    Ok(())
}
