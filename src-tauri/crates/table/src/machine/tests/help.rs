use super::*;
use crate::Help;

const NO_HELP: Help = Help { warnings: false, hints: false, take_backs: false };
const ALL_HELP: Help = Help { warnings: true, hints: true, take_backs: true };

fn with_help(help: [Help; 2], actions: &str) -> Harness {
    let players = help.map(|help| Player { help, ..player(Human) }).to_vec();
    let mut table = Harness::start(&Setup { players, ..setup("gomoku", &[Human; 2]) });
    table.play(actions);
    table
}

#[test]
fn undo_goes_back_to_the_seat_that_has_take_backs() {
    let mut table = with_help([NO_HELP, ALL_HELP], "h8 a1 h9");
    table.send(Command::Undo);
    assert_eq!(table.saved_steps(), "h8");
    assert_eq!(table.try_send(Command::Undo), Err("table.no-take-backs"));
    table.send(Command::Redo);
    assert_eq!(table.saved_steps(), "h8 a1 h9");
}

#[test]
fn an_earlier_position_is_no_way_round_a_lack_of_help() {
    let mut table = with_help([NO_HELP, ALL_HELP], "h8 a1").reopen();
    table.send(Command::GoTo { node: 0 });
    assert_eq!(table.try_play("c3"), Err("table.no-take-backs"));
    for node in [1, 2] {
        table.send(Command::GoTo { node });
        for command in
            [CoachCommand::Hint, CoachCommand::Analyse { searching: true }, CoachCommand::Review]
        {
            assert_eq!(table.try_send(Command::Coach { command }), Err("table.no-hints"));
        }
    }
    table.play("h9");
    table.ask(CoachCommand::Hint);
    table.send(Command::Resign { seat: 1 });
    table.ask(CoachCommand::Review);
}

#[test]
fn only_the_seat_with_warnings_is_warned_and_that_is_help() {
    let mut table = with_help([NO_HELP, ALL_HELP], "h8 a1 h9 b2");
    assert!(!table.read_file().table.assisted);
    table.play("h10");
    assert_eq!(table.snapshot().coach.warning.unwrap().key, "gomoku.warning.unstoppable");
    assert!(table.read_file().table.assisted);
    table.play("c3 o15 d4");
    assert_eq!(table.snapshot().coach.warning, None);
}
