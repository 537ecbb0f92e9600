use serde::{Deserialize, Serialize};
use ts_rs::TS;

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
