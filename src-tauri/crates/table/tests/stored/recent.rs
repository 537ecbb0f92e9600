//! What Continue offers comes from the games' own files.

use super::*;

#[test]
fn the_first_move_after_a_restore_leaves_the_other_games_on_offer() {
    let (_folder, app) = App::fresh();
    let [first, second, third] = ["a1", "b2", "c3"].map(|action| app.saved("gomoku", action));
    let (_other_folder, other) = App::fresh();
    other.store.restore(&app.back_up()).unwrap();
    play(&other.open(&first), "h8");
    assert_eq!(ids(other.store.recent_games(3)), [first, third, second]);
}

#[test]
fn an_old_game_is_offered_once_all_the_later_ones_are_finished() {
    let (_folder, app) = App::fresh();
    let old = app.saved("gomoku", "h8");
    for later in [(); 13].map(|()| app.saved("gomoku", "h8")) {
        app.open(&later).send(Command::Resign { seat: 0 }).unwrap();
    }
    assert_eq!(ids(app.store.recent_games(3)), [old]);
}

#[test]
fn a_game_copied_into_the_folder_is_offered() {
    let ((folder, app), (other_folder, other)) = (App::fresh(), App::fresh());
    let (own, copied) = (app.saved("gomoku", "h8"), other.saved("morris", "d7"));
    fs::copy(file_of(other_folder.path(), &copied), file_of(folder.path(), &copied)).unwrap();
    assert_eq!(ids(app.store.recent_games(3)), [copied, own]);
}
