use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use super::{DIRECTIONS, Gomoku};
use crate::{Seat, Square};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "gomoku/")]
pub struct GomokuView {
    size: usize,
    /// The owner of each occupied point.
    stones: BTreeMap<Square, Seat>,
    /// Each row that won, from end to end. One stone can complete several.
    winning_rows: Vec<Vec<Square>>,
}

pub(super) fn view(game: &Gomoku) -> GomokuView {
    let owned = |point| Some((point, game.stone(point)?));
    GomokuView {
        size: game.size(),
        stones: Square::all(game.size()).filter_map(owned).collect(),
        winning_rows: winning_rows(game).unwrap_or_default(),
    }
}

fn winning_rows(game: &Gomoku) -> Option<Vec<Vec<Square>>> {
    let decider = game.decider?;
    let winner = game.stone(decider)?;
    let run = |from, step| {
        let next = move |point: &Square| point.offset(step, game.size());
        std::iter::successors(Some(from), next).take_while(|&at| game.stone(at) == Some(winner))
    };
    (DIRECTIONS.into_iter().zip(game.lines(winner, decider)))
        .filter(|&(_, (stones, _))| game.fives(stones) != 0)
        .map(|((right, up), _)| {
            Some(run(run(decider, (-right, -up)).last()?, (right, up)).collect())
        })
        .collect()
}
