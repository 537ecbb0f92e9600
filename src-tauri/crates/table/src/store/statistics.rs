//! The current person's results against computers, and who has beaten whom.

use std::collections::BTreeMap;

use jiff::tz::TimeZone;
use parlour_games::Problem;
use serde::Serialize;
use ts_rs::TS;

use super::Store;
use super::head_to_head::{HeadToHead, head_to_head};
use crate::finish::{Finish, PersonalResult};
use crate::player::PlayerKind;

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
    /// Among everybody at this device, the pair that has played most first.
    pub head_to_head: Vec<HeadToHead>,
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
        let (mut finishes, people) = (self.finishes()?, self.people());
        finishes.retain(|finish| game.is_none_or(|game| game == finish.game_id()));
        let head_to_head = head_to_head(&finishes, &people);
        finishes.retain(|finish| finish.person() == people.current);
        Ok(Statistics { head_to_head, ..tally(&finishes, &TimeZone::system()) })
    }
}

/// `finishes` are in the order that they were played.
fn tally(finishes: &[Finish], zone: &TimeZone) -> Statistics {
    let mut statistics = Statistics::default();
    let mut rows = BTreeMap::<_, (Tally, Tally)>::new();
    for finish in finishes {
        let Some(result) = finish.personal_result() else {
            statistics.other_games += 1;
            continue;
        };
        let level = finish.players.iter().map(|player| player.kind).max().unwrap_or_default();
        let (unassisted, assisted) = rows.entry((finish.game_id(), level)).or_default();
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
