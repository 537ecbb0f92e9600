//! Standard input and output, without the panics of `println!`.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use parlour_games::Problem;
use parlour_players::{exit, io_cause, read_line};

pub(crate) fn print(line: impl Display) -> Result<(), Problem> {
    print_part(format_args!("{line}\n"))
}

pub(crate) fn print_json(value: &impl serde::Serialize) -> Result<(), Problem> {
    print(serde_json::to_string(value).expect("results are plain data"))
}

/// Prints at once. If nobody is reading any more, there is nothing left to do but end.
pub(crate) fn print_part(text: impl Display) -> Result<(), Problem> {
    let mut out = io::stdout().lock();
    match write!(out, "{text}").and_then(|()| out.flush()) {
        Ok(()) => Ok(()),
        Err(error) if error.kind() == ErrorKind::BrokenPipe => exit(0),
        Err(error) => Err(cannot_write("stdout", &error)),
    }
}

/// Prints to stderr, if it can.
pub(crate) fn note(line: impl Display) {
    writeln!(io::stderr(), "{line}").ok();
}

/// The next line of stdin, trimmed, or `None` at its end.
pub(crate) fn input() -> Result<Option<String>, Problem> {
    read_line(&mut io::stdin().lock()).map_err(|error| cannot_read("stdin", &error))
}

pub(crate) fn cannot_read(path: impl Display, error: &io::Error) -> Problem {
    Problem::new("cli.cannot-read").with("path", path).because(io_cause(error))
}

pub(crate) fn cannot_write(path: impl Display, error: &io::Error) -> Problem {
    Problem::new("cli.cannot-write").with("path", path).because(io_cause(error))
}
