//! The values that flags take.

use parlour_games::Problem;
use parlour_players::ladder::RUNGS;

/// A day, in milliseconds.
pub(crate) const LONGEST_TIME: u64 = 86_400_000;

pub(crate) fn number<const MIN: u64, const MAX: u64>(text: &str) -> Result<u64, Problem> {
    let number = text.trim().parse().ok().filter(|number| (MIN..=MAX).contains(number));
    number.ok_or_else(|| Problem::new("cli.takes-number").with("min", MIN).with("max", MAX))
}

pub(crate) fn time(text: &str) -> Result<u64, Problem> {
    number::<1, LONGEST_TIME>(text)
}

pub(crate) fn iterations(text: &str) -> Result<u64, Problem> {
    number::<1, 1_000_000_000_000>(text)
}

pub(crate) fn threads(text: &str) -> Result<usize, Problem> {
    number::<1, 256>(text).map(|count| count as usize)
}

pub(crate) fn rung(text: &str) -> Result<u8, Problem> {
    number::<1, { RUNGS as u64 }>(text).map(|rung| rung as u8)
}

pub(crate) fn seed(text: &str) -> Result<u64, Problem> {
    number::<0, { u64::MAX }>(text)
}

/// The choice that is named, in any letter case.
pub(crate) fn one_of<T: Copy>(text: &str, choices: &[(&str, T)]) -> Result<T, Problem> {
    let choice = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
    choice.map(|&(_, value)| value).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|&(name, _)| name).collect();
        Problem::new("cli.takes-one-of").with("allowed", names.join(", "))
    })
}

pub(crate) fn bad_value(name: &str, value: &str, cause: Problem) -> Problem {
    Problem::new("cli.bad-value").with("name", name).with("value", value).because(cause)
}
