//! Names from earlier releases.

#[deprecated(note = "renamed to `Coach`")]
pub type Study<'a> = crate::Coach<'a>;
