//! PlayOK's links to a game of Gomoku, which may carry it. A link is never fetched.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use parlour_games::{GameSpec, Problem};
use percent_encoding::percent_decode_str;

use crate::draft::Draft;
use crate::scanner::{Scanner, at_line};
use crate::{encoding, text};

const ADDRESS: &str = "playok.com/";
const QUERY: &str = "g=gm";
/// What a link that has only moves leaves unsaid.
const TAGS: &str = r#"[Site "PlayOK"][GameType "61,15"]"#;

pub(crate) fn is_in(text: &str) -> bool {
    text.to_ascii_lowercase().contains(ADDRESS)
}

/// What follows `g=gm`, if it is moves after `+` or a record after `.`, and not a game's number.
fn payload(line: &str) -> Option<&str> {
    let lower = line.to_ascii_lowercase();
    let address = lower.find(ADDRESS)?;
    let rest = &line[address + lower[address..].find(QUERY)? + QUERY.len()..];
    rest.split(['#', '&', ' ', ')', '>', '"']).next().filter(|it| it.starts_with(['+', '.', '%']))
}

pub(crate) fn begins(scanner: &Scanner) -> bool {
    // A tag may hold a link to its own game.
    scanner.peek() != Some('[') && payload(&scanner.line_start()).is_some()
}

pub(crate) fn read(scanner: &mut Scanner, given: Option<&GameSpec>) -> Result<Draft, Problem> {
    let (number, line) = scanner.take_line().unwrap_or_default();
    let payload = percent_decode_str(payload(line).unwrap_or_default()).decode_utf8_lossy();
    let record = match payload.strip_prefix('.') {
        Some(base64) => unpack(base64).ok_or_else(|| Problem::new("records.bad-link")),
        None => Ok(format!("{TAGS} {}", payload.replace('+', " "))),
    };
    let record = record.map_err(|problem| at_line(number, problem))?;
    text::read(&mut Scanner::from_line(record.trim_start(), number), given)
}

/// Takes either of Base64's alphabets.
fn unpack(base64: &str) -> Option<String> {
    let standard = base64.trim_end_matches('=').replace('-', "+").replace('_', "/");
    let bytes = STANDARD_NO_PAD.decode(standard).ok()?;
    let record = encoding::decode(&bytes, None).ok()?.replace('\r', "");
    text::begins(&Scanner::new(record.trim_start())).then_some(record)
}
