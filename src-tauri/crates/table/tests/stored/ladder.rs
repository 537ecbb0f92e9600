//! Ratings and the next opponent come from the games alone.

use super::*;

fn seats(app: &App, game: SavedGame) -> Vec<(PlayerKind, u8)> {
    app.sit(game).snapshot().unwrap().players.iter().map(|it| (it.kind, it.rung)).collect()
}

#[test]
fn a_win_leads_to_the_next_rung_and_a_loss_to_the_same_with_sides_changed() {
    let (_folder, app) = App::fresh();
    assert_eq!((app.standing().rating, app.standing().next_rung), (None, 1));
    let won = app.against_rung(Some(1), true);
    let Climb { before, after, .. } = app.store.climb(&won).unwrap().unwrap();
    assert_eq!((before.beaten.len(), &after), (0, &app.standing()));
    assert!(after.beaten.contains(&1) && after.rating > Some(300));

    let lost = resign_after_a_round(&app.sit(app.store.next_game(&won).unwrap()), false);
    assert_eq!(seats(&app, lost.clone()), [(PlayerKind::Rung, 2), (Human, 1)]);
    assert_eq!(
        seats(&app, app.store.next_game(&lost).unwrap()),
        [(Human, 1), (PlayerKind::Rung, 2)]
    );
    assert_eq!(app.standing().rating, after.rating.map(|it| it + app.standing().change));
    assert!(app.standing().change < 0);
    assert_eq!(app.store.climb(&won).unwrap().unwrap().after, after);
}

#[test]
fn matching_goes_by_the_rating_and_takes_turns_at_going_first() {
    let (_folder, app) = App::fresh();
    let won = app.against_rung(None, true);
    let Standing { is_matched, matched_rung, goes_first, .. } = app.standing();
    assert!(is_matched && matched_rung > 1 && !goes_first);
    assert_eq!(
        seats(&app, app.store.next_game(&won).unwrap())[0],
        (PlayerKind::Rung, matched_rung)
    );
}

#[test]
fn a_standing_survives_deleting_backing_up_and_restoring_twice() {
    let (_folder, app) = App::fresh();
    app.against_rung(Some(3), true);
    app.against_rung(Some(5), false);
    let standing = app.standing();
    app.store.delete_game(&ids(app.list(json!({})))[1]).unwrap();
    let (_other_folder, other) = App::fresh();
    for _ in 0..2 {
        other.store.restore(&app.back_up()).unwrap();
    }
    assert_eq!(
        (standing.rated_games, app.standing(), other.standing()),
        (2, standing.clone(), standing)
    );
}

#[test]
fn help_a_turn_limit_a_handicap_or_no_moves_leave_a_game_unrated() {
    let (_folder, app) = App::fresh();
    let fair = setup("gomoku", &[Human, PlayerKind::Rung]);
    let limited = Setup { move_limit: std::num::NonZeroU32::new(9), ..fair.clone() };
    let mut handicapped = fair.clone();
    handicapped.players[1].clock = parlour_records::TimeControl::parse("1");
    resign_after_a_round(&app.start(&limited).1, true);
    resign_after_a_round(&app.start(&handicapped).1, true);
    app.start(&fair).1.send(Command::Resign { seat: 0 }).unwrap();
    let (_, table) = app.start(&fair);
    ask(&table, CoachCommand::Hint);
    resign_after_a_round(&table, true);
    let standing = app.standing();
    assert_eq!((standing.rating, standing.beaten.len(), standing.next_rung), (None, 0, 2));
}

#[test]
fn a_result_against_a_rung_that_does_not_exist_is_passed_over() {
    let (_folder, app) = App::fresh();
    app.against_rung(Some(3), false);
    app.store.delete_game(&ids(app.list(json!({})))[0]).unwrap();
    let backup = String::from_utf8(app.back_up()).unwrap().replace(r#""rung":3"#, r#""rung":255"#);
    let (_other_folder, other) = App::fresh();
    other.store.restore(backup.as_bytes()).unwrap();
    assert_eq!((app.standing().next_rung, other.standing().next_rung), (3, 1));
}
