use parlour_records::TimeControl;

use super::*;
use crate::{PlayerKind, Setup};
use PlayerKind::{Easy, Expert, Hard, Human};

const SECOND: Duration = Duration::from_secs(1);

fn player(kind: PlayerKind) -> Player {
    Player { kind, ..Player::default() }
}

fn session(game: &str, kinds: &[PlayerKind], clock: Option<TimeControl>, now: Instant) -> Session {
    let setup = Setup {
        game: game.into(),
        players: kinds.iter().copied().map(player).collect(),
        names: vec![String::new(); kinds.len()],
        first: Some(0),
        time_control: clock,
        move_limit: None,
    };
    Session::new(setup.new_game().unwrap(), now).unwrap()
}

fn played(game: &str, kinds: &[PlayerKind], steps: &str) -> Session {
    let mut session = session(game, kinds, None, Instant::now());
    steps.split_whitespace().for_each(|step| session.advance(step, Instant::now()).unwrap());
    session
}

fn steps(session: &Session) -> String {
    session.snapshot().scene.steps.join(" ")
}

#[test]
fn undo_returns_to_the_persons_last_decision_and_the_computer_waits() {
    let mut session = played("morris", &[Human, Easy], "a1 d7 b2 a7 c3 g7 xc3");
    session.undo(Instant::now()).unwrap();
    assert_eq!(steps(&session), "a1 d7 b2 a7");
    session.go_to(1, Instant::now()).unwrap();
    assert_eq!(session.request(&Settings::default()), None);
    session.set_paused(false, Instant::now());
    assert!(session.request(&Settings::default()).is_some());
    session.redo(Instant::now()).unwrap();
    assert_eq!(steps(&session), "a1 d7");
}

#[test]
fn playing_after_an_undo_keeps_the_old_line_as_a_variation() {
    let mut session = played("gomoku", &[Human, Human], "h8 i9");
    session.undo(Instant::now()).unwrap();
    session.play(1, "a1", Instant::now()).unwrap();
    assert_eq!(session.game().record().moves(), ["h8", "a1"]);
    assert_eq!(session.snapshot().line[1].variations[0].steps, ["i9"]);
    assert!(session.game().table.assisted);
}

#[test]
fn a_finished_games_result_survives_later_tries() {
    let mut session = played("gomoku", &[Human, Easy], "h8 i9 resign:1");
    session.undo(Instant::now()).unwrap();
    session.advance("resign:2", Instant::now()).unwrap();
    let finish = session.game().table.finish.clone().unwrap();
    assert_eq!((finish.leaders, finish.turns, finish.assisted), (vec![1], 2, false));
    assert_eq!(session.game().record().tree.end(), 3);
}

#[test]
fn a_refused_action_changes_nothing() {
    let mut session = played("gomoku", &[Human, Easy], "h8 i9");
    let before = session.game().clone();
    let mut refusal = |node, action| session.play(node, action, Instant::now()).unwrap_err().code();
    assert_eq!(refusal(1, "a1"), "table.stale");
    assert_eq!(refusal(2, "h8"), "gomoku.occupied");
    assert_eq!(refusal(2, "resign:2"), "game.not-an-action");
    assert_eq!(session.game(), &before);
    session.play(2, "a1", Instant::now()).unwrap();
    assert_eq!(session.play(3, "a2", Instant::now()).unwrap_err().code(), "table.computers-turn");
}

#[test]
fn each_level_thinks_for_its_time_unless_replies_are_quick() {
    let quick = Settings { quick_replies: true, ..Settings::default() };
    for (kind, seconds) in
        [(Easy, 3), (PlayerKind::Normal, 4), (Hard, 6), (Expert, 12), (PlayerKind::Custom, 18)]
    {
        let session = played("gomoku", &[kind, Human], "");
        assert_eq!(session.request(&Settings::default()).unwrap().time, Some(seconds * SECOND));
        assert_eq!(session.request(&quick).unwrap().time, Some(SECOND));
    }
}

#[test]
fn a_clock_runs_for_the_mover_stops_when_paused_and_adds_its_increment_once_a_turn() {
    let (start, clock) = (Instant::now(), TimeControl::Bank { seconds: 60, increment: 2 });
    let mut session = session("morris", &[Human, Human], Some(clock), start);
    for (second, step) in (1..).zip(["d7", "a1", "a7", "b2", "g7", "xa1"]) {
        session.advance(step, start + second * SECOND).unwrap();
    }
    assert_eq!(session.snapshot().clocks_ms.unwrap(), [62_000, 62_000]);
    session.set_paused(true, start + 10 * SECOND);
    assert_eq!(session.deadline(), None);

    let saved = SavedGame::from_bytes(&session.game().to_bytes()).unwrap();
    let tomorrow = start + 86_400 * SECOND;
    let mut reopened = Session::new(saved, tomorrow).unwrap();
    reopened.set_paused(false, tomorrow);
    assert_eq!(reopened.deadline(), Some((1, tomorrow + 58 * SECOND)));
}

#[test]
fn a_computer_never_plans_to_use_more_than_half_of_its_clock() {
    let bank = |seconds, increment| TimeControl::Bank { seconds, increment };
    for (clock, most) in
        [(bank(60, 0), 3.0), (bank(2, 30), 1.0), (TimeControl::PerTurn { seconds: 4 }, 2.0)]
    {
        let session = session("gomoku", &[Expert, Human], Some(clock), Instant::now());
        let time = session.request(&Settings::default()).unwrap().time.unwrap().as_secs_f64();
        assert!(most / 2.0 < time && time <= most, "{clock}: {time}");
    }
}

#[test]
fn a_computer_accepts_a_draw_unless_it_is_ahead() {
    for (win_rate, accepts) in [(0.4, true), (0.7, false)] {
        let mut session = played("gomoku", &[Human, Easy], "h8");
        let mut report = Report::default();
        (report.action, report.totals.win_rate) = ("i9".into(), win_rate);
        session.play_report(&report, Instant::now()).unwrap();
        assert_eq!(session.offer_draw(Instant::now()).is_ok(), accepts);
    }
}

#[test]
fn allies_need_each_other_and_somebody_to_play_against() {
    let mut session = played("wall-go:players=3", &[Easy, Easy, Human], "");
    let mut allies_after = |seat, kind| {
        session.seat(seat, Player { allied: true, ..player(kind) }, Instant::now()).unwrap();
        session.request(&Settings::default()).unwrap().allies
    };
    assert_eq!(allies_after(0, Easy), Seats::NONE);
    assert_eq!(allies_after(1, Hard), Seats::all(2));
    assert_eq!(allies_after(2, Hard), Seats::NONE);
}

#[test]
fn with_three_seats_the_others_play_on_after_one_resigns() {
    let mut session = played("wall-go:players=3", &[Human; 3], "a1 resign:2 pass c3");
    assert_eq!((session.active_seat(), session.game().table.finish.is_none()), (Some(0), true));
    session.advance("time:1", Instant::now()).unwrap();
    assert_eq!(session.game().table.finish.as_ref().unwrap().leaders, [2]);
}
