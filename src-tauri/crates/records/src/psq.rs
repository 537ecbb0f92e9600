//! Piskvork's `.psq`: a header, a stone a line, then perhaps the players, an error code and the rule.

use parlour_games::{GameSpec, Problem};

use crate::draft::Draft;
use crate::scanner::{Scanner, at_line, plain, unexpected};
use crate::{Record, Tree, from_top, limits, rule_sets};

const SIGNATURE: &str = "piskvorky";
const NAMELESS: &str = "?";

pub(crate) fn begins(scanner: &Scanner) -> bool {
    let line = plain(&scanner.glance());
    let rest = line.strip_prefix(SIGNATURE).unwrap_or_default().trim_start();
    rest.starts_with(|c: char| c.is_ascii_digit()) && rest.contains('x')
}

pub(crate) fn read(mut scanner: Scanner, given: Option<&GameSpec>) -> Result<Vec<Draft>, Problem> {
    let mut drafts = Vec::new();
    while let Some((line, header)) = scanner.take_line() {
        limits::games(drafts.len() + 1)?;
        let header = plain(header);
        let fields: Vec<_> = header.trim_start_matches(SIGNATURE).split(',').collect();
        let size = from_top::side(fields[0], 'x').map_err(|problem| at_line(line, problem))?;
        let mut draft = read_game(&mut scanner, size, given)?;
        if fields.get(2).is_some_and(|first_player| first_player.trim() == "1") {
            draft.players.resize(2, String::new());
            draft.players.swap(0, 1);
        }
        drafts.push(draft);
    }
    Ok(drafts)
}

fn read_game(
    scanner: &mut Scanner,
    size: usize,
    given: Option<&GameSpec>,
) -> Result<Draft, Problem> {
    let (mut draft, mut last, mut rule) = (Draft::default(), Tree::ROOT, None);
    let mut first_other_line = None;
    loop {
        scanner.skip_space();
        let Some((line, text)) = (!begins(scanner)).then(|| scanner.take_line()).flatten() else {
            return rule_sets::gomoku(&mut draft, size, rule, given).map(|()| draft);
        };
        let folded = plain(text);
        let fields: Vec<_> = folded.split(',').map(str::trim).collect();
        let numbers: Vec<_> = fields.iter().map_while(|field| field.parse::<i64>().ok()).collect();
        match (&numbers[..], &fields[..]) {
            (&[x, y, ..], _) => {
                // A damaged stone among the others must not pass for a player's name.
                if let Some((line, text)) = first_other_line {
                    return Err(unexpected(line, text));
                }
                let index = |number: i64| usize::try_from(number).ok()?.checked_sub(1);
                let point = index(x).zip(index(y)).and_then(|(x, y)| from_top::name(x, y, size));
                let off_board = || Problem::new("game.not-an-action").with("text", text);
                last = draft.push(last, point.ok_or_else(|| at_line(line, off_board()))?, line)?;
                continue;
            }
            ([_], [_]) => {}
            ([_], [_, name, ..]) if name.starts_with(char::is_alphabetic) => {
                rule = rule_sets::gomoku_rule(name).map_err(|problem| at_line(line, problem))?;
            }
            ([_], _) => return Err(unexpected(line, text)),
            _ if draft.players.len() < 2 => {
                draft.players.push(if text == NAMELESS { String::new() } else { text.to_owned() });
            }
            _ => {}
        }
        first_other_line.get_or_insert((line, text));
    }
}

/// The main line alone. The format has no place for a resignation.
pub(crate) fn write(record: &Record) -> String {
    let size = record.game.number("size") as usize;
    let mut text = format!("Piskvorky {size}x{size}, 0:0, 0\n");
    for (column, row) in record.moves().into_iter().filter_map(|it| from_top::place(it, size)) {
        text += &format!("{},{},0\n", column + 1, row + 1);
    }
    for seat in 0..2 {
        text += &format!("{}\n", name_line(record.player(seat)));
    }
    let rule = if record.game.word("rule") == "exact" { "Standard" } else { "Freestyle" };
    format!("{text}-1\n0,{rule}\n")
}

/// A name on one line, which can be taken for no other kind of line.
fn name_line(name: &str) -> String {
    let name = name.replace(char::is_control, " ");
    let folded = plain(&name);
    let first_field = folded.split(',').next().unwrap_or_default().trim();
    if folded.is_empty() {
        NAMELESS.to_owned()
    } else if first_field.parse::<i64>().is_ok() || folded.starts_with(SIGNATURE) {
        format!("_{name}")
    } else {
        name.trim().to_owned()
    }
}
