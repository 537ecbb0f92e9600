//! Which rules to try for a file that does not name them.

use parlour_games::{GameInfo, GameSpec, OptionValues, games};

use crate::draft::Draft;

/// Settles the rules of a list of moves that does not even name its game.
pub(crate) fn any_game(draft: &mut Draft, given: Option<&GameSpec>) {
    draft.assumed = given.is_none();
    draft.rule_sets =
        given.map_or_else(|| games().flat_map(every_choice).collect(), |game| vec![game.clone()]);
}

/// Every combination of a game's named options, the default first. Numbers keep their defaults.
fn every_choice(info: &GameInfo) -> Vec<GameSpec> {
    let mut specs: Vec<GameSpec> = info.id.parse().into_iter().collect();
    for option in info.options {
        let OptionValues::OneOf(words) = option.values else { continue };
        let others = words.iter().filter(|&&word| word != option.default);
        let changed =
            |word| specs.iter().flat_map(move |spec| spec.clone().with(option.name, word));
        let more: Vec<_> = others.copied().flat_map(changed).collect();
        specs.extend(more);
    }
    specs
}
