//! Every format, through the crate's public API.

mod foreign;
mod json;
mod limits;
mod round_trip;
mod shared_data;
mod text;
mod variants;

use parlour_games::Problem;
use parlour_records::{Format, Reading, Record, read, write};

fn reading(text: impl AsRef<[u8]>) -> Reading {
    let mut readings = read(text.as_ref(), None).unwrap();
    assert_eq!(readings.len(), 1);
    readings.remove(0)
}

fn record(text: impl AsRef<[u8]>) -> Record {
    reading(text).record
}

fn moves(text: &str) -> String {
    record(text).moves().join(" ")
}

/// The leaders, from 1, and the reason.
fn ending(record: &Record) -> Option<(Vec<usize>, &'static str)> {
    let outcome = record.position_at(record.tree.end()).unwrap().status().outcome()?;
    Some((outcome.leaders.iter().map(|seat| seat + 1).collect(), outcome.reason))
}

fn causes(problem: &Problem) -> impl Iterator<Item = &Problem> {
    std::iter::successors(Some(problem), |problem| problem.cause())
}

/// The innermost cause of a refusal.
fn refusal(text: &str) -> &'static str {
    causes(&read(text.as_bytes(), None).unwrap_err()).last().unwrap().code()
}

/// A value from anywhere in a refusal.
fn refusal_value(text: &str, name: &str) -> String {
    let problem = read(text.as_bytes(), None).unwrap_err();
    causes(&problem).find_map(|cause| cause.value(name)).unwrap().to_owned()
}
