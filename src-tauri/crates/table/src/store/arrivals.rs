//! Games that come from outside the library, and may be in it already.

use std::collections::{BTreeSet, HashMap};

use parlour_games::Problem;
use parlour_records::{Format, Record, RecordFile};

use super::games::SaveSlot;
use super::id::GameId;
use super::index::moves_hash;
use super::merge::{includes, merge};
use super::{Store, files};
use crate::json;
use crate::saved::SavedGame;

/// The library's ids, by [`GameId::family`].
pub(super) type Families = HashMap<String, BTreeSet<GameId>>;

pub(super) enum Arrival {
    Added,
    Merged,
    Known,
}

impl Store {
    /// Finds a place for an imported record: the game that holds all of it, if there is one.
    pub fn adopt(&self, record: Record) -> (SaveSlot, SavedGame) {
        let hash = moves_hash(&record);
        let alike = self.with_index(|games| {
            let alike = games.iter().filter(|(_, game)| game.moves_hash == hash);
            alike.map(|(id, _)| id.clone()).collect::<BTreeSet<_>>()
        });
        let mut opened = alike.iter().flatten().filter_map(|id| self.open_game(id).ok());
        opened.find(|(_, known)| is_source_of(&known.record, &record)).unwrap_or_else(|| {
            let id = GameId::of(&record).or_next_free(|id| self.game_path(id).exists());
            let mut game = SavedGame::from(record);
            game.table.transform.swap_colours = game.record.first_seat_is_white();
            game.table.owner = self.people().current;
            (SaveSlot::empty(id), game)
        })
    }

    pub(super) fn families(&self) -> Result<Families, Problem> {
        let mut families = Families::new();
        for (id, _) in files::list_games(&self.games_folder())? {
            families.entry(id.family().to_owned()).or_default().insert(id);
        }
        Ok(families)
    }

    /// Merges a saved game into one of its copies, or keeps it beside them if it disagrees with all.
    pub(super) fn merge_into_library(
        &self,
        id: &GameId,
        game: SavedGame,
        families: &mut Families,
    ) -> Result<Arrival, Problem> {
        let lock = self.lock()?;
        // The first release kept a copy that disagreed under its record's id.
        let homes = [id.clone(), GameId::of(&game.record)];
        let mut first_merge = None;
        for copy in homes.iter().filter_map(|id| families.get(id.family())).flatten() {
            let bytes = files::read(&self.game_path(copy))?;
            let Some(ours) = bytes.and_then(|it| SavedGame::from_bytes(&it).ok()) else { continue };
            match merge(&ours, &game) {
                Some(merged) if merged == ours => return Ok(Arrival::Known),
                Some(merged) => drop(first_merge.get_or_insert((copy.clone(), merged))),
                None => {}
            }
        }
        let ((place, game), arrival) = match first_merge {
            Some(merged) => (merged, Arrival::Merged),
            None => ((id.or_next_free(|id| self.game_path(id).exists()), game), Arrival::Added),
        };
        files::replace_file(&self.game_path(&place), &json::to_bytes(&game))?;
        drop(lock);
        self.forget_summary(&place);
        families.entry(place.family().to_owned()).or_default().insert(place);
        Ok(arrival)
    }
}

/// Whether `imported` could have been exported from `known`. An export names the seats that have
/// no name, and some formats cannot hold all of a game.
fn is_source_of(known: &Record, imported: &Record) -> bool {
    let names = known.players.iter().zip(&imported.players);
    let names = names.map(|(ours, theirs)| if ours.is_empty() { theirs } else { ours }).cloned();
    let named = known.clone().with_players(names);
    let exported = |format| {
        let text = parlour_records::write(&named, format).ok()?;
        Some(RecordFile::from_text(&text).ok()?.open(0, Some(&imported.game)).ok()?.record)
    };
    let has_all = |record: &Record| {
        let [ours, theirs] = [record, imported].map(|it| it.tree[it.tree.end()].step());
        ours == theirs && includes(record, imported)
    };
    has_all(&named)
        || Format::for_export(&known.game).into_iter().filter_map(exported).any(|it| has_all(&it))
}
