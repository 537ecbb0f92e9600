//! Another Gomocup engine, as a player in a match.

use std::time::Duration;

use parlour_games::{Position, Problem};

use super::{RULES, action, point};
use crate::players::{Player, Process};

/// What managers send as `time_left` when a game has no limit.
const NO_LIMIT: i32 = i32::MAX;

/// Rapfi drops a command that comes just after its own move, as a forced reply would.
const BREATH: Duration = Duration::from_millis(20);

pub(crate) struct Opponent {
    process: Process,
    time: Duration,
    /// The moves that it knows of, once it has been started.
    known: Option<Vec<String>>,
}

impl Opponent {
    pub(crate) fn new(process: Process, time: Duration) -> Self {
        Self { process, time, known: None }
    }

    /// Engines print banners, messages and analysis too, which are passed over.
    fn ask(&self, line: String, is_answer: impl Fn(&str) -> bool) -> Result<String, Problem> {
        let refuses = |line: &str| {
            ["ERROR", "UNKNOWN"].iter().any(|word| line.to_ascii_uppercase().starts_with(word))
        };
        let answer = self.process.ask(line, self.time, |line| is_answer(line) || refuses(line))?;
        if refuses(&answer) { Err(unreadable(&answer)) } else { Ok(answer) }
    }

    fn start(&self, size: u32, rule: &str) -> Result<(), Problem> {
        self.ask(format!("START {size}"), |line| line.eq_ignore_ascii_case("OK"))?;
        let rule = RULES.iter().position(|&known| known == rule).unwrap_or_default();
        self.process.tell(format!("INFO rule {rule}"));
        self.process.tell(format!("INFO timeout_match {NO_LIMIT}"));
        self.process.tell(format!("INFO timeout_turn {}", self.time.as_millis()));
        Ok(())
    }
}

impl Player for Opponent {
    fn choose(&mut self, position: &Position, steps: &[String]) -> Result<String, Problem> {
        let size = position.spec().number("size");
        if self.known.is_none() {
            self.start(size, position.spec().word("rule"))?;
        }
        let command = match steps.split_last() {
            None => "BEGIN".to_owned(),
            Some((last, before)) if self.known.as_deref() == Some(before) => {
                format!("TURN {}", point(last, size))
            }
            Some(_) => {
                let owner = |index: usize| 1 + (steps.len() - index) % 2;
                let stones = steps
                    .iter()
                    .enumerate()
                    .map(|(index, step)| format!("{},{}\n", point(step, size), owner(index)));
                format!("BOARD\n{}DONE", stones.collect::<String>())
            }
        };
        std::thread::sleep(BREATH);
        self.process.tell(format!("INFO time_left {NO_LIMIT}"));
        let is_point = |line: &str| {
            line.contains(',') && line.chars().all(|c| c.is_ascii_digit() || ", -".contains(c))
        };
        let answer = self.ask(command, is_point)?;
        let action = action(&answer, size).ok_or_else(|| unreadable(&answer))?;
        self.known = Some([steps, std::slice::from_ref(&action)].concat());
        Ok(action)
    }
}

impl Drop for Opponent {
    fn drop(&mut self) {
        self.process.tell("END".to_owned());
    }
}

fn unreadable(line: &str) -> Problem {
    Problem::new("cli.engine.unreadable").with("text", line)
}
