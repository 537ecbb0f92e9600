//! How far the player has come with the lessons and puzzles.

use std::collections::BTreeMap;

use parlour_games::Problem;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Store, files};
use crate::json;

const VERSION: u32 = 1;
const FILE: &str = "learning.json";

/// It only ever rises, so two copies merge without loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export)]
#[non_exhaustive]
pub enum Mastery {
    /// A lesson was offered, or a puzzle was failed.
    Seen,
    Done,
}

/// By the id of the lesson or puzzle.
pub type Learning = BTreeMap<String, Mastery>;

#[derive(Serialize, Deserialize)]
struct LearningFile {
    version: u32,
    mastery: Learning,
}

impl Store {
    /// Nothing, if the file cannot be read: a notice then says why.
    pub fn learning(&self) -> Learning {
        self.or_notify(self.load(&self.root.join(FILE), parse)).flatten().unwrap_or_default()
    }

    pub fn note_learning(&self, reached: Learning) -> Result<(), Problem> {
        if reached.is_empty() {
            return Ok(());
        }
        // Sets a damaged file aside, which cannot be done under the lock.
        self.learning();
        let (_lock, path) = (self.lock()?, self.root.join(FILE));
        let mut mastery = files::read(&path)?.map_or(Ok(Learning::new()), |bytes| parse(&bytes))?;
        for (id, level) in reached {
            mastery.entry(id).and_modify(|known| *known = level.max(*known)).or_insert(level);
        }
        files::replace_file(&path, &json::to_bytes(&LearningFile { version: VERSION, mastery }))
    }
}

fn parse(bytes: &[u8]) -> Result<Learning, Problem> {
    json::from_versioned::<LearningFile>(&json::from_bytes(bytes)?, VERSION)
        .map(|file| file.mastery)
}
