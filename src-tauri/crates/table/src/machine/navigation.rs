//! Moving the cursor: undo, redo and jumps.

use parlour_games::{Event, Problem};
use parlour_records::NodeId;

use super::Machine;
use super::coach::HintState;
use super::cursor::Cursor;
use super::messages::Now;

impl Machine {
    /// Goes back to the last decision of a person with take-backs, or one step when only computers
    /// play. From where an unfinished game stands, that takes the steps back. Elsewhere it only looks.
    pub(super) fn undo(&mut self, now: &Now) -> Result<(), Problem> {
        let depth = (0..self.cursor.depth).rfind(|&depth| self.is_stop(depth)).unwrap_or(0);
        let node = self.cursor.node_at(depth);
        if self.may_change_played_line() && self.cursor.node == self.game.end() {
            let first = self.cursor.line[..self.cursor.depth].get(depth);
            self.expect_take_backs(first.filter(|it| !self.is_event(it.node)).map(|it| it.mover))?;
            self.game.end_at(node, now)?;
        }
        self.go_to(node, now)
    }

    /// Goes on to a person's next decision, and brings back the undone steps on the way. At the
    /// end of the line, their game resumes.
    pub(super) fn redo(&mut self, now: &Now) -> Result<(), Problem> {
        let last = self.cursor.line.len();
        let depth = (self.cursor.depth + 1..last).find(|&it| self.is_stop(it)).unwrap_or(last);
        let node = self.cursor.node_at(depth);
        if self.may_change_played_line() && self.game.is_undone(node) {
            self.game.end_at(node, now)?;
        }
        self.go_to(node, now)?;
        if self.may_change_played_line() && depth == last && self.has_human() {
            self.resume(now)?;
        }
        Ok(())
    }

    /// Shows any node. The game pauses, and a variation opens analysis.
    pub(super) fn go_to(&mut self, node: NodeId, now: &Now) -> Result<(), Problem> {
        self.game.tree().get(node).ok_or_else(|| Problem::new("table.no-such-move"))?;
        if self.game.is_variation(node) {
            self.begin_analysis();
        }
        self.pause();
        // Staying on the line lets redo retrace a variation.
        let stays = self.cursor.is_on_line(node);
        let line_end = if stays { self.cursor.line_end() } else { self.game.line_end(node) };
        self.move_cursor(node, line_end, now)
    }

    /// Moves the cursor onto the line that the tree takes from a node. The caller sees to the mode.
    pub(super) fn jump(&mut self, node: NodeId, now: &Now) -> Result<(), Problem> {
        self.move_cursor(node, self.game.line_end(node), now)
    }

    /// Only a review outlasts the position.
    fn move_cursor(&mut self, node: NodeId, line_end: NodeId, now: &Now) -> Result<(), Problem> {
        self.cursor = Cursor::new(self.game.record(), node, line_end)?;
        (self.hint, self.last_search, self.arrived_at) = (HintState::Unasked, None, now.instant);
        self.end_retry();
        self.drop_search_of_position();
        Ok(())
    }

    fn may_change_played_line(&self) -> bool {
        self.mode.analysis().is_none() && !self.game.is_over()
    }

    /// Whether undo and redo halt before the step at this depth.
    fn is_stop(&self, depth: usize) -> bool {
        let ply = self.cursor.line[depth];
        let is_final =
            self.may_change_played_line() && self.expect_take_backs(Some(ply.mover)).is_err();
        let is_persons = (self.is_human(ply.mover) && !is_final)
            || !self.has_human()
            || self.person_plays_every_seat();
        self.is_event(ply.node) || (!ply.forced_pass && is_persons)
    }

    fn person_plays_every_seat(&self) -> bool {
        self.mode.analysis().is_some_and(|state| state.answer_at.is_none())
    }

    pub(super) fn is_event(&self, node: NodeId) -> bool {
        Event::parse(self.game.tree()[node].step()).is_some()
    }

    fn has_human(&self) -> bool {
        self.game.players().iter().any(|player| player.is_human())
    }
}
