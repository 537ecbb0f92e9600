//! What the engine promises in every game.

use std::sync::atomic::AtomicBool;

use parlour_games::Position;
use parlour_search::{Engine, Request, greedy, plain_uct};

#[test]
fn a_game_is_played_to_its_end() {
    let mut position = Position::new(&"fire-and-ice".parse().unwrap());
    let mut engine = Engine::new(0);
    let stop = AtomicBool::new(false);
    let request = Request { iterations: Some(20_000), threads: 2, ..Request::default() };
    while position.status().mover().is_some() {
        let action = match position.turns() % 4 {
            1 => greedy(&position, 1).unwrap(),
            3 => plain_uct(&position, &request, &stop).unwrap().action,
            _ => engine.think(&position, &request, &stop, &mut |_| {}).unwrap().action,
        };
        position.play(&action).unwrap();
    }
    assert_eq!(position.status().outcome().unwrap().winner(), Some(0));
}
