//! Lines of text from a person or a program.

use std::io::{self, BufRead, ErrorKind, Read};

use parlour_games::Problem;

const LONGEST_LINE: u64 = 2 << 20;

/// The next line, trimmed, or `None` at the end.
pub fn read_line(from: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    match from.take(LONGEST_LINE).read_until(b'\n', &mut bytes)? as u64 {
        0 => Ok(None),
        LONGEST_LINE => Err(ErrorKind::FileTooLarge.into()),
        _ => Ok(Some(
            String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned(),
        )),
    }
}

/// Why something could not be read, written or started.
pub fn io_cause(error: &io::Error) -> Problem {
    match error.kind() {
        ErrorKind::NotFound => Problem::new("cli.io.not-found"),
        ErrorKind::PermissionDenied => Problem::new("cli.io.denied"),
        ErrorKind::IsADirectory => Problem::new("cli.io.folder"),
        ErrorKind::AlreadyExists => Problem::new("cli.io.exists"),
        ErrorKind::FileTooLarge => Problem::new("cli.io.too-long"),
        _ => Problem::new("cli.io.other").with("detail", error),
    }
}
