//! The tests and doc examples of the last release's libraries, taken from git's history.

use std::collections::BTreeMap;

use crate::files::{files_under, replace_files};
use crate::shell::{Outcome, command, root, run};

const COMMIT: &str = "5f92c36c3baddaef83ab69160c6f179676574325";
const LIBRARIES: [&str; 6] = ["games", "search", "records", "coach", "table", "lan"];
/// Begins the name of each test target that is written here.
pub(crate) const TARGET_PREFIX: &str = "released_";

/// Makes them the tests of the crate `parlour-compatibility`.
pub(crate) fn extract_tests() -> Outcome {
    // A shallow clone lacks the commit.
    if git(&["cat-file", "-e", COMMIT]).is_err() {
        run(&mut command("git", &["fetch", "--no-tags", "origin", COMMIT]))
            .map_err(|error| format!("This stage needs the last release's commit. {error}"))?;
    }
    let mut tests = BTreeMap::new();
    let mut examples = String::new();
    for library in LIBRARIES {
        let folder = format!("{COMMIT}:src-tauri/crates/{library}");
        for path in git(&["ls-tree", "-r", "--name-only", &folder])?.lines() {
            let read = || git(&["show", &format!("{folder}/{path}")]);
            if let Some(test) = path.strip_prefix("tests/") {
                // The samples stay where the tests look for them.
                let is_sample = test.starts_with("samples/");
                let prefix = if is_sample { "" } else { &format!("{TARGET_PREFIX}{library}_") };
                tests.insert(format!("{prefix}{test}").into(), read()?.into_bytes());
            } else if path.starts_with("src/") {
                examples += &examples_as_tests(&format!("{library}/{path}"), &read()?);
            }
        }
    }
    tests.insert(format!("{TARGET_PREFIX}doc_examples.rs").into(), examples.into_bytes());

    let crates = root().join("src-tauri/crates");
    replace_files(&crates.join("compatibility/tests"), &tests)?;
    // The coach's tests compare the lessons that it gives with the files that it was built from.
    let lessons = files_under(&crates.join("coach/lessons"));
    replace_files(&crates.join("compatibility/lessons"), &lessons)
}

fn git(arguments: &[&str]) -> Result<String, String> {
    let ended = command("git", arguments).output().ok().filter(|it| it.status.success());
    let printed = ended.and_then(|it| String::from_utf8(it.stdout).ok());
    printed.ok_or_else(|| format!("`git {}` failed", arguments.join(" ")))
}

/// Rustdoc tests only a library's own source, so each example becomes a test function.
fn examples_as_tests(path: &str, source: &str) -> String {
    let name = path.replace(['/', '.'], "_");
    let comments = source.lines().map(str::trim_start).filter_map(|line| {
        let comment = line.strip_prefix("///").or(line.strip_prefix("//!"))?.trim_start();
        Some(format!("{}\n", comment.strip_prefix("# ").unwrap_or(comment)))
    });
    let text: String = comments.collect();
    let examples = text.split("```\n").skip(1).step_by(2).enumerate();
    let test = |(number, code)| {
        format!("#[test]\nfn {name}_{number}() -> impl std::process::Termination {{\n{code}}}\n")
    };
    examples.map(test).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_example_becomes_a_test_with_its_hidden_lines() {
        let source = "//! Text\n//! ```\n//! a()?;\n//! # Ok(())\n//! ```\nmod b {\n    /// ```\n    /// c();\n    /// ```\n}";
        let head =
            |number| format!("#[test]\nfn x_rs_{number}() -> impl std::process::Termination");
        let expected = format!("{} {{\na()?;\nOk(())\n}}\n{} {{\nc();\n}}\n", head(0), head(1));
        assert_eq!(examples_as_tests("x.rs", source), expected);
    }
}
