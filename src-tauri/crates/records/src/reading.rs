//! Recognising a file's format, and choosing the rules that its games were played under.

use parlour_games::{GameSpec, Problem};

use crate::draft::{Draft, Misfit};
use crate::scanner::Scanner;
use crate::{Record, encoding, json, limits, nine_chess, psq, sgf, text};

/// One game of a file. Every step in it has been replayed and is legal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    pub record: Record,
    /// Whether the rules are a guess: neither the file nor the caller named them.
    pub assumed: bool,
    /// The other rules under which every move is legal too. Pass one to [`read`] to choose it.
    pub alternatives: Vec<GameSpec>,
}

enum Content {
    Json(Box<Record>),
    Drafts(Vec<Draft>),
}

/// Reads every game of a file in any format, at least one. `game` supplies what the file does not
/// say, and never overrides what it does.
pub fn read(bytes: &[u8], game: Option<&GameSpec>) -> Result<Vec<Reading>, Problem> {
    match parse(bytes, game)? {
        Content::Json(record) => {
            Ok(vec![Reading { record: *record, assumed: false, alternatives: Vec::new() }])
        }
        Content::Drafts(drafts) => drafts.iter().map(choose).collect(),
    }
}

/// Reads moves alone, written as in a text record, under exactly these rules.
pub fn read_moves(moves: &str, game: &GameSpec) -> Result<Record, Problem> {
    limits::bytes(moves.len())?;
    text::read_moves(Scanner::new(moves))?.replay(game).map_err(|misfit| misfit.problem)
}

/// The games and rules under which every move of a file is legal, the likeliest first: what to
/// offer after the problem `records.ambiguous-game`.
pub fn candidates(bytes: &[u8]) -> Vec<GameSpec> {
    let drafts = match parse(bytes, None) {
        Ok(Content::Json(record)) => return vec![record.game],
        Ok(Content::Drafts(drafts)) => drafts,
        Err(_) => return Vec::new(),
    };
    let fitting = |draft| {
        fit(draft)
            .map_or_else(|_| Vec::new(), |(first, others)| [vec![first.game], others].concat())
    };
    let mut open = drafts.iter().filter(|draft| draft.assumed).map(fitting);
    let mut shared = open.next().or_else(|| drafts.first().map(fitting)).unwrap_or_default();
    for next in open {
        shared.retain(|game| next.contains(game));
    }
    shared
}

fn parse(bytes: &[u8], game: Option<&GameSpec>) -> Result<Content, Problem> {
    limits::bytes(bytes.len())?;
    let text = encoding::decode(bytes, sgf::declared_encoding(bytes));
    // A record copied from a chat may be fenced as code. The opening fence passes for a title.
    let mut scanner = Scanner::new(text.trim_end().trim_end_matches("\n```"));
    // The first line that begins a format decides. Those above it are a title.
    loop {
        scanner.skip_space();
        let drafts = if scanner.sees("{\"") {
            return Ok(Content::Json(Box::new(json::read(scanner.rest(), scanner.line())?)));
        } else if sgf::begins(&scanner) {
            sgf::read(scanner, game)?
        } else if psq::begins(&scanner) {
            psq::read(scanner, game)?
        } else if nine_chess::begins(&scanner) {
            nine_chess::read(scanner, game)?
        } else if text::begins(&scanner) {
            text::read(scanner, game)?
        } else if scanner.take_line().is_some() {
            continue;
        } else {
            return Err(Problem::new("records.unrecognised"));
        };
        return Ok(Content::Drafts(drafts));
    }
}

fn choose(draft: &Draft) -> Result<Reading, Problem> {
    let (record, alternatives) = fit(draft)?;
    let mut games = vec![record.game.id()];
    games.extend(alternatives.iter().map(GameSpec::id));
    games.dedup();
    if games.len() > 1 {
        return Err(Problem::new("records.ambiguous-game").with("games", games.join(", ")));
    }
    Ok(Reading { record, assumed: draft.assumed, alternatives })
}

/// The record under the first rules that fit, and the others that do. If none does, the problem
/// is that of the rules which got furthest.
fn fit(draft: &Draft) -> Result<(Record, Vec<GameSpec>), Problem> {
    let mut furthest: Option<Misfit> = None;
    for (index, game) in draft.rule_sets.iter().enumerate() {
        match draft.replay(game) {
            Ok(record) => {
                let others =
                    draft.rule_sets[index + 1..].iter().filter(|game| draft.replay(game).is_ok());
                return Ok((record, others.cloned().collect()));
            }
            Err(mut misfit)
                if furthest.as_ref().is_none_or(|best| misfit.progress > best.progress) =>
            {
                if draft.assumed {
                    misfit.problem = Problem::new("records.no-rules-fit")
                        .with("game", game)
                        .because(misfit.problem);
                }
                furthest = Some(misfit);
            }
            Err(_) => {}
        }
    }
    Err(furthest.map_or_else(|| Problem::new("records.unrecognised"), |misfit| misfit.problem))
}
