//! The thread that owns a game. Commands, search results and timers all reach it as jobs, one at
//! a time, so a result can only ever be played in the position that it was searched for.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};

use parlour_games::{Event, PASS, Problem};
use parlour_records::{NodeId, Record};
use parlour_search::{Report, Request};

use super::coaching::Coach;
use super::party::{Actor, Broadcast, Gathering};
use super::{Command, Room, Update};
use crate::session::Session;
use crate::thinker::Thinker;
use crate::{SaveSlot, Scene, Snapshot};

/// The least time between a step and an automatic one after it, so that the eye can follow.
const STEP_GAP: Duration = Duration::from_millis(400);
const SAVE_RETRY: Duration = Duration::from_secs(2);

pub(super) type Job = Box<dyn FnOnce(&mut Dealer) + Send>;

/// One counter for tables, snapshots and searches, so that no tag is ever used twice.
pub(super) fn next_tag() -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(0);
    LAST.fetch_add(1, Ordering::Relaxed) + 1
}

/// The step that the table is about to make by itself.
enum Pending {
    Nothing,
    Search { tag: u64, request: Request, thinker: Thinker },
    Move(Report),
    Pass,
}

/// A search's way back to the dealer. What it sends is dropped once the search is out of date.
pub(super) struct Mailbox {
    pub tag: u64,
    jobs: Sender<Job>,
}

impl Mailbox {
    pub(super) fn post(&self, job: impl FnOnce(&mut Dealer) + Send + 'static) {
        let search = self.tag;
        let _ = self.jobs.send(Box::new(move |dealer| {
            let is_moving = matches!(dealer.pending, Pending::Search { tag, .. } if tag == search);
            if is_moving || dealer.coach.is_on(search) {
                job(dealer);
            }
        }));
    }

    pub(super) fn tell(&self, update: Update) {
        self.post(|dealer| dealer.tell(update));
    }
}

pub(super) struct Dealer {
    tag: u64,
    pub room: Room,
    pub slot: SaveSlot,
    pub session: Session,
    pub coach: Coach,
    /// Set while the game is hosted.
    pub gathering: Option<Gathering>,
    pub jobs: Sender<Job>,
    pending: Pending,
    last_step: Instant,
    /// Why the last save failed, and when to try again.
    unsaved: Option<(Problem, Instant)>,
    closed: bool,
}

impl Dealer {
    pub(super) fn new(room: Room, slot: SaveSlot, session: Session, jobs: Sender<Job>) -> Self {
        Self {
            tag: next_tag(),
            room,
            slot,
            session,
            coach: Coach::default(),
            gathering: None,
            jobs,
            pending: Pending::Nothing,
            last_step: Instant::now(),
            unsaved: None,
            closed: false,
        }
    }

    /// A closed table lives on until its game is saved.
    pub(super) fn run(mut self, inbox: &Receiver<Job>) {
        self.plan();
        self.save();
        while !self.closed || self.unsaved.is_some() {
            let job = match self.next_alarm() {
                Some(at) => inbox.recv_timeout(at.saturating_duration_since(Instant::now())).ok(),
                None => inbox.recv().ok(),
            };
            // Timers first: an action that arrives after the flag has fallen is too late.
            self.ring_alarms(Instant::now());
            if let Some(job) = job {
                job(&mut self);
            }
        }
    }

    pub(super) fn obey(&mut self, actor: Actor, command: Command) -> Result<(), Problem> {
        self.permit(actor, &command)?;
        let (session, now) = (&mut self.session, Instant::now());
        let cursor = session.cursor();
        match command {
            Command::Play { node, action } => self.play(node, &action, now)?,
            Command::Coach { command } => self.obey_as_coach(command)?,
            Command::Party { command } => self.obey_as_host(actor, command)?,
            Command::Undo => session.undo(now)?,
            Command::Redo => session.redo(now)?,
            Command::GoTo { node } => session.go_to(node, now)?,
            Command::Pause => session.set_paused(true, now),
            Command::Resume => session.set_paused(false, now),
            Command::Resign { seat } => {
                session.advance(&Event::Resign(seat.into()).to_string(), now)?;
            }
            Command::OfferDraw => session.offer_draw(now)?,
            Command::SetPlayer { seat, player } => {
                let former = session.game().table.players.get(seat).copied();
                session.seat(seat, player, now)?;
                if former != Some(player) && session.active_seat() == Some(seat) {
                    self.pending = Pending::Nothing;
                    self.coach.forget_position();
                }
                self.set_proposal(None);
            }
            Command::SetTransform { transform } => session.set_transform(transform),
            Command::MoveNow => {
                if let Pending::Search { thinker, .. } = &self.pending {
                    thinker.hurry();
                }
                return Ok(());
            }
        }
        if self.session.cursor() != cursor {
            self.interrupt();
            self.lapse_proposal(true);
        }
        self.publish();
        Ok(())
    }

    /// Drops the automatic step that was planned for another position.
    pub(super) fn interrupt(&mut self) {
        self.pending = Pending::Nothing;
        self.last_step = Instant::now();
    }

    pub(super) fn scene_at(&self, node: NodeId) -> Result<Scene, Problem> {
        let record = self.record();
        record.tree.get(node).ok_or_else(|| Problem::new("table.no-such-move"))?;
        Ok(Scene::at(record, node, &record.position_at(node)?))
    }

