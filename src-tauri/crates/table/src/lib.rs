//! A game in progress, and everything that Parlour stores.
//!
//! A [`Table`] runs one game: it takes [`Command`]s, lets computers and clocks act, saves after
//! each change and tells a listener. A [`Store`] is the data folder.

mod clock;
mod device;
mod invitation;
mod player;
mod saved;
mod scene;
mod session;
mod setup;
mod start_up;
mod store;
mod table;
mod thinker;

pub use invitation::{Invitation, Role, Token};
pub use player::{Player, PlayerKind};
pub use saved::{SavedGame, Transform};
pub use scene::Scene;
pub use session::Snapshot;
pub use setup::Setup;
pub use store::{
    GameId, Learning, LibraryEntry, LibraryPage, MAX_BACKUP_BYTES, Mastery, Query, Restored,
    SaveSlot, Settings, Statistics, Store,
};
pub use table::{
    Broadcast, CoachCommand, Coaching, Command, Door, Party, PartyCommand, Proposal, Room, Table,
    Update, Wish, Work,
};
// These are open only for Parlour's own programs.
#[doc(hidden)]
pub use {
    start_up::StartUp,
    store::{file_problem, replace_file},
};

/// The version of the app, which each finished game records.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
