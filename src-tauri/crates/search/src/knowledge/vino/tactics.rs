//! Nothing is certain in Vino before the end, so every legal action is a candidate.

use parlour_games::Contest;
use parlour_games::vino::{Action, Kind, Piece, Vino};

use crate::knowledge::{Coverage, Scratch, Tactics, hash};

#[derive(Clone)]
pub(crate) struct VinoTactics;

impl Tactics<Vino> for VinoTactics {
    type Change = ();

    fn new(_: &Contest<Vino>, _: u8) -> Self {
        Self
    }

    #[inline]
    fn key(&self, game: &Vino) -> u64 {
        hash(game)
    }

    /// Goes shape by shape, so that the policy works each shape out only once.
    #[inline(always)]
    fn candidates(
        &self,
        contest: &Contest<Vino>,
        _: &mut Scratch<Action>,
        mut offer: impl FnMut(Action, bool),
    ) -> Coverage {
        let game = contest.game();
        for kind in Kind::ALL {
            for &orientation in kind.orientations() {
                for elbow in game.placements(kind, orientation).iter() {
                    offer(Action::Place(Piece { kind, orientation, elbow }), false);
                }
            }
        }
        for action in game.pushes().chain(game.may_end().then_some(Action::End)) {
            offer(action, false);
        }
        Coverage::Complete
    }
}
