use parlour_games::Contest;
use parlour_games::wall_go::{Action, WallGo};

use crate::knowledge::mover;
use crate::motive::{Explain, Motive};

impl Explain for WallGo {
    fn motive(before: &Contest<Self>, _: Action, after: &Self) -> Option<Motive> {
        let (game, me) = (before.game(), mover(before));
        // There is no race for cells until everyone has a stone.
        if game.playing().iter().any(|seat| game.stones(seat) == 0) {
            return None;
        }
        let gain = |[old, new]: [u64; 2]| new.count_ones().saturating_sub(old.count_ones());
        Motive::first([
            ("wall-go.motive.seals", gain([game, after].map(|it| it.territory(me)))),
            ("wall-go.motive.reaches", gain([game, after].map(|it| it.projection()[me]))),
        ])
    }
}
