use serde_json::json;

use super::*;
use crate::testing::{after, ending, legal, play, start, view};

/// A position after placing, with seat 1 to move. Walls are written like `a1:n`.
fn position(stones: &[&str], walls: &str) -> WallGo {
    let mut game: WallGo = start(&format!("wall-go:players={}", stones.len()));
    game.placements_left = 0;
    for (seat, cells) in stones.iter().enumerate() {
        game.stones[seat] = cells.split(' ').map(|name| Cell::parse(name).unwrap().bit()).sum();
    }
    for wall in walls.split_whitespace() {
        let Some(Action::Move { to, side, .. }) = Action::parse(wall) else { panic!("{wall}") };
        game.build(to, side);
    }
    game
}

fn placing_order(spec: &str) -> String {
    let mut game: WallGo = start(spec);
    let mut order = String::new();
    while game.is_placing() {
        order += &(game.mover() + 1).to_string();
        let first = legal(&game).remove(0);
        play(&mut game, &first).unwrap();
    }
    assert_eq!(game.status(), Status::ToMove(0));
    order
}

#[test]
fn free_places_in_order_and_show_there_and_back() {
    assert_eq!(placing_order("wall-go"), "12121212");
    assert_eq!(placing_order("wall-go:players=3"), "123123");
    assert_eq!(placing_order("wall-go:setup=show"), "1221");
    assert_eq!(placing_order("wall-go:players=4,setup=show"), "12344321");
}

#[test]
fn show_starts_two_players_with_four_stones_standing() {
    let shown = view(&start::<WallGo>("wall-go:setup=show"));
    assert_eq!(shown["stones"], json!({ "b6": 0, "f2": 0, "f6": 1, "b2": 1 }));
    assert_eq!(shown["players"][1]["toPlace"], 2);
}

#[test]
fn a_path_may_bend_but_passes_no_wall_or_stone() {
    let mut game = position(&["a1", "a2"], "b1:e");
    assert_eq!(squares(game.destinations(Cell::parse("a1").unwrap())), ["a1", "b1", "b2"]);
    let moves = &view(&game)["moves"]["a1"];
    assert_eq!(
        (&moves["b2"]["path"], &moves["b1"]["onward"]),
        (&json!(["b1", "b2"]), &json!(["b2"]))
    );
    assert_eq!(moves["b1"]["sides"][1], json!({ "side": "w", "action": "a1-b1:w" }));
    assert_eq!(play(&mut game, "a1-a3:n"), Err("wall-go.blocked"));
    assert_eq!(play(&mut game, "a1-c1:n"), Err("wall-go.blocked"));
}

fn squares(cells: u64) -> Vec<String> {
    Cell::each(cells).map(|cell| cell.to_string()).collect()
}

#[test]
fn a_break_is_an_action_of_its_own_once_a_game() {
    let mut game = position(&["a1 a2", "d4", "g7"], "a1:n a1:e");
    let breaks: Vec<_> = legal(&game).into_iter().filter(|text| text.starts_with('x')).collect();
    assert_eq!(breaks, ["xa1:e", "xa1:n", "xa2:s"]);
    play(&mut game, "xa1:e").unwrap();
    assert!(game.mid_turn() && game.status() == Status::ToMove(0));
    assert_eq!(view(&game)["walls"], json!([{ "cell": "a1", "side": "n", "seat": 0 }]));
    assert_eq!(play(&mut game, "xa1:n"), Err("wall-go.break-used"));
    assert_eq!(play(&mut game, "a1-c1:n"), Ok(()));
    assert_eq!(view(&game)["players"][0]["breakReady"], false);
}

#[test]
fn a_player_with_no_move_passes_or_breaks() {
    let mut game = position(&["a1", "d4", "g7"], "a1:n a1:e");
    assert_eq!(legal(&game), ["pass", "xa1:e", "xa1:n"]);
    assert_eq!(play(&mut game, "pass pass"), Err("game.cannot-pass"));
    game = WallGo { mover: 0, breaks: Seats::NONE, ..game };
    assert_eq!(legal(&game), ["pass"]);
}

#[test]
fn the_game_ends_when_no_region_is_shared_even_with_breaks_unused() {
    let mut game = position(&["a1", "d4", "g7"], "a2:n a2:e g7:s g7:w c1:w c1:n c1:e");
    assert_eq!(game.scores(), Some(vec![0, 0, 1]));
    play(&mut game, "a1:e").unwrap();
    assert_eq!(game.scores(), Some(vec![2, 45, 1]), "the empty cell c1 is nobody's");
    assert_eq!(ending(&game), Some((Some(1), "wall-go.reason.total")));
}

#[test]
fn equal_totals_go_to_the_largest_territory_and_then_draw() {
    let pair = "a1:e a2:e a2:n";
    let game = position(&["a1", "g1 g7"], &format!("{pair} g1:n g1:w g7:s g7:w"));
    assert_eq!(ending(&game), Some((Some(0), "wall-go.reason.largest")));
    let game = position(&["a1", "g1", "g7"], &format!("{pair} g1:w g2:w g2:n g7:s g7:w"));
    assert_eq!(ending(&game), Some((None, "wall-go.reason.tie")));
    assert_eq!(game.status().outcome().unwrap().leaders, Seats::all(2));
}

#[test]
fn the_projection_gives_each_cell_to_the_nearest_stone() {
    let game = position(&["a4", "g4"], "");
    assert_eq!(game.projection().map(u64::count_ones), [21, 21, 0, 0]);
    assert_eq!(game.leaders(Seats::all(2)), Seats::all(2), "only territory counts at a limit");
}

#[test]
fn a_leaver_passes_while_placing_and_its_stones_stay() {
    let mut game: WallGo = after("wall-go:players=3", "a1 d4 g7");
    game.withdraw(0);
    assert_eq!(play(&mut game, "a2"), Err("wall-go.has-left"));
    play(&mut game, "pass d5 g6 pass").unwrap();
    assert_eq!((squares(game.stones(0)), game.mover()), (vec!["a1".to_owned()], 1));
}

#[test]
fn a_region_that_only_leavers_share_does_not_keep_the_game_going() {
    let mut game = position(&["d4", "d5", "a1", "g7"], "a1:e a2:e a2:n g7:s g7:w");
    game.withdraw(0);
    assert_eq!(ending(&game), None);
    game.withdraw(1);
    assert_eq!(ending(&game), Some((Some(2), "wall-go.reason.total")));
}

#[test]
fn each_refusal_names_its_cause() {
    let mut game: WallGo = after("wall-go", "a1");
    assert_eq!(play(&mut game, "a1"), Err("wall-go.occupied"));
    assert_eq!(play(&mut game, "a1:n"), Err("wall-go.still-placing"));
    assert_eq!(play(&mut position(&["a1", "g7"], "a1:e"), "xa1:e"), Err("wall-go.no-breaks"));
    let mut game = position(&["a1", "a2", "g7"], "a1:e");
    for (action, code) in [
        ("d4", "wall-go.all-placed"),
        ("a2:n", "wall-go.not-yours"),
        ("a1-a4:n", "wall-go.too-far"),
        ("a1-a2:n", "wall-go.occupied"),
        ("a1:s", "wall-go.build-on-rim"),
        ("a1:e", "wall-go.wall-there"),
        ("xa1:w", "wall-go.break-rim"),
        ("xa1:n", "wall-go.no-wall"),
    ] {
        assert_eq!(play(&mut game, action), Err(code));
    }
}
