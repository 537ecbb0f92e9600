//! Formats that Parlour does not read, told apart only so that a refusal can name them.

use parlour_games::Problem;

use crate::rule_sets;
use crate::scanner::Scanner;

const POINTS: u8 = 15 * 15;

fn named(format: &str) -> Problem {
    Problem::new("records.other-format").with("format", format)
}

/// A format that begins here, and whose lines could be taken for a comment or for moves.
pub(crate) fn text(scanner: &Scanner) -> Option<Problem> {
    let is_contest = |game| ["{[G]", "{G;"].iter().any(|it| scanner.sees(&it.replace('G', game)));
    if is_contest("c5") {
        Some(Problem::new("records.c5"))
    } else if is_contest("c6") {
        Some(rule_sets::unplayed("Connect6"))
    } else {
        let is_rif = scanner.peek() == Some('<') && scanner.line_start().contains("<database");
        is_rif.then(|| named("RenjuNet .rif"))
    }
}

/// Names a file in which no record was found. Most of these have no signature.
pub(crate) fn file(bytes: &[u8]) -> Option<Problem> {
    match bytes {
        [0xff, b'R', b'e', b'n', b'L', b'i', b'b', ..] => Some(named("RenLib .lib")),
        [count @ 1..=POINTS, points @ ..] if is_pos(*count, points) => Some(named("Yixin .pos")),
        _ => is_sav(bytes).then(|| named("Yixin .sav")),
    }
}

/// A count, and that many points, each different.
fn is_pos(count: u8, points: &[u8]) -> bool {
    let is_new_point = |at: usize| points[at] < POINTS && !points[..at].contains(&points[at]);
    usize::from(count) == points.len() && (0..points.len()).all(is_new_point)
}

/// The height, the width, a count, and that many pairs of numbers.
fn is_sav(bytes: &[u8]) -> bool {
    let words = str::from_utf8(bytes).unwrap_or_default().split_whitespace();
    match words.map(|word| word.parse().ok()).collect::<Option<Vec<u16>>>().as_deref() {
        Some([_, _, count, points @ ..]) => points.len() == 2 * usize::from(*count),
        _ => false,
    }
}
