use serde_json::json;

use super::*;
use crate::testing::{after, ending, play, start, view};

const BLACK_WINS: Option<(Option<Seat>, &str)> = Some((Some(0), "gomoku.reason.five"));

/// Black plays these points while White plays apart, out of the way.
fn black_plays(spec: &str, points: &str) -> Gomoku {
    let mut game: Gomoku = start(spec);
    let mut replies = "a13 c13 e13 g13 i13 k13 a11 c11 e11 g11".split(' ');
    for point in points.split(' ') {
        if game.status() == Status::ToMove(1) {
            play(&mut game, replies.next().unwrap()).unwrap();
        }
        play(&mut game, point).unwrap();
    }
    game
}

#[test]
fn five_win_in_every_direction_up_to_the_corners() {
    for row in ["a1 b1 c1 d1 e1", "t16 t17 t18 t19 t20", "p16 q17 r18 s19 t20", "p5 q4 r3 s2 t1"] {
        let game = black_plays("gomoku:size=20", row);
        assert_eq!(ending(&game), BLACK_WINS);
        assert_eq!(view(&game)["winningRows"], json!([row.split(' ').collect::<Vec<_>>()]));
    }
}

#[test]
fn a_row_never_wraps_round_the_edge() {
    assert_eq!(ending(&black_plays("gomoku", "m1 n1 o1 a2 b2")), None);
    assert_eq!(ending(&black_plays("gomoku:size=20", "r1 s2 t3 a4 b5")), None);
}

#[test]
fn six_win_only_in_freestyle() {
    let six = "a1 b1 c1 e1 f1 d1";
    assert_eq!(ending(&black_plays("gomoku", six)), None);
    assert_eq!(ending(&black_plays("gomoku:rule=freestyle", six)), BLACK_WINS);
}

#[test]
fn six_one_way_and_exactly_five_another_way_win() {
    let game = black_plays("gomoku", "a1 b1 c1 e1 f1 d2 d3 d4 d5 d1");
    assert_eq!(ending(&game), BLACK_WINS);
    assert_eq!(view(&game)["winningRows"], json!([["d1", "d2", "d3", "d4", "d5"]]));
}

#[test]
fn a_full_board_without_a_row_is_drawn() {
    let (black, white): (Vec<_>, Vec<_>) =
        Square::all(9).partition(|point| (point.column / 2 + point.row) % 2 == 0);
    let mut game: Gomoku = start("gomoku:size=9");
    (0..81).for_each(|turn| game.play_unchecked([&black, &white][turn % 2][turn / 2]));
    assert_eq!(ending(&game), Some((None, "gomoku.reason.full")));
}

#[test]
fn column_i_is_used_and_only_empty_points_of_the_board_are_played() {
    let mut game: Gomoku = after("gomoku:size=9", "i9");
    assert_eq!(game.stone(Square::new(8, 8)), Some(0));
    assert_eq!(play(&mut game, "i9"), Err("gomoku.occupied"));
    for text in ["j1", "a10", "a0", "a01", "a+1", "a"] {
        assert_eq!(play(&mut game, text), Err("game.not-an-action"), "{text}");
    }
}
