//! The checker that every game must pass, under every choice of its options.

use std::collections::BTreeSet;
use std::num::NonZeroU32;

use parlour_games::{Event, GameSpec, OptionValues, PASS, Position, Status, games};
use rand::prelude::*;

const GAMES_A_SPEC: u64 = 3;
/// Far more than any game lasts under its default draw rules.
const LONGEST_GAME: usize = 3000;

/// Each game with every combination of its listed values, and each range at its default and ends.
/// A 0 is left out: it turns a draw rule off, and then a game need not end.
fn specs() -> Vec<GameSpec> {
    let mut all = Vec::new();
    for info in games() {
        let default: GameSpec = info.id.parse().unwrap();
        let mut combinations = vec![default.clone()];
        for option in info.options {
            let set = |spec: &GameSpec, value: &str| spec.clone().with(option.name, value).unwrap();
            match option.values {
                OptionValues::OneOf(words) => {
                    let each = |spec| words.iter().map(move |word| set(spec, word));
                    combinations = combinations.iter().flat_map(each).collect();
                }
                OptionValues::Range { min, max } => {
                    all.extend([min.max(1), max].map(|end| set(&default, &end.to_string())));
                }
            }
        }
        all.extend(combinations);
    }
    all
}

/// Plays at random to the end, showing `visit` each position before its action.
fn play_out(position: &mut Position, rng: &mut StdRng, mut visit: impl FnMut(&Position)) {
    for _ in 0..LONGEST_GAME {
        let legal = position.legal();
        assert_eq!(legal.is_empty(), position.status().mover().is_none(), "{position:?}");
        let Some(action) = legal.choose(rng) else { return };
        visit(position);
        position.play(action).unwrap();
    }
    panic!("the game does not end: {position:?}");
}

fn for_each_game(mut check: impl FnMut(&GameSpec, &mut StdRng)) {
    for spec in specs() {
        (0..GAMES_A_SPEC).for_each(|seed| check(&spec, &mut StdRng::seed_from_u64(seed)));
    }
}

#[test]
fn specs_round_trip_in_any_case() {
    for spec in specs() {
        assert_eq!(spec.to_string().to_uppercase().parse(), Ok(spec));
    }
}

#[test]
fn legal_actions_round_trip_and_all_others_are_refused() {
    for_each_game(|spec, rng| {
        let mut positions = Vec::new();
        let mut end = Position::new(spec);
        play_out(&mut end, rng, |position| positions.push(position.clone()));
        let mut known: BTreeSet<String> = positions.iter().flat_map(Position::legal).collect();
        known.insert(PASS.to_owned());
        positions.push(end);

        for position in positions.iter().rev().step_by(positions.len() / 20 + 1) {
            let legal: BTreeSet<String> = position.legal().into_iter().collect();
            assert_eq!(legal.len(), position.legal().len(), "an action repeats: {position:?}");
            assert_eq!(position.must_pass(), position.legal() == [PASS]);
            for action in &legal {
                assert_eq!(position.clone().play(&action.to_uppercase()).as_ref(), Ok(action));
            }
            let mut untouched = position.clone();
            for action in known.difference(&legal) {
                assert!(untouched.play(action).is_err(), "{action} was taken in {position:?}");
            }
            assert_eq!(untouched.view(), position.view());
            assert_eq!(untouched.diagram(), position.diagram());
        }
    });
}

#[test]
fn mangled_actions_are_refused_or_legal() {
    let scraps = ["", "0", "9", "99999999999999999999", "z", "x", "-", ":", "é", "冰", " ", "+"];
    for_each_game(|spec, rng| {
        let mut mangler = StdRng::from_rng(rng);
        play_out(&mut Position::new(spec), rng, |position| {
            let legal = position.legal();
            let mut text = legal.choose(&mut mangler).unwrap().clone();
            let at = mangler.random_range(0..text.len());
            let cut = mangler.random_range(0..2);
            text.replace_range(at..at + cut, scraps.choose(&mut mangler).unwrap());
            if let Ok(action) = position.clone().play(&text) {
                assert!(legal.contains(&action), "{text} was taken in {position:?}");
            }
        });
    });
}

#[test]
fn the_move_limit_counts_whole_turns() {
    for_each_game(|spec, rng| {
        let limit = rng.random_range(1..60);
        let mut position = Position::with_limit(spec, NonZeroU32::new(limit));
        play_out(&mut position, rng, |position| assert!(position.turns() < limit));
        let outcome = position.status().outcome().unwrap();
        assert!(!outcome.leaders.is_empty());
        if outcome.reason == "reason.limit" {
            assert_eq!(position.turns(), limit);
            assert!(!position.mid_turn());
        }
    });
}

#[test]
fn a_seat_that_leaves_only_passes_and_never_wins() {
    for_each_game(|spec, rng| {
        let mut positions = Vec::new();
        play_out(&mut Position::new(spec), rng, |position| positions.push(position.clone()));
        let mut position = positions.choose(rng).unwrap().clone();
        let leaver = rng.random_range(0..position.seats());
        let resignation = Event::Resign(leaver).to_string();
        position.play(&resignation).unwrap();
        assert!(position.play(&resignation).is_err());
        play_out(&mut position, rng, |position| {
            assert!(position.status() != Status::ToMove(leaver) || position.must_pass());
        });
        let leaders = position.status().outcome().unwrap().leaders;
        assert!(!leaders.is_empty() && !leaders.contains(leaver), "{position:?}");
    });
}
