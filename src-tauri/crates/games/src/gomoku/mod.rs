//! Gomoku: five in a row, on a board of 9 to 20 points a side.

mod view;

use crate::{Game, GameInfo, GameOption, GameSpec, OptionValues, Outcome};
use crate::{Problem, Seat, Seats, Square, Status};

pub const MAX_SIZE: usize = 20;

/// The four ways that a row can run, as columns to the right and rows up.
pub const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// The rows, the columns, and the diagonals each way.
const LINE_COUNT: usize = 2 * MAX_SIZE + 2 * (2 * MAX_SIZE - 1);

#[derive(Clone, Copy, Debug)]
pub struct Gomoku {
    /// Each seat's stones on every line, so that a row in any direction is a run of bits.
    lines: [[u32; LINE_COUNT]; 2],
    /// The first `empty_count` are the empty points, ascending. Listing the actions is one copy.
    empty: [Square; MAX_SIZE * MAX_SIZE],
    empty_count: u16,
    size: u8,
    exact: bool,
    mover: u8,
    /// The stone that won.
    decider: Option<Square>,
}

/// The line through a point in each of the [`DIRECTIONS`], and the point's bit in that line.
#[inline]
fn lines_through(point: Square) -> [(usize, u32); 4] {
    let (column, row) = (usize::from(point.column), usize::from(point.row));
    let (across, up) = (column as u32, row as u32);
    [
        (row, across),
        (MAX_SIZE + column, up),
        (3 * MAX_SIZE - 1 + column - row, across),
        (4 * MAX_SIZE - 1 + column + row, across),
    ]
}

impl Gomoku {
    #[inline]
    pub fn size(&self) -> usize {
        self.size.into()
    }

    /// Whether six or more in a row fail to win.
    #[inline]
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    #[inline]
    pub fn stone(&self, point: Square) -> Option<Seat> {
        (0..2).find(|&seat| self.lines[seat][usize::from(point.row)] >> point.column & 1 != 0)
    }

    #[inline]
    pub fn empty_points(&self) -> &[Square] {
        &self.empty[..self.empty_count.into()]
    }

    /// A seat's stones on the line through a point in each of the [`DIRECTIONS`], and which bit is
    /// the point. A step in that direction is the next higher bit.
    #[inline]
    pub fn lines(&self, seat: Seat, point: Square) -> [(u32, u32); 4] {
        lines_through(point).map(|(line, bit)| (self.lines[seat][line], bit))
    }

    /// Who leads after up to `turns` more stones. `pick` chooses each among so many empty points,
    /// which are in no order: keeping them in order would take most of the time.
    #[inline(always)]
    pub fn scatter(mut self, turns: usize, mut pick: impl FnMut(u32) -> u32) -> Seats {
        for left in (1..=self.empty_count).rev().take(turns) {
            let index = pick(left.into()) as usize;
            let point = self.empty[index];
            self.empty[index] = self.empty[usize::from(left) - 1];
            if self.lay(point) {
                return Seats::only(self.mover.into());
            }
            self.mover ^= 1;
        }
        Seats::all(2)
    }

    /// Puts the mover's stone on its lines, and says whether it wins.
    #[inline(always)]
    fn lay(&mut self, point: Square) -> bool {
        let mover = Seat::from(self.mover & 1);
        let mut fives = 0;
        for (line, bit) in lines_through(point) {
            self.lines[mover][line] |= 1 << bit;
            fives |= self.fives(self.lines[mover][line]);
        }
        fives != 0
    }

    /// Where the winning rows of a line begin.
    #[inline]
    fn fives(&self, stones: u32) -> u32 {
        let pairs = stones & stones >> 1;
        let fives = pairs & pairs >> 2 & stones >> 4;
        if self.exact { fives & !(stones << 1) & !(stones >> 5) } else { fives }
    }
}

impl Game for Gomoku {
    type Action = Square;
    type View = view::GomokuView;

    const INFO: GameInfo = GameInfo {
        id: "gomoku",
        options: &[
            GameOption {
                name: "size",
                default: "15",
                values: OptionValues::Range { min: 9, max: MAX_SIZE as u32 },
            },
            GameOption::one_of("rule", &["exact", "freestyle"]),
        ],
    };

    fn new(spec: &GameSpec) -> Self {
        let size = spec.number("size") as usize;
        let mut points = Square::all(size);
        Self {
            lines: [[0; LINE_COUNT]; 2],
            empty: std::array::from_fn(|_| points.next().unwrap_or_default()),
            empty_count: (size * size) as u16,
            size: size as u8,
            exact: spec.word("rule") == "exact",
            mover: 0,
            decider: None,
        }
    }

    #[inline]
    fn status(&self) -> Status {
        if self.decider.is_some() {
            Status::Over(Outcome::win(Seat::from(self.mover ^ 1), "gomoku.reason.five"))
        } else if self.empty_count == 0 {
            Status::Over(Outcome { leaders: Seats::all(2), reason: "gomoku.reason.full" })
        } else {
            Status::ToMove(self.mover.into())
        }
    }

    #[inline]
    fn actions(&self, out: &mut Vec<Square>) {
        out.clear();
        if self.decider.is_none() {
            out.extend_from_slice(self.empty_points());
        }
    }

    fn check(&self, point: Square) -> Result<(), Problem> {
        self.stone(point).map_or(Ok(()), |_| Err(Problem::new("gomoku.occupied")))
    }

    #[inline]
    fn play_unchecked(&mut self, point: Square) {
        self.decider = self.lay(point).then_some(point);
        let rank = |square: Square| u16::from_be_bytes([square.row, square.column]);
        // Counting runs in vector instructions, and so beats a binary search.
        let before = self.empty_points().iter().map(|&other| u16::from(rank(other) < rank(point)));
        let index = usize::from(before.sum::<u16>());
        self.empty.copy_within(index + 1..self.empty_count.into(), index);
        self.empty_count -= 1;
        self.mover ^= 1;
    }

    fn parse(&self, text: &str) -> Option<Square> {
        Square::parse(text, self.size())
    }

    fn notate(&self, point: Square) -> String {
        point.to_string()
    }

    fn view(&self) -> Self::View {
        view::view(self)
    }

    fn diagram(&self) -> String {
        let mark = |point| self.stone(point).map_or('.', |seat| ['X', 'O'][seat]);
        crate::grid::diagram(self.size(), mark)
    }
}

#[cfg(test)]
mod tests;
