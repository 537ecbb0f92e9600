//! NineChess's text, one action a line. Both generations are read, and that of 2018 is written.

use std::num::NonZeroU32;

use parlour_games::{Event, GameSpec, PASS, Problem, Seat, Seats};

use crate::draft::Draft;
use crate::ending::Ending;
use crate::rule_sets::{self, Stated};
use crate::scanner::{Scanner, at_line, bad_value, plain, unexpected};
use crate::{Record, TimeControl, Tree, limits};

/// By the header's number, from 1.
const RULES: [&str; 4] = ["cheng-san", "da-san", "nine-chess", "nine-mens"];
/// From the outside in, each clockwise from its top middle.
const RINGS: [[&str; 8]; 3] = [
    ["d7", "g7", "g4", "g1", "d1", "a1", "a4", "a7"],
    ["d6", "f6", "f4", "f2", "d2", "b2", "b4", "b6"],
    ["d5", "e5", "e4", "e3", "d3", "c3", "c4", "c5"],
];

/// A ring and a place on it, as numbered in the file.
type Spot = (usize, usize);

enum Line {
    Header { rules: usize, turns: u32, minutes: u32 },
    Action(Action),
    Ending(Ending),
}

struct Action {
    captures: bool,
    spots: Vec<Spot>,
    timed: bool,
}

/// A game whose points cannot be named until its generation is known.
#[derive(Default)]
struct Listing {
    draft: Draft,
    rules: Option<&'static str>,
    actions: Vec<(usize, Action)>,
}

pub(crate) fn begins(scanner: &Scanner) -> bool {
    matches!(parse_line(&scanner.glance()), Some(Line::Header { .. } | Line::Action(_)))
}

pub(crate) fn read(mut scanner: Scanner, given: Option<&GameSpec>) -> Result<Vec<Draft>, Problem> {
    let mut games: Vec<Listing> = Vec::new();
    while let Some((number, text)) = scanner.take_line() {
        let has_ended = games.last().is_none_or(|game| game.draft.ending.is_some());
        let line = match parse_line(text) {
            Some(line) => line,
            // Between games there may be a title.
            None if has_ended => continue,
            None => return Err(unexpected(number, text)),
        };
        if matches!(line, Line::Header { .. }) || has_ended && matches!(line, Line::Action(_)) {
            limits::games(games.len() + 1)?;
            games.push(Listing::default());
        }
        if let Some(game) = games.last_mut() {
            game.add(number, line).map_err(|problem| at_line(number, problem))?;
        }
    }
    games.into_iter().map(|game| game.into_draft(given)).collect()
}

impl Listing {
    fn add(&mut self, number: usize, line: Line) -> Result<(), Problem> {
        match line {
            Line::Header { rules, turns, minutes } => {
                let known = rules.checked_sub(1).and_then(|index| RULES.get(index));
                self.rules = Some(known.ok_or_else(|| bad_value("r", &rules.to_string()))?);
                self.draft.move_limit = NonZeroU32::new(turns);
                let clock = TimeControl::Bank { seconds: minutes.saturating_mul(60), increment: 0 };
                self.draft.time_control = (minutes > 0).then_some(clock);
            }
            Line::Action(action) => {
                limits::steps(self.actions.len() + 1)?;
                self.actions.push((number, action));
            }
            Line::Ending(ending) => self.draft.ending = Some((ending, number)),
        }
        Ok(())
    }

    fn into_draft(self, given: Option<&GameSpec>) -> Result<Draft, Problem> {
        let Self { mut draft, rules, actions } = self;
        // A header, a time, or a number that only counting from 1 reaches, shows the older kind.
        let shows_age = |Action { timed, spots, .. }: &Action| {
            *timed || spots.iter().any(|&(ring, place)| ring == 3 || place == 8)
        };
        let is_2018 = rules.is_some() || actions.iter().any(|(_, action)| shows_age(action));
        let name = |&(ring, place): &Spot| match is_2018 {
            true => RINGS.get(3_usize.checked_sub(ring)?)?.get(place.checked_sub(1)?).copied(),
            false => RINGS.get(ring)?.get(place).copied(),
        };
        let mut last = Tree::ROOT;
        for (line, Action { captures, spots, .. }) in actions {
            let point = |spot: &Spot| {
                let text = || format!("({},{})", spot.0, spot.1);
                let problem = || Problem::new("game.not-an-action").with("text", text());
                name(spot).ok_or_else(|| at_line(line, problem()))
            };
            let points = spots.iter().map(point).collect::<Result<Vec<_>, _>>()?.join("-");
            last = draft.push(last, if captures { format!("x{points}") } else { points }, line)?;
        }
        let stated = rules.map_or(Stated::Likely("nine-chess"), Stated::Exactly);
        rule_sets::morris(&mut draft, stated, given).map(|()| draft)
    }
}

