//! How soon an action reaches fifty watchers, and what one that has stopped reading costs.
//!
//! `cargo bench -p parlour-lan`

#[path = "../tests/hosting/fixture.rs"]
#[allow(dead_code, reason = "the tests use more of it")]
mod fixture;

use std::sync::mpsc;
use std::time::{Duration, Instant};

use fixture::{Guest, Hosted, setup};
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

const WATCHERS: usize = 50;
const ACTIONS: usize = 400;
/// Within a guest's rate of messages. The run then outlasts the host's patience with a silent one.
const PACE: Duration = Duration::from_millis(60);

fn main() {
    println!("stalled  median ms  worst ms  MiB at each quarter      watchers at the end");
    for stalled in [0, 1] {
        run(stalled);
    }
}

fn run(stalled: usize) {
    let hosted = Hosted::start(&setup("morris:rules=cheng-san,quiet=0,repeat=0"));
    let mut players = [hosted.guest(0), hosted.guest(1)];
    let _silent: Vec<_> = (0..stalled).map(|_| hosted.watcher()).collect();
    let (arrived, arrivals) = mpsc::channel();
    for _ in stalled..WATCHERS {
        let (watcher, arrived) = (hosted.watcher(), arrived.clone());
        std::thread::spawn(move || watch(watcher, &arrived));
    }
    let placing = "a7 d7 g7 g4 g1 d1 a1 a4 d6 b6 f4 f6 d2 f2 b4 b2 c5 e3".split(' ');
    let shuffling = ["c5-c4", "e3-e4", "c4-c5", "e4-e3"].into_iter().cycle();
    let (mut delays, mut memory) = (Vec::new(), Vec::new());
    for (node, action) in placing.chain(shuffling).take(ACTIONS).enumerate() {
        let (player, sent) = (&mut players[node % 2], Instant::now());
        let play = json!({ "kind": "play", "node": node, "action": action });
        player.say(&json!({ "id": node, "kind": "command", "command": play }));
        let last = arrivals.iter().take(WATCHERS - stalled).max().expect("there are watchers");
        delays.push((last - sent).as_secs_f64() * 1000.0);
        player.outcome().expect("the action is legal");
        if (node + 1) % (ACTIONS / 4) == 0 {
            memory.push(resident_mib().map_or("?".into(), |it| format!("{it:.1}")));
        }
        std::thread::sleep(PACE);
    }
    delays.sort_by(f64::total_cmp);
    let left = hosted.table.snapshot().ok().and_then(|it| it.party).map_or(0, |it| it.watchers);
    let (median, worst) = (delays[ACTIONS / 2], delays[ACTIONS - 1]);
    println!("{stalled:7}  {median:9.1}  {worst:8.1}  {:23}  {left}", memory.join("  "));
}

/// Reports when each new position arrives. It does not parse, as fifty phones would not share a core.
fn watch(mut watcher: Guest, arrived: &mpsc::Sender<Instant>) {
    let mut node = 1;
    while let Ok(message) = watcher.socket.read() {
        let at = Instant::now();
        if matches!(message, Message::Text(text) if text.contains(&format!(r#""cursor":{node},"#)))
        {
            node += 1;
            let _ = arrived.send(at);
        }
    }
}

/// Of this process, which holds the watchers too. Only Linux says.
fn resident_mib() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find(|line| line.starts_with("VmRSS"))?;
    Some(line.split_whitespace().nth(1)?.parse::<f64>().ok()? / 1024.0)
}
