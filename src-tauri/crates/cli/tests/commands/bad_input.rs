use super::*;

#[test]
fn bad_input_exits_2_with_one_line_that_names_the_cause() {
    for (arguments, input, cause) in [
        ("shwo", "", "There is no command “shwo”"),
        ("show", "", "Name a game with --game"),
        ("show --game chess", "", "There is no game called “chess”"),
        ("show --game gomoku:size=30", "", "size cannot be “30”. It takes: 9–20"),
        ("show --game gomoku:colour=red", "", "has no option “colour”"),
        ("show --game gomoku --moves h8_h8", "", "Action 2, “h8”"),
        ("show no-such-file.txt", "", "no such file"),
        ("show -", "[Game \"morris\"]\nd7\nd7", "Line 3"),
        ("show -", "d7 d6", "Name one with --game"),
        ("show -", "(;GM[4])(;GM[4])", "Games in this file: 2"),
        ("perft --game morris --depth -1", "", "--depth cannot be “-1”"),
        ("best --game gomoku --strength 11", "", "from 0 to 10"),
        ("best --game gomoku --strength NaN", "", "from 0 to 10"),
        ("best --game gomoku --rung 21", "", "from 1 to 20"),
        ("best --game gomoku --rung 2 --level easy", "", "cannot be used with"),
        ("best --game gomoku --engine alpha-beta", "", "does not play Gomoku"),
        ("best --game gomoku --moves resign:1", "", "The game is over"),
        ("convert - --to sgf", "[Game \"vino\"]", "cannot hold a game of Vino"),
        ("match --game wall-go:players=3 --games 1 --player random", "", "has 3 seats"),
        ("engine", "hello\n", "Expected a JSON object"),
    ] {
        let output = run(arguments, input);
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{arguments}");
        assert!(message.contains(cause) && message.lines().count() == 1, "{arguments}: {message}");
    }
}

#[test]
fn messages_follow_the_language() {
    for (language, cause) in
        [("zh-TW", "沒有名為「chess」的遊戲"), ("zh-CN", "没有名为“chess”的游戏")]
    {
        let words = ["--lang", language, "show", "--game", "chess"];
        let message = run_program(Command::new(BINARY).args(words), "").stderr;
        assert!(String::from_utf8(message).unwrap().contains(cause));
    }
}
