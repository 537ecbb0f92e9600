//! What the page can ask for. `ui/backend.js` is the other side of each command.

pub(crate) mod coach;
pub(crate) mod export;
pub(crate) mod import;
pub(crate) mod library;
pub(crate) mod network;
pub(crate) mod settings;
pub(crate) mod table;
pub(crate) mod window;

use parlour_games::Problem;
use tauri::{AppHandle, Manager};

use crate::state::Parlour;

type Reply<T> = Result<T, Problem>;

/// Runs a command's work where it may wait for a disk or a dialog: neither on the main thread
/// nor on a tokio worker.
async fn work<T: Send + 'static>(
    app: AppHandle,
    job: impl FnOnce(&Parlour, &AppHandle) -> Reply<T> + Send + 'static,
) -> Reply<T> {
    let done = tauri::async_runtime::spawn_blocking(move || job(&app.state(), &app)).await;
    done.map_err(|error| Problem::new("app.failed").with("detail", error))?
}
