//! The Gomocup protocol. A point is `x,y`, from 0 at the top left.

use std::time::Duration;

use parlour_games::Problem;
use parlour_search::Report;

use crate::bot::{Bot, Turn, bare_report};
use crate::process::{Process, unreadable};

/// What managers send as `time_left` when a game has no limit.
const NO_LIMIT: i32 = i32::MAX;

/// Rapfi drops a command that comes just after its own move, as a forced reply would.
const PAUSE_BEFORE_COMMAND: Duration = Duration::from_millis(20);

/// The only game that the protocol knows.
pub const GAME: &str = "gomoku";

/// Our rules, in the order of the protocol's numbers for them.
pub const RULES: [&str; 2] = ["freestyle", "exact"];

/// Our name for a point, if it is on the board.
pub fn action(point: &str, size: u32) -> Option<String> {
    let (x, y) = point.split_once(',')?;
    let coordinate = |text: &str| text.trim().parse().ok().filter(|&n: &u32| n < size);
    Some(format!("{}{}", char::from_u32('a' as u32 + coordinate(x)?)?, size - coordinate(y)?))
}

/// The protocol's name for a legal action.
pub fn point(action: &str, size: u32) -> String {
    let row: u32 = action[1..].parse().expect("a Gomoku action is a letter and a row");
    format!("{},{}", action.as_bytes()[0] - b'a', size - row)
}

/// An outside program that speaks the protocol.
pub struct Program {
    process: Process,
    time: Duration,
    /// The moves that it knows of, once it has been started.
    known: Option<Vec<String>>,
}

impl Program {
    /// `command` is the program and its arguments. It has `time` for each action.
    pub fn start(command: &[String], time: Duration) -> Result<Self, Problem> {
        Ok(Self { process: Process::start(command)?, time, known: None })
    }

    /// Engines print banners, messages and analysis too, which are passed over.
    fn ask(&self, line: String, is_answer: impl Fn(&str) -> bool) -> Result<String, Problem> {
        let refuses = |line: &str| {
            ["ERROR", "UNKNOWN"].iter().any(|word| line.to_ascii_uppercase().starts_with(word))
        };
        let answer = self.process.ask(line, self.time, |line| is_answer(line) || refuses(line))?;
        if refuses(&answer) { Err(unreadable(&answer)) } else { Ok(answer) }
    }

    fn begin_game(&self, size: u32, rule: &str) -> Result<(), Problem> {
        self.ask(format!("START {size}"), |line| line.eq_ignore_ascii_case("OK"))?;
        let rule = RULES.iter().position(|&known| known == rule).unwrap_or_default();
        self.process.tell(format!("INFO rule {rule}"));
        self.process.tell(format!("INFO timeout_match {NO_LIMIT}"));
        self.process.tell(format!("INFO timeout_turn {}", self.time.as_millis()));
        Ok(())
    }
}

impl Bot for Program {
    fn choose(&mut self, Turn { position, steps, .. }: Turn) -> Result<Report, Problem> {
        let size = position.spec().number("size");
        if self.known.is_none() {
            self.begin_game(size, position.spec().word("rule"))?;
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
        std::thread::sleep(PAUSE_BEFORE_COMMAND);
        self.process.tell(format!("INFO time_left {NO_LIMIT}"));
        let is_point = |line: &str| {
            line.contains(',') && line.chars().all(|c| c.is_ascii_digit() || ", -".contains(c))
        };
        let answer = self.ask(command, is_point)?;
        let action = action(&answer, size).ok_or_else(|| unreadable(&answer))?;
        self.known = Some([steps, std::slice::from_ref(&action)].concat());
        Ok(bare_report(action))
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.process.tell("END".to_owned());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_count_from_the_top() {
        assert_eq!(action("1, 0", 15).as_deref(), Some("b15"));
        assert_eq!(point("b15", 15), "1,0");
        assert_eq!(action("15,0", 15), None);
    }
}
