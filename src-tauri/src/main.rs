// Keeps a console window from opening beside the app on Windows.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    #[cfg(target_os = "linux")]
    #[allow(unsafe_code, reason = "it sets environment variables")]
    // SAFETY: no other thread has started yet.
    unsafe {
        parlour_app::choose_renderer();
    }
    parlour_app::run();
}
