use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use super::{FireAndIce, LINES, Point};
use crate::{Game, Seat, bits};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "fire-and-ice/")]
pub struct FireAndIceView {
    /// The owner of each occupied point, by the point's name.
    pieces: BTreeMap<String, Seat>,
    /// Where each of the mover's pieces can go.
    targets: BTreeMap<String, Vec<String>>,
    /// Who controls each island, from A to G.
    islands: [Option<Control>; 7],
    /// The winner's line of islands.
    victory: Option<Control>,
}

#[derive(Serialize, TS)]
#[ts(export, export_to = "fire-and-ice/")]
struct Control {
    seat: Seat,
    /// The three places of a line that the seat holds, from 0.
    line: Vec<usize>,
}

/// Who holds a line, given each seat's places.
fn control(places: impl Fn(Seat) -> u8) -> Option<Control> {
    (0..2).find_map(|seat| {
        let line = LINES.into_iter().find(|&line| places(seat) & line == line)?;
        Some(Control { seat, line: bits(line.into()).collect() })
    })
}

pub(super) fn view(game: &FireAndIce) -> FireAndIceView {
    let names = |board| Point::each(board).map(|point| point.to_string());
    let movable = game.status().mover().map_or(0, |mover| game.pieces(mover));
    FireAndIceView {
        pieces: (0..2)
            .flat_map(|seat| names(game.pieces(seat)).map(move |at| (at, seat)))
            .collect(),
        targets: Point::each(movable)
            .map(|from| (from.to_string(), names(game.targets(from)).collect()))
            .collect(),
        islands: std::array::from_fn(|island| {
            control(|seat| (game.pieces(seat) >> (island * 8)) as u8)
        }),
        victory: control(|seat| game.islands(seat)),
    }
}

/// The column and row of each place in a triangle that is five wide and four high.
const LAYOUT: [(usize, usize); 7] = [(2, 0), (1, 1), (3, 1), (2, 2), (0, 3), (2, 3), (4, 3)];

/// An empty point shows its number, and a controlled island its owner's letter in brackets.
pub(super) fn diagram(game: &FireAndIce) -> String {
    const MARKS: [u8; 2] = [b'X', b'O'];
    let mut rows = [[b' '; 62]; 19];
    for (island, (column, row)) in LAYOUT.into_iter().enumerate() {
        let (left, top) = (column * 12, row * 5);
        rows[top][left] = b'A' + island as u8;
        if let Some(owner) = (0..2).find(|&seat| game.islands(seat) >> island & 1 != 0) {
            rows[top][left + 1..left + 4].copy_from_slice(&[b'[', MARKS[owner], b']']);
        }
        for (place, (x, y)) in LAYOUT.into_iter().enumerate() {
            let owner =
                (0..2).find(|&seat| game.pieces(seat) & Point::new(island, place).bit() != 0);
            rows[top + y][left + 2 + x * 2] = owner.map_or(b'1' + place as u8, |seat| MARKS[seat]);
        }
    }
    rows.map(|row| String::from_utf8_lossy(&row).trim_end().to_owned() + "\n").concat()
}
