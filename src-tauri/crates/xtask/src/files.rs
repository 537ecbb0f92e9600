//! Reading and writing files.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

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

pub(crate) fn write_failure(path: &Path) -> impl Fn(io::Error) -> String {
    move |error| format!("{} could not be written: {error}", path.display())
}
