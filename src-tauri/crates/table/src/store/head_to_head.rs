//! Who has beaten whom.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use parlour_games::Seat;
use serde::Serialize;
use ts_rs::TS;

use super::people::People;
use crate::finish::Finish;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export)]
#[non_exhaustive]
pub struct HeadToHead {
    pub rivals: [Rival; 2],
    pub wins: [u32; 2],
    pub draws: u32,
}

/// Somebody's name, or without one their number among the game's players.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(untagged)]
#[ts(export)]
pub enum Rival {
    Name(String),
    Number(usize),
}

impl Rival {
    /// A person goes by the name that they have now.
    fn at(finish: &Finish, seat: Seat, people: &People) -> Self {
        let own = finish.players[seat].person.and_then(|id| people.name_of(id));
        let mut names = own.into_iter().chain(finish.names.get(seat).map(String::as_str));
        match names.find(|name| !name.is_empty()) {
            Some(name) => Self::Name(name.to_owned()),
            None => Self::Number((seat + finish.rotation) % finish.players.len() + 1),
        }
    }

    fn in_any_case(&self) -> Self {
        match self {
            Self::Name(name) => Self::Name(name.to_lowercase()),
            number => number.clone(),
        }
    }
}

/// With three or four seats, the winner has beaten each of the other people.
pub(super) fn head_to_head(finishes: &[Finish], people: &People) -> Vec<HeadToHead> {
    let mut pairs = BTreeMap::new();
    for finish in finishes {
        let seats = (0..finish.players.len()).filter(|&seat| finish.players[seat].is_human());
        let seated: Vec<_> = seats.map(|seat| (Rival::at(finish, seat, people), seat)).collect();
        for (one, other) in seated.iter().flat_map(|one| seated.iter().map(move |it| (one, it))) {
            let key = [&one.0, &other.0].map(Rival::in_any_case);
            let leads = [one.1, other.1].map(|seat| finish.leaders.contains(&seat));
            if key[0] >= key[1] || leads == [false; 2] {
                continue;
            }
            let rivals = [one.0.clone(), other.0.clone()];
            let pair = pairs.entry(key).or_insert(HeadToHead { rivals, wins: [0; 2], draws: 0 });
            match leads {
                [true, true] => pair.draws += 1,
                [_, second_won] => pair.wins[usize::from(second_won)] += 1,
            }
        }
    }
    let mut pairs: Vec<_> = pairs.into_values().collect();
    pairs.sort_by_key(|pair| Reverse(pair.wins[0] + pair.wins[1] + pair.draws));
    pairs
}
