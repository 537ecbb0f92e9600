//! `parlour-cli`: Parlour's games, records and computer players in a terminal.

mod args;
mod commands;
mod console;
mod gomocup;
mod language;
mod matches;
mod players;
mod source;
mod usage;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;
use parlour_games::Problem;

use crate::args::{Args, Command};

const BAD_INPUT: u8 = 2;

fn main() -> ExitCode {
    let mut words: Vec<_> = std::env::args_os().collect();
    // Gomocup managers start a program whose name begins so, and give it no command.
    let name = words.first().and_then(|path| Path::new(path).file_name()).unwrap_or_default();
    if words.len() == 1 && name.to_string_lossy().to_ascii_lowercase().starts_with("pbrain-") {
        words.push("gomocup".into());
    }
    language::choose(&words);
    match run(&words) {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            console::note(format_args!("parlour-cli: {}", language::explain(&problem)));
            ExitCode::from(BAD_INPUT)
        }
    }
}

fn run(words: &[OsString]) -> Result<(), Problem> {
    let args = match Args::try_parse_from(words) {
        Ok(args) => args,
        Err(error) if error.use_stderr() => return Err(usage::problem(&error, words)),
        Err(help) => return console::print(help.to_string().trim_end()),
    };
    match args.command {
        Command::Games(args) => commands::games::run(&args),
        Command::Show(args) => commands::show::run(&args),
        Command::Perft(args) => commands::perft::run(&args),
        Command::Best(args) => commands::best::run(&args),
        Command::Play(args) => commands::play::run(&args),
        Command::Match(args) => matches::run(&args),
        Command::Bench(args) => commands::bench::run(&args),
        Command::Convert(args) => commands::convert::run(&args),
        Command::Review(args) => commands::review::run(&args),
        Command::Serve(args) => commands::serve::run(&args),
        Command::Engine(flags) => commands::engine::run(&flags),
        Command::Gomocup(flags) => gomocup::brain::run(&flags),
    }
}
