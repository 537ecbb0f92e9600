//! Opening a record takes two commands, with the player's choice of game and rules in between.

use parlour_games::{GameSpec, Problem};
use parlour_records::{GameSummary, ImportedGame, MAX_BYTES, RecordFile};
use parlour_table::Snapshot;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::app::{App, Reply};

/// Finding the rules that fit a game means replaying it, which is done for so many games at once.
const INSPECTED_AT_ONCE: usize = 50;

#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(export)]
pub(crate) enum RecordSource {
    Dialog {
        title: String,
    },
    Clipboard,
    /// The file that was dropped on the window or opened with the app, if there is one.
    Offered,
}

/// One of the games in a record.
#[derive(Serialize, TS)]
#[ts(export)]
pub(crate) struct FoundGame {
    names: Vec<String>,
    date: String,
    steps: usize,
    /// Each game and rule set that the moves fit, the likeliest first.
    readings: Vec<String>,
    certainty: Certainty,
}

#[derive(Clone, Copy, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export)]
enum Certainty {
    Stated,
    Assumed,
    Ambiguous,
}

impl FoundGame {
    /// `candidates` are for a game that does not state its rules.
    fn new(game: &GameSummary, candidates: &[GameSpec]) -> Self {
        let readings = if game.game.is_some() { game.game.as_slice() } else { candidates };
        let certainty = match game.game {
            Some(_) => Certainty::Stated,
            None if readings.iter().all(|it| it.id() == readings[0].id()) => Certainty::Assumed,
            None => Certainty::Ambiguous,
        };
        Self {
            names: game.players.clone(),
            date: game.date.clone(),
            steps: game.steps,
            readings: readings.iter().map(GameSpec::to_string).collect(),
            certainty,
        }
    }
}

impl App {
    /// No games if the player cancels, or no file was offered. Far into a long file, the readings
    /// are those of an earlier game until [`App::inspect_game`] is asked.
    pub(crate) fn read_record(&self, source: RecordSource) -> Reply<Vec<FoundGame>> {
        let parse = |bytes: Option<Vec<u8>>| bytes.map(|it| RecordFile::from_bytes(&it));
        let file = match source {
            RecordSource::Dialog { title } => parse(self.platform.pick_file(&title, MAX_BYTES)?),
            RecordSource::Offered => parse(self.platform.take_offered_file(MAX_BYTES)?),
            RecordSource::Clipboard => {
                let text = self.platform.read_clipboard();
                Some(RecordFile::from_text(&text.ok_or(Problem::new("app.clipboard-empty"))?))
            }
        };
        let Some(file) = file.transpose()? else { return Ok(Vec::new()) };
        let (mut found, mut candidates) = (Vec::new(), Vec::new());
        for (index, game) in file.games().iter().enumerate() {
            if game.game.is_none() && index < INSPECTED_AT_ONCE {
                match file.candidates(index) {
                    Ok(fitting) => candidates = fitting,
                    // One faulty game is no reason to refuse the others.
                    Err(_) if file.games().len() > 1 => {}
                    Err(problem) => return Err(problem),
                }
            }
            found.push(FoundGame::new(game, &candidates));
        }
        *self.record_file.lock() = Some(file);
        Ok(found)
    }

    /// One game of the record last read, with the readings that fit it, or else why none does.
    pub(crate) fn inspect_game(&self, index: usize) -> Reply<FoundGame> {
        self.with_record_file(|file| {
            let candidates = file.candidates(index)?;
            Ok(FoundGame::new(&file.games()[index], &candidates))
        })
    }

    /// Opens one game of the record last read. `game` overrides rules that were only assumed.
    pub(crate) fn open_record(&self, index: usize, game: Option<String>) -> Reply<Snapshot> {
        let game = game.map(|game| game.parse::<GameSpec>()).transpose()?;
        let ImportedGame { record, left_out, .. } =
            self.with_record_file(|file| file.open(index, game.as_ref()))?;
        if !left_out.is_empty() {
            self.notices
                .lock()
                .push(Problem::new("records.left-out").with("kinds", left_out.join(" ")));
        }
        self.open_table(|| Ok(self.store.adopt(record)))
    }

    fn with_record_file<T>(&self, read: impl FnOnce(&RecordFile) -> Reply<T>) -> Reply<T> {
        read(self.record_file.lock().as_ref().ok_or_else(|| Problem::new("store.no-such-game"))?)
    }
}
