use parlour_games::morris::{Action, Morris, Point};
use parlour_games::{Contest, Game};

use super::bitboards::Bitboards;
use crate::knowledge::mover;
use crate::motive::{Explain, Motive};
use crate::warning::Warning;

impl Explain for Morris {
    fn motive(before: &Contest<Self>, action: Action, after: &Self) -> Option<Motive> {
        // Once the game is over, nothing is threatened or stopped.
        after.status().mover()?;
        let (me, is_capture) = (mover(before), matches!(action, Action::Capture(_)));
        let [old, new] = [before.game(), after].map(Bitboards::new);
        let stopped = (old.threats(1 - me) & !new.threats(1 - me)).count_ones();
        let made = (new.threats(me) & !old.threats(me)).count_ones();
        Motive::first([
            ("morris.motive.disarms", if is_capture { stopped } else { 0 }),
            ("morris.motive.mill", (!is_capture && after.mid_turn()).into()),
            ("morris.motive.fork", (made > 1).into()),
            ("morris.motive.blocks", stopped),
            ("morris.motive.threat", made),
        ])
    }

    fn warning(contest: &Contest<Self>) -> Option<Warning> {
        let threats = Bitboards::new(contest.game()).threats(1 - mover(contest));
        Warning::at("morris.warning.mill", Point::each(threats))
    }
}
