//! SGF, version 4, for Gomoku.

mod game_info;
mod syntax;
mod writer;

use encoding_rs::Encoding;
use parlour_games::{GameSpec, Problem, Seat};

pub(crate) use writer::write;

use crate::draft::Draft;
use crate::scanner::{Scanner, at_line, plain};
use crate::{NodeId, from_top, limits};
use syntax::{Property, Token};

const COLOURS: [&str; 2] = ["B", "W"];
/// The properties that are kept as tags, with the tags' names.
const TAGS: [(&str, &str); 5] =
    [("EV", "Event"), ("PC", "Site"), ("RO", "Round"), ("GN", "Name"), ("AN", "Annotator")];
/// The other properties of the whole game that are read, or that say nothing about it.
const GAME_INFO: [&str; 14] =
    ["AP", "CA", "DT", "FF", "GC", "GM", "HA", "KM", "PB", "PW", "RE", "RU", "ST", "SZ"];
/// The same, for one node.
const NODE_INFO: [&str; 7] = ["AB", "AW", "B", "C", "N", "PL", "W"];

pub(crate) fn begins(scanner: &Scanner) -> bool {
    scanner.sees("(;")
}

/// The encoding that an SGF file's `CA` names. It has to be found before the file can be decoded.
pub(crate) fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let tree =
        bytes.trim_ascii_start().strip_prefix(b"(")?.trim_ascii_start().strip_prefix(b";")?;
    // What follows the end of a value is a property, and not the text of a comment.
    let label = tree.split(|&byte| byte == b']').find_map(|property| {
        let (name, value) = property.trim_ascii_start().split_at_checked(3)?;
        name.eq_ignore_ascii_case(b"CA[").then_some(value)
    })?;
    // A file in which `CA` could be found is not in UTF-16, whatever it says.
    Encoding::for_label(label).map(Encoding::output_encoding)
}

pub(crate) fn read(scanner: &mut Scanner, given: Option<&GameSpec>) -> Result<Draft, Problem> {
    let tokens = syntax::game(scanner)?;
    let mut draft = Draft::default();
    draft.refusal = read_tree(&tokens, &mut draft, given).err();
    Ok(draft)
}

/// The end of a line of play.
#[derive(Clone, Copy, Default)]
struct LineEnd {
    word: NodeId,
    mover: Seat,
}

fn read_tree(tokens: &[Token], draft: &mut Draft, given: Option<&GameSpec>) -> Result<(), Problem> {
    let main_line = tokens.iter().take_while(|token| !matches!(token, Token::Close));
    let properties: Vec<_> = main_line.flat_map(Token::properties).collect();
    let size = game_info::read(&properties, draft, given)?;
    let (mut end, mut open) = (LineEnd::default(), Vec::new());
    for token in tokens {
        match token {
            Token::Open => open.push(end),
            Token::Close => {
                draft.last_word.get_or_insert(end.word);
                end = open.pop().unwrap_or_default();
            }
            Token::Node(node) => end = read_node(node, draft, end, size)?,
        }
    }
    limits::tree(&draft.words)
}

fn read_node(
    node: &[Property],
    draft: &mut Draft,
    mut end: LineEnd,
    size: usize,
) -> Result<LineEnd, Problem> {
    let values = |wanted: &'static str| {
        let named = node.iter().filter(move |property| property.name == wanted);
        named.flat_map(|property| property.values.iter().map(|value| (value, property.line)))
    };
    let mut place = |end: LineEnd, value: &str, line| {
        let point = point(value).and_then(|(column, row)| from_top::name(column, row, size));
        let point = point.ok_or_else(|| at_line(line, not_a_point(end.mover, value)))?;
        Ok::<_, Problem>(LineEnd { word: draft.push(end.word, point, line)?, mover: 1 - end.mover })
    };

    // Added stones are an opening if the sides could have played them in turn.
    let mut added = ["AB", "AW"].map(|name| {
        values(name).flat_map(|(value, line)| points(value).into_iter().map(move |it| (it, line)))
    });
    #[allow(clippy::while_let_on_iterator, reason = "each step takes from the other list")]
    while let Some((value, line)) = added[end.mover].next() {
        end = place(end, &value, line)?;
    }
    let unplayable = added[1 - end.mover].next().map(|(_, line)| line);
    if let Some(line) = unplayable.or_else(|| values("AE").next().map(|(_, line)| line)) {
        return Err(at_line(line, Problem::new("records.set-up").with("name", "AB, AW, AE")));
    }
    for Property { name, values, line } in node.iter().filter(|it| COLOURS.contains(&&*it.name)) {
        if name != COLOURS[end.mover] {
            let text = format_args!("{name}[{}]", values[0]);
            return Err(at_line(*line, Problem::new("records.out-of-turn").with("text", text)));
        }
        end = place(end, &values[0], *line)?;
    }
    for (comment, _) in values("N").chain(values("C")) {
        draft.words.append_comment(end.word, comment);
    }
    let on_main_line = draft.last_word.is_none();
    let is_game_info = |name: &str| GAME_INFO.contains(&name) || TAGS.iter().any(|it| it.0 == name);
    let is_kept = |name: &str| NODE_INFO.contains(&name) || on_main_line && is_game_info(name);
    node.iter().filter(|it| !is_kept(&it.name)).for_each(|it| draft.leave_out(&it.name));
    Ok(end)
}

/// A column and a row, from 0.
fn point(value: &str) -> Option<(usize, usize)> {
    match *plain(value).as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => {
            Some(((column - b'a').into(), (row - b'a').into()))
        }
        _ => None,
    }
}

/// Spells out a rectangle such as `hh:hi`. Any other value stands for itself.
fn points(value: &str) -> Vec<String> {
    let corners =
        plain(value).split_once(':').and_then(|(one, other)| point(one).zip(point(other)));
    let Some(((x1, y1), (x2, y2))) = corners else { return vec![value.to_owned()] };
    let letters = |a: usize, b: usize| (a.min(b)..=a.max(b)).map(|at| char::from(b'a' + at as u8));
    letters(y1, y2).flat_map(|row| letters(x1, x2).map(move |it| format!("{it}{row}"))).collect()
}

fn not_a_point(mover: Seat, value: &str) -> Problem {
    let written = format_args!("{}[{value}]", COLOURS[mover]);
    let problem = Problem::new("game.not-an-action").with("text", written);
    match &*plain(value) {
        "" | "tt" => Problem::new("records.pass").because(problem),
        _ => problem,
    }
}
