//! The unfinished games that Home offers. `recent.json` remembers them, so that start-up need not
//! read the library. It holds only while the folder of games has not changed behind its back.

use std::cmp::Reverse;
use std::fs;
use std::path::PathBuf;
use std::time::SystemTime;

use jiff::Timestamp;
use parlour_games::Problem;
use serde::{Deserialize, Serialize};

use super::id::GameId;
use super::library::LibraryEntry;
use super::summary::recency;
use super::{Store, files};
use crate::json;
use crate::person::PersonId;

const REMEMBERED: usize = 12;

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Recent {
    folder_modified: Option<SystemTime>,
    person: PersonId,
    /// The latest unfinished games, newest first.
    games: Vec<(Timestamp, GameId)>,
    /// Whether there are older ones.
    has_more: bool,
}

impl Recent {
    pub(super) fn is_own(&self, id: &GameId, people: &[PersonId]) -> bool {
        people.contains(&self.person) && !id.is_import()
    }
}

impl Store {
    /// The current person's latest unfinished games, newest first. Imports are left out.
    pub fn recent_games(&self, count: usize) -> Vec<LibraryEntry> {
        let person = self.people().current;
        let entries = |recent: &Recent| -> Vec<_> {
            let entries = recent.games.iter().filter_map(|(_, id)| self.entry(id));
            entries.filter(|entry| entry.summary.resumable).take(count).collect()
        };
        let remembered = self.read_recent().filter(|recent| recent.person == person);
        match remembered.map(|recent| (entries(&recent), recent.has_more)) {
            Some((found, has_more)) if found.len() == count || !has_more => found,
            _ => match self.find_unfinished(person) {
                Ok(recent) => {
                    let found = entries(&recent);
                    self.write_recent(recent);
                    found
                }
                Err(problem) => {
                    self.notify(problem);
                    Vec::new()
                }
            },
        }
    }

    /// The unfinished game of a kind that was hosted last. One with moves comes before any without.
    pub fn latest_hosted(&self, game_id: &str) -> Result<Option<GameId>, Problem> {
        self.with_index(|games| {
            let fitting = games.iter().filter(|(_, it)| {
                it.was_hosted && it.summary.resumable && it.summary.game.id() == game_id
            });
            let latest =
                fitting.max_by_key(|&(id, it)| (it.has_moves, recency(it.summary.updated), id));
            latest.map(|(id, _)| id.clone())
        })
    }

    fn find_unfinished(&self, person: PersonId) -> Result<Recent, Problem> {
        let recent =
            Recent { folder_modified: self.folder_modified(), person, ..Recent::default() };
        let mut games: Vec<_> = self.with_index(|games| {
            let unfinished = games
                .iter()
                .filter(|(id, it)| it.summary.resumable && recent.is_own(id, &it.people));
            unfinished.map(|(id, it)| (recency(it.summary.updated), id.clone())).collect()
        })?;
        games.sort_by(|a, b| b.cmp(a));
        Ok(Recent { games, ..recent })
    }

    pub(super) fn read_recent(&self) -> Option<Recent> {
        let Some(modified) = self.folder_modified() else { return Some(Recent::default()) };
        let recent: Recent = json::from_bytes(&files::read(&self.recent_path()).ok()??).ok()?;
        (recent.folder_modified == Some(modified)).then_some(recent)
    }

    /// Follows a save. `updated` is `None` for a game that is not on offer. The caller holds the lock.
    pub(super) fn update_recent(
        &self,
        mut recent: Recent,
        id: &GameId,
        updated: Option<Timestamp>,
    ) {
        let oldest = recent.games.last().map_or(Timestamp::MAX, |&(time, _)| time);
        let listed = updated.map(recency).filter(|&time| time >= oldest || !recent.has_more);
        recent.games.retain(|(_, known)| known != id);
        recent.games.extend(listed.map(|time| (time, id.clone())));
        recent.games.sort_by_cached_key(|game| Reverse(game.clone()));
        self.write_recent(Recent { folder_modified: self.folder_modified(), ..recent });
    }

    /// A file system's clock can be too coarse to show two changes in quick succession.
    pub(super) fn forget_recent(&self) {
        let _ = fs::remove_file(self.recent_path());
    }

    /// Not atomically: a torn file is only a lost shortcut.
    fn write_recent(&self, mut recent: Recent) {
        recent.has_more |= recent.games.len() > REMEMBERED;
        recent.games.truncate(REMEMBERED);
        let _ = fs::write(self.recent_path(), json::to_bytes(&recent));
    }

    fn folder_modified(&self) -> Option<SystemTime> {
        fs::metadata(self.games_folder()).and_then(|folder| folder.modified()).ok()
    }

    fn recent_path(&self) -> PathBuf {
        self.root.join("recent.json")
    }
}
