//! The commands, and the values that their flags share.

use clap::{Parser, Subcommand};
use parlour_games::Problem;

use crate::commands::{bench, best, convert, games, perft, play, review, serve, show};
use crate::players::PlayerFlags;
use crate::{language, matches};

/// Parlour's board games, records and computer players
#[derive(Parser)]
#[command(name = "parlour-cli", bin_name = "parlour-cli", version, arg_required_else_help = false)]
#[command(after_help = "A GAME is an id with options, such as wall-go:players=3,setup=show.")]
pub(crate) struct Args {
    #[command(subcommand)]
    pub(crate) command: Command,
    #[arg(long, global = true, value_parser = language::parse)]
    #[arg(help = format!("The language of messages: {} [default: the system's]", language::listed()))]
    lang: Option<&'static str>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// List the games and their options
    Games(games::Args),
    /// Print a position
    Show(show::Args),
    /// Count the action sequences of a given length
    Perft(perft::Args),
    /// Choose an action
    Best(best::Args),
    /// Play a game in the terminal
    Play(play::Args),
    /// Play computer players against each other
    Match(matches::Args),
    /// Measure the speed of the search
    Bench(bench::Args),
    /// Write a record in another format
    Convert(convert::Args),
    /// Judge each action of a game
    Review(review::Args),
    /// Answer positions on stdin with actions, one line of JSON each
    Engine(PlayerFlags),
    /// Play Gomoku through the Gomocup protocol
    Gomocup(PlayerFlags),
    /// Host a game for browsers, and print a link for each seat
    Serve(serve::Args),
}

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
