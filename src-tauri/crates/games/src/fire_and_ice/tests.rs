use super::*;

const FIRE: Seat = 0;
const ICE: Seat = 1;

fn position(fire: &str, ice: &str, mover: Seat) -> FireAndIce {
    let mut game = FireAndIce { pieces: [0; 2], islands: [0; 2], mover: mover as u8 };
    for (seat, points) in [fire, ice].into_iter().enumerate() {
        points.split_whitespace().for_each(|name| game.toggle(seat, Point::parse(name).unwrap()));
    }
    game
}

fn play(game: &mut FireAndIce, text: &str) -> Result<(), &'static str> {
    let action = game.parse(text).unwrap();
    game.check(action).map_err(|problem| problem.code())?;
    game.play_unchecked(action);
    Ok(())
}

#[test]
fn an_opposing_piece_appears_on_the_point_left() {
    let mut game = position("d4", "", FIRE);
    play(&mut game, "d4-a4").unwrap();
    assert_eq!(game, position("a4", "d4", ICE));
}

#[test]
fn the_circle_is_a_line_and_control_is_lost_when_it_breaks() {
    let mut game = position("a2 a3 a6", "", FIRE);
    assert_eq!(game.islands(FIRE), 0b1);
    play(&mut game, "a6-a7").unwrap();
    assert_eq!(game.islands(FIRE), 0);
}

#[test]
fn the_piece_that_appears_can_win_for_the_opponent() {
    let mut game = position("e5", "a1 a2 a5 b1 b2 b5 e1 e2", FIRE);
    play(&mut game, "e5-e6").unwrap();
    assert_eq!(game.status().outcome().unwrap().winner(), Some(ICE));
}

#[test]
fn only_a_player_without_a_move_passes() {
    let mut blocked = position("a1", "a2 a3 a4 a5 a6 a7 b1 c1 d1 e1 f1 g1", FIRE);
    let mut actions = Vec::new();
    blocked.actions(&mut actions);
    assert_eq!(actions, [Action::Pass]);
    assert_eq!(play(&mut blocked, "pass"), Ok(()));
    assert_eq!(play(&mut blocked, "pass"), Err("game.cannot-pass"));
}

#[test]
fn each_refusal_names_its_cause() {
    let mut game = position("d4", "d1", FIRE);
    assert_eq!(play(&mut game, "d1-d2"), Err("fire-and-ice.not-yours"));
    assert_eq!(play(&mut game, "d4-a1"), Err("fire-and-ice.out-of-reach"));
    assert_eq!(play(&mut game, "d4-d1"), Err("fire-and-ice.occupied"));
    assert_eq!(play(&mut game, "d4-d4"), Err("fire-and-ice.occupied"));
}

#[test]
fn every_split_of_a_full_plane_gives_one_side_a_line() {
    assert!((0..128).all(|places| holds_line(places) != holds_line(!places)));
}
