//! Who is connected.

use std::sync::Arc;

use governor::{DefaultKeyedRateLimiter, RateLimiter};
use parking_lot::Mutex;
use parlour_games::Problem;
use parlour_table::{Role, Token};
use tokio::sync::oneshot;

use crate::hosted_table::HostedTable;
use crate::limits::{ARRIVALS, CONNECTIONS_A_SEAT, WATCHERS};

pub(crate) struct Attendance {
    pub table: HostedTable,
    /// Oldest first.
    connections: Mutex<Vec<Connection>>,
    arrivals: DefaultKeyedRateLimiter<Token>,
}

struct Connection {
    token: Token,
    /// The table hears of a guest only once it is ready, so that no clock starts before that.
    is_ready: bool,
    /// Dropping it ends the connection.
    alive: oneshot::Sender<()>,
}

/// One connection's place among those present, until it is dropped.
pub(crate) struct Presence {
    attendance: Arc<Attendance>,
    token: Token,
    displaced: oneshot::Receiver<()>,
}

impl Attendance {
    pub(crate) fn new(table: HostedTable) -> Self {
        Self { table, connections: Mutex::default(), arrivals: RateLimiter::keyed(ARRIVALS) }
    }

    pub(crate) fn enter(
        self: Arc<Self>,
        token: Token,
        is_ready: bool,
    ) -> Result<Presence, Problem> {
        let role = self.table.role(token)?;
        self.arrivals.retain_recent();
        self.arrivals.check_key(&token).map_err(|_| Problem::new("lan.flood"))?;
        let mut all = self.connections.lock();
        let same: Vec<_> = (0..all.len()).filter(|&at| all[at].token == token).collect();
        match role {
            Role::Watcher if same.len() >= WATCHERS => {
                return Err(Problem::new("lan.full").with("limit", WATCHERS));
            }
            Role::Player(_) if same.len() >= CONNECTIONS_A_SEAT => drop(all.remove(same[0])),
            _ => {}
        }
        let (alive, displaced) = oneshot::channel();
        all.push(Connection { token, is_ready: is_ready || role == Role::Watcher, alive });
        self.tell_table(&all);
        drop(all);
        Ok(Presence { attendance: self, token, displaced })
    }

    fn tell_table(&self, connections: &[Connection]) {
        let ready = connections.iter().filter(|connection| connection.is_ready);
        self.table.access.attend(ready.map(|connection| connection.token).collect());
    }
}

impl Presence {
    /// Waits until newer connections have taken this one's seat.
    pub(crate) async fn displaced(&mut self) {
        let _ = (&mut self.displaced).await;
    }

    pub(crate) fn set_ready(&self) {
        let mut all = self.attendance.connections.lock();
        let waiting = all.iter_mut().filter(|it| it.token == self.token && !it.is_ready);
        if waiting.map(|connection| connection.is_ready = true).count() > 0 {
            self.attendance.tell_table(&all);
        }
    }
}

impl Drop for Presence {
    fn drop(&mut self) {
        self.displaced.close();
        let mut all = self.attendance.connections.lock();
        all.retain(|connection| !connection.alive.is_closed());
        self.attendance.tell_table(&all);
    }
}
