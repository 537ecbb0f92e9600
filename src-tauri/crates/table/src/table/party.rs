//! A hosted table: who may do what, who is there, and what guests are shown.

use std::net::SocketAddr;
use std::time::Instant;

use parlour_games::{Problem, Seat};
use parlour_search::Progress;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::coaching::Coach;
use super::dealer::Dealer;
use super::proposals::{Proposal, Wish};
use super::{CoachCommand, Command, Door};
use crate::{Coaching, Invitation, Role, Snapshot, Token, Transform};

/// What a person can do only at a hosted table. `seat` is their own.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(export)]
#[non_exhaustive]
pub enum PartyCommand {
    Propose {
        seat: Seat,
        wish: Wish,
    },
    /// Declining one's own proposal withdraws it.
    Answer {
        proposal: u64,
        accepts: bool,
    },
    Rename {
        seat: Seat,
        name: String,
    },
    /// For the host alone. Without a seat, the watchers' link.
    ReplaceLink {
        seat: Option<Seat>,
    },
}

/// The hosted table's part of a snapshot.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(export)]
#[non_exhaustive]
pub struct Party {
    /// The guests' seats that somebody is connected to.
    pub connected: Vec<Seat>,
    pub watchers: usize,
    pub proposal: Option<Proposal>,
    /// How many games have been played here before this one.
    pub rematches: u32,
    /// Whether the game has its result, wherever the cursor is.
    pub concluded: bool,
}

/// What a hosted table tells those who pass it on to guests.
pub enum Broadcast {
    Changed { snapshot: Box<Snapshot>, invitation: Invitation },
    Progress { search: u64, progress: Progress },
}

pub(super) type Audience = Box<dyn Fn(Broadcast) + Send>;

pub(super) struct Gathering {
    pub audience: Audience,
    /// One for each connection.
    present: Vec<Token>,
    pub proposal: Option<Proposal>,
    pub rematches: u32,
    /// The clocks do not start until every guest has come.
    awaits_guests: bool,
    /// The game where it stands. After the end, the host may look elsewhere.
    live: Snapshot,
}

/// Who sends a command.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Actor {
    Host,
    Guest(Role),
}

impl Dealer {
    pub(super) fn host(
        &mut self,
        address: SocketAddr,
        audience: Audience,
    ) -> Result<Door, Problem> {
        let now = Instant::now();
        self.session.invite(address, now)?;
        let awaits_guests = self.record().time_control.is_some();
        self.session.set_paused(awaits_guests, now);
        self.coach = Coach::default();
        self.interrupt();
        self.gathering = Some(Gathering {
            audience,
            present: Vec::new(),
            proposal: None,
            rematches: 0,
            awaits_guests,
            live: self.snapshot(),
        });
        self.attend(Vec::new());
        Ok(Door { jobs: self.jobs.clone() })
    }

    pub(super) fn dismiss(&mut self) {
        if self.gathering.take().is_some() {
            let has_clock = self.record().time_control.is_some();
            self.session
                .set_paused(has_clock || self.session.active_seat().is_none(), Instant::now());
            self.publish();
        }
    }

    pub(super) fn attend(&mut self, present: Vec<Token>) {
        let (Some(gathering), Some(invitation)) =
            (&mut self.gathering, self.session.game().invitation())
        else {
            return;
        };
        let all_are_here = invitation.seats.iter().flatten().all(|token| present.contains(token));
        gathering.present = present;
        if all_are_here && std::mem::take(&mut gathering.awaits_guests) {
            self.session.set_paused(false, Instant::now());
        }
        self.publish();
    }

    pub(super) fn role(&self, token: Token) -> Result<Role, Problem> {
        let invitation = self.session.game().invitation().filter(|_| self.gathering.is_some());
        invitation.ok_or_else(|| Problem::new("lan.stopped"))?.role(token)
    }

    pub(super) fn holds(&self, actor: Actor, seat: Seat) -> bool {
        let player = self.session.game().table.players.get(seat);
        match actor {
            Actor::Host => player.is_some_and(|player| player.is_human() && !player.remote),
            Actor::Guest(role) => role == Role::Player(seat),
        }
    }

