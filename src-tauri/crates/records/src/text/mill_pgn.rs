//! The PGN that Sanmill and PlayOK write for Morris.

use parlour_games::{GameSpec, Problem};

use super::tags::{Tag, find};
use crate::draft::Draft;
use crate::rule_sets::{self, Stated};
use crate::scanner::{at_line, plain};

/// PlayOK's points, from 1.
const READING_ORDER: [&str; 24] = [
    "a7", "d7", "g7", "b6", "d6", "f6", "c5", "d5", "e5", "a4", "b4", "c4", //
    "e4", "f4", "g4", "c3", "d3", "e3", "b2", "d2", "f2", "a1", "d1", "g1",
];
/// PlayOK's number for Nine Men's Morris.
const PLAYOK_MORRIS: &str = "70";

pub(super) fn is_playok(tags: &[Tag]) -> bool {
    find(tags, "game").is_none()
        && find(tags, "site").is_some_and(|tag| plain(&tag.value).contains("playok"))
}

/// Whether tags without a `Game` are those of one of these programs.
pub(super) fn is_meant(tags: &[Tag]) -> bool {
    is_playok(tags) || ["variant", "white", "black"].iter().any(|key| find(tags, key).is_some())
}

/// Settles the rules and the players, and takes the tags that named them.
pub(super) fn apply(
    tags: &mut Vec<Tag>,
    draft: &mut Draft,
    given: Option<&GameSpec>,
) -> Result<(), Problem> {
    let stated = if is_playok(tags) {
        check_game_type(tags)?;
        name_points(draft);
        Stated::Exactly("nine-mens")
    } else {
        find(tags, "variant").map_or(Ok(Stated::Likely("nine-mens")), variant)?
    };
    for (seat, key) in ["white", "black"].into_iter().enumerate() {
        if let Some(tag) = find(tags, key).filter(|tag| tag.value != "?") {
            draft.set_player(seat, tag.value.clone());
        }
    }
    tags.retain(|tag| !matches!(&*tag.key, "white" | "black" | "variant"));
    rule_sets::morris(draft, stated, given)
}

fn variant(tag: &Tag) -> Result<Stated, Problem> {
    match &*plain(&tag.value).replace(|c: char| !c.is_alphanumeric(), "") {
        "" => Ok(Stated::Likely("nine-mens")),
        "ninemensmorris" => Ok(Stated::Exactly("nine-mens")),
        "chengsanqi" => Ok(Stated::Exactly("cheng-san")),
        "dasanqi" => Ok(Stated::Exactly("da-san")),
        _ => Err(at_line(tag.line, rule_sets::unplayed(&tag.value))),
    }
}

fn check_game_type(tags: &[Tag]) -> Result<(), Problem> {
    match find(tags, "gametype") {
        Some(tag) if plain(&tag.value).split(',').next() != Some(PLAYOK_MORRIS) => {
            Err(at_line(tag.line, rule_sets::unplayed(&format!("PlayOK {}", tag.value))))
        }
        _ => Ok(()),
    }
}

/// Turns `10-1x23` into `a4-a7xd1`. A number that is no point stays, to be refused as it was written.
fn name_points(draft: &mut Draft) {
    let name = |part: &str| {
        let (number, mark) = part.split_at(part.trim_end_matches(['-', 'x']).len());
        let index = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        [index.and_then(|index| READING_ORDER.get(index)).unwrap_or(&number), mark].concat()
    };
    for id in 1..draft.words.nodes().len() {
        let named = draft.words[id].step().split_inclusive(['-', 'x']).map(name).collect();
        draft.words.set_step(id, named);
    }
}
