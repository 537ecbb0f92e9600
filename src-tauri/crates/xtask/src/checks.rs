//! The stages of `cargo xtask test`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::shell::{Outcome, cargo, command, npm, root, run, target};
use crate::system::{self, Purpose};

type Stage = (&'static str, fn() -> Outcome);

const STAGES: [Stage; 4] = [("lint", lint), ("rust", rust), ("page", page), ("app", app)];
const FUZZ: &str = "src-tauri/crates/records/fuzz/Cargo.toml";

pub(crate) fn test(chosen: &[String]) -> Outcome {
    if let Some(unknown) = chosen.iter().find(|name| STAGES.iter().all(|stage| stage.0 != *name)) {
        return Err(format!("There is no stage `{unknown}`.\n{}", crate::USAGE));
    }
    system::provide(Purpose::Test)?;
    system::provide_node_packages()?;
    let mut wanted = STAGES.iter().filter(|it| chosen.is_empty() || chosen.contains(&it.0.into()));
    wanted.try_for_each(|(_, stage)| stage())
}

fn lint() -> Outcome {
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if crate::shell::output("cargo", &[subcommand, "--version"]).is_none() {
            run(&mut command("rustup", &["component", "add", component]))?;
        }
    }
    // The fuzz targets are a workspace of their own, whose default feature needs a C++ compiler.
    for (manifest, features) in [("Cargo.toml", "--all-features"), (FUZZ, "--no-default-features")]
    {
        run(&mut cargo(&["fmt", "--all", "--check", "--manifest-path", manifest]))?;
        let mut clippy = cargo(&["clippy", "--workspace", "--all-targets", "--locked", features]);
        clippy.env("CARGO_TARGET_DIR", target());
        run(clippy.args(["--manifest-path", manifest, "--", "-D", "warnings"]))?;
    }
    run(&mut npm(&["run", "--silent", "lint"]))
}

/// Rust's tests also write the page's types, which must be the ones that were committed.
fn rust() -> Outcome {
    let types = root().join("ui/types");
    let before = contents(&types);
    run(&mut cargo(&["test", "--workspace", "--all-features", "--locked"]))?;
    let unchanged = contents(&types) == before;
    unchanged
        .then_some(())
        .ok_or("ui/types was out of date, and is now rewritten: commit it.".into())
}

fn page() -> Outcome {
    run(command("node", &["--test"]).args(test_files("tests/page")))
}

/// Drives the real app, on a screen of its own.
fn app() -> Outcome {
    if !cfg!(target_os = "linux") {
        eprintln!("skipped: the tests of the real app need Linux, for Xvfb and xdotool");
        return Ok(());
    }
    // All of it, so that nothing which the tests have built is built again with other features.
    run(&mut cargo(&["build", "--workspace", "--all-features", "--locked"]))?;
    // Each app keeps about one core busy.
    let mut node = command("node", &["--test", "--test-concurrency=2", "--test-reporter=spec"]);
    run(node.args(test_files("tests/app")))
}

fn test_files(folder: &str) -> Vec<PathBuf> {
    let is_test = |path: &PathBuf| path.to_string_lossy().ends_with(".test.js");
    contents(&root().join(folder)).into_keys().filter(is_test).collect()
}

/// Every file under a folder.
fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
        match fs::read(&path) {
            Ok(bytes) => drop(files.insert(path, bytes)),
            Err(_) => files.extend(contents(&path)),
        }
    }
    files
}
