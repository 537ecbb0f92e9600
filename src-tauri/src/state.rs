use std::sync::Arc;

use parking_lot::Mutex;
use parlour_games::Problem;
use parlour_lan::{Host, Relay};
use parlour_table::{Room, SaveSlot, SavedGame, Snapshot, Store, Table};
use tauri::{AppHandle, Emitter, Manager};

pub(crate) struct Parlour {
    pub store: Arc<Store>,
    room: Room,
    table: Mutex<Option<Table>>,
    /// Set while that table is hosted. Whoever locks both locks the table first.
    pub host: Mutex<Option<Host>>,
    /// The socket to another Parlour, while this one is its guest, and the page's tag for it.
    pub relay: Mutex<(u64, Option<Relay>)>,
    /// The record last read, kept while the player chooses among its games and rules.
    pub record_bytes: Mutex<Vec<u8>>,
}

impl Parlour {
    pub(crate) fn new(app: &AppHandle) -> tauri::Result<Self> {
        let root = Store::default_root().map_or_else(|| app.path().app_data_dir(), Ok)?;
        let (store, app) = (Arc::new(Store::new(root)), app.clone());
        // Emitting fails only once the window is gone.
        let room = Room::new(store.clone(), move |update| drop(app.emit("table", update)));
        Ok(Self {
            store,
            room,
            table: Mutex::default(),
            host: Mutex::default(),
            relay: Mutex::default(),
            record_bytes: Mutex::default(),
        })
    }

    /// Closes the table that is open, if any, and opens another.
    pub(crate) fn open_table(&self, slot: SaveSlot, game: SavedGame) -> Result<Snapshot, Problem> {
        let mut table = self.table.lock();
        *self.host.lock() = None;
        *table = None;
        table.insert(Table::open(&self.room, slot, game)?).snapshot()
    }

    pub(crate) fn close_table(&self) {
        let mut table = self.table.lock();
        *self.host.lock() = None;
        *table = None;
    }

    pub(crate) fn at_table<T>(
        &self,
        act: impl FnOnce(&Table) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        act(self.table.lock().as_ref().ok_or_else(|| Problem::new("table.closed"))?)
    }
}
