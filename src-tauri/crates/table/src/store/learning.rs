//! How far each person has come with the lessons and puzzles.

use std::collections::BTreeMap;
use std::path::PathBuf;

use parlour_games::Problem;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Store, files};
use crate::json;
use crate::person::PersonId;

const VERSION: u32 = 1;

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
    /// The current person's. Nothing, if the file cannot be read: a notice then says why.
    pub fn learning(&self) -> Learning {
        self.learning_of(self.people().current)
    }

    pub fn note_learning(&self, reached: Learning) -> Result<(), Problem> {
        self.note_learning_of(self.people().current, reached)
    }

    pub(super) fn learning_of(&self, person: PersonId) -> Learning {
        self.or_notify(self.load(&self.learning_path(person), parse)).flatten().unwrap_or_default()
    }

    fn learning_path(&self, person: PersonId) -> PathBuf {
        match person {
            PersonId::FIRST => self.root.join("learning.json"),
            PersonId(id) => self.root.join(format!("learning-{id}.json")),
        }
    }

    pub(super) fn note_learning_of(
        &self,
        person: PersonId,
        reached: Learning,
    ) -> Result<(), Problem> {
        if reached.is_empty() {
            return Ok(());
        }
        let path = self.learning_path(person);
        let (_lock, stored) = self.lock_and_load(&path, parse)?;
        let mut mastery = stored.unwrap_or_default();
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
