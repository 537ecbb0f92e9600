use super::*;

#[test]
fn a_person_plays_takes_back_and_saves() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.txt");
    let input = format!("h8\nh8\nfoo\nundo\na1\nsave {}\nresign\nquit\n", path.display());
    let shown = stdout("play --game gomoku --seed 1", &input);
    for words in ["White plays", "That point is taken", "neither an action", "White wins"] {
        assert!(shown.contains(words), "{shown}");
    }
    let saved = std::fs::read_to_string(path).unwrap();
    assert!(saved.contains("1. a1 (1. h8 "), "{saved}");
}

#[test]
fn computers_play_every_game_to_its_end() {
    for game in ["fire-and-ice", "wall-go:players=4", "morris", "gomoku:size=9", "vino"] {
        let shown = stdout(&format!("play --game {game} --player level=easy"), "");
        assert!(shown.contains(" wins. ") || shown.contains("A draw. "), "{shown}");
    }
}
