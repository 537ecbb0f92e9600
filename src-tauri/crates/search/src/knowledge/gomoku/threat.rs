//! What the four shapes through a point threaten together.

use std::sync::LazyLock;

use super::shape::Shape;

/// A point's four shapes for one side, side by side.
pub(super) type Code = u16;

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

#[derive(Clone, Copy, Default)]
pub(super) struct Summary {
    /// A bit for each [`Threat`].
    pub threats: u8,
    /// The strongest of the four shapes, as a number.
    pub best: u8,
}

pub(super) type ByCode<T> = [T; 1 << Code::BITS];

pub(super) fn summaries() -> &'static ByCode<Summary> {
    static SUMMARIES: LazyLock<Box<ByCode<Summary>>> = LazyLock::new(|| {
        by_code(|_, shapes| Summary { threats: threats(shapes), best: shapes[3] as u8 })
    });
    &SUMMARIES
}

/// Tabulates what does not depend on the order of the four shapes.
pub(super) fn by_code<T: Copy + Default>(
    work_out: impl Fn(Code, [Shape; 4]) -> T,
) -> Box<ByCode<T>> {
    let mut table = vec![T::default(); 1 << Code::BITS];
    for code in 0..=Code::MAX {
        let Some(shapes) = sorted_shapes(code) else { continue };
        let first = shapes.iter().fold(0, |code, &shape| code << Shape::BITS | shape as usize);
        let index = usize::from(code);
        table[index] = if first < index { table[first] } else { work_out(code, shapes) };
    }
    table.try_into().unwrap_or_else(|_| unreachable!("there is an item for each code"))
}

/// The weakest first. `None` for a number that is no point's code.
pub(super) fn sorted_shapes(code: Code) -> Option<[Shape; 4]> {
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
