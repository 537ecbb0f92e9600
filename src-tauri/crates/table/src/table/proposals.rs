//! What the people at a hosted table must agree on.

use std::time::Instant;

use parlour_games::{Problem, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::coaching::Coach;
use super::dealer::{Dealer, next_tag};
use super::party::Actor;
use crate::SaveSlot;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export)]
#[non_exhaustive]
pub enum Wish {
    TakeBack,
    Draw,
    Rematch,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
#[non_exhaustive]
pub struct Proposal {
    pub id: u64,
    pub wish: Wish,
    pub by: Seat,
    /// The people who have yet to accept.
    pub awaiting: Vec<Seat>,
    pub declined_by: Option<Seat>,
}

impl Dealer {
    fn proposal(&self) -> Option<&Proposal> {
        self.gathering.as_ref()?.proposal.as_ref()
    }

    pub(super) fn set_proposal(&mut self, proposal: Option<Proposal>) {
        if let Some(gathering) = &mut self.gathering {
            gathering.proposal = proposal;
        }
    }

    pub(super) fn propose(&mut self, actor: Actor, by: Seat, wish: Wish) -> Result<(), Problem> {
        match self.proposal() {
            Some(&Proposal { id, wish: theirs, declined_by: None, .. }) => {
                // Two people who ask for a draw or a rematch at once have agreed to it.
                let agrees = theirs == wish && wish != Wish::TakeBack && self.awaits(actor);
                return if agrees {
                    self.answer(actor, id, true)
                } else {
                    Err(Problem::new("lan.pending"))
                };
            }
            Some(last) if (last.by, last.wish) == (by, wish) && wish != Wish::Rematch => {
                return Err(Problem::new("lan.already-declined"));
            }
            _ => {}
        }
        let (session, is_rematch) = (&self.session, wish == Wish::Rematch);
        let takes_part = |seat: Seat| is_rematch || session.position().contenders().contains(seat);
        match (wish, session.is_concluded()) {
            (Wish::Rematch, true) => {}
            (Wish::Rematch, false) => return Err(Problem::new("lan.not-over")),
            (_, true) => return Err(Problem::new("game.over")),
            _ if !takes_part(by) => {
                return Err(Problem::new("game.seat-not-playing").with("seat", by + 1));
            }
            (Wish::TakeBack, _) => drop(session.take_back_point(by)?),
            (Wish::Draw, _) => session.ask_computers_for_draw()?,
        }
        let players = &session.game().table.players;
        let has_say =
            |&seat: &Seat| players[seat].is_human() && takes_part(seat) && !self.holds(actor, seat);
        let awaiting = (0..players.len()).filter(has_say).collect();
        self.carry(Proposal { id: next_tag(), wish, by, awaiting, declined_by: None })
    }

    fn awaits(&self, actor: Actor) -> bool {
        self.proposal().is_some_and(|it| it.awaiting.iter().any(|&seat| self.holds(actor, seat)))
    }

    /// The host answers for all the people at its device.
    pub(super) fn answer(&mut self, actor: Actor, id: u64, accepts: bool) -> Result<(), Problem> {
        let open = self.proposal().filter(|it| it.id == id && it.declined_by.is_none());
        let mut proposal = open.ok_or_else(|| Problem::new("lan.lapsed"))?.clone();
        let voter = proposal.awaiting.iter().copied().find(|&seat| self.holds(actor, seat));
        match (voter, accepts) {
            (Some(_), true) => {
                proposal.awaiting.retain(|&seat| !self.holds(actor, seat));
                return self.carry(proposal);
            }
            (Some(_), false) => {
                self.set_proposal(Some(Proposal { declined_by: voter, ..proposal }))
            }
            (None, false) if self.holds(actor, proposal.by) => self.set_proposal(None),
            (None, _) => return Err(Problem::new("lan.lapsed")),
        }
        Ok(())
    }

    /// Does what was proposed, once everyone has accepted.
    fn carry(&mut self, proposal: Proposal) -> Result<(), Problem> {
        let now = Instant::now();
        if !proposal.awaiting.is_empty() {
            self.set_proposal(Some(proposal));
            return Ok(());
        }
        match proposal.wish {
            Wish::TakeBack => self.session.take_back(proposal.by, now)?,
            Wish::Draw => self.session.offer_draw(now)?,
            Wish::Rematch => {
                // The cause names a folder, which is no guest's business.
                self.expect_saved().map_err(|_| Problem::new("lan.unsaved"))?;
                (self.session, self.slot) = (self.session.rematch(now)?, SaveSlot::fresh());
                self.coach = Coach::default();
                self.gathering.iter_mut().for_each(|gathering| gathering.rematches += 1);
            }
        }
        self.set_proposal(None);
        self.interrupt();
        Ok(())
    }

    /// A proposal lapses with a person's move, or with the end of the game.
    pub(super) fn lapse_proposal(&mut self, was_by_person: bool) {
        let is_over = self.session.is_concluded();
        let lapses = |it: &Proposal| it.wish != Wish::Rematch && (was_by_person || is_over);
        if self.proposal().is_some_and(lapses) {
            self.set_proposal(None);
        }
    }
}
