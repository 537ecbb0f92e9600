//! Filtering, searching and sorting the saved games.

use parlour_games::Problem;
use parlour_records::Format;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::index::Summary;
use super::{GameId, Store};
use crate::{Scene, Transform};

const LARGEST_PAGE: usize = 100;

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
    /// From the side of a game's only person.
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
#[ts(export)]
#[non_exhaustive]
pub struct LibraryEntry {
    pub id: GameId,
    pub summary: Summary,
    /// For the thumbnail.
    pub scene: Scene,
    pub transform: Transform,
    pub formats: Vec<Format>,
}

impl Store {
    pub fn library(&self, query: &Query) -> Result<LibraryPage, Problem> {
        let text = query.text.to_lowercase();
        let words: Vec<_> = text.split_whitespace().collect();
        let (total, ids) = self.with_index(|games| {
            let mut found: Vec<_> = games.iter().map(|(id, game)| (id, &game.summary)).collect();
            found.retain(|(_, summary)| query.admits(summary) && mentions(summary, &words));
            found.sort_unstable_by(|a, b| (b.1.updated, b.0).cmp(&(a.1.updated, a.0)));
            match query.order {
                Order::Newest => {}
                Order::Oldest => found.reverse(),
                Order::Longest => found.sort_by_key(|(_, it)| std::cmp::Reverse(it.turns)),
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
        let read = || {
            let (_, game) = self.open_game(id)?;
            let (record, summary) = (game.record(), Summary::of(&game)?);
            let shown = if summary.resumable { game.table.cursor } else { record.tree.end() };
            Ok(LibraryEntry {
                id: id.clone(),
                summary,
                scene: Scene::at(record, shown, &record.position_at(shown)?),
                transform: game.table.transform,
                formats: Format::for_game(&record.game),
            })
        };
        read().map_err(|problem| self.notify(problem)).ok()
    }
}

impl Query {
    fn admits(&self, summary: &Summary) -> bool {
        use super::statistics::{Verdict, verdict};
        let verdict = || verdict(&summary.kinds, &summary.ending.as_ref()?.leaders);
        let progress = match self.progress {
            Progression::Any => true,
            Progression::Unfinished => summary.resumable,
            Progression::Finished => summary.ending.is_some(),
            Progression::Won => verdict() == Some(Verdict::Win),
            Progression::Lost => verdict() == Some(Verdict::Loss),
            Progression::Drawn => summary.ending.as_ref().is_some_and(|it| it.leaders.len() > 1),
        };
        progress && self.game.as_ref().is_none_or(|game| game == summary.game.id())
    }
}

fn mentions(summary: &Summary, words: &[&str]) -> bool {
    words.is_empty() || {
        let Summary { title, names, date, game, .. } = summary;
        let dashed = date.replace('.', "-");
        let text = format!("{title} {} {date} {dashed} {game}", names.join(" ")).to_lowercase();
        words.iter().all(|word| text.contains(word))
    }
}
