//! The JSON record. `samples/version-1.json` stands for files that players have, and never changes.

use parlour_records::{Format, Record, TimeControl, read_json, write};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

const VERSION_1: &str = include_str!("../samples/version-1.json");

fn refusal(pointer: &str, value: Value) -> &'static str {
    let mut sample: Value = serde_json::from_str(VERSION_1).unwrap();
    let (parent, key) = pointer.rsplit_once('/').unwrap();
    sample.pointer_mut(parent).unwrap()[key] = value;
    read_json(sample.to_string().as_bytes()).unwrap_err().code()
}

#[test]
fn version_1_is_read_and_written_unchanged() {
    let record = read_json(VERSION_1.as_bytes()).unwrap();
    assert_eq!(record.players, ["Ann", "電腦"]);
    assert_eq!(record.time_control, Some(TimeControl::Bank { seconds: 300, increment: 2 }));
    assert_eq!(record.moves(), ["h8", "i9"]);
    assert_eq!(record.tree[1].children(), [3, 2]);
    assert_eq!(record.tree[1].clocks(), [299_000, 300_000]);
    let written: Value = serde_json::from_str(&write(&record, Format::Json).unwrap()).unwrap();
    assert_eq!(written, serde_json::from_str::<Value>(VERSION_1).unwrap());
}

#[test]
fn a_save_is_a_record_with_one_more_key() {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Save {
        #[serde(flatten)]
        record: Record,
        table: Value,
    }
    let save =
        Save { record: read_json(VERSION_1.as_bytes()).unwrap(), table: json!({"cursor": 2}) };
    let text = serde_json::to_string(&save).unwrap();
    assert_eq!(serde_json::from_str::<Save>(&text).unwrap(), save);
    assert_eq!(read_json(format!("\u{feff}{text}").as_bytes()).unwrap(), save.record);
    assert_eq!(super::read(text.as_bytes(), None).unwrap()[0].record, save.record);
}

#[test]
fn a_newer_version_is_not_taken_for_damage() {
    let newer = br#"{"format":"parlour","version":2,"nodes":"another shape"}"#;
    assert_eq!(read_json(newer).unwrap_err().code(), "records.newer-version");
}

#[test]
fn damage_is_named() {
    assert_eq!(refusal("/format", json!("other")), "records.foreign-json");
    assert_eq!(refusal("/game", json!("chess")), "game.unknown");
    assert_eq!(refusal("/start", json!({"stones": []})), "records.set-up");
    assert_eq!(refusal("/players", json!(["a", "b", "c"])), "game.seat-not-playing");
    assert_eq!(refusal("/nodes", json!([])), "records.bad-node");
    assert_eq!(refusal("/nodes/1/parent", json!(1)), "records.bad-node");
    assert_eq!(refusal("/nodes/1/parent", Value::Null), "records.bad-node");
    assert_eq!(refusal("/nodes/1/clocks", json!([1])), "records.bad-node");
    assert_eq!(refusal("/nodes/2/step", json!("I9")), "records.bad-node");
    assert_eq!(refusal("/nodes/2/step", json!("h8")), "records.illegal-node");
    assert_eq!(read_json(&VERSION_1.as_bytes()[..40]).unwrap_err().code(), "records.bad-json");
    assert_eq!(read_json(b"").unwrap_err().code(), "records.bad-json");
    assert_eq!(read_json(b"{\"format\":\"\xff\"}").unwrap_err().code(), "records.not-utf8");
}
