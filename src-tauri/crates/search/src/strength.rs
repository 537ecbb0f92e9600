use std::fmt;

use serde::{Deserialize, Serialize};

const PARTS: u16 = 1000;

/// How well the engine plays: from 0 to 10, in thousandths.
///
/// ```
/// use parlour_search::{Request, Strength};
///
/// let request = Request { fine_strength: Strength::new(3.5), ..Request::default() };
/// assert_eq!(request.effective_strength().to_string(), "3.5");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub struct Strength(u16);

impl Strength {
    pub const FULL: Self = Self(10 * PARTS);

    /// None outside the range.
    pub fn new(value: f64) -> Option<Self> {
        let fits = (0.0..=f64::from(Self::FULL)).contains(&value);
        fits.then(|| Self((value * f64::from(PARTS)).round() as u16))
    }

    /// The whole strength at or below this one, and how far this one is on the way to the next.
    pub(crate) fn split(self) -> (u8, f32) {
        ((self.0 / PARTS) as u8, f32::from(self.0 % PARTS) / f32::from(PARTS))
    }
}

/// As [`crate::Request::strength`] is read: from 1 to 10.
impl From<u8> for Strength {
    fn from(whole: u8) -> Self {
        Self::FULL.min(Self(u16::from(whole.max(1)).saturating_mul(PARTS)))
    }
}

impl From<Strength> for f64 {
    fn from(strength: Strength) -> Self {
        Self::from(strength.0) / Self::from(PARTS)
    }
}

impl TryFrom<f64> for Strength {
    type Error = &'static str;

    fn try_from(value: f64) -> Result<Self, Self::Error> {
        Self::new(value).ok_or("a strength is from 0 to 10")
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f64::from(*self).fmt(f)
    }
}
