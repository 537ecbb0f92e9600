//! Chooses how WebKitGTK draws and collects garbage. It takes that only from the environment.

use std::path::Path;

/// With it, the processor paints the page straight into the window.
const NO_COMPOSITOR: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";
const NO_OPENGL: [(&str, &str); 2] =
    [("GDK_GL", "disable"), ("WEBKIT_SKIA_ENABLE_CPU_RENDERING", "1")];

/// Without these, the page's memory grows for hundreds of games. Tauri delivers each event as a new
/// script, which the code cache would keep. And a screen that was left holds much memory but few
/// JavaScript objects, so it would wait in the old generation for a collection that seldom comes.
const STEADY_MEMORY: [(&str, &str); 2] =
    [("JSC_useCodeCache", "0"), ("JSC_useGenerationalGC", "0")];

/// Leaves the choice of renderer to anyone who has set [`NO_COMPOSITOR`], to any value.
///
/// # Safety
///
/// No other thread may have started.
#[allow(unsafe_code, reason = "it sets environment variables")]
pub unsafe fn choose_renderer() {
    let is_chosen = std::env::var_os(NO_COMPOSITOR).is_some();
    let renderer = if is_chosen { Vec::new() } else { switches("/".as_ref()) };
    for (name, value) in renderer.into_iter().chain(STEADY_MEMORY) {
        // SAFETY: the caller has no other thread.
        unsafe { std::env::set_var(name, value) };
    }
}

pub(crate) fn paints_in_software() -> bool {
    std::env::var_os(NO_COMPOSITOR).is_some_and(|value| value != "0")
}

fn switches(root: &Path) -> Vec<(&'static str, &'static str)> {
    let devices = root.join("dev/dri").read_dir().into_iter().flatten().flatten();
    let mut names = devices.map(|device| device.file_name());
    // `dxg` is the graphics card as Windows lends it to Linux.
    let has_card = names.any(|name| name.as_encoded_bytes().starts_with(b"render"))
        || root.join("dev/dxg").exists();
    if root.join("sys/module/nvidia").exists() {
        // On NVIDIA's own driver, the compositor can leave the window blank.
        vec![(NO_COMPOSITOR, "1")]
    } else if has_card {
        Vec::new()
    } else {
        // Emulated OpenGL is slow to start, and takes more than a core from the search.
        [(NO_COMPOSITOR, "1")].into_iter().chain(NO_OPENGL).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set_with(paths: &[&str]) -> Vec<&'static str> {
        let root = tempfile::tempdir().unwrap();
        paths.iter().for_each(|path| std::fs::create_dir_all(root.path().join(path)).unwrap());
        switches(root.path()).into_iter().map(|(name, _)| name).collect()
    }

    #[test]
    fn a_working_graphics_card_is_left_alone() {
        assert!(set_with(&["dev/dri/card0", "dev/dri/renderD128"]).is_empty());
        assert!(set_with(&["dev/dxg"]).is_empty());
        assert_eq!(set_with(&["dev/dri/renderD128", "sys/module/nvidia"]), [NO_COMPOSITOR]);
    }

    #[test]
    fn without_one_opengl_is_not_emulated() {
        for paths in [&[][..], &["dev/dri/card0"]] {
            assert_eq!(set_with(paths), [NO_COMPOSITOR, NO_OPENGL[0].0, NO_OPENGL[1].0]);
        }
    }
}
