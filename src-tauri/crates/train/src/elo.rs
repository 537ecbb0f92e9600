//! One set of ratings from many matches, by Bradley and Terry's model.

/// Two players, counted from 0, and the first one's points.
pub(crate) struct Pairing {
    pub players: [usize; 2],
    pub games: usize,
    pub points: f64,
}

/// The likeliest ratings, with the first player at 0. Each pairing is given one more draw, so that
/// a clean sweep is finite.
pub(crate) fn fit(pairings: &[Pairing], players: usize) -> Vec<f64> {
    const PASSES: usize = 20_000;
    let mut odds = vec![1.0; players];
    for _ in 0..PASSES {
        // Zermelo's iteration: scale each player's odds by the points won over those expected.
        let (mut won, mut expected) = (vec![0.0; players], vec![0.0; players]);
        for &Pairing { players: [one, other], games, points } in pairings {
            let (games, points) = (games as f64 + 1.0, points + 0.5);
            for (player, points) in [(one, points), (other, games - points)] {
                won[player] += points;
                expected[player] += games * odds[player] / (odds[one] + odds[other]);
            }
        }
        for player in 0..players {
            odds[player] *= f64::sqrt(won[player] / expected[player]);
        }
    }
    odds.iter().map(|it| 400.0 * f64::log10(it / odds[0])).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ratings_behind_exact_results_are_found_again() {
        let truth: Vec<_> = (0..20).map(|rung| f64::from(rung * 200 - rung * rung * 3)).collect();
        let pairing = |players: [usize; 2]| {
            let score = 1.0 / (1.0 + 10_f64.powf((truth[players[1]] - truth[players[0]]) / 400.0));
            let games = 10_000 * (1 + players[0] % 4);
            Pairing { players, games, points: score * games as f64 }
        };
        let pairs = (1..20).map(|it| [it, it - 1]).chain((2..20).map(|it| [it, it - 2]));
        let fitted = fit(&pairs.map(pairing).collect::<Vec<_>>(), 20);
        assert!(fitted.iter().zip(&truth).all(|(a, b)| (a - b).abs() < 1.0), "{fitted:?}");
    }

    #[test]
    fn a_clean_sweep_is_finite() {
        let fitted = fit(&[Pairing { players: [1, 0], games: 9, points: 9.0 }], 2);
        assert_eq!(fitted[1].round(), (400.0 * 19_f64.log10()).round());
    }
}
