//! Filtering and sorting the saved games.

use std::cmp::Reverse;

use parlour_games::Problem;
use parlour_records::Format;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Store;
use super::id::GameId;
use super::index::Indexed;
use super::search::{Labels, TextSearch};
use super::summary::{Summary, recency};
use crate::finish::{Finish, PersonalResult};
use crate::saved::{SavedGame, Transform};
use crate::scene::Scene;

pub(super) const LARGEST_PAGE: usize = 100;

#[derive(Clone, Debug, Default, Deserialize, TS)]
#[ts(export)]
pub struct Query {
    /// A game's id, or every game.
    pub game: Option<String>,
    pub progress: Progression,
    /// Words that must each be in the title, a name, the date or the game's options.
    pub text: String,
    pub order: Order,
    pub skip: usize,
    pub count: usize,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export)]
pub enum Progression {
    #[default]
    Any,
    Unfinished,
    Finished,
    /// As the statistics count them: one person at this device against computers.
    Won,
    Lost,
    Drawn,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export)]
pub enum Order {
    #[default]
    Newest,
    Oldest,
    Longest,
    Title,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export)]
#[non_exhaustive]
pub struct LibraryPage {
    /// How many games match, on all pages.
    pub total: usize,
    pub entries: Vec<LibraryEntry>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
#[non_exhaustive]
pub struct LibraryEntry {
    pub id: GameId,
    pub summary: Summary,
    /// Where the game stands, for the thumbnail.
    pub scene: Scene,
    pub transform: Transform,
    pub formats: Vec<Format>,
    /// For a game in the trash.
    pub days_left: Option<u32>,
}

impl LibraryEntry {
    pub(super) fn new(id: &GameId, game: &SavedGame) -> Result<Self, Problem> {
        let (record, end) = (game.record(), game.final_position()?);
        Ok(Self {
            id: id.clone(),
            summary: Summary::new(game, &end),
            scene: Scene::at(record, record.tree.end(), &end),
            transform: game.table.transform,
            formats: Format::for_export(&record.game),
            days_left: None,
        })
    }
}

impl Store {
    pub fn library(&self, query: &Query) -> Result<LibraryPage, Problem> {
        self.library_with_labels(query, &Labels::default())
    }

    /// The query's words may be in the labels too.
    pub fn library_with_labels(
        &self,
        query: &Query,
        labels: &Labels,
    ) -> Result<LibraryPage, Problem> {
        let search = TextSearch::new(&query.text, labels);
        let (total, ids) = self.with_index(|games| {
            let admitted =
                games.iter().filter(|(_, it)| query.admits(it) && search.finds(&it.summary));
            let mut found: Vec<_> = admitted.map(|(id, game)| (id, &game.summary)).collect();
            found.sort_by_cached_key(|&(id, it)| Reverse((recency(it.updated), id)));
            match query.order {
                Order::Newest => {}
                Order::Oldest => found.reverse(),
                Order::Longest => found.sort_by_key(|(_, it)| Reverse(it.turns)),
                Order::Title => found.sort_by_cached_key(|(_, it)| {
                    (it.title.is_empty(), it.title.to_lowercase(), it.game.id())
                }),
            }
            let page = found.iter().skip(query.skip).take(query.count.min(LARGEST_PAGE));
            (found.len(), page.map(|&(id, _)| id.clone()).collect::<Vec<_>>())
        })?;
        Ok(LibraryPage { total, entries: ids.iter().filter_map(|id| self.entry(id)).collect() })
    }

    /// A game that cannot be read becomes a notice.
    pub(super) fn entry(&self, id: &GameId) -> Option<LibraryEntry> {
        self.or_notify(self.open_game(id).and_then(|(_, game)| LibraryEntry::new(id, &game)))
    }
}

impl Query {
    fn admits(&self, Indexed { summary, finish, .. }: &Indexed) -> bool {
        let result = || finish.as_ref().and_then(Finish::personal_result);
        let progress = match self.progress {
            Progression::Any => true,
            Progression::Unfinished => summary.resumable,
            Progression::Finished => summary.ending.is_some(),
            Progression::Won => result() == Some(PersonalResult::Win),
            Progression::Lost => result() == Some(PersonalResult::Loss),
            Progression::Drawn => summary.ending.as_ref().is_some_and(|it| it.leaders.len() > 1),
        };
        progress && self.game.as_ref().is_none_or(|game| game == summary.game.id())
    }
}
