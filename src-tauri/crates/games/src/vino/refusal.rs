//! Why an action is illegal.

use super::{Action, Kind, Piece, Vino};
use crate::Square;

impl Vino {
    pub(super) fn refusal(&self, action: Action) -> Option<&'static str> {
        match action {
            Action::Place(piece) => self.placing_refusal(piece),
            Action::Push { from, to } => self.push_refusal(from, to),
            Action::End => (!self.may_end()).then_some("vino.cannot-end"),
        }
    }

    fn placing_refusal(&self, Piece { kind, orientation, elbow }: Piece) -> Option<&'static str> {
        let (board, mover) = (&self.board, self.mover());
        let fits = |room| kind.elbows(orientation, room).contains(elbow);
        if self.stock(mover, kind) == 0 {
            Some("vino.none-left")
        } else if kind < self.phase(mover) {
            Some("vino.phase-over")
        } else if !fits(board.area()) {
            Some("vino.off-board")
        } else if !fits(board.empty()) {
            Some("vino.occupied")
        } else {
            (!fits(board.room(mover, kind))).then_some("vino.touches-own")
        }
    }

    fn push_refusal(&self, from: Square, to: Square) -> Option<&'static str> {
        if self.phase(self.mover()) < Kind::Mino {
            Some("vino.too-early")
        } else if self.just_pushed {
            Some("vino.already-moved")
        } else if !self.board.minos(self.mover()).any(|mino| mino == from) {
            Some("vino.not-your-mino")
        } else if let Some(direction) = self.direction(from, to) {
            self.board.pushed(from, direction).is_none().then_some("vino.pushes-off")
        } else {
            Some("vino.one-step")
        }
    }
}
