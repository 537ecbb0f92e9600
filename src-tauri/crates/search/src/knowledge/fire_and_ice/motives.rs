use parlour_games::fire_and_ice::{Action, FireAndIce};
use parlour_games::{Contest, Game};

use super::tactics::winning_move;
use crate::knowledge::mover;
use crate::motive::{Explain, Motive};

impl Explain for FireAndIce {
    fn motive(before: &Contest<Self>, _: Action, after: &Self) -> Option<Motive> {
        let (game, me) = (before.game(), mover(before));
        let wins_after_a_pass = |mut game: Self, seat| {
            game.play_unchecked(Action::Pass);
            winning_move(&game, seat).is_some()
        };
        let is_safe = after.status().mover().is_some() && winning_move(after, 1 - me).is_none();
        let gains = after.islands(me).count_ones().saturating_sub(game.islands(me).count_ones());
        Motive::first([
            ("fire-and-ice.motive.defends", (is_safe && wins_after_a_pass(*game, 1 - me)).into()),
            ("fire-and-ice.motive.island", gains),
            ("fire-and-ice.motive.threat", (is_safe && wins_after_a_pass(*after, me)).into()),
        ])
    }
}
