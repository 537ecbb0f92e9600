//! The pieces of one round: where they fit, how they are pushed, and what they enclose.

use super::cells::{INDICES, index};
use super::{Cells, Kind, Piece};
use crate::{Direction, Seat, Square, bits};

/// Both players' stocks together.
pub(super) const MOST_PIECES: usize = 30;

/// A piece's id is its place in the order of placing. A set of pieces has a bit for each id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    area: Cells,
    covered: [Cells; 2],
    pieces: [Piece; MOST_PIECES],
    count: u8,
    /// The set of the second seat's pieces.
    second_seat: u32,
    /// The id of the piece on each covered cell. The other entries mean nothing.
    ids: [u8; INDICES],
    size: u8,
}

impl Board {
    pub(super) fn new(size: usize) -> Self {
        Self {
            area: Square::all(size).collect(),
            covered: [Cells::NONE; 2],
            pieces: Default::default(),
            count: 0,
            second_seat: 0,
            ids: [0; INDICES],
            size: size as u8,
        }
    }

    #[inline]
    pub fn size(&self) -> usize {
        self.size.into()
    }

    /// Every cell of the board.
    #[inline]
    pub fn area(&self) -> Cells {
        self.area
    }

    /// The cells under a seat's pieces.
    #[inline]
    pub fn covered(&self, seat: Seat) -> Cells {
        self.covered[seat]
    }

    #[inline]
    pub fn empty(&self) -> Cells {
        self.area - self.covered[0] - self.covered[1]
    }

    /// The cells that a seat's new piece of this kind may cover.
    #[inline]
    pub fn room(&self, seat: Seat, kind: Kind) -> Cells {
        match kind.keeps_its_distance() {
            true => self.empty() - self.covered[seat].grown_with_corners(),
            false => self.empty(),
        }
    }

    /// ◆ Each seat's territory: the empty regions that border on its pieces and on no others.
    #[inline]
    pub fn territories(&self) -> [Cells; 2] {
        let [first, second] = self.covered.map(|covered| covered.flood(self.empty()));
        [first - second, second - first]
    }

    /// Each piece with its owner, by id.
    #[inline]
    pub(super) fn pieces(&self) -> impl Iterator<Item = (Seat, Piece)> {
        (0..self.count.into()).map(|id| (self.owner(id), self.pieces[id]))
    }

    #[inline]
    pub(super) fn minos(&self, seat: Seat) -> impl Iterator<Item = Square> {
        let is_own_mino =
            move |&(owner, piece): &(Seat, Piece)| owner == seat && piece.kind == Kind::Mino;
        self.pieces().filter(is_own_mino).map(|(_, piece)| piece.elbow)
    }

    #[inline]
    pub(super) fn place(&mut self, seat: Seat, piece: Piece) {
        let id = usize::from(self.count);
        self.pieces[id] = piece;
        self.second_seat |= (seat as u32) << id;
        self.count += 1;
        self.lay(id);
    }

    /// ◆ The set of pieces that move when the one on `from` does, itself included: pieces of either
    /// colour move whole and push others in turn. `None` if one would leave the board.
    pub(super) fn pushed(&self, from: Square, direction: Direction) -> Option<u32> {
        let (mut pieces, mut cells) = (0, Cells::NONE);
        let mut struck = Cells::only(from);
        while let Some(square) = struck.iter().next() {
            let id = usize::from(self.ids[index(square)]);
            pieces |= 1 << id;
            cells |= self.pieces[id].cells();
            struck = (cells.shifted(direction) & self.area) - self.empty() - cells;
        }
        (cells - self.area.shifted(direction.opposite())).is_empty().then_some(pieces)
    }

    pub(super) fn push(&mut self, from: Square, direction: Direction) {
        let pushed = bits(self.pushed(from, direction).unwrap_or(0).into());
        for id in pushed.clone() {
            let (owner, size, piece) = (self.owner(id), self.size(), &mut self.pieces[id]);
            self.covered[owner] = self.covered[owner] - piece.cells();
            piece.elbow = piece.elbow.offset(direction.offset(), size).unwrap_or(piece.elbow);
        }
        pushed.for_each(|id| self.lay(id));
    }

    #[inline]
    fn owner(&self, id: usize) -> Seat {
        (self.second_seat >> id & 1) as Seat
    }

    #[inline]
    fn lay(&mut self, id: usize) {
        let cells = self.pieces[id].cells();
        self.covered[self.owner(id)] |= cells;
        cells.iter().for_each(|square| self.ids[index(square)] = id as u8);
    }
}
