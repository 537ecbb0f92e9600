//! SGF's brackets, nodes and properties, whatever the game.

use parlour_games::Problem;

use crate::scanner::{Scanner, fold, plain, unclosed, unexpected};

pub(super) enum Token {
    Open,
    Close,
    Node(Vec<Property>),
}

pub(super) struct Property {
    /// In capitals.
    pub name: String,
    /// At least one.
    pub values: Vec<String>,
    pub line: usize,
}

/// `None` at the end of the text.
pub(super) fn next(scanner: &mut Scanner) -> Result<Option<Token>, Problem> {
    scanner.skip_space();
    let line = scanner.line();
    match scanner.take().map(fold) {
        None => Ok(None),
        Some('(') => Ok(Some(Token::Open)),
        Some(')') => Ok(Some(Token::Close)),
        Some(';') => node(scanner).map(|properties| Some(Token::Node(properties))),
        Some(other) => Err(unexpected(line, other)),
    }
}

fn node(scanner: &mut Scanner) -> Result<Vec<Property>, Problem> {
    let mut properties = Vec::new();
    loop {
        scanner.skip_space();
        let line = scanner.line();
        let written = scanner.take_while(|c| c.is_ascii_alphabetic());
        if written.is_empty() {
            return Ok(properties);
        }
        let mut values = Vec::new();
        while scanner.sees("[") {
            scanner.skip_space();
            values.push(value(scanner)?);
        }
        if values.is_empty() {
            return Err(unexpected(line, written));
        }
        properties.push(Property { name: name(written), values, line });
    }
}

/// Old files spell names out, as in `AddBlack`, and then only the capitals count.
fn name(written: &str) -> String {
    let capitals: String = written.chars().map(fold).filter(char::is_ascii_uppercase).collect();
    let is_spelled_out = written.chars().count() > 2 && !capitals.is_empty();
    if is_spelled_out { capitals } else { plain(written).to_ascii_uppercase() }
}

/// Inside ASCII brackets, full-width ones are ordinary text.
fn value(scanner: &mut Scanner) -> Result<String, Problem> {
    let line = scanner.line();
    let opening = scanner.take().unwrap_or('[');
    let mut text = String::new();
    loop {
        match scanner.take().ok_or_else(|| unclosed(line, opening))? {
            '\\' => text.extend(scanner.take().filter(|&escaped| escaped != '\n')),
            c if c == ']' || !opening.is_ascii() && fold(c) == ']' => return Ok(text),
            c => text.push(c),
        }
    }
}

pub(super) fn property(name: &str, value: &str) -> String {
    format!("{name}[{}]", value.replace('\\', r"\\").replace(']', r"\]"))
}
