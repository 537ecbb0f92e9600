//! What only a desktop has: one instance, a window that is remembered, and a command line.

use std::ffi::OsString;
use std::path::Path;

use tauri::{AppHandle, Builder, Emitter, Manager, Wry};
use tauri_plugin_window_state::StateFlags;

use crate::platform;

pub(crate) fn add_plugins(builder: Builder<Wry>) -> Builder<Wry> {
    let remembered = StateFlags::SIZE | StateFlags::POSITION | StateFlags::MAXIMIZED;
    builder
        // It must come first, so that a second copy ends before it has touched anything.
        .plugin(tauri_plugin_single_instance::init(|app, arguments, folder| {
            open_argument(app, arguments.into_iter().map(OsString::from), folder.as_ref());
            if let Some(window) = app.get_webview_window("main") {
                let _ = window.unminimize().and_then(|()| window.set_focus());
            }
        }))
        .plugin(tauri_plugin_window_state::Builder::new().with_state_flags(remembered).build())
        .on_menu_event(|app, event| drop(app.emit("menu", event.id())))
}

/// Offers the page the file that a command line names, if it names one.
pub(crate) fn open_argument(app: &AppHandle, words: impl Iterator<Item = OsString>, folder: &Path) {
    let path = words.skip(1).find(|word| !word.as_encoded_bytes().starts_with(b"-"));
    platform::offer(app, path.map(|path| folder.join(path).into()));
}
