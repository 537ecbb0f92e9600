//! Searching the library for the words that its cards show.

use std::collections::{BTreeSet, HashMap};

use jiff::tz::TimeZone;
use parlour_games::Problem;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Store;
use super::summary::Summary;
use crate::player::PlayerKind;

/// What the library's games have that only the page can put into words.
#[derive(Debug, Default, Serialize, TS)]
#[ts(export)]
#[non_exhaustive]
pub struct SearchTerms {
    /// Games with their options.
    pub games: BTreeSet<String>,
    /// Local days, such as `2026-12-25`.
    pub days: BTreeSet<String>,
}

/// The page's words, in the player's language.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(default)]
#[ts(export)]
#[non_exhaustive]
pub struct Labels {
    /// For each of the [`SearchTerms`].
    pub terms: HashMap<String, String>,
    /// For seats without a name.
    pub person: String,
    pub computer: String,
    /// From the lowest.
    pub rungs: Vec<String>,
    pub unfinished: String,
    pub win: String,
    pub draw: String,
    pub copy: String,
}

impl Store {
    pub fn search_terms(&self) -> Result<SearchTerms, Problem> {
        let zone = TimeZone::system();
        self.with_index(|games| SearchTerms {
            games: games.values().map(|it| it.summary.game.to_string()).collect(),
            days: games.values().map(|it| day(&it.summary, &zone)).collect(),
        })
    }
}

pub(super) struct TextSearch<'a> {
    words: Vec<String>,
    labels: &'a Labels,
    zone: TimeZone,
}

impl<'a> TextSearch<'a> {
    pub(super) fn new(text: &str, labels: &'a Labels) -> Self {
        let words = text.split_whitespace().map(str::to_lowercase).collect();
        Self { words, labels, zone: TimeZone::system() }
    }

    pub(super) fn finds(&self, summary: &Summary) -> bool {
        self.words.is_empty() || {
            let text = self.text_of(summary).to_lowercase();
            self.words.iter().all(|word| contains(&text, word))
        }
    }

    fn text_of(&self, summary: &Summary) -> String {
        let Labels { terms, person, computer, rungs, unfinished, win, draw, copy } = self.labels;
        let (game, day) = (summary.game.to_string(), day(summary, &self.zone));
        let dashed_date = summary.date.replace('.', "-");
        let state = match &summary.ending {
            None => unfinished,
            Some(ending) if ending.leaders.len() == 1 => win,
            Some(_) => draw,
        };
        let seats = summary.names.iter().zip(&summary.kinds).zip(&summary.rungs);
        let names = seats.map(|((name, &kind), &rung)| match kind {
            _ if !name.is_empty() => name,
            PlayerKind::Human => person,
            PlayerKind::Rung => rungs.get(usize::from(rung) - 1).unwrap_or(computer),
            _ => computer,
        });
        let parts = [&summary.title, &summary.date, &dashed_date, &game, &day, state];
        let labelled = [terms.get(&game), terms.get(&day), summary.is_copy.then_some(copy)];
        let all = parts.into_iter().chain(names).chain(labelled.into_iter().flatten());
        all.map(String::as_str).collect::<Vec<_>>().join(" ")
    }
}

fn day(summary: &Summary, zone: &TimeZone) -> String {
    zone.to_datetime(summary.updated).date().to_string()
}

/// A number matches only from its first digit: "26" is a day, and not the end of "2026".
fn contains(text: &str, word: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let mut places = text.match_indices(word);
    places.any(|(at, _)| !word.starts_with(is_digit) || !text[..at].ends_with(is_digit))
}
