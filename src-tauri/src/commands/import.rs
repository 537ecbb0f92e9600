//! Opening a record takes two commands, with the player's choice of game and rules in between.

use parking_lot::Mutex;
use parlour_games::{GameSpec, Problem};
use parlour_records::{MAX_BYTES, Reading, candidates, read};
use parlour_table::Snapshot;
use serde::{Deserialize, Serialize};
use tauri::{AppHandle, Emitter};
use tauri_plugin_clipboard_manager::ClipboardExt;
use tauri_plugin_fs::FilePath;
use ts_rs::TS;

use super::{Reply, work};
use crate::dialogs;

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

/// A file that the page has yet to ask for. The system may offer one before the app is set up.
static OFFERED: Mutex<Option<FilePath>> = Mutex::new(None);

/// Tells the page that there is a file to ask for, if there is.
pub(crate) fn offer(app: &AppHandle, file: Option<FilePath>) {
    if file.is_some() {
        *OFFERED.lock() = file;
        let _ = app.emit("record-offered", ());
    }
}

/// No games if the player cancels, or no file was offered.
#[tauri::command]
pub(crate) async fn read_record(app: AppHandle, source: RecordSource) -> Reply<Vec<FoundGame>> {
    work(app, |parlour, app| {
        let bytes = match source {
            RecordSource::Dialog { title } => dialogs::open(app, &title, MAX_BYTES)?,
            RecordSource::Clipboard => {
                let text = app.clipboard().read_text();
                Some(text.map_err(|_| Problem::new("app.clipboard-empty"))?.into_bytes())
            }
            RecordSource::Offered => {
                let file = OFFERED.lock().take();
                file.map(|file| dialogs::read(app, &file, MAX_BYTES)).transpose()?
            }
        };
        let Some(bytes) = bytes else { return Ok(Vec::new()) };
        let found = list_games(&bytes)?;
        *parlour.record_bytes.lock() = bytes;
        Ok(found)
    })
    .await
}

/// Opens one game of the record last read. `game` overrides rules that were only assumed.
#[tauri::command]
pub(crate) async fn open_record(
    app: AppHandle,
    index: usize,
    game: Option<String>,
) -> Reply<Snapshot> {
    work(app, move |parlour, _| {
        let game = game.map(|game| game.parse::<GameSpec>()).transpose()?;
        let reading = read(&parlour.record_bytes.lock(), game.as_ref())?.into_iter().nth(index);
        let record = reading.ok_or_else(|| Problem::new("store.no-such-game"))?.record;
        parlour.close_table();
        let (slot, game) = parlour.store.adopt(record);
        parlour.open_table(slot, game)
    })
    .await
}

fn list_games(bytes: &[u8]) -> Reply<Vec<FoundGame>> {
    let (readings, choices) = match read(bytes, None) {
        Err(problem) if problem.code() == "records.ambiguous-game" => {
            let choices = candidates(bytes);
            (read(bytes, choices.first())?, Some(choices))
        }
        readings => (readings?, None),
    };
    let describe = |Reading { record, assumed, alternatives, .. }| {
        let (certainty, readings) = match &choices {
            Some(choices) => (Certainty::Ambiguous, choices.clone()),
            None if assumed => (Certainty::Assumed, [vec![record.game], alternatives].concat()),
            None => (Certainty::Stated, vec![record.game]),
        };
        FoundGame {
            steps: record.tree.continuation(parlour_records::Tree::ROOT).count(),
            names: record.players,
            date: record.date,
            readings: readings.iter().map(GameSpec::to_string).collect(),
            certainty,
        }
    };
    Ok(readings.into_iter().map(describe).collect())
}
