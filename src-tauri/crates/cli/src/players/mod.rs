//! Whatever can choose actions: Parlour's search, its baselines, and other programs.

mod flags;
mod line;
mod process;
mod spec;

use std::sync::atomic::AtomicBool;

use parlour_games::{Position, Problem, Seat, Seats};
use parlour_search::{Engine, Report, Request, algorithms, greedy, novice, plain_uct};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

pub(crate) use flags::PlayerFlags;
pub(crate) use line::{Answer, Question};
pub(crate) use process::{Process, exit};
pub(crate) use spec::{Kind, Spec};

use crate::gomocup;

/// A seat's player for the length of one game.
pub(crate) trait Player {
    /// An action for the position that `steps` led to. It may be illegal: see [`legal_action`].
    fn choose(&mut self, position: &Position, steps: &[String]) -> Result<String, Problem>;
}

/// A player's action in its proper spelling, or the reason why the player forfeits.
pub(crate) fn legal_action(
    player: &mut dyn Player,
    position: &Position,
    steps: &[String],
) -> Result<String, Problem> {
    let action = player.choose(position, steps)?;
    // An event is no answer: it would let a player resign for its opponent.
    let played = if position.is_action(&action) {
        position.clone().play(&action)
    } else {
        Err(Problem::new("game.not-an-action").with("text", &action))
    };
    played.map_err(|cause| Problem::new("cli.engine.illegal").with("action", action).because(cause))
}

pub(crate) fn think(
    engine: &mut Engine,
    position: &Position,
    request: &Request,
) -> Result<Report, Problem> {
    engine.think(position, request, &AtomicBool::new(false), &mut |_| {})
}

/// Refuses players that could not play this game, before any of them starts.
pub(crate) fn check(specs: &[Spec], position: &Position) -> Result<(), Problem> {
    let game = position.spec().id();
    if specs.len() != position.seats() {
        let problem = Problem::new("cli.player-count").with("game", position.spec());
        return Err(problem.with("seats", position.seats()).with("count", specs.len()));
    }
    let plays = |spec: &Spec| match spec.kind {
        Kind::Human | Kind::Random | Kind::Command(_) => true,
        Kind::Gomocup(_) => game == gomocup::GAME,
        Kind::Search | Kind::Plain | Kind::Greedy | Kind::Novice => {
            algorithms(game).contains(&spec.flags.request().algorithm)
        }
    };
    specs.iter().find(|spec| !plays(spec)).map_or(Ok(()), |spec| {
        let cause = Problem::new("search.no-such-engine").with("game", game);
        Err(crate::args::bad_value("--player", &spec.text, cause))
    })
}

/// The team of a seat, itself included, among players in the order of their seats.
pub(crate) fn allies(seated: &[&Spec], seat: Seat) -> Seats {
    let team = &seated[seat].team;
    (0..seated.len()).filter(|&other| team.is_some() && seated[other].team == *team).collect()
}

impl Spec {
    /// A player for one game, whose choices follow from `seed`.
    pub(crate) fn start(&self, allies: Seats, seed: u64) -> Result<Box<dyn Player>, Problem> {
        let request = Request { allies, ..self.flags.request() };
        let time = request.time.unwrap_or(flags::DEFAULT_TIME);
        let seeded =
            move |rng: &mut StdRng| Request { seed: Some(rng.random()), ..request.clone() };
        Ok(match &self.kind {
            Kind::Human => return Err(Problem::new("cli.no-people")),
            Kind::Command(command) => Box::new(line::Program::new(Process::start(command)?, time)),
            Kind::Gomocup(command) => {
                Box::new(gomocup::Opponent::new(Process::start(command)?, time))
            }
            Kind::Random => built_in(seed, |position, rng| {
                position.legal().choose(rng).cloned().ok_or(Problem::new("game.over"))
            }),
            Kind::Greedy => built_in(seed, |position, rng| greedy(position, rng.random())),
            Kind::Novice => built_in(seed, |position, rng| novice(position, rng.random())),
            Kind::Plain => built_in(seed, move |position, rng| {
                Ok(plain_uct(position, &seeded(rng), &AtomicBool::new(false))?.action)
            }),
            Kind::Search => {
                let mut engine = Engine::new(Engine::DEFAULT_MEMORY);
                built_in(seed, move |position, rng| {
                    Ok(think(&mut engine, position, &seeded(rng))?.action)
                })
            }
        })
    }
}

struct BuiltIn<F> {
    choose: F,
    rng: StdRng,
}

fn built_in(
    seed: u64,
    choose: impl FnMut(&Position, &mut StdRng) -> Result<String, Problem> + 'static,
) -> Box<dyn Player> {
    Box::new(BuiltIn { choose, rng: StdRng::seed_from_u64(seed) })
}

impl<F: FnMut(&Position, &mut StdRng) -> Result<String, Problem>> Player for BuiltIn<F> {
    fn choose(&mut self, position: &Position, _: &[String]) -> Result<String, Problem> {
        (self.choose)(position, &mut self.rng)
    }
}
