//! The line protocol: one line of JSON each way for every action.

use std::time::Duration;

use parlour_games::{Position, Problem};
use serde::{Deserialize, Serialize};

use super::{Player, Process};

#[derive(Serialize, Deserialize)]
pub(crate) struct Question {
    pub(crate) game: String,
    #[serde(default)]
    pub(crate) moves: Vec<String>,
    pub(crate) time_ms: Option<u64>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Answer {
    pub(crate) action: String,
}

pub(super) struct Program {
    process: Process,
    time: Duration,
}

impl Program {
    pub(super) fn new(process: Process, time: Duration) -> Self {
        Self { process, time }
    }
}

impl Player for Program {
    fn choose(&mut self, position: &Position, steps: &[String]) -> Result<String, Problem> {
        let time_ms = Some(self.time.as_millis() as u64);
        let question =
            Question { game: position.spec().to_string(), moves: steps.to_vec(), time_ms };
        let question = serde_json::to_string(&question).expect("a question is plain data");
        let line = self.process.ask(question, self.time, |line| !line.is_empty())?;
        match serde_json::from_str(&line) {
            Ok(Answer { action }) => Ok(action),
            Err(_) => Err(Problem::new("cli.engine.unreadable").with("text", line)),
        }
    }
}
