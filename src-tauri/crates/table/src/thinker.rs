use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::Mutex;
use parlour_games::{Position, Problem};
use parlour_search::{Engine, Progress, Report, Request};

pub(crate) enum Thought {
    Progress(Progress),
    Done(Result<Report, Problem>),
}

/// A search on a thread of its own. Dropping it stops the search.
pub(crate) struct Thinker {
    stop: Arc<AtomicBool>,
}

impl Thinker {
    /// Searches take turns at the one engine, and so share its memory.
    pub(crate) fn start(
        engine: Arc<Mutex<Engine>>,
        position: Position,
        request: Request,
        tell: impl Fn(Thought) + Send + 'static,
    ) -> Self {
        let stop = Arc::new(AtomicBool::new(false));
        let thinker = Self { stop: stop.clone() };
        std::thread::spawn(move || {
            let mut engine = engine.lock();
            let mut on_progress = |progress| tell(Thought::Progress(progress));
            let think = || engine.think(&position, &request, &stop, &mut on_progress);
            // A fault in an engine must not leave the player waiting for ever.
            let result = catch_unwind(AssertUnwindSafe(think)).unwrap_or_else(|_| {
                *engine = Engine::new(Engine::DEFAULT_MEMORY);
                Err(Problem::new("table.search-failed"))
            });
            tell(Thought::Done(result));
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
