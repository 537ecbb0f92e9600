//! The moves of a text record, with their comments, variations and closing result.

use parlour_games::Problem;

use super::{enclosed, tags};
use crate::draft::Draft;
use crate::ending::Ending;
use crate::scanner::{Scanner, plain, unclosed, unexpected};
use crate::{NodeId, Tree, limits};

struct Variation {
    /// The word that it replaces, after which the outer line goes on.
    replaces: NodeId,
    line: usize,
    /// Comments that stand before its first word, until there is one.
    preface: Option<Vec<String>>,
}

/// Reads up to a result, the next game's tags or the end. A number with no dot after it is a move
/// if `numbers_are_points`.
pub(super) fn read(
    scanner: &mut Scanner,
    draft: &mut Draft,
    numbers_are_points: bool,
) -> Result<(), Problem> {
    let mut open: Vec<Variation> = Vec::new();
    let mut last = Tree::ROOT;
    loop {
        scanner.take_while(is_separator);
        let line = scanner.line();
        let preface = open.last_mut().and_then(|variation| variation.preface.as_mut());
        match scanner.peek() {
            None => {
                return open.pop().map_or(Ok(()), |variation| Err(unclosed(variation.line, '(')));
            }
            Some('[') if tags::begins(scanner) => {
                return open.pop().map_or(Ok(()), |variation| Err(unclosed(variation.line, '(')));
            }
            Some('{') => {
                let comment = enclosed(scanner, '}', |_| true)?;
                match preface {
                    Some(preface) => preface.push(comment),
                    None => draft.words.append_comment(last, &comment),
                }
            }
            Some('(') => {
                limits::depth(open.len() + 1)?;
                let parent = draft.words[last]
                    .parent()
                    .filter(|_| open.last().is_none_or(|v| v.preface.is_none()));
                open.push(Variation { replaces: last, line, preface: Some(Vec::new()) });
                last = parent.ok_or_else(|| unexpected(line, '('))?;
                scanner.take();
            }
            Some(')') => {
                let variation = open.pop().ok_or_else(|| unexpected(line, ')'))?;
                last = variation.replaces;
                // Brackets with only a comment in them still say something.
                for comment in variation.preface.into_iter().flatten() {
                    draft.words.append_comment(last, &comment);
                }
                scanner.take();
            }
            Some(mark @ ('[' | ']' | '}')) => return Err(unexpected(line, mark)),
            Some(_) => match token(scanner, numbers_are_points, open.is_empty()) {
                Token::Result(ending) if open.is_empty() => {
                    draft.ending = ending.map(|ending| (ending, line));
                    return closing_comments(scanner, draft, last);
                }
                Token::Result(_) | Token::Ignored => {}
                Token::Word(word) => {
                    last = draft.push(last, word, line)?;
                    for comment in
                        open.last_mut().and_then(|v| v.preface.take()).into_iter().flatten()
                    {
                        draft.words.append_comment(last, &comment);
                    }
                }
            },
        }
    }
}

enum Token {
    Word(String),
    /// `None` is `*`.
    Result(Option<Ending>),
    /// A move number, or a mark such as `!?` or `$1`.
    Ignored,
}

fn token(scanner: &mut Scanner, numbers_are_points: bool, on_main_line: bool) -> Token {
    if scanner.eat('*') {
        return Token::Result(None);
    }
    if scanner.sees("0.5-0.5") {
        scanner.take_while(|c| "0.5-".contains(c));
        return Token::Result(Some(Ending::DRAW));
    }
    let mut after_number = scanner.clone();
    let numbered = !after_number.take_while(|c| c.is_ascii_digit()).is_empty();
    if numbered && (after_number.eat('.') || on_main_line && after_number.eat(')')) {
        *scanner = after_number;
        return Token::Ignored;
    }
    let word = plain(scanner.take_while(|c| !is_separator(c) && !"{}()[]*".contains(c)));
    let word = word.trim_end_matches(['!', '?']);
    let is_number = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    match Ending::parse(word) {
        Some(ending) => Token::Result(Some(ending)),
        None if word.is_empty() || word.strip_prefix('$').is_some_and(is_number) => Token::Ignored,
        None if !numbers_are_points && is_number(word.trim_end_matches(':')) => Token::Ignored,
        None => Token::Word(word.to_owned()),
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;.".contains(c)
}

fn closing_comments(scanner: &mut Scanner, draft: &mut Draft, last: NodeId) -> Result<(), Problem> {
    while scanner.sees("{") {
        scanner.skip_space();
        draft.words.append_comment(last, &enclosed(scanner, '}', |_| true)?);
    }
    Ok(())
}
