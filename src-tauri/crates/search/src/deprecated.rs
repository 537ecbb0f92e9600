//! Names from earlier releases.

#![allow(deprecated)]

use parlour_games::Problem;

use crate::fit::{GenerationReport, Plan, run};

#[deprecated(note = "use `GenerationReport`")]
pub struct Generation<'a> {
    pub number: u32,
    pub weights: &'a [f32],
    pub surprise: [f32; 2],
}

#[deprecated(note = "use `run`")]
pub fn fit(plan: &Plan, report: &mut dyn FnMut(Generation)) -> Result<(), Problem> {
    run(plan, &mut |GenerationReport { number, weights, loss }| {
        report(Generation { number, weights, surprise: loss });
    })
}
