use parlour_table::{
    GameId, LibraryEntry, LibraryPage, MAX_BACKUP_BYTES, Query, Restored, Statistics,
};
use tauri::AppHandle;

use super::{Reply, work};
use crate::dialogs;

#[tauri::command]
pub(crate) async fn list_recent(app: AppHandle, count: usize) -> Reply<Vec<LibraryEntry>> {
    work(app, move |parlour, _| Ok(parlour.store.recent_games(count))).await
}

#[tauri::command]
pub(crate) async fn list_games(app: AppHandle, query: Query) -> Reply<LibraryPage> {
    work(app, move |parlour, _| parlour.store.library(&query)).await
}

#[tauri::command]
pub(crate) async fn rename_game(app: AppHandle, id: GameId, title: String) -> Reply<()> {
    work(app, move |parlour, _| parlour.store.rename_game(&id, &title)).await
}

#[tauri::command]
pub(crate) async fn delete_game(app: AppHandle, id: GameId) -> Reply<()> {
    work(app, move |parlour, _| parlour.store.delete_game(&id)).await
}

#[tauri::command]
pub(crate) async fn undelete_game(app: AppHandle, id: GameId) -> Reply<()> {
    work(app, move |parlour, _| parlour.store.undelete_game(&id)).await
}

/// The number of games saved, or `None` if the player cancels.
#[tauri::command]
pub(crate) async fn back_up_library(
    app: AppHandle,
    title: String,
    name: String,
) -> Reply<Option<usize>> {
    work(app, move |parlour, app| {
        let (bytes, games) = parlour.store.back_up()?;
        Ok(dialogs::save(app, &title, &name, "json", &bytes)?.then_some(games))
    })
    .await
}

#[tauri::command]
pub(crate) async fn restore_library(app: AppHandle, title: String) -> Reply<Option<Restored>> {
    work(app, move |parlour, app| {
        let bytes = dialogs::open(app, &title, MAX_BACKUP_BYTES)?;
        bytes.map(|bytes| parlour.store.restore(&bytes)).transpose()
    })
    .await
}

#[tauri::command]
pub(crate) async fn get_statistics(app: AppHandle, game: Option<String>) -> Reply<Statistics> {
    work(app, move |parlour, _| parlour.store.statistics(game.as_deref())).await
}
