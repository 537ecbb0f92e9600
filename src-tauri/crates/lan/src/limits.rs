//! How much a guest may ask of the host.

use std::collections::HashMap;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

pub(crate) const MESSAGE_BYTES: usize = 4096;
pub(crate) const HEADER_BYTES: usize = 16 << 10;
pub(crate) const WATCHERS: usize = 64;
/// A phone that slept leaves a connection behind. One more than this ends the oldest.
pub(crate) const CONNECTIONS_A_SEAT: usize = 3;
const CONNECTIONS: usize = 200;
const CONNECTIONS_AN_ADDRESS: usize = 100;

/// For a request's headers, for a guest's first message, and for a guest to take one from us.
pub(crate) const TIMEOUT: Duration = Duration::from_secs(5);
/// For a connection that only fetches files, in case it never reads them.
pub(crate) const LONGEST_DOWNLOAD: Duration = Duration::from_secs(60);
pub(crate) const BEAT: Duration = Duration::from_secs(5);
/// A guest from whom nothing comes for this long, not even the answer to a ping, is gone.
pub(crate) const SILENCE: Duration = Duration::from_secs(15);

/// Of one connection.
pub(crate) const MESSAGES: Quota = quota(60, 20);
/// Of one link. Each arrival is told to everybody.
pub(crate) const ARRIVALS: Quota = quota(100, 2);
/// Of one address. Loading the page takes about a hundred.
const REQUESTS: Quota = quota(1000, 200);

/// So many at once, and then so many a second.
const fn quota(burst: u32, per_second: u32) -> Quota {
    let rate = Quota::per_second(NonZeroU32::new(per_second).expect("a rate is not zero"));
    rate.allow_burst(NonZeroU32::new(burst).expect("a burst is not zero"))
}

/// Counts the connections and requests of each address.
pub(crate) struct AddressLimiter {
    /// An address has as many connections as there are permits that share its entry.
    connections: HashMap<IpAddr, Arc<IpAddr>>,
    requests: Arc<DefaultKeyedRateLimiter<IpAddr>>,
}

/// One connection's place, which it keeps until this is dropped.
pub(crate) struct Permit {
    address: Arc<IpAddr>,
    requests: Arc<DefaultKeyedRateLimiter<IpAddr>>,
}

impl AddressLimiter {
    pub(crate) fn new() -> Self {
        Self { connections: HashMap::new(), requests: Arc::new(RateLimiter::keyed(REQUESTS)) }
    }

    pub(crate) fn admit(&mut self, address: IpAddr) -> Option<Permit> {
        let permits = |entry: &Arc<_>| Arc::strong_count(entry) - 1;
        self.connections.retain(|_, entry| permits(entry) > 0);
        self.requests.retain_recent();
        if self.connections.values().map(permits).sum::<usize>() >= CONNECTIONS {
            return None;
        }
        let entry = self.connections.entry(address).or_insert_with(|| Arc::new(address));
        let permit = Permit { address: entry.clone(), requests: self.requests.clone() };
        (permits(entry) <= CONNECTIONS_AN_ADDRESS && permit.may_request()).then_some(permit)
    }
}

impl Permit {
    pub(crate) fn may_request(&self) -> bool {
        self.requests.check_key(&self.address).is_ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_address_cannot_take_every_connection_or_reset_its_requests() {
        let mut limiter = AddressLimiter::new();
        let one_an_hour = Quota::per_hour(NonZeroU32::MIN).allow_burst(REQUESTS.burst_size());
        limiter.requests = Arc::new(RateLimiter::keyed(one_an_hour));
        let mut crowd = |last: u8| -> Vec<_> {
            (0..150).filter_map(|_| limiter.admit([127, 0, 0, last].into())).collect()
        };
        let (first, second) = (crowd(1), crowd(2));
        assert_eq!([first.len(), second.len(), crowd(3).len()], [100, 100, 0]);
        assert_eq!((0..2000).filter(|_| first[0].may_request()).count(), 900);
        drop(first);
        assert_eq!([crowd(1).len(), crowd(3).len()], [0, 100]);
    }
}
