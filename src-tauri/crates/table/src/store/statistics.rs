//! A person's results against the computer. They come from the saved games, and from
//! `statistics.json`, which keeps those of games that were deleted.

use std::collections::BTreeMap;

use jiff::tz::TimeZone;
use parlour_games::{Problem, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{GameId, Store, files};
use crate::PlayerKind;
use crate::saved::Finish;

const VERSION: u32 = 1;

pub(super) type Results = BTreeMap<GameId, Finish>;

#[derive(Serialize, Deserialize)]
struct ResultsFile {
    version: u32,
    results: Results,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
#[non_exhaustive]
pub struct Statistics {
    pub rows: Vec<StatisticsRow>,
    /// Wins in a row. Assisted games neither extend a streak nor break it.
    pub current_streak: u32,
    pub best_streak: u32,
    /// Unassisted games by the local day, such as `2026-12-25`. Days without any are left out.
    pub days: BTreeMap<String, Tally>,
    /// Finished games that were not one person against computers.
    pub other_games: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct StatisticsRow {
    pub game: String,
    /// The highest level among the opponents.
    pub level: PlayerKind,
    pub unassisted: Tally,
    pub assisted: Tally,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Verdict {
    Win,
    Draw,
    Loss,
}

/// How the game went for its person, if it had exactly one.
pub(super) fn verdict(kinds: &[PlayerKind], leaders: &[Seat]) -> Option<Verdict> {
    let mut people = (0..kinds.len()).filter(|&seat| kinds[seat] == PlayerKind::Human);
    let person = people.next().filter(|_| people.next().is_none())?;
    Some(match leaders {
        [winner] if *winner == person => Verdict::Win,
        _ if leaders.contains(&person) => Verdict::Draw,
        _ => Verdict::Loss,
    })
}

impl Tally {
    fn add(&mut self, verdict: Verdict) {
        match verdict {
            Verdict::Win => self.wins += 1,
            Verdict::Draw => self.draws += 1,
            Verdict::Loss => self.losses += 1,
        }
    }
}

impl Store {
    /// For one game's id, or for all games.
    pub fn statistics(&self, game: Option<&str>) -> Result<Statistics, Problem> {
        let mut results = self.kept_results().unwrap_or_else(|problem| {
            self.notify(problem);
            Results::new()
        });
        self.with_index(|games| {
            results
                .extend(games.iter().filter_map(|(id, it)| Some((id.clone(), it.finish.clone()?))));
        })?;
        let mut finishes: Vec<_> = results.into_values().collect();
        finishes.retain(|finish| game.is_none_or(|game| game == game_id(finish)));
        finishes.sort_by_key(|finish| finish.at);
        // Copies of one game share its finish.
        finishes.dedup();
        Ok(tally(&finishes, &TimeZone::system()))
    }

    pub(super) fn kept_results(&self) -> Result<Results, Problem> {
        Ok(self.load(&self.root.join("statistics.json"), parse)?.unwrap_or_default())
    }

    pub(super) fn keep_results(
        &self,
        results: impl IntoIterator<Item = (GameId, Finish)>,
    ) -> Result<(), Problem> {
        let mut results: Results = results.into_iter().collect();
        if results.is_empty() {
            return Ok(());
        }
        // Sets a damaged file aside, which cannot be done under the lock.
        if let Err(problem) = self.kept_results() {
            self.notify(problem);
        }
        let (_lock, path) = (self.lock()?, self.root.join("statistics.json"));
        results.extend(files::read(&path)?.map_or(Ok(Results::new()), |bytes| parse(&bytes))?);
        files::write_json(&path, &ResultsFile { version: VERSION, results })
    }
}

fn parse(bytes: &[u8]) -> Result<Results, Problem> {
    files::parse_versioned::<ResultsFile>(bytes, VERSION).map(|file| file.results)
}

fn game_id(finish: &Finish) -> &str {
    finish.game.split(':').next().unwrap_or_default()
}

/// `finishes` are in the order that they were played.
fn tally(finishes: &[Finish], zone: &TimeZone) -> Statistics {
    let mut statistics = Statistics::default();
    let mut rows = BTreeMap::<_, (Tally, Tally)>::new();
    for finish in finishes {
        let kinds: Vec<_> = finish.players.iter().map(|player| player.kind).collect();
        let has_guests = finish.players.iter().any(|player| player.is_guest());
        let Some(verdict) = verdict(&kinds, &finish.leaders).filter(|_| !has_guests) else {
            statistics.other_games += 1;
            continue;
        };
        let level = kinds.into_iter().max().unwrap_or_default();
        let (unassisted, assisted) = rows.entry((game_id(finish), level)).or_default();
        if finish.assisted {
            assisted.add(verdict);
            continue;
        }
        unassisted.add(verdict);
        let day = zone.to_datetime(finish.at).date().to_string();
        statistics.days.entry(day).or_default().add(verdict);
        let streak = if verdict == Verdict::Win { statistics.current_streak + 1 } else { 0 };
        statistics.current_streak = streak;
        statistics.best_streak = statistics.best_streak.max(streak);
    }
    let row = |((game, level), (unassisted, assisted)): ((&str, _), _)| StatisticsRow {
        game: game.to_owned(),
        level,
        unassisted,
        assisted,
    };
    Statistics { rows: rows.into_iter().map(row).collect(), ..statistics }
}
