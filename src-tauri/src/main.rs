// Keeps a console window from opening beside the app on Windows.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    #[cfg(target_os = "linux")]
    #[allow(unsafe_code, reason = "it sets environment variables")]
    // SAFETY: no other thread has started yet.
    unsafe {
        parlour_app::choose_renderer();
    }
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    return_large_blocks();
    parlour_app::run();
}

/// Left to itself, glibc raises this threshold, and then keeps a closed table's search tree.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code, reason = "it calls the C library")]
fn return_large_blocks() {
    // SAFETY: it takes plain numbers, and no other thread has started yet.
    unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, 128 << 10) };
}
