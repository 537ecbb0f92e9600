//! What the people at a hosted table must agree on.

use parlour_games::{Problem, Seat};
use parlour_records::NodeId;

use super::Machine;
use super::messages::{Effect, Now, Sender};
use super::played_game::PlayedGame;
use crate::command::ProposalKind::{self, Draw, Rematch, TakeBack};
use crate::snapshot::Proposal;

impl Machine {
    pub(super) fn proposal(&self) -> Option<&Proposal> {
        self.guests.as_ref()?.proposal.as_ref()
    }

    fn set_proposal(&mut self, proposal: Proposal) {
        if let Some(guests) = &mut self.guests {
            guests.proposal = Some(proposal);
        }
    }

    /// A proposal lapses with a person's move, a change of player, or the end of the game.
    pub(super) fn drop_proposal(&mut self) {
        self.guests.iter_mut().for_each(|guests| guests.proposal = None);
    }

    pub(super) fn propose(
        &mut self,
        sender: Sender,
        by: Seat,
        kind: ProposalKind,
        now: &Now,
    ) -> Result<(), Problem> {
        match self.proposal() {
            Some(open @ Proposal { declined_by: None, .. }) => {
                // Two people who ask for a draw or a rematch at once have agreed to it.
                let agrees = open.wish == kind && kind != TakeBack;
                return match self.voter(sender, open) {
                    Some(_) if agrees => self.answer(sender, open.id, true, now),
                    _ => Err(Problem::new("lan.pending")),
                };
            }
            Some(last) if (last.by, last.wish) == (by, kind) && kind != Rematch => {
                return Err(Problem::new("lan.already-declined"));
            }
            _ => {}
        }
        let contenders = self.game.position().contenders();
        let takes_part = |seat: Seat| kind == Rematch || contenders.contains(seat);
        match (kind, self.game.is_over()) {
            (Rematch, true) => {}
            (Rematch, false) => return Err(Problem::new("lan.not-over")),
            (_, true) => return Err(Problem::new("game.over")),
            _ if !takes_part(by) => {
                return Err(Problem::new("game.seat-not-playing").with("seat", by + 1));
            }
            (TakeBack, _) => drop(self.take_back_point(by)?),
            (Draw, _) => self.expect_computers_to_agree()?,
        }
        let votes =
            |&seat: &Seat| self.is_human(seat) && takes_part(seat) && !self.holds(sender, seat);
        let awaiting = (0..self.game.players().len()).filter(votes).collect();
        let id = self.next_tag();
        self.advance_proposal(Proposal { id, wish: kind, by, awaiting, declined_by: None }, now)
    }

    /// A seat of the sender's whose answer is awaited.
    fn voter(&self, sender: Sender, proposal: &Proposal) -> Option<Seat> {
        proposal.awaiting.iter().copied().find(|&seat| self.holds(sender, seat))
    }

    /// The host answers for all the people at its device.
    pub(super) fn answer(
        &mut self,
        sender: Sender,
        id: u64,
        accepts: bool,
        now: &Now,
    ) -> Result<(), Problem> {
        let open = self.proposal().filter(|it| it.id == id && it.declined_by.is_none());
        let mut proposal = open.ok_or_else(|| Problem::new("lan.lapsed"))?.clone();
        match (self.voter(sender, &proposal), accepts) {
            (Some(_), true) => {
                proposal.awaiting.retain(|&seat| !self.holds(sender, seat));
                self.advance_proposal(proposal, now)?;
            }
            (declined_by @ Some(_), false) => {
                self.set_proposal(Proposal { declined_by, ..proposal });
            }
            (None, false) if self.holds(sender, proposal.by) => self.drop_proposal(),
            (None, _) => return Err(Problem::new("lan.lapsed")),
        }
        Ok(())
    }

    /// Does what was proposed, once everyone has accepted.
    fn advance_proposal(&mut self, proposal: Proposal, now: &Now) -> Result<(), Problem> {
        match proposal.wish {
            _ if !proposal.awaiting.is_empty() => {
                self.set_proposal(proposal);
                return Ok(());
            }
            Draw => return self.agree_to_draw(now),
            TakeBack => {
                self.game.end_at(self.take_back_point(proposal.by)?, now)?;
                let table = &mut self.game.saved.table;
                (table.assisted, table.undone) = (true, None);
            }
            Rematch => self.begin_rematch(now)?,
        }
        self.drop_proposal();
        self.jump(self.game.end(), now)?;
        self.set_playing(true);
        Ok(())
    }

    /// The node at which the seat began its latest turn. Nothing goes back past a seat's leaving.
    fn take_back_point(&self, seat: Seat) -> Result<NodeId, Problem> {
        let line = &self.cursor.line[..self.cursor.depth];
        let mut plies = line.iter().rev().take_while(|ply| !self.is_event(ply.node));
        let first = plies.find(|ply| ply.mover == seat && !ply.forced_pass && !ply.mid_turn);
        let before = first.and_then(|ply| self.game.tree()[ply.node].parent());
        before.ok_or_else(|| Problem::new("lan.nothing-to-undo"))
    }

    /// A new game of the same players, in which the second of them begins. Each keeps its link.
    fn begin_rematch(&mut self, now: &Now) -> Result<(), Problem> {
        // The cause names a folder, which is no guest's business.
        self.expect_saved().map_err(|_| Problem::new("lan.unsaved"))?;
        let mut saved = self.game.saved.rematch(1, &now.wall)?;
        saved.table.invitation = self.game.saved.invitation().cloned();
        saved.table.invitation.iter_mut().for_each(|it| it.seats.rotate_left(1));
        self.game = PlayedGame::new(saved)?;
        self.effects.push(Effect::UseNewFile);
        self.guests.iter_mut().for_each(|guests| guests.rematches += 1);
        Ok(())
    }
}
