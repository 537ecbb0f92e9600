//! Analysis, reviews and learning, as they are stored.

use super::*;

#[test]
fn a_win_that_was_only_tried_ends_nothing() {
    let (_folder, app) = App::fresh();
    let (id, table) = app.start(&setup("gomoku", &[Human; 2]));
    play(&table, "h8 a1 h9 a2");
    try_from(&table, 4, "h10 a3 h11 a4 h12");
    let refusal = table.send(Command::Resign { seat: 0 }).unwrap_err();
    assert_eq!((refusal.code(), &*app.moves(&id)), ("coach.analysing", "h8 a1 h9 a2"));
    drop(table);

    let table = app.open(&id);
    let shown = table.snapshot().unwrap();
    assert_eq!((shown.cursor, shown.end, shown.beyond.len()), (4, 4, 1));
    play(&table, "h10");
    assert_eq!(app.moves(&id), "h8 a1 h9 a2 h10");
    let entry = &app.list(json!({}))[0];
    assert_eq!((&entry.summary.ending, entry.summary.resumable), (&None, true));
}

#[test]
fn a_person_acts_for_a_computer_in_analysis_and_it_plays_on_afterwards() {
    let (_folder, app) = App::fresh();
    let (id, table) = app.start(&setup("fire-and-ice", &[Human, PlayerKind::Expert]));
    play(&table, "D4-D1");
    try_from(&table, 1, "D4-A4 D1-A1");
    assert_eq!(table.snapshot().unwrap().search, None);
    ask(&table, CoachCommand::EndAnalysis);
    table.send(Command::MoveNow).unwrap();
    app.wait_for(|shown| shown.last_search.is_some());
    assert_eq!(app.moves(&id).split(' ').count(), 2);
}

#[test]
fn promoting_over_a_result_makes_one_copy_that_statistics_leave_out() {
    let (_folder, app) = App::fresh();
    let (id, table) = app.start(&setup("gomoku", &[Human; 2]));
    play(&table, WON);
    let node = try_from(&table, 8, "o1 a5");
    let inner = try_from(&table, node - 1, "o2");
    ask(&table, CoachCommand::Promote { node: inner });
    assert_eq!((app.list(json!({})).len(), &*app.moves(&id)), (1, WON));
    ask(&table, CoachCommand::Promote { node: inner });
    table.send(Command::GoTo { node }).unwrap();
    ask(&table, CoachCommand::Promote { node });
    let mut lines: Vec<_> = app.list(json!({})).iter().map(|it| app.moves(&it.id)).collect();
    lines.sort();
    assert_eq!(lines, [WON, "h8 a1 h9 a2 h10 a3 h11 a4 o1 a5"]);
    assert_eq!(app.store.statistics(None).unwrap().other_games, 1);
}

#[test]
fn deleting_a_variation_keeps_the_rest_with_its_comments() {
    let (_folder, app) = App::fresh();
    let (id, table) = app.start(&setup("gomoku", &[Human; 2]));
    play(&table, "h8 i9");
    let doomed = try_from(&table, 1, "a1 a2");
    ask(&table, CoachCommand::EndAnalysis);
    play(&table, "j10");
    let refuses = |command| table.send(Command::Coach { command }).unwrap_err().code();
    assert_eq!(refuses(CoachCommand::DeleteVariation { node: 5 }), "coach.not-a-variation");
    assert_eq!(
        refuses(CoachCommand::Comment { node: 5, text: "好".repeat(2001) }),
        "coach.long-comment"
    );
    ask(&table, CoachCommand::Comment { node: 5, text: " 好 ".into() });

    try_from(&table, doomed, "");
    ask(&table, CoachCommand::DeleteVariation { node: doomed });
    ask(&table, CoachCommand::EndAnalysis);
    let shown = app.open(&id).snapshot().unwrap();
    assert_eq!(
        (shown.scene.steps.join(" "), shown.cursor, &*shown.comment),
        ("h8 i9 j10".into(), 3, "好")
    );
    assert!(shown.line.iter().all(|step| step.variations.is_empty()));
}

#[test]
fn a_review_is_saved_and_holds_while_the_line_does() {
    let (folder, app) = App::fresh();
    let (id, table) = app.start(&setup("gomoku", &[Human; 2]));
    play(&table, "h8 i9");
    ask(&table, CoachCommand::Review);
    let review = app.wait_for(|shown| shown.coach.review.is_some()).coach.review;
    drop(table);

    let coaching = |table: &Table| {
        ask(table, CoachCommand::Analyse { searching: false });
        let Coaching { review, unreviewed, .. } = table.snapshot().unwrap().coach;
        ask(table, CoachCommand::EndAnalysis);
        (review, unreviewed)
    };
    let table = app.open(&id);
    assert_eq!(coaching(&table), (review.clone(), false));
    play(&table, "j10");
    assert_eq!(coaching(&table), (review, true));
    drop(table);

    let path = file_of(folder.path(), &id);
    let saved = fs::read_to_string(&path).unwrap();
    fs::write(&path, saved.replace(r#""mover":1"#, r#""mover":9"#)).unwrap();
    assert_eq!(coaching(&app.open(&id)), (None, true));
    fs::write(&path, saved).unwrap();
    let table = app.open(&id);
    table.send(Command::GoTo { node: 1 }).unwrap();
    play(&table, "a1");
    assert_eq!(coaching(&table), (None, true));
}

#[test]
fn learning_only_rises_and_travels_with_a_backup() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let [here, there] = folders.each_ref().map(|folder| App::at(folder.path()).store);
    let note = |store: &Store, id: &str, level| store.note_learning([(id.into(), level)].into());
    note(&here, "gomoku", Mastery::Done).unwrap();
    note(&here, "gomoku", Mastery::Seen).unwrap();
    note(&there, "vino", Mastery::Seen).unwrap();
    there.restore(&here.back_up().unwrap().0).unwrap();
    assert_eq!(json!(there.learning()), json!({ "gomoku": "done", "vino": "seen" }));
}
