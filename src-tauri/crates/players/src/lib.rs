//! Whatever can be asked for a move. Each is a [`Bot`]: Parlour's engine, a [`Baseline`], or an
//! outside program that speaks the [`line`] protocol or [`gomocup`]'s.

mod bot;
mod built_in;
pub mod gomocup;
pub mod line;
mod pipe;
mod process;

pub use bot::{Bot, Turn, legal_action, think};
pub use built_in::{Baseline, Preset};
pub use pipe::{io_cause, read_line};
pub use process::exit;
