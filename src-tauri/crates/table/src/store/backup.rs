//! The whole library as one file, and merging such a file back in.

use std::collections::BTreeMap;

use parlour_games::Problem;
use parlour_records::{Record, Tree};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use ts_rs::TS;

use super::statistics::Results;
use super::{GameId, Learning, Store, files};
use crate::SavedGame;
use crate::saved::from_json;

pub const MAX_BACKUP_BYTES: usize = 256 << 20;

const FORMAT: &str = "parlour-backup";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct Backup {
    format: String,
    version: u32,
    /// Each save as it is on disk, so that those from a newer version are carried too.
    games: BTreeMap<GameId, Box<RawValue>>,
    results: Results,
    #[serde(default)]
    learning: Learning,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(export)]
pub struct Restored {
    pub added: usize,
    /// The backup had more of these games than the library did.
    pub updated: usize,
    /// The library already had all of these.
    pub known: usize,
    pub unreadable: usize,
}

impl Store {
    /// The file's contents, and the number of games in it.
    pub fn back_up(&self) -> Result<(Vec<u8>, usize), Problem> {
        let mut games = BTreeMap::new();
        for (id, file) in self.game_files()? {
            match self.load(&file.path(), |bytes| from_json::<Box<RawValue>>(bytes)) {
                Ok(game) => games.extend(game.map(|game| (id, game))),
                Err(problem) => self.notify(problem),
            }
        }
        let results = self.kept_results().map_err(|it| self.notify(it)).unwrap_or_default();
        let count = games.len();
        let learning = self.learning();
        let backup =
            Backup { format: FORMAT.to_owned(), version: VERSION, games, results, learning };
        let bytes = serde_json::to_vec(&backup).expect("a backup is plain data");
        check_size(&bytes)?;
        Ok((bytes, count))
    }

    /// Adds what the library lacks. It never loses a move, and doing it twice changes nothing.
    pub fn restore(&self, bytes: &[u8]) -> Result<Restored, Problem> {
        check_size(bytes)?;
        match from_json::<Header>(bytes) {
            Ok(header) if header.format == FORMAT && header.version > VERSION => {
                return Err(Problem::new("store.newer-version"));
            }
            Ok(header) if header.format == FORMAT => {}
            Ok(_) => return Err(Problem::new("store.not-a-backup")),
            Err(cause) => return Err(Problem::new("store.bad-backup").because(cause)),
        }
        let backup: Backup =
            from_json(bytes).map_err(|cause| Problem::new("store.bad-backup").because(cause))?;
        let mut restored = Restored::default();
        for (id, json) in backup.games {
            match SavedGame::from_bytes(json.get().as_bytes()) {
                Ok(game) => self.merge(id, game, &mut restored)?,
                Err(_) => restored.unreadable += 1,
            }
        }
        self.keep_results(backup.results)?;
        self.note_learning(backup.learning)?;
        // Home's list knows nothing of the restored games. Without it, Home asks the library.
        let _ = std::fs::remove_file(self.root.join("recent.json"));
        self.with_index(|_| restored)
    }

    fn merge(&self, id: GameId, mut game: SavedGame, tally: &mut Restored) -> Result<(), Problem> {
        let lock = self.lock()?;
        // If the two copies went different ways, both are kept.
        let mut places = [id, GameId::of(&game.record)].into_iter();
        let id = loop {
            let id = places.next().unwrap_or_else(GameId::random);
            let Some(bytes) = files::read(&self.game_path(&id))? else {
                tally.added += 1;
                break id;
            };
            let Ok(local) = SavedGame::from_bytes(&bytes) else { continue };
            if includes(&local.record, &game.record) {
                tally.known += 1;
                return Ok(());
            }
            if includes(&game.record, &local.record) {
                if !local.table.title.is_empty() {
                    game.table.title = local.table.title;
                }
                game.table.review = game.table.review.or(local.table.review);
                tally.updated += 1;
                break id;
            }
        };
        files::replace_file(&self.game_path(&id), &game.to_bytes())?;
        drop(lock);
        self.forget_summary(&id);
        Ok(())
    }
}

fn check_size(bytes: &[u8]) -> Result<(), Problem> {
    let too_large = || Problem::new("store.backup-too-large").with("limit", MAX_BACKUP_BYTES >> 20);
    (bytes.len() <= MAX_BACKUP_BYTES).then_some(()).ok_or_else(too_large)
}

/// Whether `whole` is the same game as `part`, with every line and comment of it.
fn includes(whole: &Record, part: &Record) -> bool {
    if (&whole.game, &whole.players, whole.move_limit)
        != (&part.game, &part.players, part.move_limit)
    {
        return false;
    }
    // The node of `whole` for each node of `part`. Parents come before their children.
    let mut matches = Vec::with_capacity(part.tree.nodes().len());
    part.tree.nodes().iter().all(|node| {
        let found = node.parent().map_or(Some(Tree::ROOT), |parent| {
            let mut candidates = whole.tree[matches[parent]].children().iter().copied();
            candidates.find(|&id| whole.tree[id].step() == node.step())
        });
        matches.extend(found);
        found.is_some_and(|id| ["", whole.tree[id].comment()].contains(&node.comment()))
    })
}
