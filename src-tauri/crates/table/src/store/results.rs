//! Every result: those of the saved games, and in `statistics.json` those of games that were deleted.

use std::collections::{BTreeMap, BTreeSet};

use parlour_games::Problem;
use serde::{Deserialize, Serialize};

use super::id::GameId;
use super::{Store, files};
use crate::finish::Finish;
use crate::json;

const VERSION: u32 = 1;

pub(super) type Results = BTreeMap<GameId, Finish>;

#[derive(Serialize, Deserialize)]
struct ResultsFile {
    version: u32,
    results: Results,
}

impl Store {
    /// Each game once, in the order that they were played.
    pub(super) fn finishes(&self) -> Result<Vec<Finish>, Problem> {
        let kept = self.or_notify(self.kept_results()).unwrap_or_default();
        let mut finishes: Vec<_> =
            self.with_index(|games| games.values().filter_map(|it| it.finish.clone()).collect())?;
        finishes.extend(kept.into_values());
        finishes.sort_by(|a, b| a.identity().cmp(&b.identity()));
        finishes.dedup_by(|a, b| a.identity() == b.identity());
        Ok(finishes)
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
        let path = self.root.join("statistics.json");
        let (_lock, stored) = self.lock_and_load(&path, parse)?;
        let before = stored.unwrap_or_default();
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
