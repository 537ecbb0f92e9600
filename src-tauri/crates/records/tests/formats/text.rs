use super::*;

const EXAMPLE: &str = r#"[Game "morris:rules=nine-mens,quiet=100,repeat=3"]
[Player1 "Ann"]
[Player2 "電腦"]
[Date "2026.12.25"]
[Result "*"]

1. d7 a1 2. g7 {a comment} b2 (2... d1 3. a7 xd1) 3. a7 xb2 *
"#;

#[test]
fn the_manuals_example_is_read_and_written_unchanged() {
    let record = record(EXAMPLE);
    assert_eq!(record.moves(), ["d7", "a1", "g7", "b2", "a7", "xb2"]);
    assert_eq!(write(&record, Format::Text).unwrap(), EXAMPLE);
}

#[test]
fn moves_are_read_as_people_type_them() {
    for typed in ["1.d7,a1 2.g7,b2 3.a7xb2", "D7 A1 G7 B2 A7 XB2", "1) d7 a1; 2) g7! b2?? 3) a7×b2"]
    {
        assert_eq!(moves(&format!("[Game \"morris\"] {typed}")), "d7 a1 g7 b2 a7 xb2");
    }
}

#[test]
fn a_stated_result_ends_a_game_that_the_moves_do_not() {
    let game = |tags: &str| record(format!("[Game \"gomoku\"]{tags} h8"));
    assert_eq!(ending(&game("[Result \"0-1\"]")), Some((vec![2], "reason.resign")));
    let on_time = game("[Result \"1-0\"][Termination \"time\"]");
    assert_eq!(ending(&on_time), Some((vec![1], "reason.time")));
    assert_eq!(ending(&game("[Result \"1/2-1/2\"]")), Some((vec![1, 2], "reason.agreement")));
    assert_eq!(ending(&game("[MoveLimit \"1\"]")), Some((vec![1, 2], "reason.limit")));
}

#[test]
fn a_leavers_passes_may_be_left_out() {
    let record = record("[Game \"wall-go:players=3\"] a1 resign:2 c3 d4 e5 0-0-1");
    assert_eq!(record.moves(), ["a1", "resign:2", "pass", "c3", "d4", "pass", "e5"]);
    assert_eq!(ending(&record), Some((vec![3], "reason.resign")));
}

#[test]
fn unknown_tags_are_kept() {
    let written =
        write(&record("[Game \"gomoku\"][Event \"Club night\"] h8"), Format::Text).unwrap();
    assert!(written.contains("[Event \"Club night\"]\n"), "{written}");
}

#[test]
fn an_illegal_action_is_refused_with_its_line_number_and_reason() {
    let text = "[Game \"gomoku\"]\n\nh8 i9\nh8";
    assert_eq!(refusal(text), "gomoku.occupied");
    assert_eq!([refusal_value(text, "line"), refusal_value(text, "number")], ["4", "3"]);
}

#[test]
fn each_fault_names_its_cause() {
    for (text, code) in [
        ("", "records.unrecognised"),
        ("Dear Ann,\nsee you on Friday.", "records.unrecognised"),
        ("[Game \"chess\"] e4", "game.unknown"),
        ("[Game gomoku] h8", "records.bad-tag"),
        ("[Game \"gomoku\"] h8 {oops", "records.unclosed"),
        ("[Game \"gomoku\"] h8 (i9", "records.unclosed"),
        ("[Game \"gomoku\"] h8 i9)", "records.unexpected"),
        ("[Game \"gomoku\"][Result \"1-0\"] h8 0-1", "records.two-results"),
        ("[Game \"gomoku\"] a1 b1 a2 b2 a3 b3 a4 b4 a5 0-1", "records.result-contradicts"),
        ("[Game \"gomoku\"] h8 1-0-0", "records.result-seats"),
        ("[Game \"gomoku\"][TimeControl \"soon\"] h8", "records.bad-value"),
    ] {
        assert_eq!(refusal(text), code, "{text}");
    }
}

#[test]
fn a_file_may_hold_several_games() {
    let text = "[Game \"gomoku\"] h8 1-0\n\nThe return match\n[Game \"morris\"] d7 *";
    let readings = read(text.as_bytes(), None).unwrap();
    let games: Vec<_> = readings.iter().map(|it| it.record.game.id()).collect();
    assert_eq!(games, ["gomoku", "morris"]);
}
