//! The unfinished games that Home offers, kept apart so that start-up never reads the library.

use parlour_games::Problem;

use super::library::{LibraryEntry, Progression, Query};
use super::{GameId, Store, files};
use crate::saved::from_json;

const REMEMBERED: usize = 12;

impl Store {
    /// The latest unfinished games, newest first.
    pub fn recent_games(&self, count: usize) -> Vec<LibraryEntry> {
        let Some(ids) = self.recent_ids() else {
            // The list is only a shortcut. Without it, the library has the answer.
            let query = Query { progress: Progression::Unfinished, count, ..Query::default() };
            return self.library(&query).map(|page| page.entries).unwrap_or_default();
        };
        let present = ids.iter().filter(|id| self.game_path(id).exists());
        let mut entries: Vec<_> = present.filter_map(|id| self.entry(id)).collect();
        entries.retain(|entry| entry.summary.resumable);
        entries.sort_by_key(|entry| std::cmp::Reverse(entry.summary.updated));
        entries.truncate(count);
        entries
    }

    /// Puts a game on the list or takes it off. The caller holds the lock.
    pub(super) fn offer(&self, id: &GameId, wanted: bool) -> Result<(), Problem> {
        let mut ids = self.recent_ids().unwrap_or_default();
        ids.retain(|known| known != id);
        if wanted {
            ids.insert(0, id.clone());
        }
        ids.truncate(REMEMBERED);
        files::write_json(&self.root.join("recent.json"), &ids)
    }

    fn recent_ids(&self) -> Option<Vec<GameId>> {
        from_json(&files::read(&self.root.join("recent.json")).ok()??).ok()
    }
}
