//! Computer players for any [`parlour_games::Game`].

mod request;

pub use request::{Algorithm, Level, Progress, Report, Request};
