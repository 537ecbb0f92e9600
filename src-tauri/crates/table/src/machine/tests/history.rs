//! Undo, variations and reviews, where computers take part.

use super::*;

const WON: &str = "h8 a1 h9 a2 h10 a3 h11 a4 h12";

#[test]
fn undo_takes_back_to_the_persons_last_decision_and_redo_brings_it_back() {
    let mut table = Harness::played("morris", &[Human, Easy], "a1 d7 b2 a7 c3 g7 xc3");
    table.send(Command::Undo);
    assert_eq!([table.shown_steps(), table.saved_steps()], ["a1 d7 b2 a7"; 2]);
    let mut table = table.reopen();
    table.send(Command::Redo);
    assert_eq!([table.shown_steps(), table.saved_steps()], ["a1 d7 b2 a7 c3 g7 xc3"; 2]);
    assert!(!table.snapshot().paused && !table.read_file().table.assisted);
}

#[test]
fn playing_after_an_undo_keeps_the_old_line_as_a_variation() {
    let mut table = Harness::played("gomoku", &[Human; 2], "h8 i9");
    table.send(Command::Undo);
    table.play("a1");
    assert_eq!(table.saved_steps(), "h8 a1");
    assert_eq!(table.snapshot().line[1].variations[0].steps, ["i9"]);
    assert!(table.read_file().table.assisted);
}

#[test]
fn the_move_list_tells_what_was_played_from_what_was_tried_or_taken_back() {
    let mut table = Harness::played("gomoku", &[Human; 2], "h8 i9 j10");
    let tried =
        |table: &Harness| table.snapshot().line.iter().map(|it| it.tried).collect::<Vec<_>>();
    table.send(Command::Undo);
    assert_eq!(tried(&table), [false, false, true]);
    table.analyse(1, "b2");
    let node = table.analyse(1, "a1 a2");
    let others = &table.snapshot().line[1].variations;
    let others: Vec<_> = others.iter().map(|it| (&*it.steps[0], it.played)).collect();
    assert_eq!(
        (tried(&table), others),
        (vec![false, true, true], vec![("i9", true), ("b2", false)])
    );
    table.ask(CoachCommand::Promote { node });
    assert_eq!(tried(&table), [false; 3]);
}

#[test]
fn looking_back_changes_neither_the_game_nor_where_it_opens() {
    let mut table = Harness::played("gomoku", &[Human, Easy], "h8 i9 j10 k11");
    table.send(Command::GoTo { node: 1 });
    assert_eq!(table.snapshot().search, None);
    table.send(Command::Undo);
    assert_eq!(table.reopen().shown_steps(), "h8 i9 j10 k11");
    table.send(Command::Resign { seat: 0 });
    assert_eq!(table.saved_steps(), "h8 i9 j10 k11 resign:1");
}

#[test]
fn after_a_win_another_try_is_answered_in_analysis_and_the_result_stands() {
    let mut table = Harness::played("gomoku", &[Human, Easy], WON);
    let finish = table.read_file().table.finish;
    table.send(Command::Undo);
    assert_eq!(table.try_send(Command::Resign { seat: 0 }), Err("game.over"));
    table.play("o1");
    assert!(table.snapshot().search.is_some());
    table.play("a5");
    let shown = table.snapshot();
    assert!(shown.in_variation && shown.coach.analysing && shown.scene.ending.is_some());
    assert_eq!((&*table.saved_steps(), table.read_file().table.finish), (WON, finish));
    assert_eq!(table.reopen().shown_steps(), WON);
}

#[test]
fn promoting_ends_a_retry_and_marks_the_copy() {
    let mut table = Harness::played("gomoku", &[Human; 2], WON);
    table.ask(CoachCommand::Review);
    let review = simulation::even_review(&table.searches[0].1);
    table.find(review);
    table.ask(CoachCommand::Retry { index: 8 });
    table.play("o1");
    assert!(table.snapshot().coach.retry.is_some());
    table.ask(CoachCommand::Promote { node: table.cursor() });
    assert_eq!(table.snapshot().coach.retry, None);
    assert_eq!(
        [&table.former_files[0], &table.read_file()].map(|it| it.table.is_copy),
        [false, true]
    );
}

#[test]
fn a_review_is_made_once_unless_it_is_asked_for_again() {
    let mut table = Harness::played("gomoku", &[Human; 2], WON);
    let work_after = |table: &mut Harness, command| {
        table.ask(command);
        table.snapshot().coach.work
    };
    assert_eq!(work_after(&mut table, CoachCommand::Review), Some(crate::Work::Review));
    let review = simulation::even_review(&table.searches[0].1);
    table.find(review);
    assert_eq!(work_after(&mut table, CoachCommand::Review), None);
    assert_eq!(work_after(&mut table, CoachCommand::ReviewAgain), Some(crate::Work::Review));
}

#[test]
fn a_refused_action_is_refused_by_its_cause() {
    let mut table = Harness::played("gomoku", &[Human, Easy], "h8 i9");
    assert_eq!(table.try_send(Command::Play { node: 1, action: "a1".into() }), Err("table.stale"));
    assert_eq!(table.try_play("h8"), Err("gomoku.occupied"));
    assert_eq!(table.try_play("resign:2"), Err("game.not-an-action"));
    table.play("a1");
    assert_eq!(table.try_play("a2"), Err("table.computers-turn"));
}
