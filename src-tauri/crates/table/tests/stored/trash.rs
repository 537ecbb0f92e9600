use std::time::SystemTime;

use super::*;

const DAY: Duration = Duration::from_secs(24 * 3600);

#[test]
fn the_trash_lists_what_was_deleted_for_thirty_days() {
    let (folder, app) = App::fresh();
    let games = [31, 12, 0].map(|days_ago| {
        let id = app.saved("gomoku", "h8");
        app.store.delete_game(&id).unwrap();
        let name = file_of(folder.path(), &id).file_name().unwrap().to_owned();
        let file = fs::File::options().write(true).open(folder.path().join("trash").join(name));
        file.unwrap().set_modified(SystemTime::now() - DAY * days_ago - DAY / 2).unwrap();
        id
    });
    let listed = app.store.trash(0, 10).unwrap().entries;
    let listed: Vec<_> = listed.iter().map(|it| (&it.id, it.days_left)).collect();
    assert_eq!(listed, [(&games[2], Some(30)), (&games[1], Some(18))]);
    assert_eq!(app.store.undelete_game(&games[0]).unwrap_err().code(), "store.not-in-trash");
    app.store.empty_trash().unwrap();
    assert_eq!(app.store.trash(0, 10).unwrap().total, 0);
}

#[test]
fn two_games_deleted_under_one_id_both_come_back() {
    let (_folder, app) = App::fresh();
    for action in ["a1", "b2"] {
        let (id, table) = app.import("h8 o15");
        play(&table, action);
        drop(table);
        app.store.delete_game(&id).unwrap();
    }
    for entry in app.store.trash(0, 10).unwrap().entries {
        app.store.undelete_game(&entry.id).unwrap();
    }
    let games: Vec<_> = ids(app.list(json!({}))).iter().map(|id| app.moves(id)).collect();
    assert_eq!(games, ["h8 o15 b2", "h8 o15 a1"]);
}
