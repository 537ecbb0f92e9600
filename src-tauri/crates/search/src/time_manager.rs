//! When to stop, when to report, and when to rest.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crate::{Analysis, Progress};

const TICK: Duration = Duration::from_millis(100);

/// The longest sleep between two looks at the stop flag.
const LONGEST_SLEEP: Duration = Duration::from_millis(10);

/// The part that every thread may read.
#[derive(Clone, Copy)]
pub(crate) struct Deadline<'a> {
    started: Instant,
    time: Option<Duration>,
    stop: &'a AtomicBool,
}

impl Deadline<'_> {
    /// The end of the first of so many equal parts of the time.
    pub(crate) fn part(self, parts: u32) -> Self {
        Self { time: self.time.map(|time| time / parts), ..self }
    }

    #[inline]
    pub(crate) fn passed(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
            || self.time.is_some_and(|time| self.started.elapsed() >= time)
    }
}

pub(crate) struct TimeManager<'a> {
    pub deadline: Deadline<'a>,
    next_tick: Duration,
    on_progress: &'a mut dyn FnMut(Progress),
    pub on_analysis: Option<&'a mut dyn FnMut(Analysis)>,
}

impl<'a> TimeManager<'a> {
    pub(crate) fn start(
        time: Option<Duration>,
        stop: &'a AtomicBool,
        on_progress: &'a mut dyn FnMut(Progress),
    ) -> Self {
        let deadline = Deadline { started: Instant::now(), time, stop };
        Self { deadline, next_tick: TICK, on_progress, on_analysis: None }
    }

    pub(crate) fn progress(&self, iterations: u64, win_rate: f32) -> Progress {
        let win_rate = win_rate.clamp(0.0, 1.0);
        let elapsed_ms = self.deadline.started.elapsed().as_millis() as u64;
        Progress { elapsed_ms, iterations, value: 2.0 * win_rate - 1.0, win_rate }
    }

    /// Reports the iterations and the win rate, if a report is due, and says whether one was.
    #[inline]
    pub(crate) fn tick(&mut self, figures: impl FnOnce() -> (u64, f32)) -> bool {
        let elapsed = self.deadline.started.elapsed();
        if elapsed < self.next_tick {
            return false;
        }
        self.next_tick = tick_after(elapsed);
        let (iterations, win_rate) = figures();
        let progress = self.progress(iterations, win_rate);
        (self.on_progress)(progress);
        true
    }

    pub(crate) fn show(&mut self, analysis: Analysis) {
        if let Some(listener) = &mut self.on_analysis {
            listener(analysis);
        }
    }

    /// Sleeps, still reporting, until the same part of the time is gone as of the budget.
    pub(crate) fn pace(&mut self, spent: u64, budget: u64, figures: impl Fn() -> (u64, f32)) {
        let Some(time) = self.deadline.time else { return };
        while !self.deadline.passed()
            && let Some(pause) = pause(self.deadline.started.elapsed(), time, spent, budget)
        {
            std::thread::sleep(pause);
            self.tick(&figures);
        }
    }
}

fn tick_after(elapsed: Duration) -> Duration {
    TICK * (elapsed.div_duration_f64(TICK) as u32 + 1)
}

/// The next sleep of a search that is to spend its budget in `time`, if it is ahead.
fn pause(elapsed: Duration, time: Duration, spent: u64, budget: u64) -> Option<Duration> {
    let ahead = time.as_secs_f64() * spent as f64 / budget as f64 - elapsed.as_secs_f64();
    let longest = LONGEST_SLEEP.as_secs_f64();
    // Sleeping only when well ahead keeps a large budget from waking thousands of times.
    let least = if spent < budget { longest } else { 0.0 };
    (ahead > least).then(|| Duration::from_secs_f64(ahead.min(longest)))
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn ms(count: u64) -> Duration {
        Duration::from_millis(count)
    }

    #[test]
    fn reports_keep_to_tenths_of_a_second_and_missed_ones_are_dropped() {
        assert_eq!([100, 130, 470].map(ms).map(tick_after), [200, 200, 500].map(ms));
    }

    #[test]
    fn a_paced_search_sleeps_in_short_pauses_until_its_work_is_due() {
        let resumes_at = |mut elapsed, spent| {
            while let Some(pause) = pause(elapsed, ms(4000), spent, 8) {
                assert!(pause <= LONGEST_SLEEP);
                elapsed += pause;
            }
            elapsed.as_millis()
        };
        assert_eq!(resumes_at(ms(3), 2), 993);
        assert_eq!(resumes_at(ms(1200), 2), 1200);
        // The last sleep is exact, so that the action comes on time.
        assert_eq!(resumes_at(ms(3), 8), 4000);
    }
}
