use parlour_search::warning;

use super::*;

fn warned(game: &str, moves: &str) -> Option<(&'static str, String)> {
    let mut found = warning(&position(game, moves))?;
    found.places.sort();
    Some((found.key, found.places.join(" ")))
}

#[test]
fn a_warning_names_the_danger_and_its_places() {
    let islands = "D4-D1 D4-D2 D4-A4 D4-D7 A4-A5 D2-F2 D4-D5 A4-G4 A4-F4 D7-F7 A5-A6 G4-G3 D7-E7 G3-A3 D5-G5 D4-D6";
    let corner = "d4 g4 a5 d5 f2-e2:w f6-g5:w d5-c6:n a5-c5:e d4-d6:w c5-a5:n d6-d7:e b2-c3:n d7-c7:e a5-b5:n e2:s";
    for (game, moves, key, place) in [
        ("gomoku", "h8 f10 e10 g10 g8 h10 j7 i10", "gomoku.warning.five", "j10"),
        ("gomoku", "h8 g9 j7 h9 e5 i9", "gomoku.warning.unstoppable", "f9 j9"),
        ("morris", "d7 d6 a7", "morris.warning.mill", "g7"),
        ("fire-and-ice", islands, "fire-and-ice.warning.gift", "F4"),
        ("wall-go:setup=show", "c4 a1 e5 c2 f2:n a1:n b6:n", "wall-go.warning.trap", "a1"),
        ("wall-go:setup=show", corner, "wall-go.warning.seal", "a6 a7 b6 b7 c6 c7"),
        ("vino:size=10", "Fh8tr Fc8tl Fc3tr Fh3tl", "vino.warning.spoil", "a1 a2 b1 b2"),
    ] {
        assert_eq!(warned(game, moves), Some((key, place.to_owned())), "{moves}");
    }
}

#[test]
fn no_game_begins_with_a_warning() {
    assert!(parlour_games::games().all(|game| warned(game.id, "").is_none()));
}

#[test]
fn a_move_that_would_hand_over_fire_and_ice_never_comes_without_a_warning() {
    let mut dangers = 0;
    for seed in 0..20 {
        let (mut at, mut choose) = (position("fire-and-ice", ""), random_player(seed));
        while let Some(mover) = at.status().mover() {
            if !wins_for(1 - mover, &at).is_empty() {
                dangers += 1;
                assert!(warning(&at).is_some(), "{at:?}");
            }
            at = after(&at, &choose(&at));
        }
    }
    assert!(dangers > 10, "{dangers}");
}
