//! What a stone on an empty point would make: along one line, and along all four together.

use std::sync::LazyLock;

/// How far a window sees to each side. A five reaches four points, and the fifth tells it from six.
pub(super) const REACH: usize = 5;

/// The bits of a window, which has the point in its middle.
pub(super) const WINDOW: u32 = (1 << (2 * REACH + 1)) - 1;
const MIDDLE: u32 = 1 << REACH;

/// An open shape is one stone from the next open shape, and a closed one from the next closed one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    Nothing,
    Two,
    OpenTwo,
    Three,
    OpenThree,
    /// One point makes five.
    Four,
    /// Two points make five.
    OpenFour,
    Five,
}

impl Shape {
    pub(super) const BITS: usize = 3;
    const ALL: [Self; 8] = {
        use Shape::*;
        [Nothing, Two, OpenTwo, Three, OpenThree, Four, OpenFour, Five]
    };

    /// What the chance to make this shape is worth. Anything above a four is settled by search.
    fn worth(self) -> f32 {
        [0.0, 1.0, 4.0, 5.0, 14.0, 12.0, 20.0, 20.0][self as usize]
    }
}

/// The shape that each window makes.
pub(super) struct Shapes {
    exact: bool,
    /// The bits of a window but the middle one, read as digits in base three.
    ternary: [u16; WINDOW as usize + 1],
    shapes: Vec<Option<Shape>>,
}

impl Shapes {
    pub(super) fn get(exact: bool) -> &'static Self {
        static EXACT: LazyLock<Shapes> = LazyLock::new(|| Shapes::new(true));
        static FREESTYLE: LazyLock<Shapes> = LazyLock::new(|| Shapes::new(false));
        if exact { &EXACT } else { &FREESTYLE }
    }

    /// `own` and `empty` are windows. Any other point is the opponent's or off the board.
    #[inline]
    pub(super) fn of(&self, own: u32, empty: u32) -> Shape {
        self.shapes[self.index(own, empty)].unwrap_or(Shape::Nothing)
    }

    #[inline]
    fn index(&self, own: u32, empty: u32) -> usize {
        let digits = |window: u32| usize::from(self.ternary[(window & WINDOW) as usize]);
        2 * digits(own) + digits(empty)
    }

    fn new(exact: bool) -> Self {
        let ternary = std::array::from_fn(|window| {
            let places = (0..=2 * REACH).filter(|&place| place != REACH);
            places.fold(0, |number, place| number * 3 + (window >> place & 1) as u16)
        });
        let mut table = Self { exact, ternary, shapes: vec![None; 3_usize.pow(2 * REACH as u32)] };
        for open in (0..=WINDOW).filter(|open| open & MIDDLE == 0) {
            table.classify(MIDDLE, open);
        }
        table
    }

    /// Fills in this window, and every one that more stones would turn it into.
    fn classify(&mut self, own: u32, empty: u32) -> Shape {
        let index = self.index(own, empty);
        if let Some(known) = self.shapes[index] {
            return known;
        }
        let (mut best, mut fives) = (Shape::Nothing, 0);
        for place in parlour_games::bits(empty.into()) {
            let next = self.classify(own | 1 << place, empty ^ 1 << place);
            fives += u32::from(next == Shape::Five);
            best = best.max(next);
        }
        let run = (own >> REACH).trailing_ones() + (own << (32 - REACH)).leading_ones();
        let shape = match best {
            _ if run == 5 || (run > 5 && !self.exact) => Shape::Five,
            Shape::Five if fives > 1 => Shape::OpenFour,
            Shape::Five => Shape::Four,
            Shape::OpenFour => Shape::OpenThree,
            Shape::Four => Shape::Three,
            Shape::OpenThree => Shape::OpenTwo,
            Shape::Three => Shape::Two,
            _ => Shape::Nothing,
        };
        self.shapes[index] = Some(shape);
        shape
    }
}

/// The kinds of point that the board keeps a set of.
#[derive(Clone, Copy)]
pub(super) enum Threat {
    /// Wins at once.
    Five,
    /// Leaves two points that make five: an open four, or two fours.
    Unstoppable,
    /// Leaves at least one point that makes five.
    Four,
}

impl Threat {
    pub(super) const COUNT: usize = 3;
}

/// What the four shapes of a point add up to.
#[derive(Clone, Copy)]
pub(super) struct Prospect {
    pub worth: u16,
    /// A bit for each [`Threat`].
    pub threats: u8,
    /// Whether a four here also makes something from which a further four may come.
    pub leads_on: bool,
}

/// By a point's four shapes, side by side in one number.
pub(super) type Prospects = [Prospect; 1 << (4 * Shape::BITS)];

pub(super) static PROSPECTS: LazyLock<Prospects> = LazyLock::new(|| {
    std::array::from_fn(|code| {
        prospect(std::array::from_fn(|line| Shape::ALL[code >> (Shape::BITS * line) & 7]))
    })
});

/// How much two shapes through one point strengthen each other.
const SYNERGY: f32 = 0.15;

fn prospect(shapes: [Shape; 4]) -> Prospect {
    let count = |least: Shape| shapes.iter().filter(|&&shape| shape >= least).count();
    let threats = [
        (Threat::Five, count(Shape::Five) > 0),
        (Threat::Unstoppable, count(Shape::OpenFour) > 0 || count(Shape::Four) > 1),
        (Threat::Four, count(Shape::Four) > 0),
    ];
    let sum: f32 = shapes.iter().map(|shape| shape.worth()).sum();
    let squares: f32 = shapes.iter().map(|shape| shape.worth().powi(2)).sum();
    Prospect {
        worth: (sum + SYNERGY * (sum * sum - squares) / 2.0) as u16,
        threats: threats.into_iter().map(|(threat, holds)| u8::from(holds) << threat as u8).sum(),
        leads_on: count(Shape::Three) > 1,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `*` is the point, `x` a stone of its owner, `.` empty and `o` blocked.
    fn shape(exact: bool, window: &str) -> Shape {
        let bits = |mark| window.bytes().fold(0, |bits, c| bits << 1 | u32::from(c == mark));
        assert_eq!(bits(b'*'), MIDDLE);
        Shapes::get(exact).of(bits(b'x'), bits(b'.'))
    }

    #[test]
    fn shapes_are_told_apart() {
        for (window, freestyle, exact) in [
            (".xxxx*.....", Shape::Five, Shape::Five),
            ("..xxx*xx...", Shape::Five, Shape::Nothing),
            ("..xxx*.....", Shape::OpenFour, Shape::OpenFour),
            ("..xxx*.x...", Shape::OpenFour, Shape::Four),
            ("..x.x*x.x..", Shape::OpenFour, Shape::OpenFour),
            (".oxxx*.....", Shape::Four, Shape::Four),
            (".oxxx*o....", Shape::Nothing, Shape::Nothing),
            ("..xx.*.....", Shape::OpenThree, Shape::OpenThree),
            (".o.xx*.o...", Shape::Three, Shape::Three),
            ("....x*.....", Shape::OpenTwo, Shape::OpenTwo),
            ("...ox*.....", Shape::Two, Shape::Two),
        ] {
            assert_eq!((shape(false, window), shape(true, window)), (freestyle, exact), "{window}");
        }
    }
}
