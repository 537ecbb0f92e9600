//! Move counts and replays made by a separate implementation of the rules. They live outside the
//! repository, in `../shared/data`; without them these tests say so and pass.

use std::io::Write;
use std::path::Path;

use parlour_games::{GameSpec, Position};
use serde::Deserialize;
use serde::de::DeserializeOwned;

#[derive(Deserialize)]
struct Count {
    game: GameSpec,
    moves: String,
    depth: u32,
    count: u64,
}

#[derive(Deserialize)]
struct Replay {
    game: GameSpec,
    moves: String,
    movers: String,
    legal: Vec<usize>,
    winners: Option<Vec<usize>>,
    scores: Option<Vec<u32>>,
}

/// Each line of a file, with its number.
fn cases<T: DeserializeOwned>(name: &str) -> Vec<(usize, T)> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../../shared/data").join(name);
    let Ok(text) = std::fs::read_to_string(path) else {
        // Written past the test harness, which hides what a passing test prints.
        let _ = writeln!(std::io::stderr(), "skipped: ../shared/data/{name} is absent");
        return Vec::new();
    };
    let cases: Vec<_> = (1..)
        .zip(text.lines())
        .map(|(number, line)| (number, serde_json::from_str(line).unwrap()))
        .collect();
    assert!(!cases.is_empty());
    cases
}

#[test]
fn move_counts_agree() {
    for (line, case) in cases::<Count>("perft.jsonl") {
        let mut position = Position::new(&case.game);
        for action in case.moves.split_whitespace() {
            position.play(action).unwrap();
        }
        assert_eq!(position.perft(case.depth), case.count, "line {line}");
    }
}

#[test]
fn replays_agree() {
    for (line, case) in cases::<Replay>("replays.jsonl") {
        let mut position = Position::new(&case.game);
        let mut movers = String::new();
        for (action, &legal) in case.moves.split_whitespace().zip(&case.legal) {
            assert_eq!(position.legal().len(), legal, "line {line}, before {action}: {position:?}");
            movers += &(position.status().mover().unwrap() + 1).to_string();
            assert_eq!(position.play(action).as_deref(), Ok(action), "line {line}");
        }
        let outcome = position.status().outcome();
        let winners = outcome.map(|end| end.winner().iter().map(|seat| seat + 1).collect());
        assert_eq!(movers, case.movers, "line {line}");
        assert_eq!((winners, position.scores()), (case.winners, case.scores), "line {line}");
    }
}
