use parlour_records::Format;

use super::*;

#[test]
fn opening_a_record_twice_makes_one_game() {
    let (_folder, app) = App::fresh();
    assert_eq!(app.import("h8i9").0, app.import("h8i9").0);
    assert_eq!(app.list(json!({})).len(), 1);
}

#[test]
fn a_games_own_export_opens_that_game_in_every_format() {
    for (game, actions) in
        [("gomoku", WON), ("morris", "d7 a1 g7"), ("morris:rules=nine-chess", "d7")]
    {
        let (_folder, app) = App::fresh();
        let (id, table) = app.start(&setup(game, &[Human; 2]));
        play(&table, actions);
        ask(&table, CoachCommand::Comment { node: 1, text: "bold".into() });
        let record = table.record().unwrap().with_players(["Player 1".into(), "Player 2".into()]);
        drop(table);
        for format in Format::for_export(&record.game) {
            let text = parlour_records::write(&record, format).unwrap();
            assert_eq!(app.import(&text).0, id, "{game} as {format:?}");
        }
    }
}

#[test]
fn the_same_moves_by_other_people_or_to_another_end_are_another_game() {
    let (_folder, app) = App::fresh();
    for text in ["[Player1 \"Ann\"] h8 o15", "[Player1 \"Bob\"] h8 o15", "h8 o15 1-0"] {
        app.import(text);
    }
    assert_eq!(app.list(json!({})).len(), 3);
}

#[test]
fn a_record_that_is_finished_and_deleted_twice_counts_twice() {
    let (_folder, app) = App::fresh();
    for _ in 0..2 {
        let (id, table) = app.import("h8 o15");
        table.send(Command::Resign { seat: 0 }).unwrap();
        drop(table);
        app.store.delete_game(&id).unwrap();
    }
    assert_eq!(app.store.statistics(None).unwrap().other_games, 2);
}

#[test]
fn a_record_whose_first_player_is_white_opens_with_the_colours_swapped() {
    let (_folder, app) = App::fresh();
    let swaps = |text| app.import(text).1.snapshot().unwrap().transform.swap_colours;
    assert!(swaps("[Event \"Sanmill-Game\"]\n[White \"Ann\"]\n[Black \"Bob\"]\n\n1. d7 a1 *"));
    assert!(!swaps("[Game \"morris\"] d6 a1"));
}
