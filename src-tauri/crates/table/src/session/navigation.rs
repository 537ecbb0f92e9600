//! Moving the cursor: undo, redo and jumps.

use std::time::Instant;

use parlour_games::{Event, Position, Problem, Seat};
use parlour_records::{NodeId, Tree};

use super::Session;
use crate::clock::Clock;

/// A step of the current line, with what only a replay can tell about it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ply {
    pub node: NodeId,
    /// Who was to move.
    pub mover: Seat,
    pub round: u32,
    pub forced_pass: bool,
    /// Whether the mover had already acted in this turn.
    pub mid_turn: bool,
}

impl Ply {
    fn new(node: NodeId, before: &Position) -> Self {
        Self {
            node,
            mover: before.status().mover().unwrap_or_default(),
            round: before.round(),
            forced_pass: before.must_pass(),
            mid_turn: before.mid_turn(),
        }
    }
}

impl Session {
    /// Goes back to a person's last decision, or one step when only computers play.
    pub(crate) fn undo(&mut self, now: Instant) -> Result<(), Problem> {
        let depth = (0..self.depth).rfind(|&depth| self.is_stop(depth)).unwrap_or(0);
        self.go_to(self.node_at(depth), now)
    }

    /// Goes on to a person's next decision. At the end of the line, their game resumes.
    pub(crate) fn redo(&mut self, now: Instant) -> Result<(), Problem> {
        let end = self.line.len();
        let depth = (self.depth + 1..end).find(|&depth| self.is_stop(depth)).unwrap_or(end);
        self.go_to(self.node_at(depth), now)?;
        self.set_paused(depth < end || !self.has_human(), now);
        Ok(())
    }

    /// Shows any node, and pauses there.
    pub(crate) fn go_to(&mut self, node: NodeId, now: Instant) -> Result<(), Problem> {
        self.game.record.tree.get(node).ok_or_else(|| Problem::new("table.no-such-move"))?;
        self.set_paused(true, now);
        self.opinions.fill(None);
        self.last_search = None;
        self.move_cursor(node)
    }

    /// Like [`Session::go_to`], but the line goes on from there as the tree does.
    pub(crate) fn jump(&mut self, node: NodeId, now: Instant) -> Result<(), Problem> {
        self.line.clear();
        self.go_to(node, now)
    }

    pub(super) fn move_cursor(&mut self, node: NodeId) -> Result<(), Problem> {
        let record = &self.game.record;
        let path = record.tree.path(node);
        self.position = record.position_at(node)?;
        self.depth = path.len();
        self.clock = record.time_control.map(|control| {
            let left_ms = match &self.game.table.clocks {
                Some(latest) if latest.node == node => &latest.left_ms,
                _ => record.tree[node].clocks(),
            };
            Clock::new(control, self.position.seats(), left_ms)
        });
        self.game.table.cursor = node;
        // Staying on the line lets redo retrace a variation.
        if self.line.is_empty() || self.depth > self.line.len() || self.node_at(self.depth) != node
        {
            let nodes = path.into_iter().chain(record.tree.continuation(node));
            self.line = replay(&record.tree, record.start(), nodes)?;
        }
        Ok(())
    }

    /// Brings the line up to date after a step from `before` to the cursor.
    pub(super) fn extend_line(&mut self, before: &Position) -> Result<(), Problem> {
        let (tree, cursor) = (&self.game.record.tree, self.cursor());
        let rest = replay(tree, self.position.clone(), tree.continuation(cursor))?;
        self.line.truncate(self.depth);
        self.line.push(Ply::new(cursor, before));
        self.line.extend(rest);
        self.depth += 1;
        Ok(())
    }

    /// The node reached after `depth` steps of the line.
    pub(super) fn node_at(&self, depth: usize) -> NodeId {
        depth.checked_sub(1).map_or(Tree::ROOT, |index| self.line[index].node)
    }

    /// Whether undo and redo halt before the step at this depth.
    fn is_stop(&self, depth: usize) -> bool {
        let ply = self.line[depth];
        let is_event = Event::parse(self.game.record.tree[ply.node].step()).is_some();
        let is_persons = self.is_human(ply.mover) || !self.has_human() || self.is_analysing();
        is_event || (!ply.forced_pass && is_persons)
    }

    fn has_human(&self) -> bool {
        self.game.table.players.iter().any(|player| player.is_human())
    }
}

fn replay(
    tree: &Tree,
    mut position: Position,
    nodes: impl Iterator<Item = NodeId>,
) -> Result<Vec<Ply>, Problem> {
    let play = |node| {
        let ply = Ply::new(node, &position);
        position.play(tree[node].step()).map(|_| ply)
    };
    nodes.map(play).collect()
}
