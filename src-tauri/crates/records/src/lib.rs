//! A game's history as a tree, and one module for each format that it is read from or written to.

mod record;
mod time_control;
mod tree;

pub use record::Record;
pub use time_control::TimeControl;
pub use tree::{Node, NodeId, Tree};
