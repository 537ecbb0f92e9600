//! One file a game: saving, opening, renaming and deleting.

use std::fs::{self, File};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use jiff::Timestamp;
use parlour_games::Problem;
use parlour_records::Record;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Store, files};
use crate::SavedGame;
use crate::setup::tidy_name;

const TRASH_LIFE: Duration = Duration::from_secs(30 * 24 * 3600);

/// The name of a game's file, without `.json`. It can never lead out of the folder.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(try_from = "String")]
#[ts(export)]
pub struct GameId(String);

impl TryFrom<String> for GameId {
    type Error = Problem;

    fn try_from(name: String) -> Result<Self, Problem> {
        let forbidden = |c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c);
        if name.is_empty() || name.len() > 200 || name.starts_with('.') || name.contains(forbidden)
        {
            return Err(Problem::new("store.no-such-game"));
        }
        Ok(Self(name))
    }
}

impl GameId {
    pub(super) fn random() -> Self {
        let time = Timestamp::now().strftime("%Y%m%d-%H%M%S");
        Self(format!("{time}-{:08x}", rand::random::<u32>()))
    }

    /// The same for the same record in every version and on every device, so that a game that
    /// arrives twice is recognised. Whoever finds it taken still compares the games.
    pub(super) fn of(record: &Record) -> Self {
        let json = serde_json::to_vec(record).expect("a record is plain data");
        let fnv = |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        Self(format!("record-{:016x}", json.iter().fold(0xcbf2_9ce4_8422_2325, fnv)))
    }
}

/// Where an open game is saved, and what was last seen there.
#[derive(Debug)]
pub struct SaveSlot {
    id: GameId,
    on_disk: Option<Vec<u8>>,
    /// Whether Home is known to offer this game, or known not to.
    offered: Option<bool>,
    notice: Option<Problem>,
}

impl SaveSlot {
    /// A place for a new game.
    pub fn fresh() -> Self {
        Self::new(GameId::random(), None)
    }

    fn new(id: GameId, on_disk: Option<Vec<u8>>) -> Self {
        Self { id, on_disk, offered: None, notice: None }
    }

    pub fn id(&self) -> &GameId {
        &self.id
    }

    pub(crate) fn take_notice(&mut self) -> Option<Problem> {
        self.notice.take()
    }
}

impl Store {
    pub fn open_game(&self, id: &GameId) -> Result<(SaveSlot, SavedGame), Problem> {
        let parse = |bytes: &[u8]| {
            let game = SavedGame::from_bytes(bytes)?;
            Ok((SaveSlot::new(id.clone(), Some(bytes.to_vec())), game))
        };
        self.load(&self.game_path(id), parse)?.ok_or_else(|| Problem::new("store.no-such-game"))
    }

    /// Finds a place for a record from outside: the one it already has, if it is still unchanged there.
    pub fn adopt(&self, record: Record) -> (SaveSlot, SavedGame) {
        let id = GameId::of(&record);
        if !self.game_path(&id).exists() {
            return (SaveSlot::new(id, None), record.into());
        }
        match self.open_game(&id) {
            Ok((slot, mut known)) if known.record == record => {
                known.table.cursor = record.tree.end();
                (slot, known)
            }
            _ => (SaveSlot::fresh(), record.into()),
        }
    }

    /// If something else has changed the slot's file, that file is left as it is and the game
    /// moves to a new one.
    pub fn save(&self, slot: &mut SaveSlot, game: &SavedGame) -> Result<(), Problem> {
        let bytes = game.to_bytes();
        if slot.on_disk.as_ref() == Some(&bytes) {
            return Ok(());
        }
        let unfinished = game.is_resumable()?;
        let lock = self.lock()?;
        let found = files::read(&self.game_path(&slot.id))?;
        if found.is_some() && found != slot.on_disk && found.as_ref() != Some(&bytes) {
            *slot = SaveSlot { notice: Some(Problem::new("store.forked")), ..SaveSlot::fresh() };
        }
        // Home hears of a game before its first save, so that no crash can hide it.
        if unfinished && slot.offered != Some(true) {
            self.offer(&slot.id, true)?;
        }
        files::replace_file(&self.game_path(&slot.id), &bytes)?;
        slot.on_disk = Some(bytes);
        if !unfinished && slot.offered != Some(false) {
            // Home passes over a finished game anyway: this only makes room.
            let _ = self.offer(&slot.id, false);
        }
        slot.offered = Some(unfinished);
        drop(lock);
        self.forget_summary(&slot.id);
        Ok(())
    }

    pub fn rename_game(&self, id: &GameId, title: &str) -> Result<(), Problem> {
        let (mut slot, mut game) = self.open_game(id)?;
        game.table.title = tidy_name(title)?;
        self.save(&mut slot, &game)
    }

    /// Moves a game to the trash for thirty days. Its result stays in the statistics.
    pub fn delete_game(&self, id: &GameId) -> Result<(), Problem> {
        let (_, game) = self.open_game(id)?;
        self.keep_results(game.table.finish.map(|finish| (id.clone(), finish)))?;
        let _lock = self.lock()?;
        let path = self.game_path(id);
        // The thirty days count from now.
        let file = File::options().write(true).open(&path);
        let touched = file.and_then(|file| file.set_modified(SystemTime::now()));
        touched.map_err(|error| files::file_problem(&path, &error))?;
        files::rename(&path, &self.trash_path(id))
    }

    pub fn undelete_game(&self, id: &GameId) -> Result<(), Problem> {
        let _lock = self.lock()?;
        // Another copy of the app may have gone on saving the game in the meantime.
        let place = if self.game_path(id).exists() { &GameId::random() } else { id };
        files::rename(&self.trash_path(id), &self.game_path(place))
    }

    pub(super) fn empty_old_trash(&self) {
        for entry in fs::read_dir(self.root.join("trash")).into_iter().flatten().flatten() {
            if age(&entry).is_some_and(|age| age > TRASH_LIFE) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }

    pub(super) fn game_path(&self, id: &GameId) -> PathBuf {
        self.root.join("games").join(format!("{}.json", id.0))
    }

    fn trash_path(&self, id: &GameId) -> PathBuf {
        self.root.join("trash").join(format!("{}.json", id.0))
    }
}

pub(super) fn age(entry: &fs::DirEntry) -> Option<Duration> {
    entry.metadata().ok()?.modified().ok()?.elapsed().ok()
}
