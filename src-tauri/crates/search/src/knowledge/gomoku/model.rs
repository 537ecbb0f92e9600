//! What the four shapes through a point add up to, by the fitted weights.

use super::shape::Shape;
use crate::terms::{Sum, Terms};

/// A point's four shapes for one side, side by side.
pub(super) type Code = u16;

/// The terms of one reading of a point: each shape, and each pair of shapes.
const POINT_TERMS: usize = Shape::COUNT + Shape::COUNT * (Shape::COUNT + 1) / 2;

/// The ways in which a point is read. Each has its own weights.
#[derive(Clone, Copy)]
pub(super) enum Reading {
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

const READINGS: [Reading; 6] = {
    use Reading::*;
    [MoverWorth, OtherWorth, Makes, Spoils, MakesUnderThreat, SpoilsUnderThreat]
};

/// Where the weights begin that are not those of a [`Reading`].
pub(super) const POINT_WEIGHTS: usize = READINGS.len() * POINT_TERMS;

/// A position's worth is a sum over hundreds of points, so each counts for little.
const WORTH_SCALE: f32 = 0.125;
/// Worth is kept in whole numbers of this, so that adding and taking away leaves no error.
pub(super) const WORTH_UNIT: f32 = 1.0 / 8192.0;

/// The kinds of point that the board keeps a set of.
#[derive(Clone, Copy)]
pub(super) enum Threat {
    /// Wins at once.
    Five,
    /// Leaves two points that make five: an open four, or two fours.
    Unstoppable,
    /// Leaves at least one point that makes five.
    Four,
    /// A four that also makes something from which a further four may come.
    LeadingFour,
    /// Makes two open threes.
    Fork,
}

impl Threat {
    pub(super) const COUNT: usize = 5;
}

/// What the board keeps up to date for every point.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub(super) struct Prospect {
    /// To the side to move, and to the other.
    pub worth: [i16; 2],
    /// A bit for each [`Threat`].
    pub threats: u8,
    /// The strongest of the four shapes, as a number.
    pub best: u8,
}

pub(crate) struct Model {
    pub(super) weights: &'static [f32],
    prospects: Box<[Prospect; 1 << Code::BITS]>,
    /// By each reading from [`Reading::Makes`] on.
    appeal: Box<[[f32; 4]; 1 << Code::BITS]>,
}

impl Model {
    #[inline(always)]
    pub(super) fn prospect(&self, code: Code) -> Prospect {
        self.prospects[usize::from(code)]
    }

    /// Adds what a point is worth as a move.
    #[inline(always)]
    pub(super) fn add_appeal(&self, terms: &mut impl Terms, code: Code, reading: Reading) {
        let sum = self.appeal[usize::from(code)][reading as usize - Reading::Makes as usize];
        terms.add_known(sum, |terms| add_point(terms, code, reading));
    }
}

impl From<Vec<f32>> for Model {
    fn from(weights: Vec<f32>) -> Self {
        let weights = &*weights.leak();
        let mut prospects = vec![Prospect::default(); 1 << Code::BITS];
        let mut appeal = vec![[0.0; 4]; 1 << Code::BITS];
        for code in 0..=Code::MAX {
            let Some(shapes) = sorted_shapes(code) else { continue };
            // Only the first order of the same four shapes needs working out.
            let first = shapes.iter().fold(0, |code, &shape| code << Shape::BITS | shape as usize);
            let index = usize::from(code);
            if first < index {
                (prospects[index], appeal[index]) = (prospects[first], appeal[first]);
                continue;
            }
            let [mover, other, rest @ ..] = READINGS.map(|reading| {
                let mut sum = Sum::new(weights);
                add_point(&mut sum, code, reading);
                sum.total
            });
            let worth = [mover, other].map(|sum| (sum / WORTH_UNIT).round() as i16);
            prospects[index] = Prospect { worth, threats: threats(shapes), best: shapes[3] as u8 };
            appeal[index] = rest;
        }
        Self { weights, prospects: boxed(prospects), appeal: boxed(appeal) }
    }
}

impl AsRef<[f32]> for Model {
    fn as_ref(&self) -> &[f32] {
        self.weights
    }
}

fn boxed<T, const N: usize>(items: Vec<T>) -> Box<[T; N]> {
    items.try_into().unwrap_or_else(|_| unreachable!("there is an item for each code"))
}

pub(super) fn add_point(terms: &mut impl Terms, code: Code, reading: Reading) {
    let Some(shapes) = sorted_shapes(code) else { return };
    let is_worth = (reading as usize) < Reading::Makes as usize;
    let (first, amount) =
        (reading as usize * POINT_TERMS, if is_worth { WORTH_SCALE } else { 1.0 });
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

/// The weakest first. `None` for a number that is no point's code.
fn sorted_shapes(code: Code) -> Option<[Shape; 4]> {
    let shape =
        |line: usize| Shape::ALL.get(usize::from(code) >> (Shape::BITS * line) & 15).copied();
    let mut shapes = [shape(0)?, shape(1)?, shape(2)?, shape(3)?];
    shapes.sort_unstable();
    Some(shapes)
}

fn threats([_, _, second, best]: [Shape; 4]) -> u8 {
    let threats = [
        (Threat::Five, best == Shape::Five),
        (Threat::Unstoppable, best >= Shape::OpenFour || second >= Shape::Four),
        (Threat::Four, best >= Shape::Four),
        (Threat::LeadingFour, best >= Shape::Four && second >= Shape::Three),
        (Threat::Fork, second >= Shape::OpenThree),
    ];
    threats.into_iter().map(|(threat, holds)| u8::from(holds) << threat as u8).sum()
}
