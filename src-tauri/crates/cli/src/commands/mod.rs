//! One module a command. `match` and `gomocup` are larger, and stand beside this folder.

pub(crate) mod bench;
pub(crate) mod best;
pub(crate) mod convert;
pub(crate) mod engine;
pub(crate) mod games;
pub(crate) mod perft;
pub(crate) mod play;
pub(crate) mod review;
pub(crate) mod serve;
pub(crate) mod show;
