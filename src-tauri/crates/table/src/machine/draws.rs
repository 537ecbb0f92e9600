//! Whether the computers agree to a draw. They look at the position first, and the offer waits.

use parlour_games::{Event, Problem};

use super::Machine;
use super::messages::{Effect, Now};
use crate::command::{Command, HostingCommand, ProposalKind};

/// How far above an even share a computer's chances may be for it to agree.
const MARGIN: f32 = 0.02;

impl Machine {
    pub(super) fn needs_win_rates(&self, command: &Command) -> bool {
        let is_about_draw = match command {
            Command::OfferDraw => true,
            Command::Party { command: HostingCommand::Propose { wish, .. } } => {
                *wish == ProposalKind::Draw
            }
            Command::Party { command: HostingCommand::Answer { accepts: true, .. } } => {
                self.proposal().is_some_and(|proposal| proposal.wish == ProposalKind::Draw)
            }
            _ => false,
        };
        let computer_contends =
            self.game.position().contenders().iter().any(|seat| !self.is_human(seat));
        let is_playable = !self.game.is_over() && self.mode.analysis().is_none();
        is_about_draw && computer_contends && is_playable && self.game.win_rates.is_none()
    }

    /// Takes up the offers that were waiting. Those that must wait on get no reply yet.
    pub(super) fn answer_draw_offers(&mut self, now: &Now) -> Vec<Effect> {
        let offers = std::mem::take(&mut self.draw_offers);
        offers.into_iter().filter_map(|call| self.call(call, now)).collect()
    }

    pub(super) fn agree_to_draw(&mut self, now: &Now) -> Result<(), Problem> {
        self.expect_no_analysis()?;
        self.expect_computers_to_agree()?;
        self.play_event(Event::Draw, now)
    }

    /// A computer agrees unless it is ahead.
    pub(super) fn expect_computers_to_agree(&self) -> Result<(), Problem> {
        let contenders = self.game.position().contenders();
        let most = 1.0 / contenders.len() as f32 + MARGIN;
        let rates = self.game.win_rates.as_ref();
        let agrees = |seat| self.is_human(seat) || rates.is_some_and(|rates| rates[seat] <= most);
        if !self.game.is_over() && !contenders.iter().all(agrees) {
            return Err(Problem::new("table.draw-declined"));
        }
        Ok(())
    }
}
