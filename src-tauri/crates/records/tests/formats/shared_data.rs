//! Real records of other programs. They live outside the repository, in `../shared/data/records`;
//! without them this test says so and passes.

use std::io::Write;
use std::path::Path;

use serde::Deserialize;

use super::*;

#[derive(Deserialize)]
struct Expected {
    file: String,
    game: parlour_games::GameSpec,
    moves: String,
    winners: Option<Vec<usize>>,
}

#[test]
fn real_records_open_to_their_moves_and_results_however_they_were_saved() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../../shared/data/records");
    let Ok(index) = std::fs::read_to_string(folder.join("index.jsonl")) else {
        return writeln!(std::io::stderr(), "skipped: ../shared/data/records is absent").unwrap();
    };
    assert!(index.lines().count() > 10);
    for line in index.lines() {
        let Expected { file, game, moves, winners } = serde_json::from_str(line).unwrap();
        let text = std::fs::read_to_string(folder.join(&file)).unwrap();
        for (name, bytes) in variants::all(&text) {
            let readings = read(&bytes, None).unwrap_or_else(|it| panic!("{file}, {name}: {it}"));
            let record = &readings[0].record;
            let won = ending(record).map(|(leaders, _)| leaders);
            let found = (readings.len(), &record.game, record.moves().join(" "), won);
            assert_eq!(found, (1, &game, moves.clone(), winners.clone()), "{file}, {name}");
        }
    }
}
