//! A cache of every game's summary. The files are the truth: each use compares their sizes and
//! times with the cache and reads again those that differ, so the cache can be lost at any time.

use std::collections::HashMap;
use std::fs::{self, DirEntry};
use std::time::{Duration, SystemTime};

use jiff::Timestamp;
use parlour_games::{GameSpec, Problem};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::games::age;
use super::{GameId, Store, files};
use crate::saved::{Finish, from_json};
use crate::scene::Ending;
use crate::{PlayerKind, SavedGame, VERSION};

/// What the library filters, sorts and lists by.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub struct Summary {
    #[ts(type = "string")]
    pub game: GameSpec,
    pub title: String,
    pub names: Vec<String>,
    pub kinds: Vec<PlayerKind>,
    /// The record's own date, which for an imported game is not when it was last touched.
    pub date: String,
    #[ts(type = "string")]
    pub updated: Timestamp,
    /// The length and ending of the main line.
    pub turns: u32,
    pub ending: Option<Ending>,
    pub resumable: bool,
}

impl Summary {
    pub(super) fn of(game: &SavedGame) -> Result<Self, Problem> {
        let SavedGame { record, table } = game;
        let end = record.position_at(record.tree.end())?;
        Ok(Self {
            game: record.game.clone(),
            title: table.title.clone(),
            names: record.players.clone(),
            kinds: table.players.iter().map(|player| player.kind).collect(),
            date: record.date.clone(),
            updated: table.updated,
            turns: end.turns(),
            ending: Ending::of(&end),
            resumable: game.is_resumable()?,
        })
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Indexed {
    stamp: (SystemTime, u64),
    pub summary: Summary,
    pub finish: Option<Finish>,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Index {
    /// Another version may summarise differently.
    written_by: String,
    games: HashMap<GameId, Indexed>,
}

impl Store {
    /// Shows `read` every game that can be opened. The others become notices.
    pub(super) fn with_index<T>(
        &self,
        read: impl FnOnce(&HashMap<GameId, Indexed>) -> T,
    ) -> Result<T, Problem> {
        /// Fewer changes than this are quicker to read again than the cache is to write.
        const WORTH_WRITING: usize = 20;
        let path = self.root.join("index.json");
        let mut guard = self.index.lock();
        let index = guard.get_or_insert_with(|| {
            self.empty_old_trash();
            let stored = files::read(&path).ok().flatten().and_then(|it| from_json(&it).ok());
            let current = stored.filter(|index: &Index| index.written_by == VERSION);
            current.unwrap_or_else(|| Index { written_by: VERSION.to_owned(), ..Index::default() })
        });
        let present = self.game_files()?;
        let mut stale = std::mem::replace(&mut index.games, HashMap::with_capacity(present.len()));
        let mut changes = 0;
        for (id, file) in present {
            let Ok(stamp) = file.metadata().and_then(|it| Ok((it.modified()?, it.len()))) else {
                continue;
            };
            let indexed = stale.remove(&id).filter(|known| known.stamp == stamp).or_else(|| {
                let indexed = self.summarise(&id, stamp).map_err(|it| self.notify(it)).ok()?;
                changes += 1;
                Some(indexed)
            });
            index.games.extend(indexed.map(|indexed| (id, indexed)));
        }
        // A deleted game's names do not linger in the cache.
        if changes >= WORTH_WRITING || (!stale.is_empty() && path.exists()) {
            let _ = files::write_json(&path, index);
        }
        Ok(read(&index.games))
    }

    /// A file system's clock can be too coarse to show two saves in quick succession.
    pub(super) fn forget_summary(&self, id: &GameId) {
        if let Some(index) = &mut *self.index.lock() {
            index.games.remove(id);
        }
    }

    fn summarise(&self, id: &GameId, stamp: (SystemTime, u64)) -> Result<Indexed, Problem> {
        let (_, game) = self.open_game(id)?;
        Ok(Indexed { stamp, summary: Summary::of(&game)?, finish: game.table.finish })
    }

    /// The files in `games`. Half-written ones that a crash left there are cleared away.
    pub(super) fn game_files(&self) -> Result<Vec<(GameId, DirEntry)>, Problem> {
        const ABANDONED: Duration = Duration::from_secs(3600);
        let folder = self.root.join("games");
        let entries = match fs::read_dir(&folder) {
            Ok(entries) => entries,
            Err(error) if files::is_absent(&error) => return Ok(Vec::new()),
            Err(error) => return Err(files::file_problem(&folder, &error)),
        };
        let identify = |entry: DirEntry| {
            let name = entry.file_name().into_string().ok()?;
            let is_temporary = name.starts_with('.') && name.contains(".json.");
            if is_temporary && age(&entry).is_some_and(|age| age > ABANDONED) {
                let _ = fs::remove_file(entry.path());
            }
            Some((GameId::try_from(name.strip_suffix(".json")?.to_owned()).ok()?, entry))
        };
        Ok(entries.flatten().filter_map(identify).collect())
    }
}
