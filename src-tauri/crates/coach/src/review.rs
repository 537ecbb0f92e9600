//! Judges each action of a game by the win rate that it lost.

use std::time::Duration;

use parlour_games::{Event, Position, Problem, Seat};
use parlour_search::Analysis;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::coach::Value;
use crate::{Coach, after};

const MAX_STEPS: usize = 1000;

/// The least loss of win rate for each verdict.
const THRESHOLDS: [(f32, Verdict); 3] =
    [(0.20, Verdict::Blunder), (0.12, Verdict::Mistake), (0.06, Verdict::Inaccuracy)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export)]
pub enum Verdict {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Verdict {
    fn of(mover: Seat, before: f32, after: &Value) -> Option<Self> {
        let lost = before - after.win_rates[mover];
        // An estimate can be wrong, and an opponent can err. A proven loss leaves neither hope.
        let is_fatal = after.proven && after.win_rates[mover] == 0.0;
        let weight = if is_fatal { 2.0 * lost } else { lost };
        THRESHOLDS.into_iter().find(|&(least, _)| weight >= least).map(|(_, verdict)| verdict)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
#[non_exhaustive]
pub struct Review {
    /// Each seat's win rate at the start, and after each step.
    pub win_rates: Vec<Vec<f32>>,
    pub steps: Vec<Judgement>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export)]
#[non_exhaustive]
pub struct Judgement {
    pub step: String,
    pub mover: Seat,
    /// What to play instead, or the step itself if nothing was found better. None for a step that
    /// is not on the board, such as a resignation.
    pub best: Option<String>,
    pub verdict: Option<Verdict>,
}

impl Review {
    /// The time for each position, unless another is asked for.
    pub const USUAL_TIME: Duration = Duration::from_millis(450);

    /// Says why a game of so many steps cannot be reviewed.
    pub fn check_length(steps: usize) -> Result<(), Problem> {
        match steps {
            0 => Err(Problem::new("coach.nothing-to-review")),
            1..=MAX_STEPS => Ok(()),
            _ => Err(Problem::new("coach.too-long").with("limit", MAX_STEPS)),
        }
    }

    /// The mover's win rate before and after a step.
    pub fn swing(&self, index: usize) -> [f32; 2] {
        [index, index + 1].map(|at| self.win_rates[at][self.steps[index].mover])
    }

    /// Whether this could be a review of a game from `start`. One that was read from a file may not.
    pub fn fits(&self, start: &Position) -> bool {
        let mut position = start.clone();
        let is_whole = |rates: &Vec<f32>| {
            rates.len() == start.seats() && rates.iter().all(|rate| (0.0..=1.0).contains(rate))
        };
        let follows = |Judgement { step, mover, best, .. }: &Judgement| {
            position.status().mover() == Some(*mover)
                && best.as_ref().is_none_or(|best| position.legal().contains(best))
                && position.play(step).is_ok()
        };
        self.win_rates.len() == self.steps.len() + 1
            && self.win_rates.iter().all(is_whole)
            && self.steps.iter().all(follows)
    }
}

impl Coach<'_> {
    /// Goes from the last step to the first, so that each is judged with what followed it in
    /// mind. `on_step` is told how many are done.
    pub fn review(
        &mut self,
        start: &Position,
        steps: &[String],
        on_step: &mut dyn FnMut(usize),
    ) -> Result<Review, Problem> {
        Review::check_length(steps.len())?;
        let mut positions = vec![start.clone()];
        for step in steps {
            positions.push(after(&positions[positions.len() - 1], step)?);
        }
        let rounded = |value: &Value| value.win_rates.iter().copied().map(to_thousandths).collect();
        let mut value = self.value(&positions[steps.len()])?;
        let mut review = Review { win_rates: vec![rounded(&value)], steps: Vec::new() };
        for (position, step) in positions.iter().zip(steps).rev() {
            let judgement;
            (judgement, value) = self.judge(position, step, value)?;
            review.win_rates.push(rounded(&value));
            review.steps.push(judgement);
            on_step(review.steps.len());
        }
        review.win_rates.reverse();
        review.steps.reverse();
        Ok(review)
    }

    /// The verdict on another try at a reviewed step, which was played in `position`.
    pub fn judge_retry(
        &mut self,
        review: &Review,
        index: usize,
        position: &Position,
        action: &str,
    ) -> Result<Option<Verdict>, Problem> {
        let Judgement { step, mover, best, verdict } = &review.steps[index];
        if action == step {
            return Ok(*verdict);
        }
        if Some(action) == best.as_deref() {
            return Ok(None);
        }
        let value = self.value(&after(position, action)?)?;
        Ok(Verdict::of(*mover, review.swing(index)[0], &value))
    }

    /// Given the value after a step, judges it and returns the value before it.
    fn judge(
        &mut self,
        position: &Position,
        step: &str,
        later: Value,
    ) -> Result<(Judgement, Value), Problem> {
        let mover = position.status().mover().unwrap_or_default();
        let judgement = |best: Option<&str>, verdict| Judgement {
            step: step.to_owned(),
            mover,
            best: best.map(str::to_owned),
            verdict,
        };
        if Event::parse(step).is_some() {
            return Ok((judgement(None, None), self.value(position)?));
        }
        if position.legal().len() == 1 {
            return Ok((judgement(Some(step), None), later));
        }
        let analysis = self.analyse(position)?;
        let mut best = analysis.best_action();
        if best == step && analysis.only_hope {
            return Ok((judgement(Some(step), None), later));
        }
        let mut value = Value::from(&analysis);
        // The step was searched on its own, and so further. If it then looks worse, its rivals must
        // stand the same test, even where this search still recommends it.
        if !value.proven && Verdict::of(mover, value.win_rates[mover], &later).is_some() {
            let rival = self.best_rival(position, &analysis, step)?;
            (best, value) = rival.unwrap_or((step, later.clone()));
            value.proven = false;
        }
        if later.win_rates[mover] > value.win_rates[mover] {
            let proven = later.proven && later.win_rates[mover] == 1.0;
            return Ok((judgement(Some(step), None), Value { proven, ..later }));
        }
        let verdict = Verdict::of(mover, value.win_rates[mover], &later).filter(|_| best != step);
        Ok((judgement(Some(best), verdict), value))
    }

    /// Searches the candidates other than `step`, one by one, until one is as good as it looked.
    fn best_rival<'a>(
        &mut self,
        position: &Position,
        analysis: &'a Analysis,
        step: &str,
    ) -> Result<Option<(&'a str, Value)>, Problem> {
        let mover = position.status().mover().unwrap_or_default();
        let mut best: Option<(&str, Value)> = None;
        for rival in analysis.candidates.iter().filter(|it| it.line[0] != step) {
            let value = self.value(&after(position, &rival.line[0])?)?;
            let holds_up = Verdict::of(mover, rival.win_rate, &value).is_none();
            if best.as_ref().is_none_or(|(_, it)| value.win_rates[mover] > it.win_rates[mover]) {
                best = Some((&rival.line[0], value));
            }
            if holds_up {
                break;
            }
        }
        Ok(best)
    }
}

fn to_thousandths(rate: f32) -> f32 {
    (rate * 1000.0).round() / 1000.0
}