    pub(super) fn snapshot(&mut self) -> Snapshot {
        self.session.sync_clock(Instant::now());
        Snapshot {
            revision: next_tag(),
            table: self.tag,
            search: match self.pending {
                Pending::Search { tag, .. } => Some(tag),
                _ => None,
            },
            unsaved: self.unsaved.as_ref().map(|(problem, _)| problem.clone()),
            coach: self.coaching(),
            party: self.party(),
            ..self.session.snapshot()
        }
    }

    pub(super) fn record(&self) -> &Record {
        self.session.game().record()
    }

    pub(super) fn close(&mut self) {
        self.pending = Pending::Nothing;
        self.coach = Coach::default();
        self.gathering = None;
        self.closed = true;
        self.session.sync_clock(Instant::now());
        self.save();
    }

    /// Follows every change. Saving comes before telling, so what a player has seen is on disk.
    pub(super) fn publish(&mut self) {
        self.session.sync_clock(Instant::now());
        self.plan();
        self.coach.follow(self.session.cursor());
        self.plan_analysis();
        self.save();
        self.announce();
    }

    fn announce(&mut self) {
        let snapshot = Box::new(self.snapshot());
        self.broadcast(&snapshot);
        self.tell(Update::Changed { snapshot });
    }

    pub(super) fn mailbox(&self, tag: u64) -> Mailbox {
        Mailbox { tag, jobs: self.jobs.clone() }
    }

    pub(super) fn expect_saved(&self) -> Result<(), Problem> {
        self.unsaved.as_ref().map_or(Ok(()), |(problem, _)| Err(problem.clone()))
    }

    pub(super) fn tell(&self, update: Update) {
        if let (&Update::Progress { search, progress }, Some(gathering)) =
            (&update, &self.gathering)
        {
            (gathering.audience)(Broadcast::Progress { search, progress });
        }
        if !self.closed {
            (self.room.listener)(update);
        }
    }

    /// Starts the automatic step that the position calls for, unless it is already under way.
    fn plan(&mut self) {
        let request = self.session.request(&self.room.store.settings());
        let must_pass = self.session.active_seat().is_some() && self.session.position().must_pass();
        match (request, &self.pending) {
            (None, _) => self.pending = if must_pass { Pending::Pass } else { Pending::Nothing },
            (Some(_), Pending::Move(_)) => {}
            (Some(new), Pending::Search { request, .. }) if new.allies == request.allies => {}
            (Some(request), _) => self.start_search(request),
        }
    }

    fn start_search(&mut self, request: Request) {
        let (search, position, asked) =
            (next_tag(), self.session.position().clone(), request.clone());
        let [during, after] = [self.mailbox(search), self.mailbox(search)];
        let thinker = Thinker::start(
            self.room.engine.clone(),
            move |engine, stop| {
                let mut tell = |progress| during.tell(Update::Progress { search, progress });
                engine.think(&position, &asked, stop, &mut tell)
            },
            move |result| {
                after.post(|dealer| match result {
                    Ok(report) => dealer.pending = Pending::Move(report),
                    Err(problem) => dealer.stepped(Err(problem)),
                });
            },
        );
        self.pending = Pending::Search { tag: search, request, thinker };
    }

    /// Follows an automatic step. If it failed, the game waits for a person.
    fn stepped(&mut self, result: Result<(), Problem>) {
        self.interrupt();
        self.lapse_proposal(false);
        if let Err(problem) = result {
            self.session.set_paused(true, self.last_step);
            self.tell(Update::Notice { problem });
        }
        self.publish();
    }

    fn step_due(&self) -> Option<Instant> {
        // A running clock is not charged for the pause.
        let unhurried = self.room.store.settings().animation && self.session.deadline().is_none();
        let due = self.last_step + if unhurried { STEP_GAP } else { Duration::ZERO };
        matches!(self.pending, Pending::Move(_) | Pending::Pass).then_some(due)
    }

    fn next_alarm(&self) -> Option<Instant> {
        let flag = self.session.deadline().filter(|_| !self.closed).map(|(_, at)| at);
        let retry = self.unsaved.as_ref().map(|&(_, at)| at);
        [flag, retry, self.step_due()].into_iter().flatten().min()
    }

    fn ring_alarms(&mut self, now: Instant) {
        let fallen = self.session.deadline().filter(|&(_, at)| at <= now && !self.closed);
        if let Some((seat, _)) = fallen {
            let result = self.session.advance(&Event::Timeout(seat).to_string(), now);
            self.stepped(result);
        } else if self.step_due().is_some_and(|at| at <= now) {
            let result = match &self.pending {
                Pending::Move(report) => self.session.play_report(report, now),
                _ => self.session.advance(PASS, now),
            };
            self.stepped(result);
        } else if self.unsaved.as_ref().is_some_and(|&(_, at)| at <= now) {
            self.save();
            if self.unsaved.is_none() {
                self.announce();
            }
        }
    }

    fn save(&mut self) {
        let game = self.session.to_save();
        // A game without a single step is not worth a place in the library, unless links to it are out.
        if game.record().tree.nodes().len() == 1 && game.invitation().is_none() {
            return;
        }
        let failure = self.room.store.save(&mut self.slot, &game).err();
        self.unsaved = failure.map(|problem| (problem, Instant::now() + SAVE_RETRY));
        if let Some(problem) = self.slot.take_notice() {
            self.tell(Update::Notice { problem });
        }
    }
}
