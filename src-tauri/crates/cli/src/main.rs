//! `parlour-cli`: Parlour's games, records and computer players in a terminal.

mod commands;
mod console;
mod language;
mod players;
mod source;
mod usage;
mod values;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;
use parlour_games::Problem;

use crate::commands::CommandLine;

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
    match CommandLine::try_parse_from(words) {
        Ok(command_line) => command_line.run(),
        Err(error) if error.use_stderr() => Err(usage::problem(&error, words)),
        Err(help) => console::print(help.to_string().trim_end()),
    }
}
