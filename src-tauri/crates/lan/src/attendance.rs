//! Who is connected.

use std::sync::Arc;
use std::time::Instant;

use parlour_games::Problem;
use parlour_table::{Role, Token};
use tokio::sync::oneshot;

use crate::host::Hall;
use crate::limits::{ARRIVALS, Allowance, CONNECTIONS_A_SEAT, WATCHERS};

#[derive(Default)]
pub(crate) struct Attendance {
    /// Oldest first. Dropping a sender ends its connection.
    present: Vec<(Token, oneshot::Sender<()>)>,
    arrivals: Vec<(Token, Allowance)>,
}

/// One connection's place among those present, until it is dropped.
pub(crate) struct Presence {
    hall: Arc<Hall>,
    displaced: oneshot::Receiver<()>,
}

impl Presence {
    pub(crate) fn enter(hall: Arc<Hall>, token: Token) -> Result<Self, Problem> {
        let role = hall.role(token)?;
        let mut attendance = hall.attendance.lock();
        attendance.arrivals.retain(|&(token, _)| hall.role(token).is_ok());
        attendance.count_arrival(token)?;
        let present = &mut attendance.present;
        let same: Vec<_> = (0..present.len()).filter(|&at| present[at].0 == token).collect();
        match role {
            Role::Watcher if same.len() >= WATCHERS => {
                return Err(Problem::new("lan.full").with("limit", WATCHERS));
            }
            Role::Player(_) if same.len() >= CONNECTIONS_A_SEAT => drop(present.remove(same[0])),
            _ => {}
        }
        let (sender, displaced) = oneshot::channel();
        present.push((token, sender));
        attendance.tell(&hall);
        drop(attendance);
        Ok(Self { hall, displaced })
    }

    /// Waits until newer connections have taken this one's seat.
    pub(crate) async fn displaced(&mut self) {
        let _ = (&mut self.displaced).await;
    }
}

impl Drop for Presence {
    fn drop(&mut self) {
        self.displaced.close();
        let mut attendance = self.hall.attendance.lock();
        attendance.present.retain(|(_, sender)| !sender.is_closed());
        attendance.tell(&self.hall);
    }
}

impl Attendance {
    fn count_arrival(&mut self, token: Token) -> Result<(), Problem> {
        let now = Instant::now();
        let known = self.arrivals.iter().position(|&(known, _)| known == token);
        let place = known.unwrap_or_else(|| {
            self.arrivals.push((token, Allowance::new(ARRIVALS, now)));
            self.arrivals.len() - 1
        });
        self.arrivals[place].1.spend(now).then_some(()).ok_or_else(|| Problem::new("lan.flood"))
    }

    fn tell(&self, hall: &Hall) {
        hall.door.attend(self.present.iter().map(|&(token, _)| token).collect());
    }
}
