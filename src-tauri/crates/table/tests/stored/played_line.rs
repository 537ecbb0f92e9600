//! Neither the cursor nor a variation is ever taken for the game.

use super::*;

fn summaries(app: &App) -> Vec<(bool, usize)> {
    app.list(json!({})).iter().map(|it| (it.summary.resumable, it.scene.steps.len())).collect()
}

#[test]
fn a_variation_is_shown_as_analysis_and_resuming_never_plays_it() {
    let (_folder, app) = App::fresh();
    let (id, table) = app.start(&setup("gomoku", &[Human; 2]));
    play(&table, "h8 a1 h9 a2");
    let tried_win = try_from(&table, 4, "h10 a3 h11 a4 h12");
    ask(&table, CoachCommand::EndAnalysis);
    table.send(Command::GoTo { node: tried_win }).unwrap();
    assert!(table.snapshot().unwrap().coach.analysing);
    assert_eq!(ids(app.store.recent_games(3)), std::slice::from_ref(&id));

    table.send(Command::GoTo { node: 5 }).unwrap();
    table.send(Command::Resume).unwrap();
    play(&table, "o15");
    assert_eq!(app.moves(&id), "h8 a1 h9 a2 o15");
}

#[test]
fn a_won_game_stays_won_when_another_move_is_tried() {
    let (_folder, app) = App::fresh();
    let (id, table) = app.start(&setup("gomoku", &[Human; 2]));
    play(&table, WON);
    table.send(Command::Undo).unwrap();
    play(&table, "o1");
    assert_eq!(summaries(&app), [(false, 9)]);
    drop(table);
    assert_eq!(app.open(&id).snapshot().unwrap().scene.steps.join(" "), WON);
}

#[test]
fn a_replay_moves_neither_the_saved_place_nor_the_librarys_picture() {
    let (_folder, app) = App::fresh();
    let id = app.saved("gomoku", "h8 i9 j10");
    let (slot, game) = app.store.open_game(&id).unwrap();
    let table = Table::open(&app.runtime, slot, game.rewound()).unwrap();
    assert_eq!(table.snapshot().unwrap().cursor, 0);
    table.send(Command::GoTo { node: 1 }).unwrap();
    drop(table);
    assert_eq!((summaries(&app), app.open(&id).snapshot().unwrap().cursor), (vec![(true, 3)], 3));
}

#[test]
fn hosting_does_not_put_an_undone_move_back() {
    let (_folder, app) = App::fresh();
    let (id, table) = app.start(&setup("gomoku", &[Human; 2]));
    play(&table, "h8 i9");
    table.send(Command::Undo).unwrap();
    let _guests = table.host(([127, 0, 0, 1], 1).into(), |_| {}).unwrap();
    assert_eq!((table.snapshot().unwrap().line.len(), &*app.moves(&id)), (1, "h8"));
}

#[test]
fn a_game_without_moves_keeps_its_comment() {
    let (_folder, app) = App::fresh();
    let (id, table) = app.start(&setup("gomoku", &[Human; 2]));
    assert_eq!(summaries(&app), []);
    ask(&table, CoachCommand::Comment { node: 0, text: "Plan".into() });
    assert_eq!(app.open(&id).snapshot().unwrap().comment, "Plan");
}

#[test]
fn a_game_without_moves_loses_its_deleted_variation() {
    let (_folder, app) = App::fresh();
    let (id, table) = app.start(&setup("gomoku", &[Human; 2]));
    let node = try_from(&table, 0, "h8");
    ask(&table, CoachCommand::DeleteVariation { node });
    assert!(app.open(&id).snapshot().unwrap().beyond.is_empty());
}
