//! The app: thin commands, events, dialogs and menus around the other crates.

mod commands;
#[cfg(desktop)]
mod desktop;
mod dialogs;
#[cfg(debug_assertions)]
mod live_page;
mod state;
#[cfg(target_os = "linux")]
mod webkit;

use tauri::{App, AppHandle, DragDropEvent, Manager, RunEvent, WindowEvent};

use commands::{coach, export, import, library, network, settings, table, window};
use state::Parlour;
#[cfg(target_os = "linux")]
#[doc(hidden)]
pub use webkit::choose_renderer;

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    let context = tauri::generate_context!();
    #[cfg(debug_assertions)]
    let context = live_page::apply(context);
    let builder = tauri::Builder::default();
    #[cfg(desktop)]
    let builder = desktop::equip(builder);
    let app = builder
        .plugin(tauri_plugin_clipboard_manager::init())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .setup(set_up)
        .invoke_handler(tauri::generate_handler![
            settings::start_up,
            settings::change_settings,
            settings::take_notices,
            window::set_title,
            window::set_menus,
            window::enable_menu_items,
            window::toggle_full_screen,
            window::quit,
            table::preview_position,
            table::start_game,
            table::open_game,
            table::send_command,
            table::look_at,
            table::close_table,
            network::find_venue,
            network::start_hosting,
            network::stop_hosting,
            network::list_links,
            network::paste_link,
            network::open_socket,
            network::write_socket,
            coach::get_course,
            coach::note_mastery,
            coach::answer_puzzle,
            coach::solve_puzzle,
            library::list_recent,
            library::list_games,
            library::rename_game,
            library::delete_game,
            library::undelete_game,
            library::back_up_library,
            library::restore_library,
            library::get_statistics,
            export::export_record,
            export::copy_record,
            export::copy_text,
            export::save_picture,
            import::read_record,
            import::open_record,
        ])
        .build(context);
    match app {
        Ok(app) => app.run(handle_event),
        Err(error) => {
            eprintln!("Parlour could not start: {error}");
            std::process::exit(1);
        }
    }
}

fn set_up(app: &mut App) -> Result<(), Box<dyn std::error::Error>> {
    app.manage(Parlour::new(app.handle())?);
    #[cfg(desktop)]
    desktop::open_argument(app.handle(), std::env::args_os(), "".as_ref());
    Ok(())
}

fn handle_event(app: &AppHandle, event: RunEvent) {
    match event {
        RunEvent::WindowEvent {
            event: WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }),
            ..
        } => import::offer(app, paths.into_iter().next().map(Into::into)),
        #[cfg(any(target_os = "macos", mobile))]
        RunEvent::Opened { urls } => import::offer(app, urls.into_iter().next().map(Into::into)),
        // Every action is already saved. This adds the time used on a running clock.
        RunEvent::ExitRequested { .. } | RunEvent::Exit => app.state::<Parlour>().close_table(),
        _ => {}
    }
}
