//! The window and its menu bar, which the page fills in its language. On a phone they do nothing.
//! A failure here costs the player nothing, so none is reported.
#![cfg_attr(mobile, allow(unused, reason = "a phone has no window or menu bar"))]

use serde::Deserialize;
use tauri::{AppHandle, WebviewWindow};
use ts_rs::TS;

#[derive(Deserialize, TS)]
#[ts(export)]
pub(crate) struct MenuSpec {
    pub label: String,
    pub entries: Vec<MenuEntry>,
}

/// Choosing it sends its id as a `menu` event, unless the system has an entry of that name.
#[derive(Deserialize, TS)]
#[ts(export)]
pub(crate) struct MenuEntry {
    pub id: String,
    pub label: String,
    pub keys: Option<String>,
}

#[tauri::command]
pub(crate) fn set_title(window: WebviewWindow, title: String) {
    #[cfg(desktop)]
    let _ = window.set_title(&title);
}

#[tauri::command]
pub(crate) fn set_menus(app: AppHandle, menus: Vec<MenuSpec>) {
    #[cfg(desktop)]
    let _ = crate::desktop::set_menus(&app, &menus);
}

#[tauri::command]
pub(crate) fn enable_menu_items(app: AppHandle, ids: Vec<String>) {
    #[cfg(desktop)]
    let _ = crate::desktop::enable_menu_items(&app, &ids);
}

#[tauri::command]
pub(crate) fn toggle_full_screen(window: WebviewWindow) {
    #[cfg(desktop)]
    let _ = window.is_fullscreen().and_then(|is_full| window.set_fullscreen(!is_full));
}

#[tauri::command]
pub(crate) fn quit(app: AppHandle) {
    app.exit(0);
}
