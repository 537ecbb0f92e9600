//! What the four shapes through a point add up to, by the fitted weights.

use super::shape::Shape;
use super::threat::{ByCode, Code, by_code, sorted_shapes};
use crate::terms::{Sum, Terms};

/// The terms of a point: each shape, and each pair of shapes.
const POINT_TERMS: usize = Shape::COUNT + Shape::COUNT * (Shape::COUNT + 1) / 2;

/// Each use of a point's shapes has its own weights.
#[derive(Clone, Copy)]
pub(super) enum WeightSet {
    /// Towards the value of the position, for the side to move and for the other.
    MoverWorth,
    OtherWorth,
    /// As a move that makes these shapes, or that spoils them.
    Makes,
    Spoils,
    /// The same, where the opponent threatens to win.
    MakesUnderThreat,
    SpoilsUnderThreat,
}

/// Where the weights begin that are not those of a [`WeightSet`].
pub(super) const POINT_WEIGHTS: usize = (WeightSet::SpoilsUnderThreat as usize + 1) * POINT_TERMS;

/// A position's worth is a sum over hundreds of points, so each counts for little.
const WORTH_SCALE: f32 = 0.125;
/// Worth is kept in whole numbers of this, so that adding and taking away leaves no error.
pub(super) const WORTH_UNIT: f32 = 1.0 / 8192.0;

pub(crate) struct Model {
    pub(super) weights: &'static [f32],
    /// To the side to move, and to the other.
    pub(super) worth: Box<ByCode<[i16; 2]>>,
    /// By each set from [`WeightSet::Makes`] on.
    policy: Box<ByCode<[f32; 4]>>,
}

impl Model {
    /// Adds what a point is worth as a move.
    #[inline(always)]
    pub(super) fn add_policy(&self, terms: &mut impl Terms, code: Code, set: WeightSet) {
        let sum = self.policy[usize::from(code)][set as usize - WeightSet::Makes as usize];
        terms.add_known(sum, |terms| add_point(terms, code, set));
    }
}

impl From<Vec<f32>> for Model {
    fn from(weights: Vec<f32>) -> Self {
        use WeightSet::*;
        let weights = &*weights.leak();
        let sum = |code, set| {
            let mut sum = Sum::new(weights);
            add_point(&mut sum, code, set);
            sum.total
        };
        let worth = by_code(|code, _| {
            [MoverWorth, OtherWorth].map(|set| (sum(code, set) / WORTH_UNIT).round() as i16)
        });
        let policy = by_code(|code, _| {
            [Makes, Spoils, MakesUnderThreat, SpoilsUnderThreat].map(|set| sum(code, set))
        });
        Self { weights, worth, policy }
    }
}

impl AsRef<[f32]> for Model {
    fn as_ref(&self) -> &[f32] {
        self.weights
    }
}

pub(super) fn add_point(terms: &mut impl Terms, code: Code, set: WeightSet) {
    let Some(shapes) = sorted_shapes(code) else { return };
    let is_worth = (set as usize) < WeightSet::Makes as usize;
    let (first, amount) = (set as usize * POINT_TERMS, if is_worth { WORTH_SCALE } else { 1.0 });
    // Counting the lesser shapes would make a position's worth depend on the size of the board.
    let least = if is_worth { Shape::Two } else { Shape::One };
    for (index, &shape) in shapes.iter().enumerate().filter(|&(_, &shape)| shape >= least) {
        let rank = shape as usize;
        terms.add(first + rank, amount);
        for &lesser in &shapes[..index] {
            terms.add(first + Shape::COUNT + rank * (rank + 1) / 2 + lesser as usize, amount);
        }
    }
}
