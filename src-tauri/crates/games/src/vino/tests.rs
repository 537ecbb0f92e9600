use serde_json::json;

use super::*;
use crate::testing::{after, ending, legal, play, start, view};

fn game(actions: &str) -> Vino {
    after("vino", actions)
}

/// Seat 1 encloses `a1` and seat 2 nothing, and both are in the Vino phase.
const ONE_CELL: &str = "Vb2tr Vf6tl";

#[test]
fn the_orientation_names_the_corner_of_the_elbow() {
    let pieces = &view(&game("Fc5tl Vh8br"))["board"]["pieces"];
    assert_eq!(pieces[0]["cells"], json!(["c3", "c4", "c5", "d5", "e5"]));
    assert_eq!(pieces[1]["cells"], json!(["g8", "h8", "h9"]));
}

#[test]
fn placing_a_later_piece_skips_phases_for_good() {
    let mut game = game("Ma1 Fh8tl");
    assert_eq!(play(&mut game, "Fc5tl"), Err("vino.phase-over"));
    let players = &view(&game)["players"];
    assert_eq!((&players[0]["locked"], &players[1]["phase"]), (&json!(["fino"]), &json!("fino")));
}

#[test]
fn the_next_phase_begins_when_a_kind_runs_out() {
    let mut game = game("Ma1 Ml1 Ma3 Ml3 Ma5 Ml5");
    assert_eq!(game.phase(0), Kind::Vino);
    assert_eq!(play(&mut game, "Ma7"), Err("vino.none-left"));
}

#[test]
fn a_fino_or_mino_may_touch_only_the_opponent_and_a_vino_anything() {
    let mut game = game("Fc5tl Mf5");
    assert_eq!(play(&mut game, "Mb6"), Err("vino.touches-own"));
    assert_eq!(play(&mut game, "Fc6bl"), Err("vino.touches-own"));
    assert_eq!(play(&mut game, "Vc6bl"), Ok(()));
}

#[test]
fn a_mino_move_enters_the_vino_phase_and_keeps_the_turn() {
    let mut game = game("Mc5 Mh8 c5-c6");
    assert!(game.mid_turn() && game.status() == Status::ToMove(0));
    assert_eq!(play(&mut game, "c6-c7"), Err("vino.already-moved"));
    assert_eq!(play(&mut game, "Ma1"), Err("vino.phase-over"));
    assert_eq!(play(&mut game, "end"), Ok(()));
}

#[test]
fn a_push_moves_whole_pieces_of_both_colours_in_a_chain() {
    let mut game = game("Ma5 Vb5bl Vc6bl Vj9tl");
    let pushes = view(&game)["pushes"].clone();
    let east = pushes.as_array().unwrap().iter().find(|push| push["direction"] == "e").unwrap();
    assert_eq!((&east["action"], &east["pieces"]), (&json!("a5-b5"), &json!([0, 1, 2])));
    play(&mut game, "a5-b5").unwrap();
    let elbows: Vec<_> = game.board.pieces().map(|(_, piece)| piece.elbow.to_string()).collect();
    assert_eq!(elbows, ["b5", "c5", "d6", "j9"]);
}

#[test]
fn a_push_may_not_send_any_piece_off_the_board() {
    assert_eq!(play(&mut game("Mc5 Vb5tr"), "c5-b5"), Err("vino.pushes-off"));
    assert_eq!(play(&mut game("Mc10 Vc11bl"), "c10-c11"), Err("vino.pushes-off"));
}

#[test]
fn the_last_vino_ends_a_players_round_and_the_other_plays_on_alone() {
    let mut game = game("Va1bl Vl12tr Va3bl end Va5bl Va7bl Va9bl Va11bl");
    assert_eq!((game.round(), game.status()), (0, Status::ToMove(0)));
    play(&mut game, "Vc1bl").unwrap();
    assert_eq!(game.round(), 1);
}

#[test]
fn a_player_with_no_other_action_may_end_in_any_phase() {
    let mut game: Vino = start("vino");
    assert_eq!(play(&mut game, "end"), Err("vino.cannot-end"));
    game.board = Board::new(0);
    assert_eq!(legal(&game), ["end"]);
}

#[test]
fn a_region_scores_for_the_only_player_beside_it_by_an_edge() {
    assert_eq!(game(ONE_CELL).scores(), Some(vec![1, 0]));
    assert_eq!(game("Ma2 Mb2 Vc1br").scores(), Some(vec![1, 0]), "b2 meets a1 only at a corner");
    assert_eq!(game("Ma2 Mb1").scores(), Some(vec![0, 0]));
}

#[test]
fn seat_2_starts_the_second_round_afresh_and_the_totals_decide() {
    let mut game = game(&format!("{ONE_CELL} end end"));
    assert_eq!((game.status(), game.phase(0)), (Status::ToMove(1), Kind::Fino));
    assert_eq!(view(&game)["finished"][0]["territory"], json!([["a1"], []]));
    let mut level = game;
    play(&mut level, &format!("{ONE_CELL} end end")).unwrap();
    assert_eq!(ending(&level), Some((None, "vino.reason.tie")));
    play(&mut game, "Fc3tr Vf6tl Vj9tl end end").unwrap();
    assert_eq!(game.scores(), Some(vec![1, 4]));
    assert_eq!(ending(&game), Some((Some(1), "vino.reason.total")));
}

#[test]
fn a_limit_counts_the_round_as_it_stands() {
    assert_eq!(game(ONE_CELL).leaders(Seats::all(2)), Seats::only(0));
}

#[test]
fn each_refusal_names_its_cause() {
    assert_eq!(play(&mut game(""), "c5-c6"), Err("vino.too-early"));
    let mut game = game("Mc5 Mh8");
    for (action, code) in [
        ("Vl5tl", "vino.off-board"),
        ("Vh8tl", "vino.occupied"),
        ("h8-h9", "vino.not-your-mino"),
        ("c5-d6", "vino.one-step"),
        ("Ma1tl", "game.not-an-action"),
        ("Va1", "game.not-an-action"),
    ] {
        assert_eq!(play(&mut game, action), Err(code));
    }
}
