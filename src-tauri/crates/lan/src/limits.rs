//! How much a guest may ask of the host.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

pub(crate) const MESSAGE_BYTES: usize = 4096;
pub(crate) const HEADER_BYTES: usize = 16 << 10;
pub(crate) const WATCHERS: usize = 64;
/// A phone that slept leaves a connection behind. One more than this ends the oldest.
pub(crate) const CONNECTIONS_A_SEAT: usize = 3;
const CONNECTIONS: usize = 200;
const CONNECTIONS_AN_ADDRESS: usize = 100;

/// For a request's headers, for a guest's first message, and for a guest to take one from us.
pub(crate) const PATIENCE: Duration = Duration::from_secs(5);
/// For a connection that only fetches files, in case it never reads them.
pub(crate) const LONGEST_VISIT: Duration = Duration::from_secs(60);
pub(crate) const BEAT: Duration = Duration::from_secs(5);
/// A guest from whom nothing comes for this long, not even the answer to a ping, is gone.
pub(crate) const SILENCE: Duration = Duration::from_secs(15);

/// So many at once, and then so many a second.
#[derive(Clone, Copy)]
pub(crate) struct Rate {
    burst: f32,
    per_second: f32,
}

/// Of one connection.
pub(crate) const MESSAGES: Rate = Rate { burst: 60.0, per_second: 20.0 };
/// Of one link. Each arrival is told to everybody.
pub(crate) const ARRIVALS: Rate = Rate { burst: 100.0, per_second: 2.0 };
/// Of one address. Loading the page takes about a hundred.
const REQUESTS: Rate = Rate { burst: 1000.0, per_second: 200.0 };

/// A token bucket.
pub(crate) struct Allowance {
    rate: Rate,
    left: f32,
    at: Instant,
}

impl Allowance {
    pub(crate) fn new(rate: Rate, now: Instant) -> Self {
        Self { rate, left: rate.burst, at: now }
    }

    pub(crate) fn spend(&mut self, now: Instant) -> bool {
        (self.left, self.at) = (self.left_at(now), now);
        let has_one = self.left >= 1.0;
        self.left -= f32::from(has_one);
        has_one
    }

    fn left_at(&self, now: Instant) -> f32 {
        let earned = now.saturating_duration_since(self.at).as_secs_f32() * self.rate.per_second;
        (self.left + earned).min(self.rate.burst)
    }
}

/// Counts the connections and requests of each address.
#[derive(Default)]
pub(crate) struct Gate {
    visitors: HashMap<IpAddr, Arc<Mutex<Allowance>>>,
}

/// One connection's place, which it keeps until this is dropped.
pub(crate) struct Pass(Arc<Mutex<Allowance>>);

impl Gate {
    pub(crate) fn admit(&mut self, address: IpAddr, now: Instant) -> Option<Pass> {
        let connections = |visitor: &Arc<_>| Arc::strong_count(visitor) - 1;
        self.visitors
            .retain(|_, it| connections(it) > 0 || it.lock().left_at(now) < REQUESTS.burst);
        if self.visitors.values().map(connections).sum::<usize>() >= CONNECTIONS {
            return None;
        }
        let fresh = || Arc::new(Mutex::new(Allowance::new(REQUESTS, now)));
        let visitor = self.visitors.entry(address).or_insert_with(fresh);
        let is_welcome = connections(visitor) < CONNECTIONS_AN_ADDRESS && visitor.lock().spend(now);
        is_welcome.then(|| Pass(visitor.clone()))
    }
}

impl Pass {
    pub(crate) fn may_request(&self, now: Instant) -> bool {
        self.0.lock().spend(now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_allowance_runs_out_and_grows_again_to_its_burst() {
        let start = Instant::now();
        let mut allowance = Allowance::new(MESSAGES, start);
        let mut spent = |seconds| {
            (0..1000).filter(|_| allowance.spend(start + Duration::from_secs(seconds))).count()
        };
        assert_eq!([spent(0), spent(1), spent(100)], [60, 20, 60]);
    }

    #[test]
    fn one_address_cannot_take_every_connection_or_reset_its_requests() {
        let (mut gate, now) = (Gate::default(), Instant::now());
        let mut crowd = |last: u8| -> Vec<_> {
            (0..150).filter_map(|_| gate.admit([127, 0, 0, last].into(), now)).collect()
        };
        let (first, second) = (crowd(1), crowd(2));
        assert_eq!([first.len(), second.len(), crowd(3).len()], [100, 100, 0]);
        assert_eq!((0..2000).filter(|_| first[0].may_request(now)).count(), 900);
        drop(first);
        assert_eq!([crowd(1).len(), crowd(3).len()], [0, 100]);
    }
}
