//! Threads that help the calling one for as long as it works.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

const MOST_THREADS: usize = 64;

/// Set once the calling thread has finished.
#[derive(Default)]
pub(crate) struct Finished(AtomicBool);

impl Finished {
    #[inline]
    pub(crate) fn get(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Sets the flag on a panic too, which would otherwise wait for the other threads for ever.
struct FinishOnDrop<'a>(&'a Finished);

impl Drop for FinishOnDrop<'_> {
    fn drop(&mut self) {
        self.0.0.store(true, Ordering::Relaxed);
    }
}

/// Runs `lead` here and `help`, numbered from 1, on each other thread.
pub(crate) fn run<T>(
    threads: usize,
    help: impl Fn(usize, &Finished) + Sync,
    lead: impl FnOnce() -> T,
) -> T {
    let finished = &Finished::default();
    let help = &help;
    thread::scope(|scope| {
        let _guard = FinishOnDrop(finished);
        for index in 1..threads.min(MOST_THREADS) {
            let builder = thread::Builder::new().name(format!("search-{index}"));
            // If the system has no more threads to give, fewer will do.
            if builder.spawn_scoped(scope, move || help(index, finished)).is_err() {
                break;
            }
        }
        lead()
    })
}
