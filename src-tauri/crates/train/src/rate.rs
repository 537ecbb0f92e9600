//! `rate`: each strength plays the two below it, and one fit covers all the games.

use parlour_search::Strength;

use crate::arena::{Arena, Entrant, Outcome, parse_strength};
use crate::elo::{self, Pairing};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// From the lowest up
    #[arg(num_args = 2.., required = true, value_parser = parse_strength)]
    strengths: Vec<Strength>,
    /// How many games the highest plays. Lower ones are quicker, and play more
    #[arg(long, default_value = "200")]
    games: usize,
}

pub(crate) struct Rated {
    pub strength: Strength,
    /// In Elo, above the lowest.
    pub rating: f64,
    pub games: usize,
}

pub(crate) fn run(arena: &mut Arena, args: &Args) -> Outcome {
    print(&rate(arena, &args.strengths, |strength| args.games * cheapness(strength))?);
    Ok(())
}

/// `games` says how many a strength plays against those below it.
pub(crate) fn rate(
    arena: &mut Arena,
    strengths: &[Strength],
    games: impl Fn(Strength) -> usize,
) -> Outcome<Vec<Rated>> {
    let mut pairings = Vec::new();
    for (high, &strength) in strengths.iter().enumerate() {
        let all = games(strength);
        // A neighbour's games say the most about the step between the two.
        for (gap, games) in [(1, all - all / 10 * 2), (2, all / 10 * 2)] {
            let Some(low) = high.checked_sub(gap).filter(|_| games > 0) else { continue };
            let points =
                arena.play_match([strength, strengths[low]].map(Entrant::Engine), games)?;
            eprintln!("{strength} against {}: {points} of {games}", strengths[low]);
            pairings.push(Pairing { players: [high, low], games, points });
        }
    }
    let rated = |(player, rating)| {
        let played = pairings.iter().filter(|it| it.players.contains(&player));
        Rated { strength: strengths[player], rating, games: played.map(|it| it.games).sum() }
    };
    Ok(elo::fit(&pairings, strengths.len()).into_iter().enumerate().map(rated).collect())
}

/// How many times as many games as the highest a strength can afford.
pub(crate) fn cheapness(strength: Strength) -> usize {
    match f64::from(strength) {
        ..7.0 => 4,
        ..8.5 => 2,
        _ => 1,
    }
}

pub(crate) fn print(rated: &[Rated]) {
    println!("strength   Elo  step  games");
    let mut below = 0.0;
    for Rated { strength, rating, games } in rated {
        println!("{:8.3} {rating:5.0} {:+5.0} {games:6}", f64::from(*strength), rating - below);
        below = *rating;
    }
}