fn parse_line(text: &str) -> Option<Line> {
    let text = plain(text).replace(' ', "");
    header(&text).or_else(|| action(&text).map(Line::Action)).or_else(|| ending(&text))
}

fn header(text: &str) -> Option<Line> {
    let (rules, rest) = text.strip_prefix('r')?.split_once('s')?;
    let (turns, minutes) = rest.split_once('t')?;
    let (rules, turns, minutes) = (rules.parse().ok()?, turns.parse().ok()?, minutes.parse().ok()?);
    Some(Line::Header { rules, turns, minutes })
}

fn action(text: &str) -> Option<Action> {
    fn spot(text: &str) -> Option<(Spot, &str)> {
        let (inside, rest) = text.strip_prefix('(')?.split_once(')')?;
        let (ring, place) = inside.split_once(',')?;
        Some(((ring.parse().ok()?, place.parse().ok()?), rest))
    }
    let (captures, text) = text.strip_prefix('-').map_or((false, text), |rest| (true, rest));
    let (first, mut rest) = spot(text)?;
    let mut spots = vec![first];
    if let Some(onward) = rest.strip_prefix('-').filter(|_| !captures) {
        let second;
        (second, rest) = spot(onward.trim_start_matches('>'))?;
        spots.push(second);
    }
    let is_time = rest.bytes().all(|byte| byte.is_ascii_digit() || b":.".contains(&byte));
    is_time.then_some(Action { captures, spots, timed: !rest.is_empty() })
}

fn ending(text: &str) -> Option<Line> {
    let says = |words: &str, seat: Seat| text.contains(&format!("player{}{words}", seat + 1));
    let wins = |&seat: &Seat| {
        says("win", seat) || says("giveup", 1 - seat) || text == format!("-{}", 1 - seat)
    };
    let ending = match (0..2).find(wins) {
        Some(seat) => Ending { leaders: Seats::only(seat), ..Ending::DRAW },
        None if text == "==" || text.contains("indraw") => Ending::DRAW,
        None => return None,
    };
    Some(Line::Ending(Ending { on_time: text.starts_with("timeover"), ..ending }))
}

/// The main line alone. NineChess passes by itself, and has only one word for a draw.
pub(crate) fn write(record: &Record) -> Result<String, Problem> {
    let rules = RULES.iter().take_while(|&&rules| rules != record.game.word("rules")).count() + 1;
    let turns = record.move_limit.map(NonZeroU32::get).filter(|&turns| turns < 1000);
    let minutes = match record.time_control {
        Some(TimeControl::Bank { seconds: seconds @ ..6000, increment: 0 }) => seconds / 60,
        _ => 0,
    };
    let mut text = format!("r{rules} s{:03} t{minutes:02}\n", turns.unwrap_or(0));
    for step in record.moves().into_iter().filter(|&step| step != PASS) {
        let (mark, points) = step.strip_prefix('x').map_or(("", step), |point| ("-", point));
        let spots: Vec<_> = points.split('-').filter_map(spot_of).collect();
        text += &format!("{mark}{} 00:00.000\n", spots.join("->"));
    }
    let Some(outcome) = record.position_at(record.tree.end())?.status().outcome() else {
        return Ok(text);
    };
    let closing = match outcome.winner().map(|seat| (seat + 1, 2 - seat)) {
        None => "Steps over. In draw!".to_owned(),
        Some((winner, loser)) => match record.closing_event() {
            Some(Event::Resign(_)) => format!("Player{loser} give up!"),
            Some(_) => format!("Time over. Player{winner} win!"),
            None if outcome.reason == "morris.reason.blocked" => {
                format!("Player{loser} no way to go. Player{winner} win!")
            }
            None => format!("Player{winner} win!"),
        },
    };
    Ok(format!("{text}{closing}\n"))
}

fn spot_of(point: &str) -> Option<String> {
    let index = RINGS.as_flattened().iter().position(|&name| name == point)?;
    Some(format!("({},{})", 3 - index / 8, index % 8 + 1))
}
