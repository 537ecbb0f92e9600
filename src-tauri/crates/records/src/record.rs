use std::num::NonZeroU32;

use parlour_games::{GameSpec, Position, Problem};

use crate::{NodeId, TimeControl, Tree};

/// A game as it is written down.
///
/// It states no result: a resignation, a loss on time or an agreed draw is the last step of its
/// line, and any other ending follows from the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub game: GameSpec,
    /// One name a seat, empty where it is not known.
    pub players: Vec<String>,
    /// `2026.12.25`, or empty.
    pub date: String,
    pub time_control: Option<TimeControl>,
    pub move_limit: Option<NonZeroU32>,
    /// Tags that mean nothing to Parlour, kept in their order.
    pub tags: Vec<(String, String)>,
    pub tree: Tree,
}

impl Record {
    pub fn new(game: GameSpec) -> Self {
        Self {
            players: vec![String::new(); Position::new(&game).seats()],
            game,
            date: String::new(),
            time_control: None,
            move_limit: None,
            tags: Vec::new(),
            tree: Tree::default(),
        }
    }

    pub fn start(&self) -> Position {
        Position::with_limit(&self.game, self.move_limit)
    }

    /// Replays the steps that lead to a node.
    pub fn position_at(&self, id: NodeId) -> Result<Position, Problem> {
        let mut position = self.start();
        for id in self.tree.path(id) {
            position.play(self.tree[id].step())?;
        }
        Ok(position)
    }
}
