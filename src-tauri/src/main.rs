// Keeps a console window from opening beside the app on Windows.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    #[cfg(target_os = "linux")]
    spare_nvidia();
    parlour_app::run();
}

/// On NVIDIA's own driver, WebKitGTK's DMABUF renderer can leave the window blank.
#[cfg(target_os = "linux")]
#[allow(unsafe_code, reason = "WebKitGTK takes this setting only from the environment")]
fn spare_nvidia() {
    const SWITCH: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";
    if std::path::Path::new("/sys/module/nvidia").exists() && std::env::var_os(SWITCH).is_none() {
        // SAFETY: no other thread has started yet.
        unsafe { std::env::set_var(SWITCH, "1") };
    }
}
