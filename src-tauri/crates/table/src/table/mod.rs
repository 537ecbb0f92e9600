//! The handle to a running game. The game itself lives on one thread, in [`dealer`].

mod coaching;
mod dealer;

use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::time::Instant;

use parking_lot::Mutex;
use parlour_games::{Problem, Seat};
use parlour_records::{NodeId, Record};
use parlour_search::{Analysis, Engine, Progress};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::session::Session;
use crate::{Player, SaveSlot, SavedGame, Snapshot, Store, Transform};
pub use coaching::{CoachCommand, Coaching, Work};
use dealer::{Dealer, Job};

/// What a person can do at the table.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(export)]
pub enum Command {
    /// `node` is the cursor that the person saw: the action is refused if the game has moved on.
    Play {
        node: NodeId,
        action: String,
    },
    Undo,
    Redo,
    GoTo {
        node: NodeId,
    },
    Pause,
    Resume,
    MoveNow,
    Resign {
        seat: u8,
    },
    OfferDraw,
    SetPlayer {
        seat: Seat,
        player: Player,
    },
    SetTransform {
        transform: Transform,
    },
    Coach {
        command: CoachCommand,
    },
}

/// What a table tells its listener, in order.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(export)]
pub enum Update {
    Changed {
        snapshot: Box<Snapshot>,
    },
    /// `search` is the tag in [`Snapshot::search`].
    Progress {
        search: u64,
        progress: Progress,
    },
    /// In these two, `search` is [`Coaching::tag`].
    Analysis {
        search: u64,
        analysis: Analysis,
    },
    Reviewing {
        search: u64,
        done: usize,
        total: usize,
    },
    Notice {
        problem: Problem,
    },
}

/// What all tables share: the data folder, one engine's memory, and the listener.
#[derive(Clone)]
pub struct Room {
    store: Arc<Store>,
    engine: Arc<Mutex<Engine>>,
    listener: Arc<dyn Fn(Update) + Send + Sync>,
}

impl Room {
    /// The listener is called on a table's own thread, and must not call the table.
    pub fn new(store: Arc<Store>, listener: impl Fn(Update) + Send + Sync + 'static) -> Self {
        let engine = Arc::new(Mutex::new(Engine::new(Engine::DEFAULT_MEMORY)));
        Self { store, engine, listener: Arc::new(listener) }
    }
}

/// A game in progress. Dropping it stops the search and the clocks, and saves.
pub struct Table {
    jobs: Sender<Job>,
}

impl Table {
    pub fn open(room: &Room, slot: SaveSlot, game: SavedGame) -> Result<Self, Problem> {
        let session = Session::new(game, Instant::now())?;
        let (jobs, inbox) = mpsc::channel();
        let dealer = Dealer::new(room.clone(), slot, session, jobs.clone());
        std::thread::spawn(move || dealer.run(&inbox));
        Ok(Self { jobs })
    }

    /// Carries out a command, saves, and tells the listener. A refused command changes nothing.
    pub fn send(&self, command: Command) -> Result<(), Problem> {
        self.ask(|dealer| dealer.obey(command))?
    }

    pub fn snapshot(&self) -> Result<Snapshot, Problem> {
        self.ask(Dealer::snapshot)
    }

    pub fn record(&self) -> Result<Record, Problem> {
        self.ask(|dealer| dealer.record().clone())
    }

    fn ask<T: Send + 'static>(
        &self,
        question: impl FnOnce(&mut Dealer) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let (reply, answer) = mpsc::channel();
        // If the dealer is gone, the job is dropped and the wait below ends.
        let _ = self.jobs.send(Box::new(move |dealer| drop(reply.send(question(dealer)))));
        answer.recv().map_err(|_| Problem::new("table.closed"))
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        let _ = self.ask(Dealer::close);
    }
}
