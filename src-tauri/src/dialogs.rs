//! Native file dialogs. On Android they answer with a `content://` address, which only the fs
//! plugin can open.

use std::io::{Read, Write};
use std::path::Path;

use parlour_games::Problem;
use parlour_table::{file_problem, replace_file};
use tauri::{AppHandle, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder};
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

fn dialog(app: &AppHandle, title: &str) -> FileDialogBuilder<Wry> {
    let dialog = app.dialog().file().set_title(title);
    #[cfg(desktop)]
    if let Some(window) = tauri::Manager::get_webview_window(app, "main") {
        return dialog.set_parent(&window);
    }
    dialog
}

/// Asks where to save, and saves. False if the player cancels.
pub(crate) fn save(
    app: &AppHandle,
    title: &str,
    name: &str,
    extension: &str,
    bytes: &[u8],
) -> Result<bool, Problem> {
    let name = format!("{}.{extension}", parlour_records::file_stem(name));
    let dialog = dialog(app, title).add_filter(extension.to_uppercase(), &[extension]);
    match dialog.set_file_name(name).blocking_save_file() {
        None => return Ok(false),
        Some(FilePath::Path(path)) => replace_file(&path, bytes)?,
        Some(address) => {
            let options = OpenOptions::new().write(true).create(true).truncate(true).clone();
            let file = app.fs().open(address.clone(), options);
            file.and_then(|mut file| file.write_all(bytes)).map_err(failure(&address))?;
        }
    }
    Ok(true)
}

/// Asks for a file, and reads it as [`read`] does. `None` if the player cancels.
pub(crate) fn open(app: &AppHandle, title: &str, limit: usize) -> Result<Option<Vec<u8>>, Problem> {
    dialog(app, title).blocking_pick_file().map(|file| read(app, &file, limit)).transpose()
}

/// Reads at most one byte past `limit`: enough for the parser to refuse a larger file.
pub(crate) fn read(app: &AppHandle, file: &FilePath, limit: usize) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    let opened = app.fs().open(file.clone(), OpenOptions::new().read(true).clone());
    opened
        .and_then(|it| it.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(failure(file))?;
    Ok(bytes)
}

fn failure(file: &FilePath) -> impl Fn(std::io::Error) -> Problem {
    move |error| file_problem(Path::new(&file.to_string()), &error)
}
