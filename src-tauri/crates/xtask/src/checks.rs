//! The stages of `cargo xtask test`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use crate::files::{files_under, replace_files, write_failure};
use crate::release;
use crate::shell::{Outcome, cargo, command, npm, root, run, target};
use crate::system::{self, Purpose};

type Stage = (&'static str, fn() -> Outcome);

const STAGES: [Stage; 5] = [
    ("page", page),
    ("lint", lint),
    ("rust", rust),
    ("compatibility", compatibility),
    ("app", app),
];
/// A workspace of its own, whose default feature needs a C++ compiler.
const FUZZ: &str = "src-tauri/crates/records/fuzz/Cargo.toml";
/// Its tests are the last release's, and have a stage of their own.
const WITHOUT_COMPATIBILITY: [&str; 2] = ["--exclude", "parlour-compatibility"];

pub(crate) fn test(chosen: &[String]) -> Outcome {
    if let Some(unknown) = chosen.iter().find(|name| STAGES.iter().all(|stage| stage.0 != *name)) {
        return Err(format!("There is no stage `{unknown}`.\n{}", crate::USAGE));
    }
    system::provide(Purpose::Test)?;
    system::provide_node_packages()?;
    system::provide_rust_components()?;
    for (name, stage) in STAGES {
        if chosen.is_empty() || chosen.iter().any(|it| it == name) {
            let start = Instant::now();
            stage()?;
            eprintln!("The stage `{name}` passed in {} s.", start.elapsed().as_secs());
        }
    }
    Ok(())
}

/// Cargo on the whole workspace, so that every stage builds the dependencies with the same features.
///
/// Clippy compiles our crates, so that one build serves both lints and tests. `cargo clippy` would
/// go through all the dependencies a second time.
fn on_workspace(subcommand: &str) -> Command {
    let mut cargo = cargo(&[subcommand, "--workspace", "--all-features", "--locked"]);
    cargo.env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver").env("TS_RS_EXPORT_DIR", exported_types());
    cargo
}

fn page() -> Outcome {
    run(command("node", &["--test"]).args(test_files("tests/page")))
}

fn lint() -> Outcome {
    run(&mut npm(&["run", "--silent", "lint"]))?;
    for manifest in ["Cargo.toml", FUZZ] {
        run(&mut cargo(&["fmt", "--all", "--check", "--manifest-path", manifest]))?;
    }
    deny_warnings(on_workspace("build").args(WITHOUT_COMPATIBILITY).arg("--all-targets"))?;
    let mut clippy = cargo(&["clippy", "--all-targets", "--locked", "--no-default-features"]);
    clippy.env("CARGO_TARGET_DIR", target());
    run(clippy.args(["--manifest-path", FUZZ, "--", "-D", "warnings"]))
}

/// Builds, and then has Cargo repeat the warnings in a form that can be told from its other output.
fn deny_warnings(build: &mut Command) -> Outcome {
    run(build)?;
    let repeated = build.arg("--message-format=json").output().map_err(|it| it.to_string())?;
    match String::from_utf8_lossy(&repeated.stdout).contains(r#""reason":"compiler-message""#) {
        true => Err("Fix the warnings above.".into()),
        false => Ok(()),
    }
}

/// Where Rust's tests write the page's types. Writing to `ui` would make Cargo build the programs
/// again, since the page is compiled into them.
fn exported_types() -> PathBuf {
    target().join("types")
}

fn rust() -> Outcome {
    let (exported, committed) = (exported_types(), root().join("ui/types"));
    replace_files(&exported, &BTreeMap::new())?;
    std::fs::create_dir_all(&exported).map_err(write_failure(&exported))?;
    run(on_workspace("test").args(WITHOUT_COMPATIBILITY))?;
    let types = files_under(&exported);
    if types == files_under(&committed) {
        return Ok(());
    }
    replace_files(&committed, &types)?;
    Err("ui/types was out of date, and is now rewritten: commit it.".into())
}

fn compatibility() -> Outcome {
    release::extract_tests()?;
    let targets = format!("{}*", release::TARGET_PREFIX);
    run(on_workspace("test").args(["--no-fail-fast", "--test", &targets]))
}

/// Drives the real app, on a screen of its own.
fn app() -> Outcome {
    if !cfg!(target_os = "linux") {
        eprintln!("skipped: the tests of the real app need Linux, for Xvfb and xdotool");
        return Ok(());
    }
    // With the tests' dependencies in the build, the programs share their features and are reused.
    run(on_workspace("build").args(WITHOUT_COMPATIBILITY).args(["--bins", "--tests"]))?;
    // Each app keeps about one core busy.
    let mut node = command("node", &["--test", "--test-concurrency=2", "--test-reporter=spec"]);
    run(node.args(test_files("tests/app")))
}

fn test_files(folder: &str) -> Vec<PathBuf> {
    let is_test = |path: &PathBuf| path.to_string_lossy().ends_with(".test.js");
    let names = files_under(&root().join(folder)).into_keys().filter(is_test);
    names.map(|name| Path::new(folder).join(name)).collect()
}
