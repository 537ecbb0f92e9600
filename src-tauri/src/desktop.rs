//! What only a desktop has: one instance, a window that is remembered, and a menu bar.

use std::ffi::OsString;
use std::path::Path;

use tauri::menu::{AboutMetadata, Menu, MenuItem, MenuItemKind, PredefinedMenuItem, Submenu};
use tauri::{AppHandle, Builder, Emitter, Manager, Wry};
use tauri_plugin_window_state::StateFlags;

use crate::commands::import;
use crate::commands::window::{MenuEntry, MenuSpec};

pub(crate) fn equip(builder: Builder<Wry>) -> Builder<Wry> {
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
    import::offer(app, path.map(|path| folder.join(path).into()));
}

pub(crate) fn set_menus(app: &AppHandle, specs: &[MenuSpec]) -> tauri::Result<()> {
    let bar = Menu::new(app)?;
    for MenuSpec { label, entries } in specs {
        let menu = Submenu::new(app, label, true)?;
        for entry in entries {
            match system_item(app, entry) {
                Some(item) => menu.append(&item?)?,
                None => {
                    let MenuEntry { id, label, keys } = entry;
                    menu.append(&MenuItem::with_id(app, id, label, true, keys.as_ref())?)?;
                }
            }
        }
        bar.append(&menu)?;
    }
    app.set_menu(bar).map(drop)
}

/// The entries that the system carries out by itself.
fn system_item(
    app: &AppHandle,
    entry: &MenuEntry,
) -> Option<tauri::Result<PredefinedMenuItem<Wry>>> {
    let label = Some(&*entry.label);
    Some(match &*entry.id {
        "-" => PredefinedMenuItem::separator(app),
        "cut" => PredefinedMenuItem::cut(app, label),
        "copy" => PredefinedMenuItem::copy(app, label),
        "paste" => PredefinedMenuItem::paste(app, label),
        "select-all" => PredefinedMenuItem::select_all(app, label),
        "undo-typing" => PredefinedMenuItem::undo(app, label),
        "hide" => PredefinedMenuItem::hide(app, label),
        "minimise" => PredefinedMenuItem::minimize(app, label),
        "close" => PredefinedMenuItem::close_window(app, label),
        "about" => {
            let about = AboutMetadata {
                name: Some(app.package_info().name.clone()),
                version: Some(app.package_info().version.to_string()),
                license: Some(env!("CARGO_PKG_LICENSE").into()),
                icon: app.default_window_icon().cloned(),
                ..AboutMetadata::default()
            };
            PredefinedMenuItem::about(app, label, Some(about))
        }
        _ => return None,
    })
}

pub(crate) fn enable_menu_items(app: &AppHandle, ids: &[String]) -> tauri::Result<()> {
    let Some(bar) = app.menu() else { return Ok(()) };
    for menu in bar.items()?.iter().filter_map(MenuItemKind::as_submenu) {
        for item in menu.items()?.iter().filter_map(MenuItemKind::as_menuitem) {
            item.set_enabled(ids.contains(&item.id().0))?;
        }
    }
    Ok(())
}
