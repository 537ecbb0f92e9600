//! Standard input and output, without the panics of `println!`.

use std::fmt::Display;
use std::io::{self, BufRead, ErrorKind, Read, Write};

use parlour_games::Problem;

use crate::players;

/// The longest line that is read from a person or a program.
const LONGEST_LINE: u64 = 2 << 20;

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
        Err(error) if error.kind() == ErrorKind::BrokenPipe => players::exit(0),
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

pub(crate) fn read_line(from: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    match from.take(LONGEST_LINE).read_until(b'\n', &mut bytes)? as u64 {
        0 => Ok(None),
        LONGEST_LINE => Err(ErrorKind::FileTooLarge.into()),
        _ => Ok(Some(
            String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned(),
        )),
    }
}

pub(crate) fn cannot_read(path: impl Display, error: &io::Error) -> Problem {
    Problem::new("cli.cannot-read").with("path", path).because(cause(error))
}

pub(crate) fn cannot_write(path: impl Display, error: &io::Error) -> Problem {
    Problem::new("cli.cannot-write").with("path", path).because(cause(error))
}

pub(crate) fn cause(error: &io::Error) -> Problem {
    match error.kind() {
        ErrorKind::NotFound => Problem::new("cli.io.not-found"),
        ErrorKind::PermissionDenied => Problem::new("cli.io.denied"),
        ErrorKind::IsADirectory => Problem::new("cli.io.folder"),
        ErrorKind::AlreadyExists => Problem::new("cli.io.exists"),
        ErrorKind::FileTooLarge => Problem::new("cli.io.too-long"),
        _ => Problem::new("cli.io.other").with("detail", error),
    }
}
