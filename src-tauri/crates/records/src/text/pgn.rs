//! The PGN of other programs: Sanmill's for Morris, and PlayOK's for Morris and Gomoku.

use parlour_games::{GameSpec, Problem, Seats};

use super::tags::{Tag, find};
use crate::draft::Draft;
use crate::from_top;
use crate::record::WHITE_FIRST;
use crate::rule_sets::{self, StatedRules};
use crate::scanner::{at_line, plain};

/// PlayOK's points, from 1.
const READING_ORDER: [&str; 24] = [
    "a7", "d7", "g7", "b6", "d6", "f6", "c5", "d5", "e5", "a4", "b4", "c4", //
    "e4", "f4", "g4", "c3", "d3", "e3", "b2", "d2", "f2", "a1", "d1", "g1",
];
/// PlayOK's numbers for its games.
const PLAYOK_MORRIS: &str = "70";
const PLAYOK_GOMOKU: &str = "61";

fn is_playok(tags: &[Tag]) -> bool {
    find(tags, "game").is_none()
        && find(tags, "site").is_some_and(|tag| plain(&tag.value).contains("playok"))
}

/// PlayOK's number for the game, and what follows it.
fn game_type(tags: &[Tag]) -> (String, String) {
    let value = find(tags, "gametype").map_or(PLAYOK_MORRIS.into(), |tag| plain(&tag.value));
    let mut fields = value.split(',').map(|field| field.trim().to_owned());
    (fields.next().unwrap_or_default(), fields.next().unwrap_or_default())
}

pub(super) fn numbers_are_points(tags: &[Tag]) -> bool {
    is_playok(tags) && game_type(tags).0 == PLAYOK_MORRIS
}

/// Whether tags without a `Game` are those of one of these programs.
pub(super) fn is_meant(tags: &[Tag]) -> bool {
    is_playok(tags) || ["variant", "white", "black"].iter().any(|key| find(tags, key).is_some())
}

/// Settles the rules and the players, and takes the tags that named them. The result must be known.
pub(super) fn apply(
    tags: &mut Vec<Tag>,
    draft: &mut Draft,
    given: Option<&GameSpec>,
) -> Result<(), Problem> {
    let line = find(tags, "gametype").map_or(0, |tag| tag.line);
    let stated = match game_type(tags) {
        _ if !is_playok(tags) => match find(tags, "variant") {
            Some(tag) => variant(tag)?,
            None if may_be_morris(draft, given)? => UNNAMED,
            None => {
                take_players(["black", "white"], tags, draft);
                return rule_sets::any_game(draft, given);
            }
        },
        (game, _) if game == PLAYOK_MORRIS => {
            name_points(draft);
            StatedRules::Exactly("nine-mens")
        }
        (game, size) if game == PLAYOK_GOMOKU => {
            let size = match &*size {
                "" | "0" => rule_sets::USUAL_GOMOKU_SIZE,
                size => from_top::side(size, 'x').map_err(|problem| at_line(line, problem))?,
            };
            if take_choice_of_colour(draft) {
                swap_sides(tags, draft);
            }
            take_players(["black", "white"], tags, draft);
            return rule_sets::gomoku(draft, size, StatedRules::Likely("exact"), given);
        }
        (game, _) => return Err(at_line(line, rule_sets::unplayed(&format!("PlayOK {game}")))),
    };
    take_players(["white", "black"], tags, draft);
    tags.retain(|tag| tag.key != "variant" && !tag.key.eq_ignore_ascii_case(WHITE_FIRST.0));
    tags.push(Tag::new(WHITE_FIRST.0, WHITE_FIRST.1.to_owned(), line));
    rule_sets::morris(draft, stated, given)
}

/// Black and White also play Gomoku.
fn may_be_morris(draft: &Draft, given: Option<&GameSpec>) -> Result<bool, Problem> {
    let (actions, others) = draft.count_actions(&rule_sets::MORRIS.parse()?);
    Ok(actions >= others && given.is_none_or(|game| game.id() != rule_sets::GOMOKU))
}

fn take_players(colours: [&str; 2], tags: &mut Vec<Tag>, draft: &mut Draft) {
    for (seat, colour) in colours.into_iter().enumerate() {
        if let Some(tag) = find(tags, colour).filter(|tag| tag.value != "?") {
            draft.set_player(seat, tag.value.clone());
        }
    }
    tags.retain(|tag| !colours.contains(&&*tag.key));
}

const UNNAMED: StatedRules = StatedRules::Likely("nine-mens");

fn variant(tag: &Tag) -> Result<StatedRules, Problem> {
    match &*plain(&tag.value).replace(|c: char| !c.is_alphanumeric(), "") {
        "" | "custom" => Ok(UNNAMED),
        "ninemensmorris" => Ok(StatedRules::Exactly("nine-mens")),
        "chengsanqi" => Ok(StatedRules::Exactly("cheng-san")),
        "dasanqi" => Ok(StatedRules::Exactly("da-san")),
        _ => Err(at_line(tag.line, rule_sets::unplayed(&tag.value))),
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

/// Blanks the words that place no stone, and tells whether the second player ended up with Black.
/// The players alternate in every word.
fn take_choice_of_colour(draft: &mut Draft) -> bool {
    let mut second_has_black = false;
    for (turn, id) in draft.main_line().into_iter().enumerate() {
        match draft.words[id].step() {
            "black" => second_has_black = turn % 2 == 1,
            "white" => second_has_black = turn % 2 == 0,
            "--" => {}
            _ => continue,
        }
        draft.words.set_step(id, String::new());
    }
    second_has_black
}

/// PlayOK's tags and result call the first player Black, whatever colour was chosen.
fn swap_sides(tags: &mut [Tag], draft: &mut Draft) {
    for tag in tags {
        let sides = [("black", "White"), ("white", "Black")];
        if let Some((side, other)) = sides.iter().find(|(side, _)| tag.name_starts_with(side)) {
            let name = [other, &tag.name[side.len()..]].concat();
            *tag = Tag::new(&name, std::mem::take(&mut tag.value), tag.line);
        }
    }
    if let Some((result, _)) = &mut draft.result {
        result.leaders = result.leaders.iter().map(|seat| seat ^ 1).collect::<Seats>();
    }
}
