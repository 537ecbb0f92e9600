use parlour_records::TimeControl;

use super::*;

#[test]
fn a_game_comes_back_with_its_history_seats_and_view() {
    let (folder, app) = App::fresh();
    let (_, table) = app.start(&Setup {
        names: vec![" Ann ".into(), "<b>".into()],
        ..setup("gomoku", &[Human; 2])
    });
    play(&table, "h8 i9 j10");
    table.send(Command::Undo).unwrap();
    let transform = Transform { mirror: true, turns: 1, ..Transform::default() };
    table.send(Command::SetTransform { transform }).unwrap();
    table
        .send(Command::SetPlayer { seat: 1, player: Player { kind: Hard, ..Player::default() } })
        .unwrap();

    let later = App::at(folder.path());
    let shown = later.open(&later.store.recent_games(3)[0].id).snapshot().unwrap();
    assert_eq!((shown.scene.steps.len(), shown.line.len(), shown.transform), (2, 3, transform));
    assert_eq!((shown.names, shown.players[1].kind), (vec!["Ann".into(), "<b>".into()], Hard));
}

#[test]
fn a_search_that_was_overtaken_never_plays_its_move() {
    let (_folder, app) = App::fresh();
    change(&app.store, json!({ "animation": false })).unwrap();
    let (id, table) = app.start(&setup("fire-and-ice", &[Human, PlayerKind::Expert]));
    for _ in 0..20 {
        play(&table, "D4-D1");
        table.send(Command::Undo).unwrap();
    }
    // The last search waits for the engine behind all the others, so theirs have ended by then.
    play(&table, "D4-A4");
    table.send(Command::MoveNow).unwrap();
    let shown = app.wait_for(|shown| shown.scene.steps.len() == 2);
    assert_eq!((&*shown.scene.steps[0], shown.last_search.is_some()), ("D4-A4", true));
    assert_eq!(app.store.open_game(&id).unwrap().1.record().tree.nodes().len(), 4);
}

#[test]
fn a_flag_falls_by_itself() {
    let (_folder, app) = App::fresh();
    let time_control = Some(TimeControl::PerTurn { seconds: 1 });
    let _table = app.start(&Setup { time_control, ..setup("vino", &[Human; 2]) });
    let ending = app.wait_for(|shown| shown.scene.ending.is_some()).scene.ending.unwrap();
    assert_eq!((ending.leaders, &*ending.reason), (vec![1], "reason.time"));
}

#[test]
fn the_table_passes_for_a_seat_that_has_left() {
    let (_folder, app) = App::fresh();
    let (_, table) = app.start(&setup("wall-go:players=3", &[Human; 3]));
    table.send(Command::Resign { seat: 1 }).unwrap();
    play(&table, "a1");
    assert_eq!(
        app.wait_for(|shown| shown.scene.mover == Some(2)).scene.steps,
        ["resign:2", "a1", "pass"]
    );
}

#[test]
fn a_faulty_set_up_is_refused_by_its_cause() {
    let good = || setup("gomoku", &[Human, Easy]);
    let computer = |player| Setup { players: vec![Player::default(), player], ..good() };
    for (setup, code) in [
        (Setup { game: "chess".into(), ..good() }, "game.unknown"),
        (Setup { first: Some(2), ..good() }, "table.bad-seats"),
        (Setup { names: vec!["a".repeat(81), String::new()], ..good() }, "table.long-name"),
        (
            Setup { time_control: Some(TimeControl::PerTurn { seconds: 0 }), ..good() },
            "table.bad-clock",
        ),
        (computer(Player { custom_strength: 0, ..Player::default() }), "table.bad-strength"),
        (computer(Player { custom_time_ms: 1, ..Player::default() }), "table.bad-time"),
    ] {
        assert_eq!(setup.new_game().unwrap_err().code(), code);
    }
}
