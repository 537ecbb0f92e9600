//! A hosted table: its links, and who is there.

use std::net::SocketAddr;

use parlour_games::{Problem, Seat};

use super::Machine;
use super::messages::{Now, Sender};
use crate::command::HostingCommand;
use crate::invitation::{Invitation, Token};
use crate::setup::tidy_name;
use crate::snapshot::Proposal;

#[derive(Default)]
pub(super) struct Guests {
    /// One token for each connection.
    pub present: Vec<Token>,
    pub proposal: Option<Proposal>,
    pub rematches: u32,
    /// The clocks do not start until every guest has come.
    are_awaited: bool,
}

impl Machine {
    /// Goes to where the game stands, and gives each guest a token unless it has one.
    pub(super) fn start_hosting(&mut self, address: SocketAddr, now: &Now) -> Result<(), Problem> {
        let table = &mut self.game.saved.table;
        let watchers = Token::random(&mut self.rng);
        let fresh = Invitation { address, seats: Vec::new(), watchers };
        table.invitation.get_or_insert(fresh).address = address;
        // Guests are shown the game, and not what was undone before they came.
        table.undone = None;
        self.match_tokens_to_guests();
        self.jump(self.game.end(), now)?;
        let are_awaited = self.game.record().time_control.is_some();
        self.set_playing(!are_awaited);
        self.guests = Some(Guests { are_awaited, ..Guests::default() });
        self.note_present(Vec::new(), now)
    }

    pub(super) fn stop_hosting(&mut self) {
        if self.guests.take().is_some() && self.game.record().time_control.is_some() {
            self.pause();
        }
    }

    pub(super) fn note_present(&mut self, present: Vec<Token>, now: &Now) -> Result<(), Problem> {
        let (Some(guests), Some(invitation)) = (&mut self.guests, self.game.saved.invitation())
        else {
            return Ok(());
        };
        let all_are_here = invitation.seats.iter().flatten().all(|token| present.contains(token));
        guests.present = present;
        if all_are_here && std::mem::take(&mut guests.are_awaited) && !self.game.is_over() {
            self.resume(now)?;
        }
        Ok(())
    }

    pub(super) fn run_hosting_command(
        &mut self,
        sender: Sender,
        command: HostingCommand,
        now: &Now,
    ) -> Result<(), Problem> {
        match command {
            HostingCommand::Propose { seat, wish } => self.propose(sender, seat, wish, now)?,
            HostingCommand::Answer { proposal, accepts } => {
                self.answer(sender, proposal, accepts, now)?;
            }
            HostingCommand::Rename { seat, name } => {
                self.game.saved.record.players[seat] = tidy_name(&name)?;
            }
            HostingCommand::ReplaceLink { seat } => self.replace_token(seat),
        }
        Ok(())
    }

    /// Without a seat, the watchers'.
    fn replace_token(&mut self, seat: Option<Seat>) {
        let Some(invitation) = &mut self.game.saved.table.invitation else { return };
        match seat {
            Some(seat) => invitation.seats.get_mut(seat).into_iter().for_each(|it| *it = None),
            None => invitation.watchers = Token::random(&mut self.rng),
        }
        self.match_tokens_to_guests();
    }

    pub(super) fn match_tokens_to_guests(&mut self) {
        let table = &mut self.game.saved.table;
        let Some(Invitation { seats, .. }) = &mut table.invitation else { return };
        seats.resize(table.players.len(), None);
        for (token, player) in seats.iter_mut().zip(&table.players) {
            let kept_or_new = || token.unwrap_or_else(|| Token::random(&mut self.rng));
            *token = player.is_guest().then(kept_or_new);
        }
    }
}
