//! Which rules to try for another program's record.

use parlour_games::gomoku::MAX_SIZE;
use parlour_games::{GameInfo, GameSpec, OptionValues, Problem, games};

use crate::draft::Draft;

pub(crate) const MORRIS: &str = "morris";
pub(crate) const GOMOKU: &str = "gomoku";
pub(crate) const USUAL_GOMOKU_SIZE: usize = 15;

const MORRIS_RULES: [&str; 4] = ["nine-mens", "cheng-san", "da-san", "nine-chess"];
const GOMOKU_RULES: [&str; 2] = ["freestyle", "exact"];

/// What a file says of its rules.
#[derive(Clone, Copy)]
pub(crate) enum Stated {
    Exactly(&'static str),
    /// Nothing, and these are its program's default.
    Likely(&'static str),
}

impl Stated {
    /// The rules to try, in order, and whether they are a guess.
    fn choices<'a>(self, given: Option<&'a str>, all: &[&'static str]) -> (Vec<&'a str>, bool) {
        match (self, given) {
            (Self::Exactly(rules), _) => (vec![rules], false),
            (Self::Likely(_), Some(rules)) => (vec![rules], false),
            (Self::Likely(first), None) => {
                let others = all.iter().copied().filter(|&rules| rules != first);
                (std::iter::once(first).chain(others).collect(), true)
            }
        }
    }
}

/// Parlour's draw rules are off, so that they never cut a recorded game short.
pub(crate) fn morris(
    draft: &mut Draft,
    stated: Stated,
    given: Option<&GameSpec>,
) -> Result<(), Problem> {
    let (choices, assumed) = stated.choices(option(given, MORRIS, "rules"), &MORRIS_RULES);
    let spec = |rules| format!("{MORRIS}:rules={rules},quiet=0,repeat=0");
    settle(draft, choices.into_iter().map(spec), assumed)
}

/// `rule` is `None` if the file names none.
pub(crate) fn gomoku(
    draft: &mut Draft,
    size: usize,
    rule: Option<&'static str>,
    given: Option<&GameSpec>,
) -> Result<(), Problem> {
    let stated = rule.map_or(Stated::Likely(GOMOKU_RULES[0]), Stated::Exactly);
    let (choices, assumed) = stated.choices(option(given, GOMOKU, "rule"), &GOMOKU_RULES);
    let spec = |rule| format!("{GOMOKU}:size={size},rule={rule}");
    settle(draft, choices.into_iter().map(spec), assumed)
}

/// Reads a Gomoku rule from free text, or from its number in the Gomocup protocol.
pub(crate) fn gomoku_rule(text: &str) -> Result<Option<&'static str>, Problem> {
    const UNPLAYED: [&str; 8] =
        ["renju", "caro", "pente", "omok", "yamaguchi", "soosyrv", "taraguchi", "連珠"];
    let lower = crate::scanner::plain(text).replace("gomoku", "").replace('连', "連");
    let says = |words: &[&str]| words.iter().any(|word| lower.contains(word));
    match lower.parse::<u32>() {
        Ok(0) => Ok(Some("freestyle")),
        Ok(1) => Ok(Some("exact")),
        Ok(4) => Err(unplayed("Renju")),
        Ok(_) => Err(unplayed(text)),
        _ if says(&UNPLAYED) => Err(unplayed(text)),
        _ if says(&["free", "fast"]) => Ok(Some("freestyle")),
        _ => Ok(says(&["standard", "exact"]).then_some("exact")),
    }
}

pub(crate) fn unplayed(rules: &str) -> Problem {
    Problem::new("records.other-rules").with("rules", rules.trim())
}

/// Settles the rules of a list of moves that does not even name its game.
pub(crate) fn any_game(draft: &mut Draft, given: Option<&GameSpec>) -> Result<(), Problem> {
    let mut all = Vec::new();
    for info in games().filter(|info| given.is_none_or(|given| given.id() == info.id)) {
        match (info.id, given) {
            (MORRIS, _) => morris(draft, Stated::Likely(MORRIS_RULES[0]), given)?,
            (_, Some(given)) => draft.rule_sets = vec![given.clone()],
            (GOMOKU, None) => gomoku(draft, size_needed(draft), None, None)?,
            (_, None) => draft.rule_sets = every_choice(info),
        }
        all.append(&mut draft.rule_sets);
    }
    (draft.rule_sets, draft.assumed) = (all, given.is_none());
    Ok(())
}

fn option<'a>(given: Option<&'a GameSpec>, game: &str, name: &str) -> Option<&'a str> {
    given.filter(|given| given.id() == game).map(|given| given.word(name))
}

fn settle(
    draft: &mut Draft,
    specs: impl Iterator<Item = String>,
    assumed: bool,
) -> Result<(), Problem> {
    draft.rule_sets = specs.map(|spec| spec.parse()).collect::<Result<_, _>>()?;
    draft.assumed = assumed;
    Ok(())
}

/// The smallest Gomoku board, from the usual one up, that has every column and row named.
fn size_needed(draft: &Draft) -> usize {
    let words = || draft.words.nodes().iter().map(|word| word.step());
    let points = || words().filter(|word| word.ends_with(|c: char| c.is_ascii_digit()));
    let letters = points().flat_map(str::bytes).filter(u8::is_ascii_lowercase);
    let columns = letters.map(|letter| usize::from(letter - b'a') + 1);
    let rows = points().flat_map(|word| word.split(|c: char| !c.is_ascii_digit()));
    let needed = columns.chain(rows.filter_map(|row| row.parse().ok())).max();
    needed.unwrap_or(0).clamp(USUAL_GOMOKU_SIZE, MAX_SIZE)
}

/// Every combination of a game's named options, the default first. Numbers keep their defaults.
fn every_choice(info: &GameInfo) -> Vec<GameSpec> {
    let mut specs: Vec<GameSpec> = info.id.parse().into_iter().collect();
    for option in info.options {
        let OptionValues::OneOf(words) = option.values else { continue };
        let others = words.iter().filter(|&&word| word != option.default);
        let changed =
            |word| specs.iter().flat_map(move |spec| spec.clone().with(option.name, word));
        let more: Vec<_> = others.copied().flat_map(changed).collect();
        specs.extend(more);
    }
    specs
}
