//! The handle to a running game. The game itself lives on one thread, in [`dealer`].

mod coaching;
mod dealer;
mod party;
mod proposals;

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::time::Instant;

use parking_lot::Mutex;
use parlour_games::{Problem, Seat};
use parlour_records::{NodeId, Record};
use parlour_search::{Analysis, Engine, Progress};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::device::SEARCH_MEMORY;
use crate::session::Session;
use crate::{Invitation, Player, SaveSlot, SavedGame, Scene, Snapshot, Store, Token, Transform};
pub use coaching::{CoachCommand, Coaching, Work};
use dealer::{Dealer, Job};
use party::Actor;
pub use party::{Broadcast, Party, PartyCommand};
pub use proposals::{Proposal, Wish};

/// What a person can do at the table.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(export)]
#[non_exhaustive]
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
    Party {
        command: PartyCommand,
    },
}

/// What a table tells its listener, in order.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(export)]
#[non_exhaustive]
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
        let engine = Arc::new(Mutex::new(Engine::new(SEARCH_MEMORY)));
        Self { store, engine, listener: Arc::new(listener) }
    }
}

/// A game in progress. Dropping it stops the search and the clocks, and saves.
pub struct Table {
    jobs: Sender<Job>,
}

impl Table {
    pub fn open(room: &Room, slot: SaveSlot, mut game: SavedGame) -> Result<Self, Problem> {
        // A guest's clock must not run before the guest can come.
        let has_guests = game.table.players.iter().any(|player| player.is_guest());
        game.table.paused |= has_guests && game.record.time_control.is_some();
        let session = Session::new(game, Instant::now())?;
        let (jobs, inbox) = mpsc::channel();
        let dealer = Dealer::new(room.clone(), slot, session, jobs.clone());
        std::thread::spawn(move || dealer.run(&inbox));
        Ok(Self { jobs })
    }

    /// Carries out a command, saves, and tells the listener. A refused command changes nothing.
    pub fn send(&self, command: Command) -> Result<(), Problem> {
        ask(&self.jobs, |dealer| dealer.obey(Actor::Host, command))?
    }

    pub fn snapshot(&self) -> Result<Snapshot, Problem> {
        ask(&self.jobs, Dealer::snapshot)
    }

    pub fn record(&self) -> Result<Record, Problem> {
        ask(&self.jobs, |dealer| dealer.record().clone())
    }

    /// Any position of the game, without moving the cursor.
    pub fn scene_at(&self, node: NodeId) -> Result<Scene, Problem> {
        ask(&self.jobs, move |dealer| dealer.scene_at(node))?
    }

    /// Set if the game has ever been hosted.
    pub fn invitation(&self) -> Result<Option<Invitation>, Problem> {
        ask(&self.jobs, |dealer| dealer.session.game().invitation().cloned())
    }

    /// Lets guests in, until the door is dropped. The audience hears of the game before this
    /// returns. It is called on the table's own thread, and must not wait for the table.
    pub fn host(
        &self,
        address: SocketAddr,
        audience: impl Fn(Broadcast) + Send + 'static,
    ) -> Result<Door, Problem> {
        ask(&self.jobs, move |dealer| dealer.host(address, Box::new(audience)))?
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        let _ = ask(&self.jobs, Dealer::close);
    }
}

/// All that guests can reach of a table. The table itself judges each token, so one that was
/// replaced is worthless at once.
pub struct Door {
    jobs: Sender<Job>,
}

impl Door {
    pub fn send(&self, token: Token, command: Command) -> Result<(), Problem> {
        ask(&self.jobs, move |dealer| dealer.obey(Actor::Guest(dealer.role(token)?), command))?
    }

    pub fn record(&self, token: Token) -> Result<Record, Problem> {
        ask(&self.jobs, move |dealer| dealer.role(token).map(|_| dealer.record().clone()))?
    }

    pub fn scene_at(&self, token: Token, node: NodeId) -> Result<Scene, Problem> {
        ask(&self.jobs, move |dealer| dealer.role(token).and_then(|_| dealer.scene_at(node)))?
    }

    /// Says who is connected, with one token for each connection. It does not wait.
    pub fn attend(&self, present: Vec<Token>) {
        let _ = self.jobs.send(Box::new(|dealer| dealer.attend(present)));
    }
}

impl Drop for Door {
    fn drop(&mut self) {
        let _ = self.jobs.send(Box::new(Dealer::dismiss));
    }
}

fn ask<T: Send + 'static>(
    jobs: &Sender<Job>,
    question: impl FnOnce(&mut Dealer) -> T + Send + 'static,
) -> Result<T, Problem> {
    let (reply, answer) = mpsc::channel();
    // If the dealer is gone, the job is dropped and the wait below ends.
    let _ = jobs.send(Box::new(move |dealer| drop(reply.send(question(dealer)))));
    answer.recv().map_err(|_| Problem::new("table.closed"))
}
