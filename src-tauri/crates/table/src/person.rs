use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::player::Player;

/// One of the people who share a device. It is the same on a device that their backup is taken to.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS,
)]
#[ts(export)]
pub struct PersonId(pub(crate) u32);

impl PersonId {
    /// Every data folder has this person, and what names nobody is theirs.
    pub const FIRST: Self = Self(0);
}

/// Whose game it is: those whom its seats name, or else the first person's.
pub(crate) fn owners(players: &[Player]) -> Vec<PersonId> {
    let named: Vec<_> = players.iter().filter_map(|player| player.person).collect();
    if named.is_empty() { vec![PersonId::FIRST] } else { named }
}
