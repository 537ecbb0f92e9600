//! Seeded runs of playing, analysing, renaming, deleting, backing up and restoring, in any order.

use std::collections::BTreeSet;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;

const RUNS: u64 = 25;
const ACTS_A_RUN: usize = 30;
/// Few points, so that lines and variations often meet.
const POINTS: [&str; 5] = ["a1", "c3", "e5", "g7", "o15"];

/// All that the library must not lose: each played move with those before it, and each result,
/// title and comment. Reading them opens every save.
fn facts(app: &App) -> BTreeSet<String> {
    let mut facts = BTreeSet::new();
    for LibraryEntry { id, summary, scene, .. } in app.list(json!({})) {
        let (steps, game) = (&scene.steps, app.store.open_game(&id).unwrap().1);
        facts.extend((1..=steps.len()).map(|count| format!("played {:?}", &steps[..count])));
        facts.extend(summary.ending.map(|ending| format!("{steps:?} ended {ending:?}")));
        facts.extend(Some(summary.title).filter(|title| !title.is_empty()));
        let comments = game.record().tree.nodes().iter().map(|node| node.comment().to_owned());
        facts.extend(comments.filter(|comment| !comment.is_empty()));
    }
    assert_eq!(app.notices(), [""; 0]);
    facts
}

fn files(app: &App) -> BTreeSet<(PathBuf, Vec<u8>)> {
    let games = fs::read_dir(app.store.root().join("games")).into_iter().flatten();
    let paths =
        games.map(|it| it.unwrap().path()).chain([app.store.root().join("statistics.json")]);
    paths.map(|path| (path.clone(), fs::read(path).unwrap_or_default())).collect()
}

/// Something that a player does at a table. It may well be refused.
fn act_at(table: &Table, rng: &mut StdRng, word: String) {
    let node = table.snapshot().unwrap().cursor;
    let coach = |command| Command::Coach { command };
    let _ = table.send(match rng.random_range(0..12) {
        0..5 => Command::Play { node, action: (*POINTS.choose(rng).unwrap()).into() },
        5 => Command::Undo,
        6 => Command::Resign { seat: 0 },
        7 => Command::GoTo { node: rng.random_range(0..5) },
        8 => coach(CoachCommand::Analyse { searching: false }),
        9 => coach(CoachCommand::Comment { node, text: word }),
        10 => coach(CoachCommand::DeleteVariation { node }),
        _ => coach(CoachCommand::Promote { node }),
    });
}

#[test]
fn nothing_is_lost_and_restoring_twice_changes_nothing() {
    let mut merged = 0;
    for seed in 0..RUNS {
        let rng = &mut StdRng::seed_from_u64(seed);
        let devices = [App::fresh(), App::fresh()];
        let mut backups = Vec::new();
        for act in 0..ACTS_A_RUN {
            let (_, app) = devices.choose(rng).unwrap();
            let game = ids(app.list(json!({}))).choose(rng).cloned();
            match (rng.random_range(0..14), game) {
                (0..5, Some(id)) => {
                    let table = app.open(&id);
                    (0..4).for_each(|step| act_at(&table, rng, format!("comment {act}.{step}")));
                }
                (5, Some(id)) => app.store.rename_game(&id, &format!("title {act}")).unwrap(),
                (6, Some(id)) => app.store.delete_game(&id).unwrap(),
                (7..10, Some(_)) => backups.push((app.back_up(), facts(app))),
                (10.., _) if !backups.is_empty() => {
                    let (backup, backed_up) = backups.choose(rng).unwrap();
                    let (before, results) = (facts(app), app.store.statistics(None).unwrap());
                    merged += app.store.restore(backup).unwrap().updated;
                    let (after, once) = (facts(app), files(app));
                    assert!(
                        after.is_superset(&before) && after.is_superset(backed_up),
                        "seed {seed}"
                    );
                    assert!(app.store.statistics(None).unwrap().other_games >= results.other_games);
                    app.store.restore(backup).unwrap();
                    assert!(files(app) == once, "seed {seed}");
                }
                _ => drop(app.import("o15")),
            }
        }
    }
    assert!(merged > 0);
}
