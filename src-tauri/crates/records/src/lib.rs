//! A game's history as a tree, and one module for each format that it is read from or written to.
//!
//! ```
//! use parlour_records::{Format, read, write};
//!
//! let readings = read(b"[Game \"fire-and-ice\"] d4-d1 {bold} 1-0", None)?;
//! let text = write(&readings[0].record, Format::Text)?;
//! assert!(text.ends_with("[Termination \"resign\"]\n\n1. D4-D1 {bold} 1-0\n"));
//! # Ok::<(), parlour_games::Problem>(())
//! ```

mod draft;
mod encoding;
mod ending;
mod file_name;
mod format;
mod from_top;
mod json;
mod limits;
mod nine_chess;
mod psq;
mod reading;
mod record;
mod replay;
mod rule_sets;
mod scanner;
mod sgf;
mod text;
mod time_control;
mod tree;

pub use file_name::file_stem;
pub use format::{Format, write};
pub use json::read_json;
pub use limits::{MAX_BYTES, MAX_DEPTH, MAX_GAMES, MAX_STEPS};
pub use reading::{Reading, candidates, read, read_moves};
pub use record::Record;
pub use time_control::TimeControl;
pub use tree::{Node, NodeId, Tree};
