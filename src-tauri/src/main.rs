// Keeps a console window from opening beside the app on Windows.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod commands;
mod dialogs;
#[cfg(debug_assertions)]
mod live_page;
mod state;

use std::path::PathBuf;
use std::process::ExitCode;

use tauri::{App, AppHandle, DragDropEvent, Manager, RunEvent, WindowEvent};

use commands::{coach, export, import, library, network, settings, table};
use state::Parlour;

fn main() -> ExitCode {
    let context = tauri::generate_context!();
    #[cfg(debug_assertions)]
    let context = live_page::apply(context);
    let app = tauri::Builder::default()
        .plugin(tauri_plugin_clipboard_manager::init())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .setup(set_up)
        .invoke_handler(tauri::generate_handler![
            settings::start_up,
            settings::change_settings,
            settings::take_notices,
            settings::set_title,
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
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn set_up(app: &mut App) -> Result<(), Box<dyn std::error::Error>> {
    let parlour = Parlour::new(app.handle())?;
    let mut arguments = std::env::args_os().skip(1);
    let path = arguments.find(|argument| !argument.as_encoded_bytes().starts_with(b"-"));
    *parlour.offered_file.lock() = path.map(PathBuf::from);
    app.manage(parlour);
    Ok(())
}

fn handle_event(app: &AppHandle, event: RunEvent) {
    match event {
        RunEvent::WindowEvent {
            event: WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }),
            ..
        } => import::offer(app, paths.into_iter().next()),
        // Every action is already saved. This adds the time used on a running clock.
        RunEvent::ExitRequested { .. } => app.state::<Parlour>().close_table(),
        _ => {}
    }
}
