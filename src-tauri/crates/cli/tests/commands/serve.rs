use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use parlour_table::{SaveSlot, Store};

use super::*;

const LOOPBACK: &str = "127.0.0.1:0";

/// A game of Gomoku that was hosted, in which the first seat's token repeats one digit.
fn hosted_game(digit: char, updated: &str, nodes: &Value) -> Value {
    let token = |digit: char| digit.to_string().repeat(32);
    let invitation =
        json!({ "address": LOOPBACK, "seats": [token(digit), null], "watchers": token('f') });
    let table = json!({
        "version": 1, "title": "", "updated": updated, "players": [{ "remote": true }, {}],
        "cursor": 0, "paused": true, "transform": {}, "assisted": false, "invitation": invitation,
    });
    json!({ "format": "parlour", "version": 1, "game": "gomoku", "nodes": nodes, "table": table })
}

/// The first link that `serve --resume` prints, and what it has said by then.
fn resume(folder: &Path) -> (String, String) {
    let mut command = Command::new(BINARY);
    command.args(["--lang", "en", "serve", "--game", "gomoku", "--resume", "--bind", LOOPBACK]);
    command.env("PARLOUR_DATA_DIR", folder).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut link, mut said) = (String::new(), String::new());
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut link).unwrap();
    child.kill().unwrap();
    child.stderr.as_mut().unwrap().read_to_string(&mut said).unwrap();
    child.wait().unwrap();
    (link.trim().to_owned(), said)
}

#[test]
fn resuming_finds_the_game_that_was_played_last_and_names_one_that_is_damaged() {
    let folder = tempfile::tempdir().unwrap();
    let games = folder.path().join("games");
    fs::create_dir(&games).unwrap();
    let (blank, begun) = (json!([{}]), json!([{}, { "step": "h8", "parent": 0 }]));
    for (digit, updated, nodes) in [
        ('1', "2020-01-01T00:00:00Z", &begun),
        ('2', "2021-01-01T00:00:00Z", &begun),
        ('3', "2022-01-01T00:00:00Z", &blank),
        ('4', "2999-01-01T00:00:00Z", &begun),
    ] {
        let game = hosted_game(digit, updated, nodes).to_string();
        fs::write(games.join(format!("{digit}.json")), game).unwrap();
    }
    let store = Store::new(folder.path().into());
    for _ in 0..13 {
        let record = parlour_records::read_moves("h8", &"gomoku".parse().unwrap()).unwrap();
        store.save(&mut SaveSlot::fresh(), &record.into()).unwrap();
    }
    assert!(resume(folder.path()).0.ends_with(&"2".repeat(32)));

    fs::write(games.join("2.json"), "{\"format\":").unwrap();
    let (link, said) = resume(folder.path());
    assert!(link.ends_with(&"1".repeat(32)) && said.contains("2.json could not be read"), "{said}");
}
