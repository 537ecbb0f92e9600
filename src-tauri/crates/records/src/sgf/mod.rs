//! SGF, version 4, for Gomoku.

mod syntax;
mod writer;

use encoding_rs::Encoding;
use parlour_games::{GameSpec, Problem, Seat, Seats};

pub(crate) use writer::write;

use crate::draft::Draft;
use crate::ending::Ending;
use crate::scanner::{Scanner, at_line, plain, unclosed};
use crate::{NodeId, Tree, from_top, limits, rule_sets};
use syntax::{Property, Token};

const COLOURS: [&str; 2] = ["B", "W"];
/// The properties that are kept as tags, with the tags' names.
const TAGS: [(&str, &str); 5] =
    [("EV", "Event"), ("PC", "Site"), ("RO", "Round"), ("GN", "Name"), ("AN", "Annotator")];

pub(crate) fn begins(scanner: &Scanner) -> bool {
    scanner.sees("(;")
}

/// The encoding that a file's `CA` names. It has to be found before the file can be decoded.
pub(crate) fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = bytes.windows(3).position(|window| window.eq_ignore_ascii_case(b"CA["))? + 3;
    Encoding::for_label(bytes[start..].split(|&byte| byte == b']').next()?)
}

pub(crate) fn read(mut scanner: Scanner, given: Option<&GameSpec>) -> Result<Vec<Draft>, Problem> {
    let mut drafts = Vec::new();
    loop {
        scanner.skip_space();
        if begins(&scanner) {
            limits::games(drafts.len() + 1)?;
            drafts.push(read_game(&mut scanner, given)?);
        } else if scanner.take_line().is_none() {
            return Ok(drafts);
        }
    }
}

/// The end of a line of play.
#[derive(Clone, Copy, Default)]
struct Tip {
    word: NodeId,
    mover: Seat,
}

fn read_game(scanner: &mut Scanner, given: Option<&GameSpec>) -> Result<Draft, Problem> {
    let (mut draft, mut size, mut tip) = (Draft::default(), None, Tip::default());
    let mut open = Vec::new();
    loop {
        let line = scanner.line();
        match syntax::next(scanner)? {
            Some(Token::Open) => {
                limits::steps(open.len() + 1)?;
                open.push((tip, line));
            }
            Some(Token::Close) => {
                draft.last_word.get_or_insert(tip.word);
                tip = open.pop().unwrap_or_default().0;
            }
            Some(Token::Node(node)) => {
                let size = match size {
                    Some(size) => size,
                    None => *size.insert(read_root(&node, &mut draft, given)?),
                };
                tip = read_node(&node, &mut draft, tip, size)?;
            }
            None => return Err(unclosed(open.pop().unwrap_or_default().1, '(')),
        }
        if open.is_empty() {
            return limits::tree(&draft.words).map(|()| draft);
        }
    }
}

/// Takes in what the first node says of the whole game, and returns the board's size.
fn read_root(
    node: &[Property],
    draft: &mut Draft,
    given: Option<&GameSpec>,
) -> Result<usize, Problem> {
    let has = |name| node.iter().any(|property| property.name == name);
    let given_size =
        given.filter(|game| game.id() == rule_sets::GOMOKU).map(|it| it.number("size"));
    let mut size = given_size.map_or(rule_sets::USUAL_GOMOKU_SIZE, |size| size as usize);
    let mut rule = None;
    for Property { name, values, line } in node {
        let value = &values[0];
        let placed = |problem| at_line(*line, problem);
        match &**name {
            "GM" if plain(value) == "1" => return Err(placed(rule_sets::unplayed("Go"))),
            "GM" if plain(value) != "4" => {
                return Err(placed(rule_sets::unplayed(&format!("GM[{value}]"))));
            }
            // Without GM a file is Go by the standard, but only komi or a handicap shows it.
            "KM" | "HA" if !has("GM") => return Err(placed(rule_sets::unplayed("Go"))),
            "SZ" => size = from_top::side(&plain(value), ':').map_err(placed)?,
            "RU" => rule = rule_sets::gomoku_rule(value).map_err(placed)?,
            "PB" => draft.set_player(0, value.clone()),
            "PW" => draft.set_player(1, value.clone()),
            "DT" => draft.set_date(value),
            "RE" => draft.ending = result(&plain(value)).map(|ending| (ending, *line)),
            "GC" => draft.words.append_comment(Tree::ROOT, value),
            _ => {
                let tag = TAGS.iter().find(|(property, _)| property == name);
                draft.tags.extend(tag.map(|&(_, tag)| (tag.to_owned(), value.clone())));
            }
        }
    }
    rule_sets::gomoku(draft, size, rule, given).map(|()| size)
}

fn result(text: &str) -> Option<Ending> {
    if matches!(text, "0" | "draw" | "jigo") {
        return Some(Ending::DRAW);
    }
    let (colour, how) = text.split_once('+')?;
    let winner = COLOURS.iter().position(|known| known.eq_ignore_ascii_case(colour.trim()))?;
    let on_time = how.trim().starts_with('t');
    Some(Ending { leaders: Seats::only(winner), on_time, ..Ending::DRAW })
}

fn read_node(
    node: &[Property],
    draft: &mut Draft,
    mut tip: Tip,
    size: usize,
) -> Result<Tip, Problem> {
    let values = |wanted: &'static str| {
        let named = node.iter().filter(move |property| property.name == wanted);
        named.flat_map(|property| property.values.iter().map(|value| (value, property.line)))
    };
    let mut place = |tip: Tip, value: &str, line| {
        let point = match *plain(value).as_bytes() {
            [column @ b'a'..=b'z', row @ b'a'..=b'z'] => {
                from_top::name((column - b'a').into(), (row - b'a').into(), size)
            }
            _ => None,
        };
        let written = format_args!("{}[{value}]", COLOURS[tip.mover]);
        let off_board = || at_line(line, Problem::new("game.not-an-action").with("text", written));
        let word = draft.push(tip.word, point.ok_or_else(off_board)?, line)?;
        Ok::<_, Problem>(Tip { word, mover: 1 - tip.mover })
    };

    // Added stones are an opening if the sides could have played them in turn.
    let mut added = [values("AB"), values("AW")];
    #[allow(clippy::while_let_on_iterator, reason = "each step takes from the other list")]
    while let Some((value, line)) = added[tip.mover].next() {
        tip = place(tip, value, line)?;
    }
    if let Some((_, line)) = added[1 - tip.mover].next().or_else(|| values("AE").next()) {
        return Err(at_line(line, Problem::new("records.set-up").with("name", "AB, AW, AE")));
    }
    for Property { name, values, line } in node.iter().filter(|it| COLOURS.contains(&&*it.name)) {
        if name != COLOURS[tip.mover] {
            let text = format_args!("{name}[{}]", values[0]);
            return Err(at_line(*line, Problem::new("records.out-of-turn").with("text", text)));
        }
        tip = place(tip, &values[0], *line)?;
    }
    values("C").for_each(|(comment, _)| draft.words.append_comment(tip.word, comment));
    Ok(tip)
}
