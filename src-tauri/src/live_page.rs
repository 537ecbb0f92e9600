//! In a debug build, `PARLOUR_UI_DIR` serves the page from a folder, so that a change to it needs
//! no rebuild.

use std::borrow::Cow;
use std::path::PathBuf;

use tauri::utils::assets::{AssetKey, AssetsIter, CspHash};
use tauri::{Assets, Context, Wry};

struct Folder(PathBuf);

impl Assets<Wry> for Folder {
    fn get(&self, key: &AssetKey) -> Option<Cow<'_, [u8]>> {
        let path =
            Some(key.as_ref().trim_start_matches('/')).filter(|path| !path.contains(".."))?;
        std::fs::read(self.0.join(path)).ok().map(Cow::Owned)
    }

    fn iter(&self) -> Box<AssetsIter<'_>> {
        Box::new(std::iter::empty())
    }

    fn csp_hashes(&self, _: &AssetKey) -> Box<dyn Iterator<Item = CspHash<'_>> + '_> {
        Box::new(std::iter::empty())
    }
}

pub(crate) fn apply(mut context: Context) -> Context {
    if let Some(folder) = std::env::var_os("PARLOUR_UI_DIR") {
        context.set_assets(Box::new(Folder(folder.into())));
    }
    context
}
