//! Why an action is illegal.

use super::{Action, Cell, Edges, WallGo};
use crate::Direction;

impl WallGo {
    pub(super) fn refusal(&self, action: Action) -> Option<&'static str> {
        if self.left.contains(self.mover()) {
            return (action != Action::Pass).then_some("wall-go.has-left");
        }
        match action {
            Action::Pass => (self.is_placing() || self.can_move()).then_some("game.cannot-pass"),
            Action::Place(_) if !self.is_placing() => Some("wall-go.all-placed"),
            Action::Place(cell) => {
                (self.occupied() & cell.bit() != 0).then_some("wall-go.occupied")
            }
            _ if self.is_placing() => Some("wall-go.still-placing"),
            Action::Move { from: cell, .. } | Action::Break { cell, .. }
                if self.stones[self.mover()] & cell.bit() == 0 =>
            {
                Some("wall-go.not-yours")
            }
            Action::Move { from, to, side } => self.move_refusal(from, to, side),
            Action::Break { cell, side } => self.break_refusal(cell, side),
        }
    }

    fn move_refusal(&self, from: Cell, to: Cell, side: Direction) -> Option<&'static str> {
        let near = from.bit() | Edges::ALL.step(from.bit());
        if (near | Edges::ALL.step(near)) & to.bit() == 0 {
            Some("wall-go.too-far")
        } else if to != from && self.occupied() & to.bit() != 0 {
            Some("wall-go.occupied")
        } else if self.destinations(from) & to.bit() == 0 {
            Some("wall-go.blocked")
        } else if to.across(side) == 0 {
            Some("wall-go.build-on-rim")
        } else {
            (self.open.on(side) & to.bit() == 0).then_some("wall-go.wall-there")
        }
    }

    fn break_refusal(&self, cell: Cell, side: Direction) -> Option<&'static str> {
        if !self.has_breaks() {
            Some("wall-go.no-breaks")
        } else if !self.can_break(self.mover()) {
            Some("wall-go.break-used")
        } else if cell.across(side) == 0 {
            Some("wall-go.break-rim")
        } else {
            (self.open.on(side) & cell.bit() != 0).then_some("wall-go.no-wall")
        }
    }
}
