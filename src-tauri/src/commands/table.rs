use parlour_records::NodeId;
use parlour_table::{Command, GameId, SaveSlot, Scene, Setup, Snapshot};
use tauri::AppHandle;

use super::{Reply, work};

#[tauri::command]
pub(crate) async fn preview_position(app: AppHandle, game: String, steps: String) -> Reply<Scene> {
    work(app, move |_, _| Scene::after(&game.parse()?, &steps)).await
}

#[tauri::command]
pub(crate) async fn start_game(app: AppHandle, setup: Setup) -> Reply<Snapshot> {
    work(app, move |parlour, _| parlour.open_table(SaveSlot::fresh(), setup.new_game()?)).await
}

/// With `replay`, the game opens paused at its start.
#[tauri::command]
pub(crate) async fn open_game(app: AppHandle, id: GameId, replay: bool) -> Reply<Snapshot> {
    work(app, move |parlour, _| {
        parlour.close_table();
        let (slot, game) = parlour.store.open_game(&id)?;
        parlour.open_table(slot, if replay { game.rewound() } else { game })
    })
    .await
}

/// What comes of the command arrives as a `table` event.
#[tauri::command]
pub(crate) async fn send_command(app: AppHandle, command: Command) -> Reply<()> {
    work(app, |parlour, _| parlour.at_table(|table| table.send(command))).await
}

/// A position of the open game, without moving to it.
#[tauri::command]
pub(crate) async fn look_at(app: AppHandle, node: NodeId) -> Reply<Scene> {
    work(app, move |parlour, _| parlour.at_table(|table| table.scene_at(node))).await
}

#[tauri::command]
pub(crate) async fn close_table(app: AppHandle) -> Reply<()> {
    work(app, |parlour, _| {
        parlour.close_table();
        Ok(())
    })
    .await
}
