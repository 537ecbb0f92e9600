use super::*;

#[test]
fn wins_come_in_the_order_of_the_players_whatever_their_seats() {
    let result =
        answer("match --game gomoku --games 4 --player random --player iterations=50 --seed 1");
    assert_eq!(
        [&result["games"], &result["wins"], &result["draws"]],
        [&json!(4), &json!([0, 4]), &json!(0)]
    );
}

#[test]
fn a_seed_settles_a_match_however_many_jobs_play_it() {
    let players = "--player strength=1 --player greedy --player random";
    let play = |jobs| {
        answer(&format!(
            "match --game wall-go:players=3 --games 6 {players} --seed 5 --jobs {jobs}"
        ))
    };
    assert_eq!(play(1), play(2));
}

fn against(game: &str, spec: &str) -> Value {
    let words =
        ["match", "--game", game, "--games", "2", "--json", "--player", "random", "--player", spec];
    serde_json::from_slice(&run_program(Command::new(BINARY).args(words), "").stdout).unwrap()
}

#[test]
fn other_programs_play_by_either_protocol() {
    for spec in ["cmd='BINARY' engine --iterations 50", "gomocup='BINARY' gomocup --iterations 50"]
    {
        assert_eq!(against("gomoku", &spec.replace("BINARY", BINARY))["wins"], json!([0, 2]));
    }
}

#[cfg(unix)]
#[test]
fn an_engine_that_dies_or_answers_illegally_forfeits() {
    for answer in ["", "nonsense", r#"{"action":"z99"}"#, r#"{"action":"resign:1"}"#] {
        let result = against("gomoku", &format!("cmd=echo '{answer}'"));
        assert_eq!(
            (&result["wins"], &result["players"][1]["forfeits"]),
            (&json!([2, 0]), &json!(2))
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_engine_that_hangs_forfeits_and_none_of_its_children_outlives_the_match() {
    let folder = tempfile::tempdir().unwrap();
    let list = folder.path().join("pids");
    let spec = format!("cmd=sh -c 'sleep 600 & echo $! >> {}; wait',time=1", list.display());
    assert_eq!(against("morris", &spec)["wins"], json!([2, 0]));
    let pids = std::fs::read_to_string(list).unwrap();
    assert_eq!(pids.lines().count(), 2);
    for pid in pids.lines() {
        let state = std::fs::read_to_string(format!("/proc/{pid}/stat")).unwrap_or_default();
        assert!(!state.contains("(sleep) S"), "{state}");
    }
}
