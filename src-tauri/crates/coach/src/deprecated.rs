//! Names from earlier releases.

#[deprecated(note = "renamed to `Coach`")]
pub type Study<'a> = crate::Coach<'a>;

impl crate::Puzzle {
    #[deprecated(note = "renamed to `BUDGET`")]
    pub const PATIENCE: u64 = Self::BUDGET;
}
