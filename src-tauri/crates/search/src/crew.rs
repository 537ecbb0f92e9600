//! Threads that help the calling one for as long as it works.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

const MOST_THREADS: usize = 64;

/// Set once the calling thread has finished.
#[derive(Default)]
pub(crate) struct Dismissed(AtomicBool);

impl Dismissed {
    #[inline]
    pub(crate) fn get(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Dismisses on a panic too, which would otherwise wait for the helpers for ever.
struct DismissOnDrop<'a>(&'a Dismissed);

impl Drop for DismissOnDrop<'_> {
    fn drop(&mut self) {
        self.0.0.store(true, Ordering::Relaxed);
    }
}

/// Runs `lead` here and `help`, numbered from 1, on each other thread.
pub(crate) fn work<T>(
    threads: usize,
    help: impl Fn(usize, &Dismissed) + Sync,
    lead: impl FnOnce() -> T,
) -> T {
    let dismissed = &Dismissed::default();
    let help = &help;
    thread::scope(|scope| {
        let _dismissal = DismissOnDrop(dismissed);
        for index in 1..threads.min(MOST_THREADS) {
            let builder = thread::Builder::new().name(format!("search-{index}"));
            // If the system has no more threads to give, fewer will do.
            if builder.spawn_scoped(scope, move || help(index, dismissed)).is_err() {
                break;
            }
        }
        lead()
    })
}
