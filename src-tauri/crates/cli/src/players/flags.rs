//! How Parlour's own search is asked to play: the PLAYER flags, which are also the words of a SPEC.

use std::time::Duration;

use parlour_games::Problem;
use parlour_search::{Algorithm, Level, Request};

use crate::values;

/// For a player at full strength that was given no limit.
pub(super) const DEFAULT_TIME: Duration = Duration::from_secs(1);

#[derive(Clone, Default, clap::Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct PlayerFlags {
    /// easy, normal, hard or expert
    #[arg(long, value_parser = level)]
    level: Option<Level>,
    /// From 1 to 10 [default: 10]
    #[arg(long, value_name = "N", value_parser = strength)]
    strength: Option<u8>,
    /// The most time for an action [default: the level's, or 1000]
    #[arg(long, value_name = "MS", value_parser = values::time)]
    pub(crate) time: Option<u64>,
    /// The most iterations for an action
    #[arg(long, value_name = "N", value_parser = values::iterations)]
    iterations: Option<u64>,
    /// How many threads search [default: 1]
    #[arg(long, value_name = "N", value_parser = values::threads)]
    threads: Option<usize>,
    /// With one thread and --iterations, the same seed gives the same action
    #[arg(long, value_name = "N", value_parser = values::seed)]
    pub(crate) seed: Option<u64>,
    /// mcts or alpha-beta
    #[arg(long, value_parser = algorithm)]
    engine: Option<Algorithm>,
}

impl PlayerFlags {
    pub(super) const WORDS: [&str; 7] =
        ["level", "strength", "time", "iterations", "threads", "seed", "engine"];

    /// Sets the flag that one of [`Self::WORDS`] names.
    pub(super) fn set(&mut self, word: &str, value: &str) -> Result<(), Problem> {
        match word {
            "level" => self.level = Some(level(value)?),
            "strength" => self.strength = Some(strength(value)?),
            "time" => self.time = Some(values::time(value)?),
            "iterations" => self.iterations = Some(values::iterations(value)?),
            "threads" => self.threads = Some(values::threads(value)?),
            "seed" => self.seed = Some(values::seed(value)?),
            _ => self.engine = Some(algorithm(value)?),
        }
        Ok(())
    }

    /// The same flags, at `level` if they name neither a level nor a strength.
    pub(crate) fn or_level(self, level: Level) -> Self {
        Self { level: self.level.or(self.strength.is_none().then_some(level)), ..self }
    }

    pub(crate) fn request(&self) -> Request {
        self.request_within(None)
    }

    /// The request when a protocol allows some time. `--time` can only shorten that.
    pub(crate) fn request_within(&self, allowed: Option<Duration>) -> Request {
        let strength =
            self.strength.or(self.level.map(Level::strength)).unwrap_or(Request::FULL_STRENGTH);
        let stated = self.time.map(Duration::from_millis).into_iter().chain(allowed).min();
        // A lower strength stops by itself, and a count of iterations must not depend on a clock.
        let unbounded = strength == Request::FULL_STRENGTH;
        let usual = self.level.map(Level::time).or(unbounded.then_some(DEFAULT_TIME));
        Request {
            strength,
            algorithm: self.engine.unwrap_or_default(),
            time: stated.or(usual.filter(|_| self.iterations.is_none())),
            iterations: self.iterations,
            threads: self.threads.unwrap_or(1),
            seed: self.seed,
            ..Request::default()
        }
    }
}

fn level(name: &str) -> Result<Level, Problem> {
    use Level::{Easy, Expert, Hard, Normal};
    values::one_of(name, &[("easy", Easy), ("normal", Normal), ("hard", Hard), ("expert", Expert)])
}

fn algorithm(name: &str) -> Result<Algorithm, Problem> {
    values::one_of(name, &[("mcts", Algorithm::Mcts), ("alpha-beta", Algorithm::AlphaBeta)])
}

fn strength(text: &str) -> Result<u8, Problem> {
    values::number::<1, { Request::FULL_STRENGTH as u64 }>(text).map(|strength| strength as u8)
}
