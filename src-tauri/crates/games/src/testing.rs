//! Shorthand for the games' own tests.

use crate::{Game, Seat};

pub(crate) fn start<G: Game>(spec: &str) -> G {
    G::new(&spec.parse().unwrap())
}

/// Plays the actions in turn, and stops with the code of the first that is refused.
pub(crate) fn play<G: Game>(game: &mut G, actions: &str) -> Result<(), &'static str> {
    for text in actions.to_ascii_lowercase().split_whitespace() {
        assert!(game.status().mover().is_some(), "the game is over before {text}");
        let action = game.parse(text).ok_or("game.not-an-action")?;
        game.check(action).map_err(|problem| problem.code())?;
        game.play_unchecked(action);
    }
    Ok(())
}

pub(crate) fn after<G: Game>(spec: &str, actions: &str) -> G {
    let mut game = start(spec);
    play(&mut game, actions).unwrap();
    game
}

pub(crate) fn legal<G: Game>(game: &G) -> Vec<String> {
    let mut actions = Vec::new();
    game.actions(&mut actions);
    let mut names: Vec<_> = actions.into_iter().map(|action| game.notate(action)).collect();
    names.sort();
    names
}

/// The winner, if there is one, and the reason, once the game is over.
pub(crate) fn ending<G: Game>(game: &G) -> Option<(Option<Seat>, &'static str)> {
    game.status().outcome().map(|outcome| (outcome.winner(), outcome.reason))
}

pub(crate) fn view<G: Game>(game: &G) -> serde_json::Value {
    serde_json::to_value(game.view()).unwrap()
}
