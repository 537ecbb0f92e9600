//! A person's results against the computer. They come from the saved games, and from
//! `statistics.json`, which keeps those of games that were deleted.

use std::collections::{BTreeMap, BTreeSet};

use jiff::tz::TimeZone;
use parlour_games::Problem;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::id::GameId;
use super::{Store, files};
use crate::json;
use crate::player::PlayerKind;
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
pub(super) enum PersonalResult {
    Win,
    Draw,
    Loss,
}

/// How a game went for its person, if it was one person at this device against computers.
pub(super) fn personal_result(Finish { players, leaders, .. }: &Finish) -> Option<PersonalResult> {
    let mut people = (0..players.len()).filter(|&seat| players[seat].is_human());
    let person = people.next().filter(|&seat| !players[seat].remote && people.next().is_none())?;
    Some(match leaders[..] {
        [winner] if winner == person => PersonalResult::Win,
        _ if leaders.contains(&person) => PersonalResult::Draw,
        _ => PersonalResult::Loss,
    })
}

impl Tally {
    fn add(&mut self, result: PersonalResult) {
        match result {
            PersonalResult::Win => self.wins += 1,
            PersonalResult::Draw => self.draws += 1,
            PersonalResult::Loss => self.losses += 1,
        }
    }
}

impl Store {
    /// For one game's id, or for all games.
    pub fn statistics(&self, game: Option<&str>) -> Result<Statistics, Problem> {
        let kept = self.or_notify(self.kept_results()).unwrap_or_default();
        let mut finishes: Vec<_> = kept.into_values().collect();
        self.with_index(|games| {
            finishes.extend(games.values().filter_map(|it| it.finish.clone()))
        })?;
        finishes.retain(|finish| game.is_none_or(|game| game == game_id(finish)));
        finishes.sort_by(|a, b| a.identity().cmp(&b.identity()));
        finishes.dedup_by(|a, b| a.identity() == b.identity());
        Ok(tally(&finishes, &TimeZone::system()))
    }

    pub(super) fn kept_results(&self) -> Result<Results, Problem> {
        Ok(self.load(&self.root.join("statistics.json"), parse)?.unwrap_or_default())
    }

    pub(super) fn keep_results(
        &self,
        results: impl IntoIterator<Item = (GameId, Finish)>,
    ) -> Result<(), Problem> {
        let results: Vec<_> = results.into_iter().collect();
        if results.is_empty() {
            return Ok(());
        }
        // Sets a damaged file aside, which cannot be done under the lock.
        self.or_notify(self.kept_results());
        let (_lock, path) = (self.lock()?, self.root.join("statistics.json"));
        let before = files::read(&path)?.map_or(Ok(Results::new()), |bytes| parse(&bytes))?;
        let mut known: BTreeSet<_> = before.values().map(Finish::identity).collect();
        let mut kept = before.clone();
        // One id can have had several games: a record that is imported again gets the same one.
        for (id, finish) in results.iter().filter(|(_, finish)| known.insert(finish.identity())) {
            kept.insert(id.or_next_free(|id| kept.contains_key(id)), finish.clone());
        }
        files::replace_file(
            &path,
            &json::to_bytes(&ResultsFile { version: VERSION, results: kept }),
        )
    }
}

fn parse(bytes: &[u8]) -> Result<Results, Problem> {
    json::from_versioned::<ResultsFile>(&json::from_bytes(bytes)?, VERSION).map(|it| it.results)
}

fn game_id(finish: &Finish) -> &str {
    finish.game.split(':').next().unwrap_or_default()
}

/// `finishes` are in the order that they were played.
fn tally(finishes: &[Finish], zone: &TimeZone) -> Statistics {
    let mut statistics = Statistics::default();
    let mut rows = BTreeMap::<_, (Tally, Tally)>::new();
    for finish in finishes {
        let Some(result) = personal_result(finish) else {
            statistics.other_games += 1;
            continue;
        };
        let level = finish.players.iter().map(|player| player.kind).max().unwrap_or_default();
        let (unassisted, assisted) = rows.entry((game_id(finish), level)).or_default();
        if finish.assisted {
            assisted.add(result);
            continue;
        }
        unassisted.add(result);
        let day = zone.to_datetime(finish.at).date().to_string();
        statistics.days.entry(day).or_default().add(result);
        let streak = if result == PersonalResult::Win { statistics.current_streak + 1 } else { 0 };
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
