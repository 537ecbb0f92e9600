//! Piskvork's `.psq`: a header, a stone a line, then perhaps the players, an error code and the league.

use parlour_games::{GameSpec, Problem};

use crate::draft::Draft;
use crate::scanner::{Scanner, at_line, plain, unexpected};
use crate::stated_result::StatedResult;
use crate::{Record, Tree, from_top, rule_sets};

const SIGNATURE: &str = "piskvorky";
const NAMELESS: &str = "?";
/// The header's second field is the cursor's place, from 1. With none, as only Parlour writes it,
/// the result 0 is an unfinished game and not a draw.
const NO_CURSOR: &str = "0:0";

pub(crate) fn begins(scanner: &Scanner) -> bool {
    if !scanner.sees(SIGNATURE) {
        return false;
    }
    let line = plain(&scanner.line_start());
    let rest = line.strip_prefix(SIGNATURE).unwrap_or_default().trim_start();
    rest.starts_with(|c: char| c.is_ascii_digit()) && rest.contains('x')
}

pub(crate) fn read(scanner: &mut Scanner, given: Option<&GameSpec>) -> Result<Draft, Problem> {
    let header = scanner.take_line().unwrap_or_default();
    let mut lines = std::iter::from_fn(|| {
        scanner.skip_space();
        (!begins(scanner)).then(|| scanner.take_line()).flatten()
    });
    let mut draft = Draft::default();
    draft.refusal = read_game(header, &mut lines, &mut draft, given).err();
    lines.for_each(drop);
    Ok(draft)
}

fn read_game<'a>(
    (header_line, header): (usize, &str),
    lines: impl Iterator<Item = (usize, &'a str)>,
    draft: &mut Draft,
    given: Option<&GameSpec>,
) -> Result<(), Problem> {
    let header = plain(header);
    let header: Vec<_> = header.trim_start_matches(SIGNATURE).split(',').map(str::trim).collect();
    let size = from_top::side(header[0], 'x').map_err(|problem| at_line(header_line, problem))?;
    let mut trailer = read_stones(lines, size, draft)?;

    let mut rule = rule_sets::NO_GOMOKU_RULE;
    let closing = |(at, &(line, text))| Some((at, line, result_and_league(text)?));
    if let Some((at, line, (result, league))) = trailer.iter().enumerate().rev().find_map(closing) {
        trailer.truncate(at);
        rule = rule_sets::gomoku_rule(&league).map_err(|problem| at_line(line, problem))?;
        // The digit counts from the end of a set opening, so it gives no colour. A game that stops
        // short was forfeited by the side to move.
        let stones = draft.words.nodes().len() - 1;
        draft.result = match result {
            0 if header.get(1) == Some(&NO_CURSOR) => None,
            0 => Some((StatedResult::DRAW, line)),
            _ => Some((StatedResult::win((stones + 1) % 2), line)),
        };
        draft.result_only_if_unfinished = true;
    }

    let error_code = trailer.iter().rposition(|(_, text)| plain(text).parse::<i64>().is_ok());
    let names = &trailer[..error_code.unwrap_or(trailer.len())];
    // Names come in pairs, so this one is a damaged last stone.
    let is_damaged = |(_, text): &&(usize, &str)| names.len() != 2 && !numbers(text).is_empty();
    if let Some(&(line, text)) = names.first().filter(is_damaged) {
        return Err(unexpected(line, text));
    }
    let first_seat = usize::from(header.get(2) == Some(&"1"));
    for (index, &(_, name)) in names.iter().take(2).enumerate().filter(|(_, it)| it.1 != NAMELESS) {
        draft.set_player(index ^ first_seat, name.to_owned());
    }
    rule_sets::gomoku(draft, size, rule, given)
}

/// Returns the lines after the stones.
fn read_stones<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
    size: usize,
    draft: &mut Draft,
) -> Result<Vec<(usize, &'a str)>, Problem> {
    let (mut last, mut trailer) = (Tree::ROOT, Vec::new());
    for (line, text) in lines {
        let [x, y, ..] = numbers(text)[..] else {
            trailer.push((line, text));
            continue;
        };
        // A damaged stone among the others must not pass for a player's name.
        if let Some(&(line, text)) = trailer.first() {
            return Err(unexpected(line, text));
        }
        let index = |number: i64| usize::try_from(number).ok()?.checked_sub(1);
        let point = index(x).zip(index(y)).and_then(|(x, y)| from_top::name(x, y, size));
        let off_board = || Problem::new("game.not-an-action").with("text", text);
        last = draft.push(last, point.ok_or_else(|| at_line(line, off_board()))?, line)?;
    }
    Ok(trailer)
}

/// The numbers that a line begins with.
fn numbers(line: &str) -> Vec<i64> {
    plain(line).split(',').map_while(|field| field.trim().parse().ok()).collect()
}

/// Reads a line such as `1,Freestyle`.
fn result_and_league(line: &str) -> Option<(i64, String)> {
    let league = plain(line).split(',').nth(1)?.trim().to_owned();
    match numbers(line)[..] {
        [result @ 0..=2] if league.starts_with(char::is_alphabetic) => Some((result, league)),
        _ => None,
    }
}

/// The main line alone. A win is kept only if the loser is to move, which is all the format can say.
pub(crate) fn write(record: &Record) -> Result<String, Problem> {
    let (size, moves) = (record.game.number("size") as usize, record.moves());
    let (cursor, result) = match record.outcome()?.map(|outcome| outcome.winner()) {
        Some(None) => ("1:1", 0),
        Some(Some(winner)) if winner != moves.len() % 2 => (NO_CURSOR, winner + 1),
        _ => (NO_CURSOR, 0),
    };
    let mut text = format!("Piskvorky {size}x{size}, {cursor}, 0\n");
    for (column, row) in moves.iter().filter_map(|step| from_top::place(step, size)) {
        text += &format!("{},{},0\n", column + 1, row + 1);
    }
    for seat in 0..2 {
        text += &format!("{}\n", name_line(record.player(seat)));
    }
    let rule = if record.game.word("rule") == "exact" { "Standard" } else { "Freestyle" };
    Ok(format!("{text}-1\n{result},{rule}\n"))
}

/// A name on one line, which can be taken for no other kind of line.
fn name_line(name: &str) -> String {
    let name = name.replace(char::is_control, " ");
    let folded = plain(&name);
    if folded.is_empty() {
        NAMELESS.to_owned()
    } else if !numbers(&name).is_empty() || folded.starts_with(SIGNATURE) {
        format!("_{name}")
    } else {
        name.trim().to_owned()
    }
}
