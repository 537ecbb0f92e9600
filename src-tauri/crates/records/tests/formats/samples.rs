//! Whole files, each folder with an `index.jsonl` of what they open to. `tests/samples` has our own,
//! in every format. Other programs' own files live outside the repository, in `../shared/data`.

use std::io::Write;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::*;

#[derive(Deserialize)]
struct Expected {
    file: String,
    game: String,
    /// Any rule under which the moves and the result agree will do.
    #[serde(default)]
    rule_assumed: bool,
    moves: String,
    /// Empty in a draw.
    winners: Option<Vec<usize>>,
    /// It needs a rule or a format that Parlour may lack.
    #[serde(default)]
    new: bool,
}

const REFUSALS_BY_NAME: [&str; 4] =
    ["records.other-rules", "records.other-format", "records.c5", "records.more-men"];

impl Expected {
    fn check(&self, change: &str, bytes: &[u8]) {
        let place = format!("{}, {change}", self.file);
        let is_named = |it: &Problem| causes(it).any(|it| REFUSALS_BY_NAME.contains(&it.code()));
        let games = match read(bytes, None) {
            Err(problem) if self.new && is_named(&problem) => return,
            games => games.unwrap_or_else(|problem| panic!("{place}: {problem}")),
        };
        let [ImportedGame { record, assumed, .. }] = &games[..] else { panic!("{place}: several") };
        let winners =
            ending(record).map(|(leaders, _)| if leaders.len() == 1 { leaders } else { vec![] });
        assert_eq!((&record.moves().join(" "), &winners), (&self.moves, &self.winners), "{place}");
        if self.rule_assumed {
            assert!(*assumed && self.game.starts_with(record.game.id()), "{place}");
        } else {
            assert_eq!(record.game, self.game.parse().unwrap(), "{place}");
        }
    }
}

fn folder(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn check_folder(folder: &Path) {
    let index = std::fs::read_to_string(folder.join("index.jsonl")).unwrap();
    assert!(index.lines().count() >= 10);
    for line in index.lines() {
        let expected: Expected = serde_json::from_str(line).unwrap();
        let bytes = std::fs::read(folder.join(&expected.file)).unwrap();
        expected.check("as it is", &bytes);
        // A link is not typed, and JSON's own standard forbids most changes.
        let is_edited =
            |text: &&str| !expected.new && !text.starts_with('{') && !text.starts_with("http");
        for (change, bytes) in
            str::from_utf8(&bytes).ok().filter(is_edited).iter().flat_map(|it| variants::all(it))
        {
            expected.check(change, &bytes);
        }
    }
}

#[test]
fn a_record_in_each_format_opens_to_its_moves_and_result_however_it_was_saved() {
    check_folder(&folder("tests/samples"));
}

#[test]
fn other_programs_own_files_open_rightly_or_are_refused_by_name() {
    let shared = folder("../../../../shared/data");
    if !shared.exists() {
        // Written past the test harness, which hides what a passing test prints.
        return writeln!(std::io::stderr(), "skipped: ../shared/data is absent").unwrap();
    }
    check_folder(&shared.join("records"));
    check_folder(&shared.join("others"));
}
