use super::*;

const SANMILL: &str = "[White \"Ann\"]\n[Black \"Bo\"]\n[Variant \"Nine Men's Morris\"]\n1. d7 a1";

#[test]
fn sanmills_white_is_called_white() {
    let review = stdout("review - --iterations 50 --seed 1", SANMILL);
    let colours: Vec<_> = review.lines().filter_map(|row| row.split_whitespace().nth(1)).collect();
    assert_eq!(colours, ["White", "Black"]);
    assert!(stdout("show -", SANMILL).ends_with("White to move\n"));
    assert!(stdout("show --game morris --moves d7_a1", "").ends_with("Black to move\n"));
}

#[test]
fn a_faulty_game_does_not_keep_another_of_its_file_from_opening() {
    let file = "[Game \"gomoku\"] h8 h8 *\n[Game \"gomoku\"] i9 *";
    assert!(stdout("convert - --to text --index 2", file).ends_with("\n1. i9 *\n"));
}

#[test]
fn convert_writes_todays_nine_chess_and_says_what_it_left_out() {
    let output = run("convert - --to ninechess-2026", &format!("{SANMILL}?!"));
    assert_eq!(output.stdout, b"(0,0)\n(0,5)\n");
    assert!(String::from_utf8(output.stderr).unwrap().ends_with("no place for them: ?!\n"));
}

#[test]
fn damaged_json_is_explained_in_the_language_asked_for() {
    for (language, message) in [
        ("en", "line 1, column 13: it ends too early\n"),
        ("zh-CN", "第 13 个字符处损坏：内容不完整\n"),
    ] {
        let words = ["--lang", language, "show", "-"];
        let output = run_program(Command::new(BINARY).args(words), "{\"version\":1,");
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(said.ends_with(message), "{said}");
    }
}
