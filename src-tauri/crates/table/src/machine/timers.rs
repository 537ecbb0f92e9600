//! What the table does by itself when its time comes.

use std::time::{Duration, Instant};

use parlour_games::{Event, PASS, Problem};
use parlour_search::Report;

use super::Machine;
use super::messages::Now;

/// The least time between a step and an automatic one after it, so that the eye can follow.
const STEP_GAP: Duration = Duration::from_millis(400);
/// The same before a rung's turn. It does not spread its work over time, as a level does.
const RUNG_PAUSE: Duration = Duration::from_millis(500);
const SAVE_RETRY: Duration = Duration::from_secs(2);
/// While a clock runs. It is the most time that a crash can hand back.
const SAVE_INTERVAL: Duration = Duration::from_secs(4);

impl Machine {
    /// When [`super::Input::Timer`] is due.
    pub(crate) fn next_timer(&self) -> Option<Instant> {
        let flag = self.game.deadline().map(|(_, at)| at);
        [flag, self.step_due(), self.save_due()].into_iter().flatten().min()
    }

    pub(super) fn run_timers(&mut self, now: &Now) {
        let outcome = match self.game.deadline() {
            Some((seat, at)) if at <= now.instant => {
                self.play_step(self.game.end(), &Event::Timeout(seat).to_string(), now)
            }
            _ if self.step_due().is_some_and(|at| at <= now.instant) => self.step_by_itself(now),
            _ => return,
        };
        if let Err(problem) = outcome {
            self.stop_automatic_steps();
            self.notify(problem);
        }
        self.saving.has_changes = true;
    }

    /// A computer's move, or else a forced pass.
    fn step_by_itself(&mut self, now: &Now) -> Result<(), Problem> {
        let report = self.chosen_move().cloned();
        let step = report.as_ref().map_or(PASS, |report| &report.action);
        if self.mode.is_playing() {
            self.play_step(self.game.end(), step, now)?;
        } else {
            self.try_action(step, now)?;
        }
        self.last_search = report.map(|report| report.totals);
        Ok(())
    }

    /// The game waits for a person.
    pub(super) fn stop_automatic_steps(&mut self) {
        self.pause();
        self.mode.analysis_mut().into_iter().for_each(|state| state.answer_at = None);
    }

    fn chosen_move(&self) -> Option<&Report> {
        self.search.as_ref()?.chosen.as_ref()
    }

    fn step_due(&self) -> Option<Instant> {
        let must_pass = self.mode.is_playing() && self.game.position().must_pass();
        (must_pass || self.chosen_move().is_some()).then(|| self.arrived_at + self.step_gap())
    }

    fn step_gap(&self) -> Duration {
        let rung = self.cursor.mover().filter(|&seat| self.game.players()[seat].is_rung());
        match rung {
            Some(seat) => {
                let pause = if self.cursor.position.mid_turn() { STEP_GAP } else { RUNG_PAUSE };
                self.game.time_budget(seat).map_or(pause, |budget| budget.min(pause))
            }
            // A running clock is not charged for the gap.
            None if self.preferences.animation && self.game.deadline().is_none() => STEP_GAP,
            None => Duration::ZERO,
        }
    }

    pub(super) fn save_due(&self) -> Option<Instant> {
        let wait = match self.saving.failure {
            Some(_) => SAVE_RETRY,
            None if self.saving.has_file && self.game.deadline().is_some() => SAVE_INTERVAL,
            None => return None,
        };
        Some(self.saving.last_attempt + wait)
    }
}
