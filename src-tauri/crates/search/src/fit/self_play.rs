//! Games of the engine against itself, turned into lessons.

use std::num::NonZeroU32;

use parlour_games::{Contest, Game, MAX_SEATS, Seat, Seats, Status};
use rand::RngExt;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

use super::Plan;
use super::descent::{Lesson, Listed};
use crate::Request;
use crate::knowledge::{Knowledge, Scratch};
use crate::mcts::{Memory, Study, study};
use crate::shares::Shares;
use crate::state::State;

const MEMORY: usize = 64 << 20;
/// Long games are mostly shuffling. One that is cut short takes the search's word for its result.
const LONGEST: u32 = 120;
/// The search also judges positions after poor actions, so some are played.
const WILD: f64 = 0.06;
const WILD_IN_OPENING: f64 = 0.35;
/// How much of a position's target comes from later in the game, not from its own search.
const HINDSIGHT: f32 = 0.7;

#[derive(Default)]
pub(super) struct Lessons {
    pub positions: Vec<Lesson>,
    pub actions: Vec<Lesson>,
}

struct Turn {
    standings: Option<[Listed; MAX_SEATS]>,
    mover: Seat,
    win_rate: f32,
    /// Whether the game's later course says nothing more about this position.
    is_final: bool,
}

pub(super) fn lessons<K: Knowledge>(
    plan: &Plan,
    model: &'static K::Model,
    iterations: u64,
    rng: &mut SmallRng,
) -> Lessons {
    let (mut lessons, mut memory) = (Lessons::default(), Memory::new(MEMORY));
    let mut played = 0;
    for spec in plan.games.iter().cycle() {
        if played >= plan.positions {
            break;
        }
        let contest = Contest::new(K::Game::new(spec), None::<NonZeroU32>);
        let mut state = State::<K>::with_model(&contest, Request::FULL_STRENGTH, model);
        let mut turns = Vec::new();
        while let Some(mover) =
            state.contest.status().mover().filter(|_| turns.len() < LONGEST as usize)
        {
            let found = study(&mut memory, state.clone(), iterations, rng.random());
            lessons.actions.extend(action_lesson(&state, &found));
            let is_opening = crate::strength::is_opening(&state.contest);
            let is_wild = rng.random_bool(if is_opening { WILD_IN_OPENING } else { WILD });
            let power = if is_wild {
                0.0
            } else if is_opening {
                1.0
            } else {
                3.0
            };
            let liking = |&(_, share): &(u16, f32)| share.powf(power) + f32::MIN_POSITIVE;
            let chosen = found.shares.choose_weighted(rng, liking).expect("there is an action");
            let (standings, win_rate) = (state.standings(), found.win_rate);
            turns.push(Turn { standings, mover, win_rate, is_final: is_wild || found.proven });
            state.play(chosen.0);
        }
        played += turns.len();
        position_lessons(turns, &state.contest, &mut lessons.positions);
    }
    lessons
}

fn action_lesson<K: Knowledge>(state: &State<K>, found: &Study) -> Option<Lesson> {
    // Where everything wins or everything loses, the visits say little.
    let is_open = (0.03..0.97).contains(&found.win_rate) || found.proven && found.win_rate > 0.5;
    let mut lesson = Vec::new();
    state.offer(&mut Scratch::new(0), |action, terms: Listed| {
        let share = found.shares.iter().find(|share| share.0 == K::pack(action));
        lesson.push((terms, share.map_or(0.0, |share| share.1)));
    });
    (is_open && lesson.len() > 1).then_some(lesson)
}

fn position_lessons<G: Game>(turns: Vec<Turn>, end: &Contest<G>, lessons: &mut Vec<Lesson>) {
    let seats = end.game().seats();
    let mut later = match end.status() {
        Status::Over(outcome) => Some(Shares::among(outcome.leaders)),
        Status::ToMove(_) => None,
    };
    for Turn { standings, mover, win_rate, is_final } in turns.into_iter().rev() {
        // The search knows only the mover's share. The others divide the rest as they later did.
        let others = Seats::all(seats).without(mover);
        let known = later.unwrap_or_default().towards(Shares::among(others), 0.01);
        let rest = (1.0 - win_rate) / known.of(others);
        let mut searched = Shares(known.0.map(|share| share * rest));
        searched.0[mover] = win_rate;
        let target =
            later.filter(|_| !is_final).map_or(searched, |it| searched.towards(it, HINDSIGHT));
        later = Some(target);
        lessons.extend(standings.map(|all| all.into_iter().zip(target.0).take(seats).collect()));
    }
}
