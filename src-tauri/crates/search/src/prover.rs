//! A depth-first proof that a team wins within a given depth.
//!
//! MCTS and alpha-beta ask who wins. This asks how soon.

use parlour_games::{Seat, Seats};

use crate::knowledge::{Action, Coverage, Evaluator, Scratch, Searchable, mover};
use crate::state::State;
use crate::time_manager::Deadline;
use crate::transposition_table::TranspositionTable;

const TABLE_BYTES: usize = 16 << 20;

/// What [`crate::quickest_win`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    Win {
        /// The winner's turns, counting one that it has begun.
        turns: u8,
        /// The mover's best: a quickest win, or a defence that holds out longest. None once the
        /// game is over.
        action: Option<String>,
    },
    NoWin,
    /// It ran out of positions to visit.
    Unknown,
}

pub(crate) fn quickest_win<E: Evaluator>(
    root: &State<E>,
    seat: Seat,
    most_turns: u8,
    budget: u64,
) -> Finding {
    let mut prover = Prover::new(Seats::only(seat), Method::Exhaustive, budget);
    let mut defence = None;
    for turns in 1..=most_turns {
        match prover.search(root, turns) {
            None => return Finding::Unknown,
            Some((false, action)) => defence = action,
            Some((true, action)) => {
                let action = action.or(defence).or_else(|| prover.legal(root, turns).pop());
                return Finding::Win { turns, action: action.map(|action| root.notate(action)) };
            }
        }
    }
    Finding::NoWin
}

#[derive(Clone, Copy)]
pub(crate) enum Method<'a> {
    /// Tries every legal defence, and counts the winner's turns, as a puzzle does.
    Exhaustive,
    /// Tries only the candidates, and counts both sides' actions, as MCTS does.
    Selective(Deadline<'a>),
}

pub(crate) struct Prover<'a, E: Evaluator> {
    team: Seats,
    method: Method<'a>,
    /// The positions that it may still visit.
    budget: u64,
    /// For each position: the least depth known to win, and the greatest known not to.
    table: TranspositionTable,
    scratch: Scratch<Action<E>>,
    /// By the depth left: the defence and the attack that last decided a position.
    killers: [[Option<u16>; 2]; 1 << u8::BITS],
}

impl<'a, E: Evaluator> Prover<'a, E> {
    pub(crate) fn new(team: Seats, method: Method<'a>, budget: u64) -> Self {
        let table = TranspositionTable::new(budget / 8, TABLE_BYTES);
        Self { team, method, budget, table, scratch: Scratch::new(0), killers: [[None; 2]; _] }
    }

    /// Whether the team wins within `depth`. None if the prover gives up.
    pub(crate) fn wins(&mut self, state: &State<E>, depth: u8) -> Option<bool> {
        self.budget = self.budget.checked_sub(1)?;
        match state.contest.status().outcome() {
            Some(outcome) => return Some(outcome.leaders.iter().all(|it| self.team.contains(it))),
            None if depth == 0 => return Some(false),
            None => {}
        }
        let key = state.key();
        let known = self.table.get(key).map(|word| (word as u16).to_le_bytes());
        let [enough, too_little] = known.unwrap_or([u8::MAX, 0]);
        if depth >= enough || depth <= too_little {
            return Some(depth >= enough);
        }
        let wins = match self.by_tactics(state, depth) {
            Some(wins) => wins,
            None => self.search(state, depth)?.0,
        };
        let bounds = if wins { [depth, too_little] } else { [enough, depth] };
        self.table.put(key, u16::from_le_bytes(bounds).into());
        Some(wins)
    }

    /// Whether the team wins, and the action by which the mover gets its way, if it does.
    fn search(&mut self, state: &State<E>, depth: u8) -> Option<(bool, Option<u16>)> {
        let attacks = self.team.contains(mover(&state.contest));
        let mut actions = match self.method {
            Method::Exhaustive => self.legal(state, depth),
            Method::Selective(deadline) if deadline.passed() => return None,
            Method::Selective(_) => match self.candidates(state) {
                (_, Coverage::Partial) if !attacks => return Some((false, None)),
                (mut weighed, _) => {
                    weighed.sort_unstable_by(|one, other| other.1.total_cmp(&one.1));
                    weighed.into_iter().rev().map(|(action, _)| action).collect()
                }
            },
        };
        let killer = self.killers[usize::from(depth)][usize::from(attacks)];
        if let Some(place) = actions.iter().position(|&action| Some(action) == killer) {
            actions[place..].rotate_left(1);
        }
        let mut next = state.clone();
        while let Some(action) = actions.pop() {
            next.clone_from(state);
            next.play(action);
            let counts = match self.method {
                Method::Exhaustive => attacks && next.contest.turns() > state.contest.turns(),
                Method::Selective(_) => true,
            };
            if self.wins(&next, depth - u8::from(counts))? == attacks {
                self.killers[usize::from(depth)][usize::from(attacks)] = Some(action);
                return Some((attacks, Some(action)));
            }
        }
        Some((!attacks, None))
    }

    /// What the game's tactics are certain of without a search.
    fn by_tactics(&mut self, state: &State<E>, depth: u8) -> Option<bool> {
        let (rewards, distance) = state.clone().evaluate(&mut self.scratch);
        let needed = match self.method {
            // In the games whose tactics prove results, an opponent acts between any two turns.
            Method::Exhaustive => distance?.div_ceil(2),
            Method::Selective(_) => distance?,
        };
        let wins = rewards.of(self.team) > 0.75;
        (!wins || needed <= depth.into()).then_some(wins)
    }

    /// The legal actions that are worth trying, the likeliest last.
    fn legal(&mut self, state: &State<E>, turns: u8) -> Vec<u16> {
        let attacks = self.team.contains(mover(&state.contest));
        let legal = self.scratch.legal(&state.contest).iter().copied();
        let useful = legal.filter(|&action| !attacks || state.may_win_by(action, turns));
        let mut actions: Vec<_> = useful.map(E::Game::pack).collect();
        // The last turn is quicker to try than to order.
        if actions.len() > 1 && (!attacks || turns > 1) {
            let (mut weighed, _) = self.candidates(state);
            weighed.sort_unstable_by_key(|&(action, _)| action);
            let weight = |action: &u16| {
                let place = weighed.binary_search_by_key(action, |&(action, _)| action);
                place.map_or(0, |place| weighed[place].1.to_bits())
            };
            actions.sort_by_cached_key(weight);
        }
        actions
    }

    fn candidates(&mut self, state: &State<E>) -> (Vec<(u16, f32)>, Coverage) {
        let mut weighed = Vec::new();
        let coverage = state.candidates(&mut self.scratch, 1.0, &mut weighed);
        let packed = weighed.into_iter().map(|(action, odds)| (E::Game::pack(action), odds));
        (packed.collect(), coverage)
    }
}
