//! People who share a device.

use super::*;

fn names(app: &App) -> Vec<String> {
    app.store.people().all.into_iter().map(|person| person.name).collect()
}

fn named(names: [&str; 2]) -> Setup {
    Setup { names: names.map(str::to_owned).to_vec(), ..setup("gomoku", &[Human; 2]) }
}

#[test]
fn each_has_their_own_rating_lessons_statistics_and_unfinished_games_in_a_backup_too() {
    let (_folder, app) = App::fresh();
    let first_game = app.saved("gomoku", "h8");
    app.store.rename_person(PersonId::FIRST, "Ann").unwrap();
    let bo = app.store.add_person(" Bo ").unwrap().current;
    app.against_rung(Some(1), true);
    app.store.note_learning([("gomoku".to_owned(), Mastery::Done)].into()).unwrap();
    play(&app.sit(app.store.new_game(&setup("morris", &[Human; 2])).unwrap()), "d7");
    app.import("1. h8 i9");

    let (_other_folder, other) = App::fresh();
    other.store.restore(&app.back_up()).unwrap();
    for app in [app, other] {
        let own = |person| {
            app.store.choose_person(person).unwrap();
            let recent = app.store.recent_games(3);
            let games: Vec<_> = recent.iter().map(|it| it.summary.game.id()).collect();
            let wins = app.store.statistics(None).unwrap().best_streak;
            (games, app.standing().rated_games, app.store.learning().len(), wins)
        };
        assert_eq!(own(bo), (vec!["morris"], 1, 1, 1));
        assert_eq!(own(PersonId::FIRST), (vec!["gomoku"], 0, 0, 0));
        assert_eq!(ids(app.store.recent_games(3)), std::slice::from_ref(&first_game));
        assert_eq!(names(&app), ["Ann", "Bo"]);
    }
}

#[test]
fn a_name_is_refused_by_its_cause_and_changes_nothing() {
    let (_folder, app) = App::fresh();
    let bo = app.store.add_person("Bo").unwrap().current;
    for (name, code) in
        [(" ", "store.no-name"), ("bO", "store.name-taken"), (&"x".repeat(81), "table.long-name")]
    {
        assert_eq!(app.store.add_person(name).unwrap_err().code(), code);
    }
    assert!(app.store.remove_person(PersonId::FIRST).is_err());
    assert_eq!(names(&app), ["", "Bo"]);
    assert_eq!(app.store.remove_person(bo).unwrap(), People::default());
    assert_eq!(app.store.choose_person(bo).unwrap_err().code(), "store.no-such-person");
}

#[test]
fn playing_again_swaps_sides_and_keeps_the_score_through_a_restart() {
    let (_folder, app) = App::fresh();
    let mut setup = named(["Ann", ""]);
    setup.players[1].help.warnings = true;
    let mut table = app.start(&setup).1;
    assert!(app.store.next_game(&table.saved_game().unwrap()).is_err());
    for ending in [Command::Resign { seat: 1 }, Command::Resign { seat: 0 }, Command::OfferDraw] {
        table.send(ending).unwrap();
        table = app.sit(app.store.next_game(&table.saved_game().unwrap()).unwrap());
    }
    play(&table, "h8");
    let id = table.game_id().unwrap();
    drop(table);
    let shown = app.open(&id).snapshot().unwrap();
    assert_eq!(
        (&shown.names[1][..], shown.rotation, shown.players[0].help.warnings),
        ("Ann", 1, true)
    );
    assert_eq!(json!(shown.series), json!({ "wins": [0, 2], "draws": 1 }));
    assert_eq!(
        json!(app.store.statistics(None).unwrap().head_to_head),
        json!([{ "rivals": ["Ann", 2], "wins": [2, 0], "draws": 1 }])
    );
}

#[test]
fn who_has_beaten_whom_follows_a_new_name_and_outlasts_the_games() {
    let (_folder, app) = App::fresh();
    app.store.rename_person(PersonId::FIRST, "Ann").unwrap();
    for (names, ann) in [(["Ann", "bo"], 0), (["Bo", "Ann"], 1)] {
        let mut setup = named(names);
        setup.players[ann].person = Some(PersonId::FIRST);
        let (id, table) = app.start(&setup);
        play(&table, WON);
        drop(table);
        app.store.delete_game(&id).unwrap();
    }
    app.store.rename_person(PersonId::FIRST, "Zoe").unwrap();
    assert_eq!(
        json!(app.store.statistics(None).unwrap().head_to_head),
        json!([{ "rivals": ["bo", "Zoe"], "wins": [1, 1], "draws": 0 }])
    );
}