    /// Says why an actor may not give a command. Whether the game allows it is decided later.
    pub(super) fn permit(&self, actor: Actor, command: &Command) -> Result<(), Problem> {
        let require = |is_met: bool, code| is_met.then_some(()).ok_or_else(|| Problem::new(code));
        let (is_host, is_over) = (actor == Actor::Host, self.session.is_concluded());
        if self.gathering.is_none() {
            return require(!matches!(command, Command::Party { .. }), "lan.stopped");
        }
        require(actor != Actor::Guest(Role::Watcher), "lan.only-watching")?;
        let own = |seat| require(self.holds(actor, seat), "lan.not-your-seat");
        match command {
            Command::Party { command } => match *command {
                PartyCommand::Propose { seat, .. } | PartyCommand::Rename { seat, .. } => own(seat),
                PartyCommand::Answer { .. } => Ok(()),
                PartyCommand::ReplaceLink { .. } => require(is_host, "lan.only-the-host"),
            },
            Command::Play { .. } | Command::Resign { .. } if is_over => {
                require(is_host, "game.over")
            }
            Command::Play { node, .. } => {
                self.session.expect_cursor(*node)?;
                let mover = self.session.position().status().mover();
                require(mover.is_some_and(|seat| self.holds(actor, seat)), "lan.not-your-turn")
            }
            Command::Resign { seat } => own((*seat).into()),
            _ if !is_host => Err(Problem::new("lan.only-the-host")),
            // It could turn the game that the guests played into a copy.
            Command::Coach { command: CoachCommand::Promote { .. } } => {
                Err(Problem::new("lan.stop-first"))
            }
            Command::Coach { .. } => require(is_over, "lan.no-coach"),
            Command::Undo | Command::Redo | Command::GoTo { .. } | Command::OfferDraw => {
                require(is_over, "lan.must-ask")
            }
            Command::Pause
            | Command::Resume
            | Command::MoveNow
            | Command::SetPlayer { .. }
            | Command::SetTransform { .. } => Ok(()),
        }
    }

    pub(super) fn obey_as_host(
        &mut self,
        actor: Actor,
        command: PartyCommand,
    ) -> Result<(), Problem> {
        match command {
            PartyCommand::Propose { seat, wish } => self.propose(actor, seat, wish),
            PartyCommand::Answer { proposal, accepts } => self.answer(actor, proposal, accepts),
            PartyCommand::Rename { seat, name } => self.session.rename(seat, &name),
            PartyCommand::ReplaceLink { seat } => {
                self.session.replace_token(seat);
                Ok(())
            }
        }
    }

    pub(super) fn party(&self) -> Option<Party> {
        let (gathering, invitation) = (self.gathering.as_ref()?, self.session.game().invitation()?);
        let is_here =
            |token: Option<Token>| token.is_some_and(|it| gathering.present.contains(&it));
        Some(Party {
            connected: (0..invitation.seats.len())
                .filter(|&it| is_here(invitation.seats[it]))
                .collect(),
            watchers: gathering.present.iter().filter(|&&it| it == invitation.watchers).count(),
            proposal: gathering.proposal.clone(),
            rematches: gathering.rematches,
            concluded: self.session.is_concluded(),
        })
    }

    /// Passes on the game where it stands, without what is the host's own.
    pub(super) fn broadcast(&mut self, latest: &Snapshot) {
        let (Some(gathering), Some(invitation)) =
            (&mut self.gathering, self.session.game().invitation())
        else {
            return;
        };
        if self.session.is_live() {
            gathering.live = latest.clone();
        }
        let snapshot = Box::new(Snapshot {
            revision: latest.revision,
            party: latest.party.clone(),
            names: latest.names.clone(),
            players: latest.players.clone(),
            title: String::new(),
            transform: Transform::default(),
            coach: Coaching::default(),
            unsaved: None,
            ..gathering.live.clone()
        });
        (gathering.audience)(Broadcast::Changed { snapshot, invitation: invitation.clone() });
    }
}
