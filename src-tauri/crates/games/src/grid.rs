//! What the games on square grids share: the names of cells, and their diagrams.

use std::fmt;

use serde::{Serialize, Serializer};
use ts_rs::TS;

/// A cell or crossing of a grid, counted from 0 at the bottom left and written like `h8`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, TS)]
#[ts(export, type = "string")]
#[repr(align(2))]
pub struct Square {
    pub row: u8,
    pub column: u8,
}

impl Square {
    #[inline]
    pub const fn new(column: usize, row: usize) -> Self {
        Self { row: row as u8, column: column as u8 }
    }

    /// Every square of a board, in ascending order.
    pub fn all(size: usize) -> impl Iterator<Item = Self> {
        (0..size).flat_map(move |row| (0..size).map(move |column| Self::new(column, row)))
    }

    /// The square so many columns to the right and rows up, if it is on the board.
    #[inline]
    pub fn offset(self, (right, up): (i8, i8), size: usize) -> Option<Self> {
        let column = usize::from(self.column.wrapping_add_signed(right));
        let row = usize::from(self.row.wrapping_add_signed(up));
        (column < size && row < size).then(|| Self::new(column, row))
    }

    /// Reads a lower-case name, if it is on the board.
    pub fn parse(text: &str, size: usize) -> Option<Self> {
        let [letter @ b'a'..=b'z', b'1'..=b'9', ..] = *text.as_bytes() else { return None };
        let column = usize::from(letter - b'a');
        let row = text[1..].parse::<usize>().ok()? - 1;
        (column < size && row < size).then(|| Self::new(column, row))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", column_letter(self.column.into()), self.row + 1)
    }
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A way to step, or a side of a cell. North is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, TS)]
#[ts(export)]
pub enum Direction {
    #[serde(rename = "n")]
    North,
    #[serde(rename = "e")]
    East,
    #[serde(rename = "s")]
    South,
    #[serde(rename = "w")]
    West,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// One step, as columns to the right and rows up.
    #[inline]
    pub const fn offset(self) -> (i8, i8) {
        [(0, 1), (1, 0), (0, -1), (-1, 0)][self as usize]
    }

    #[inline]
    #[must_use]
    pub(crate) const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}

pub(crate) fn column_letter(column: usize) -> char {
    char::from(b'a' + column as u8)
}

/// A board as text, one mark a square, with its coordinates.
pub(crate) fn diagram(size: usize, mark: impl Fn(Square) -> char) -> String {
    let line = |label: String, mark: &dyn Fn(usize) -> char| {
        let marks: String = (0..size).flat_map(|column| [' ', mark(column)]).collect();
        format!("{label:>2}{marks}\n")
    };
    let row = |row: usize| line((row + 1).to_string(), &|column| mark(Square::new(column, row)));
    (0..size).rev().map(row).chain([line(String::new(), &column_letter)]).collect()
}
