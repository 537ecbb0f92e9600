//! Reading and writing files.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::shell::Outcome;

/// The contents of every file under a folder, by its path within that folder.
pub(crate) fn files_under(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = PathBuf::from(entry.file_name());
        if let Ok(bytes) = fs::read(entry.path()) {
            files.insert(name, bytes);
        } else {
            let inner = files_under(&entry.path()).into_iter();
            files.extend(inner.map(|(path, bytes)| (name.join(path), bytes)));
        }
    }
    files
}

/// Leaves a folder alone if it is up to date, so that Cargo does not build it again.
pub(crate) fn replace_files(folder: &Path, files: &BTreeMap<PathBuf, Vec<u8>>) -> Outcome {
    if files_under(folder) == *files {
        return Ok(());
    }
    if folder.exists() {
        fs::remove_dir_all(folder).map_err(write_failure(folder))?;
    }
    files.iter().try_for_each(|(path, bytes)| {
        let path = folder.join(path);
        let parent = path.parent().unwrap_or(folder);
        fs::create_dir_all(parent)
            .and_then(|()| fs::write(&path, bytes))
            .map_err(write_failure(&path))
    })
}

pub(crate) fn write_failure(path: &Path) -> impl Fn(io::Error) -> String {
    move |error| format!("{} could not be written: {error}", path.display())
}
