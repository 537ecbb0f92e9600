use parlour_games::vino::{Action, Cells, Vino};
use parlour_games::{Contest, Game, Seat};

use crate::knowledge::mover;
use crate::motive::{Explain, Motive};

impl Explain for Vino {
    fn motive(before: &Contest<Self>, _: Action, after: &Self) -> Option<Motive> {
        let (game, me) = (before.game(), mover(before));
        let (old, new) = (scores(game)?, scores(after)?);
        // The open board scores for whoever is alone on it, but nobody has enclosed it.
        let rise = |from: [u32; 2], to: [u32; 2]| {
            to[0].saturating_sub(from[0]).min(to[1].saturating_sub(from[1]))
        };
        let mut motives = [
            ("vino.motive.encloses", rise(old[me], new[me])),
            ("vino.motive.spoils", rise(new[1 - me], old[1 - me])),
        ];
        motives.sort_by_key(|&(_, cells)| std::cmp::Reverse(cells));
        Motive::first(motives)
    }
}

/// Each seat's score, with the open board and without it.
fn scores(game: &Vino) -> Option<[[u32; 2]; 2]> {
    let scores = game.scores()?;
    Some([0, 1].map(|seat| [scores[seat], scores[seat] - open_board(game, seat)]))
}

/// The size of a seat's region that covers over half of the board, or 0.
fn open_board(game: &Vino, seat: Seat) -> u32 {
    let land = game.board().territories()[seat];
    let mut sizes = land.iter().map(|cell| Cells::only(cell).flood(land).len());
    sizes.find(|&size| 2 * size > game.board().area().len()).unwrap_or(0)
}
