//! Where somebody is looking, and the line that runs through there.

use parlour_games::{Position, Problem, Seat};
use parlour_records::{NodeId, Record, Tree};

pub(super) struct Cursor {
    pub node: NodeId,
    pub position: Position,
    /// From its first step to its last.
    pub line: Vec<Ply>,
    /// How many steps of the line lead to the cursor.
    pub depth: usize,
    /// How many steps of the line are the played line's.
    pub played: usize,
    /// Who is to move after the line's last step.
    pub last_mover: Option<Seat>,
}

/// A step of the line, with what only a replay can tell about it.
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

impl Cursor {
    /// `node` lies on the way to `line_end`.
    pub(super) fn new(record: &Record, node: NodeId, line_end: NodeId) -> Result<Self, Problem> {
        let mut position = record.start();
        let (mut line, mut at_node) = (Vec::new(), (position.clone(), 0));
        for id in record.tree.path(line_end) {
            line.push(Ply {
                node: id,
                mover: position.status().mover().unwrap_or_default(),
                round: position.round(),
                forced_pass: position.must_pass(),
                mid_turn: position.mid_turn(),
            });
            position.play(record.tree[id].step())?;
            if id == node {
                at_node = (position.clone(), line.len());
            }
        }
        let played_line = record.tree.continuation(Tree::ROOT);
        let played = played_line.zip(&line).take_while(|(node, ply)| *node == ply.node).count();
        let last_mover = position.status().mover();
        Ok(Self { node, position: at_node.0, line, depth: at_node.1, played, last_mover })
    }

    pub(super) fn mover(&self) -> Option<Seat> {
        self.position.status().mover()
    }

    /// The node reached after `depth` steps of the line.
    pub(super) fn node_at(&self, depth: usize) -> NodeId {
        depth.checked_sub(1).map_or(Tree::ROOT, |index| self.line[index].node)
    }

    pub(super) fn line_end(&self) -> NodeId {
        self.node_at(self.line.len())
    }

    pub(super) fn is_on_line(&self, node: NodeId) -> bool {
        node == Tree::ROOT || self.line.iter().any(|ply| ply.node == node)
    }

    /// Refuses what was asked while the cursor was elsewhere.
    pub(super) fn expect_at(&self, node: NodeId) -> Result<(), Problem> {
        if node == self.node { Ok(()) } else { Err(Problem::new("table.stale")) }
    }
}
