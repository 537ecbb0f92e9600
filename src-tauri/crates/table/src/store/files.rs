//! Reading, replacing, locking and setting aside.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use atomic_write_file::AtomicWriteFile;
use parlour_games::Problem;
use serde::de::DeserializeOwned;

use super::Store;
use crate::saved::{check_version, from_json, is_newer, malformed};

/// A failure to read or write, in the player's terms where there are any.
pub fn file_problem(path: &Path, error: &io::Error) -> Problem {
    let problem = match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Problem::new("file.disk-full"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Problem::new("file.denied"),
        ErrorKind::NotFound => Problem::new("file.not-found"),
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => Problem::new("file.not-a-folder"),
        ErrorKind::IsADirectory => Problem::new("file.is-a-folder"),
        _ => Problem::new("file.failed").with("detail", error),
    };
    problem.with("path", path.display())
}

/// A file's contents, if it exists.
pub(super) fn read(path: &Path) -> Result<Option<Vec<u8>>, Problem> {
    match fs::read(path) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) if is_absent(&error) => Ok(None),
        Err(error) => Err(file_problem(path, &error)),
    }
}

pub(super) fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// Replaces a file whole or not at all, even across a power cut.
pub fn replace_file(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    let folder = make_parent(path)?;
    let replace = || {
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    replace().map_err(|error| file_problem(folder, &error))
}

/// One of our JSON files, unless its `version` is later than `known`.
pub(super) fn parse_versioned<T: DeserializeOwned>(bytes: &[u8], known: u32) -> Result<T, Problem> {
    let json = from_json(bytes)?;
    check_version(&json, known)?;
    serde_json::from_value(json).map_err(malformed)
}

pub(super) fn write_json(path: &Path, value: &impl serde::Serialize) -> Result<(), Problem> {
    replace_file(path, &serde_json::to_vec(value).expect("what is stored is plain data"))
}

pub(super) fn rename(from: &Path, to: &Path) -> Result<(), Problem> {
    make_parent(to)?;
    fs::rename(from, to).map_err(|error| file_problem(from, &error))
}

fn make_parent(path: &Path) -> Result<&Path, Problem> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).map_err(|error| file_problem(folder, &error))?;
    Ok(folder)
}

impl Store {
    /// Keeps other threads and other copies of the app from writing until the file is dropped.
    /// The system releases the lock if the app dies.
    pub(super) fn lock(&self) -> Result<File, Problem> {
        const PATIENCE: Duration = Duration::from_secs(3);
        let path = self.root.join("lock");
        make_parent(&path)?;
        let file = File::options().append(true).read(true).create(true).open(&path);
        let file = file.map_err(|error| file_problem(&self.root, &error))?;
        let start = Instant::now();
        // On a file system without locks, saving unlocked is better than not saving.
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if start.elapsed() > PATIENCE {
                return Err(Problem::new("store.busy"));
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        Ok(file)
    }

    /// Reads a file with `parse`. One that is damaged is moved to `set-aside`; one from a newer
    /// version stays where it is. The caller must not hold the lock.
    pub(super) fn load<T>(
        &self,
        path: &Path,
        parse: impl FnOnce(&[u8]) -> Result<T, Problem>,
    ) -> Result<Option<T>, Problem> {
        let Some(bytes) = read(path)? else { return Ok(None) };
        let cause = match parse(&bytes) {
            Ok(value) => return Ok(Some(value)),
            Err(cause) => cause,
        };
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let problem = if is_newer(&cause) {
            Problem::new("store.left-newer")
        } else if self.set_aside(path, &name, &bytes).is_ok() {
            Problem::new("store.set-aside").with("folder", self.root.join("set-aside").display())
        } else {
            Problem::new("store.left-damaged")
        };
        Err(problem.with("file", name).because(cause))
    }

    fn set_aside(&self, path: &Path, name: &str, damaged: &[u8]) -> Result<(), Problem> {
        let _lock = self.lock()?;
        if read(path)?.as_deref() != Some(damaged) {
            return Err(Problem::new("store.busy"));
        }
        let folder = self.root.join("set-aside");
        let (mut target, mut copy) = (folder.join(name), 1);
        while target.exists() {
            copy += 1;
            target = folder.join(format!("{copy}-{name}"));
        }
        rename(path, &target)
    }
}
