//! Proves that a seat wins within so many turns, against every legal defence.
//!
//! The other searches ask who wins. This one asks how soon, which is what a puzzle is about.

use parlour_games::{Seat, Seats};

use crate::knowledge::{Action, Knowledge, Scratch, mover};
use crate::state::State;
use crate::table::Table;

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
    /// It ran out of patience.
    Unknown,
}

pub(crate) fn quickest_win<K: Knowledge>(
    root: &State<K>,
    seat: Seat,
    most_turns: u8,
    patience: u64,
) -> Finding {
    let mut prover = Prover {
        seat,
        patience,
        table: Table::new(patience / 8, TABLE_BYTES),
        scratch: Scratch::new(0),
        killers: vec![[None; 2]; usize::from(most_turns) + 1],
    };
    let mut defence = None;
    for turns in 1..=most_turns {
        match prover.search(root, turns) {
            None => return Finding::Unknown,
            Some((false, action)) => defence = action,
            Some((true, action)) => {
                let action = action.or(defence).or_else(|| prover.ordered(root, turns).pop());
                return Finding::Win { turns, action: action.map(|action| root.notate(action)) };
            }
        }
    }
    Finding::NoWin
}

struct Prover<K: Knowledge> {
    seat: Seat,
    /// The positions that it may still visit.
    patience: u64,
    /// For each position: the fewest turns known to win, and the most known not to.
    table: Table,
    scratch: Scratch<Action<K>>,
    /// By the turns left: the defence and the attack that last decided a position.
    killers: Vec<[Option<u16>; 2]>,
}

impl<K: Knowledge> Prover<K> {
    /// Whether the seat wins, and the action by which the mover gets its way, if it does.
    fn search(&mut self, state: &State<K>, turns: u8) -> Option<(bool, Option<u16>)> {
        let attacks = mover(&state.contest) == self.seat;
        let mut actions = self.ordered(state, turns);
        let killer = self.killers[usize::from(turns)][usize::from(attacks)];
        if let Some(place) = actions.iter().position(|&action| Some(action) == killer) {
            actions[place..].rotate_left(1);
        }
        let mut next = state.clone();
        while let Some(action) = actions.pop() {
            next.clone_from(state);
            next.play(action);
            let ends_turn = attacks && next.contest.turns() > state.contest.turns();
            if self.wins(&next, turns - u8::from(ends_turn))? == attacks {
                self.killers[usize::from(turns)][usize::from(attacks)] = Some(action);
                return Some((attacks, Some(action)));
            }
        }
        Some((!attacks, None))
    }

    fn wins(&mut self, state: &State<K>, turns: u8) -> Option<bool> {
        self.patience = self.patience.checked_sub(1)?;
        match state.contest.status().outcome() {
            Some(outcome) => return Some(outcome.winner() == Some(self.seat)),
            None if turns == 0 => return Some(false),
            None => {}
        }
        let key = state.key();
        let known = self.table.get(key).map(|word| (word as u16).to_le_bytes());
        let [enough, too_few] = known.unwrap_or([u8::MAX, 0]);
        if turns >= enough || turns <= too_few {
            return Some(turns >= enough);
        }
        let wins = match self.at_sight(state, turns) {
            Some(wins) => wins,
            None => self.search(state, turns)?.0,
        };
        let bounds = if wins { [turns, too_few] } else { [enough, turns] };
        self.table.put(key, u16::from_le_bytes(bounds).into());
        Some(wins)
    }

    /// What the game's knowledge is certain of without a search.
    fn at_sight(&mut self, state: &State<K>, turns: u8) -> Option<bool> {
        let (rewards, distance) = state.clone().judge(&mut self.scratch);
        // In the games that know results at sight, an opponent acts between any two turns.
        let is_in_time = distance?.div_ceil(2) <= turns.into();
        let wins = rewards.of(Seats::only(self.seat)) > 0.75;
        (!wins || is_in_time).then_some(wins)
    }

    /// The actions to try, the likeliest last.
    fn ordered(&mut self, state: &State<K>, turns: u8) -> Vec<u16> {
        let attacks = mover(&state.contest) == self.seat;
        let legal = self.scratch.legal(&state.contest).iter().copied();
        let useful = legal.filter(|&action| !attacks || state.may_win_by(action, turns));
        let mut actions: Vec<_> = useful.map(K::pack).collect();
        // The last turn is quicker to try than to judge.
        if actions.len() > 1 && (!attacks || turns > 1) {
            let mut weighed = Vec::new();
            state.candidates(&mut self.scratch, 1.0, &mut weighed);
            let mut weighed: Vec<_> = weighed.iter().map(|it| (K::pack(it.0), it.1)).collect();
            weighed.sort_unstable_by_key(|&(action, _)| action);
            let weight = |action: &u16| {
                let place = weighed.binary_search_by_key(action, |&(action, _)| action);
                place.map_or(0, |place| weighed[place].1.to_bits())
            };
            actions.sort_by_cached_key(weight);
        }
        actions
    }
}
