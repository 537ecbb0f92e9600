//! The line protocol: one line of JSON each way for every action.

use std::time::Duration;

use parlour_games::Problem;
use parlour_search::Report;
use serde::{Deserialize, Serialize};

use crate::bot::{Bot, Turn, bare_report};
use crate::process::{Process, unreadable};

#[derive(Serialize, Deserialize)]
pub struct Question {
    pub game: String,
    #[serde(default)]
    pub moves: Vec<String>,
    pub time_ms: Option<u64>,
}

#[derive(Serialize, Deserialize)]
pub struct Answer {
    pub action: String,
}

/// An outside program that speaks it.
pub struct Program {
    process: Process,
    time: Duration,
}

impl Program {
    /// `command` is the program and its arguments. It has `time` for each action.
    pub fn start(command: &[String], time: Duration) -> Result<Self, Problem> {
        Ok(Self { process: Process::start(command)?, time })
    }
}

impl Bot for Program {
    fn choose(&mut self, Turn { position, steps, .. }: Turn) -> Result<Report, Problem> {
        let time_ms = Some(self.time.as_millis() as u64);
        let question =
            Question { game: position.spec().to_string(), moves: steps.to_vec(), time_ms };
        let question = serde_json::to_string(&question).expect("a question is plain data");
        let line = self.process.ask(question, self.time, |line| !line.is_empty())?;
        let Answer { action } = serde_json::from_str(&line).map_err(|_| unreadable(&line))?;
        Ok(bare_report(action))
    }
}
