use parlour_games::Problem;
use parlour_records::Format;
use parlour_table::{GameId, Table};
use serde::Deserialize;
use tauri::AppHandle;
use tauri_plugin_clipboard_manager::ClipboardExt;
use ts_rs::TS;

use super::{Reply, work};
use crate::dialogs;
use crate::state::Parlour;

#[derive(Deserialize, TS)]
#[ts(export)]
pub(crate) struct Export {
    /// A game in the library, or else a JSON record from a host, or else the game at the table.
    id: Option<GameId>,
    #[ts(optional)]
    received: Option<String>,
    format: Format,
    /// The names as shown: the page supplies "Computer" in the player's language.
    names: Vec<String>,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export)]
pub(crate) enum Picture {
    Svg(String),
    Png(Vec<u8>),
}

impl Export {
    fn text(self, parlour: &Parlour) -> Reply<String> {
        let record = match (&self.id, &self.received) {
            (Some(id), _) => parlour.store.open_game(id)?.1.record().clone(),
            (None, Some(json)) => parlour_records::read_json(json.as_bytes())?,
            (None, None) => parlour.at_table(Table::record)?,
        };
        parlour_records::write(&record.with_players(self.names), self.format)
    }
}

/// False if the player cancels.
#[tauri::command]
pub(crate) async fn export_record(
    app: AppHandle,
    export: Export,
    title: String,
    name: String,
) -> Reply<bool> {
    work(app, move |parlour, app| {
        let extension = export.format.extension();
        dialogs::save(app, &title, &name, extension, export.text(parlour)?.as_bytes())
    })
    .await
}

#[tauri::command]
pub(crate) async fn copy_record(app: AppHandle, export: Export) -> Reply<()> {
    work(app, |parlour, app| copy(app, export.text(parlour)?)).await
}

#[tauri::command]
pub(crate) async fn copy_text(app: AppHandle, text: String) -> Reply<()> {
    work(app, |_, app| copy(app, text)).await
}

fn copy(app: &AppHandle, text: String) -> Reply<()> {
    let copied = app.clipboard().write_text(text);
    copied.map_err(|error| Problem::new("app.clipboard").with("detail", error))
}

/// False if the player cancels.
#[tauri::command]
pub(crate) async fn save_picture(
    app: AppHandle,
    picture: Picture,
    title: String,
    name: String,
) -> Reply<bool> {
    work(app, move |_, app| match picture {
        Picture::Svg(text) => dialogs::save(app, &title, &name, "svg", text.as_bytes()),
        Picture::Png(bytes) => dialogs::save(app, &title, &name, "png", &bytes),
    })
    .await
}
