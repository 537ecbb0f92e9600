//! The thread that owns a game. Commands, search results and timers all reach it as jobs, one at
//! a time, so a result can only ever be played in the position that it was searched for.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};

use parlour_games::{Event, PASS, Problem};
use parlour_records::Record;
use parlour_search::{Report, Request};

use super::{Command, Room, Update};
use crate::session::Session;
use crate::thinker::{Thinker, Thought};
use crate::{SaveSlot, Snapshot};

/// The least time between a step and an automatic one after it, so that the eye can follow.
const STEP_GAP: Duration = Duration::from_millis(400);
const SAVE_RETRY: Duration = Duration::from_secs(2);

pub(super) type Job = Box<dyn FnOnce(&mut Dealer) + Send>;

/// One counter for tables, snapshots and searches, so that no tag is ever used twice.
fn next_tag() -> u64 {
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

pub(super) struct Dealer {
    tag: u64,
    room: Room,
    slot: SaveSlot,
    session: Session,
    jobs: Sender<Job>,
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

    pub(super) fn obey(&mut self, command: Command) -> Result<(), Problem> {
        let (session, now) = (&mut self.session, Instant::now());
        let cursor = session.cursor();
        match command {
            Command::Play { node, action } => session.play(node, &action, now)?,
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
                }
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
            self.pending = Pending::Nothing;
            self.last_step = now;
        }
        self.publish();
        Ok(())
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
            ..self.session.snapshot()
        }
    }

    pub(super) fn record(&self) -> &Record {
        self.session.game().record()
    }

    pub(super) fn close(&mut self) {
        self.pending = Pending::Nothing;
        self.closed = true;
        self.session.sync_clock(Instant::now());
        self.save();
    }

    /// Follows every change. Saving comes before telling, so what a player has seen is on disk.
    fn publish(&mut self) {
        self.session.sync_clock(Instant::now());
        self.plan();
        self.save();
        self.announce();
    }

    fn announce(&mut self) {
        let snapshot = Box::new(self.snapshot());
        self.tell(Update::Changed { snapshot });
    }

    fn tell(&self, update: Update) {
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
            (Some(request), _) => {
                let (tag, jobs) = (next_tag(), self.jobs.clone());
                let tell = move |thought| {
                    let _ = jobs.send(Box::new(move |dealer: &mut Self| dealer.hear(tag, thought)));
                };
                let (engine, position) = (self.room.engine.clone(), self.session.position());
                let thinker = Thinker::start(engine, position.clone(), request.clone(), tell);
                self.pending = Pending::Search { tag, request, thinker };
            }
        }
    }

    fn hear(&mut self, search: u64, thought: Thought) {
        if !matches!(self.pending, Pending::Search { tag, .. } if tag == search) {
            return;
        }
        match thought {
            Thought::Progress(progress) => self.tell(Update::Progress { search, progress }),
            Thought::Done(Ok(report)) => self.pending = Pending::Move(report),
            Thought::Done(Err(problem)) => self.stepped(Err(problem)),
        }
    }

    /// Follows an automatic step. If it failed, the game waits for a person.
    fn stepped(&mut self, result: Result<(), Problem>) {
        self.pending = Pending::Nothing;
        self.last_step = Instant::now();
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
        let game = self.session.game();
        // A game without a single step is not worth a place in the library.
        if game.record().tree.nodes().len() == 1 {
            return;
        }
        let failure = self.room.store.save(&mut self.slot, game).err();
        self.unsaved = failure.map(|problem| (problem, Instant::now() + SAVE_RETRY));
        if let Some(problem) = self.slot.take_notice() {
            self.tell(Update::Notice { problem });
        }
    }
}
