//! Restoring takes nothing away.

use super::*;

#[test]
fn a_win_arrives_over_the_analysis_that_foresaw_it_and_is_never_taken_away() {
    let (_folder, app) = App::fresh();
    let (id, table) = app.start(&setup("gomoku", &[Human; 2]));
    play(&table, "a1 b1 a2 b2 a3 b3 a4");
    try_from(&table, 7, "b4 a5");
    let aside = try_from(&table, 7, "h8");
    ask(&table, CoachCommand::EndAnalysis);
    let before = app.back_up();
    play(&table, "b4 a5");
    let after = app.back_up();

    for backups in [[&before, &after], [&after, &before]] {
        let (_folder, other) = App::fresh();
        for backup in backups {
            other.store.restore(backup).unwrap();
        }
        assert_eq!(ids(other.list(json!({ "progress": "finished" }))), ids(app.list(json!({}))));
        assert_eq!(other.list(json!({})).len(), 1);
    }

    try_from(&table, aside, "");
    ask(&table, CoachCommand::DeleteVariation { node: aside });
    drop(table);
    app.store.restore(&before).unwrap();
    assert_eq!(app.moves(&id), "a1 b1 a2 b2 a3 b3 a4 b4 a5");
    assert_eq!(app.store.statistics(None).unwrap().other_games, 1);
}

#[test]
fn a_comment_that_was_changed_since_the_backup_makes_one_copy() {
    let (_folder, app) = App::fresh();
    let (_, table) = app.import("h8 {first} o15");
    let backup = app.back_up();
    ask(&table, CoachCommand::Comment { node: 1, text: "second".into() });
    let added = [(); 3].map(|()| app.store.restore(&backup).unwrap().added);
    assert_eq!(added, [1, 0, 0]);
}

#[test]
fn a_move_taken_back_since_the_backup_is_not_played_again() {
    let (_folder, app) = App::fresh();
    let id = app.saved("gomoku", "h8 i9");
    let backup = app.back_up();
    app.open(&id).send(Command::Undo).unwrap();
    app.store.restore(&backup).unwrap();
    let games: Vec<_> = ids(app.list(json!({}))).iter().map(|id| app.moves(id)).collect();
    assert_eq!(games, ["h8", "h8 i9"]);
}
