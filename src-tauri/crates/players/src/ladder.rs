//! Each game's twenty opponents. `parlour-train calibrate` writes their files, in `ladders/`.

use std::collections::HashMap;
use std::sync::LazyLock;

use include_dir::{Dir, File, include_dir};
use parlour_search::{Request, Strength, full_budget};
use serde::{Deserialize, Serialize};

/// Rungs are numbered from 1.
pub const RUNGS: u8 = 20;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/ladders");

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ladder {
    /// The arguments of the calibration that it came from.
    pub calibration: String,
    pub rungs: [Rung; RUNGS as usize],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rung {
    pub strength: Strength,
    /// Differences are Elo. The scale is Parlour's own, and each game has one.
    pub rating: i32,
}

impl Ladder {
    /// None for a game that has not been calibrated.
    pub fn of(game_id: &str) -> Option<&'static Self> {
        static LADDERS: LazyLock<HashMap<&str, Ladder>> = LazyLock::new(|| {
            let read = |file: &'static File| {
                let ladder = serde_json::from_slice(file.contents()).ok()?;
                Some((file.path().file_stem()?.to_str()?, ladder))
            };
            FILES.files().filter_map(read).collect()
        });
        LADDERS.get(game_id)
    }

    pub fn rung(&self, number: u8) -> Option<Rung> {
        self.rungs.get(usize::from(number).checked_sub(1)?).copied()
    }

    /// The number of the rung whose rating is nearest.
    pub fn nearest(&self, rating: f64) -> u8 {
        let distance = |rung: &Rung| (f64::from(rung.rating) - rating).abs() as u32;
        (1..).zip(&self.rungs).min_by_key(|(_, rung)| distance(rung)).map_or(1, |(it, _)| it)
    }

    /// The rating of any strength, by the rungs on each side of it.
    pub fn rating_of(&self, strength: Strength) -> f64 {
        let points = self.rungs.map(|rung| (rung.strength.into(), rung.rating.into()));
        interpolate(&points, strength.into())
    }
}

/// A strength with a budget of iterations, so that it is the same opponent on every device.
pub fn request(game_id: &str, strength: Strength) -> Request {
    let iterations = full_budget(game_id).filter(|_| strength == Strength::FULL);
    Request { fine_strength: Some(strength), iterations, ..Request::default() }
}

/// The height at `x` of the line through `points`, which is level beyond them. Their `x` must rise.
pub fn interpolate(points: &[(f64, f64)], x: f64) -> f64 {
    let (before, after) = points.split_at(points.partition_point(|point| point.0 <= x));
    match (before.last(), after.first()) {
        (Some(&(x0, y0)), Some(&(x1, y1))) => y0 + (y1 - y0) * (x - x0) / (x1 - x0),
        (one, other) => one.or(other).map_or(0.0, |point| point.1),
    }
}
