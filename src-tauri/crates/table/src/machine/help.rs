//! The help that each seat may have while the game lasts.

use parlour_games::{Problem, Seat};
use parlour_records::NodeId;
use parlour_search::{Warning, warning};

use super::Machine;
use crate::command::{CoachCommand, Command};

impl Machine {
    /// Refuses a command that would give a person help that their seat does not have.
    pub(super) fn expect_help(&self, command: &Command) -> Result<(), Problem> {
        use CoachCommand::{Analyse, Hint, Retry, Review, ReviewAgain};
        if self.game.is_over() || self.mode.analysis().is_some() {
            return Ok(());
        }
        let mover = self.game.position().status().mover();
        let coaches = || self.expect_hints(mover).and(self.expect_hints(self.cursor.mover()));
        match command {
            Command::Coach {
                command: Hint | Analyse { .. } | Review | ReviewAgain | Retry { .. },
            } => coaches(),
            Command::GoTo { node } if self.opens_analysis(*node) => coaches(),
            Command::Play { node, .. } if *node < self.game.end() => {
                self.expect_take_backs(self.cursor.mover())
            }
            _ => Ok(()),
        }
    }

    fn opens_analysis(&self, node: NodeId) -> bool {
        self.game.tree().get(node).is_some() && self.game.is_variation(node)
    }

    fn expect_hints(&self, seat: Option<Seat>) -> Result<(), Problem> {
        let lacks = |seat| self.is_human(seat) && !self.game.players()[seat].help.hints;
        if seat.is_some_and(lacks) { Err(Problem::new("table.no-hints")) } else { Ok(()) }
    }

    pub(super) fn expect_take_backs(&self, seat: Option<Seat>) -> Result<(), Problem> {
        let lacks = |seat| self.is_human(seat) && !self.game.players()[seat].help.take_backs;
        if seat.is_some_and(lacks) { Err(Problem::new("table.no-take-backs")) } else { Ok(()) }
    }

    /// For a mover who has warnings, where the game stands. A hosted game has no coach.
    pub(super) fn warning(&self) -> Option<Warning> {
        let player = self.game.players()[self.cursor.mover()?];
        let is_to_move = self.cursor.node == self.game.end() && self.mode.analysis().is_none();
        let is_warned = player.is_human() && player.help.warnings && self.guests.is_none();
        (is_to_move && is_warned).then(|| warning(self.game.position()))?
    }
}
