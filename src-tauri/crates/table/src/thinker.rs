use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::Mutex;
use parlour_games::Problem;
use parlour_search::Engine;

use crate::device::SEARCH_MEMORY;

/// A search on a thread of its own. Dropping it stops the search.
pub(crate) struct Thinker {
    stop: Arc<AtomicBool>,
}

impl Thinker {
    /// Searches take turns at the one engine, and so share its memory.
    pub(crate) fn start<T>(
        engine: Arc<Mutex<Engine>>,
        think: impl FnOnce(&mut Engine, &AtomicBool) -> Result<T, Problem> + Send + 'static,
        done: impl FnOnce(Result<T, Problem>) + Send + 'static,
    ) -> Self {
        let stop = Arc::new(AtomicBool::new(false));
        let thinker = Self { stop: stop.clone() };
        std::thread::spawn(move || {
            let mut engine = engine.lock();
            // A fault in an engine must not leave the player waiting for ever.
            let result = catch_unwind(AssertUnwindSafe(|| think(&mut engine, &stop)));
            done(result.unwrap_or_else(|_| {
                *engine = Engine::new(SEARCH_MEMORY);
                Err(Problem::new("table.search-failed"))
            }));
        });
        thinker
    }

    /// Asks for the best action so far.
    pub(crate) fn hurry(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

impl Drop for Thinker {
    fn drop(&mut self) {
        self.hurry();
    }
}
