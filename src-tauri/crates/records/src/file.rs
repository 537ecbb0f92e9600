//! A file's games: finding them all, and opening one.

use parlour_games::{GameSpec, Problem};

use crate::draft::Draft;
use crate::imported::{ImportedGame, choose_rules};
use crate::scanner::Scanner;
use crate::{Record, Tree, encoding, json, limits, link, nine_chess, psq, sgf, text, unsupported};

/// The games of a file in any format, at least one. ParsedGame them replays none.
///
/// ```
/// use parlour_records::RecordFile;
///
/// let file = RecordFile::from_bytes(b"(;GM[4]PB[Ann];B[hh];W[hh]) (;GM[4]PB[Bo];B[hh])")?;
/// assert_eq!(file.games()[1].players[0], "Bo");
/// assert_eq!(file.open(1, None)?.record.moves(), ["h8"]);
/// assert!(file.open(0, None).is_err());
/// # Ok::<(), parlour_games::Problem>(())
/// ```
#[derive(Clone, Debug)]
pub struct RecordFile {
    content: Content,
    games: Vec<GameSummary>,
}

/// What a file says of one game. Its moves have not been checked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameSummary {
    /// One name a seat, empty where it is not known. Two or more if the game is not stated.
    pub players: Vec<String>,
    /// `2026.12.25`, or empty.
    pub date: String,
    /// The steps of the main line as it is written: without forced passes that were left out.
    pub steps: usize,
    /// The game and rules, if the file states them. Otherwise see [`RecordFile::candidates`].
    pub game: Option<GameSpec>,
}

#[derive(Clone, Debug)]
enum Content {
    Json(Box<Record>),
    /// Only the text is kept, since its trees would take a hundred times the memory.
    Text {
        text: String,
        parser: Parser,
        starts: Vec<Start>,
    },
}

#[derive(Clone, Copy, Debug)]
struct Start {
    offset: usize,
    line: usize,
}

#[derive(Clone, Copy, Debug)]
struct Parser {
    begins: fn(&Scanner) -> bool,
    /// Takes one game. It fails only if it cannot tell where the game ends.
    read: fn(&mut Scanner, Option<&GameSpec>) -> Result<Draft, Problem>,
}

/// Text is last, as almost anything could begin it.
const PARSERS: [Parser; 5] = [
    Parser { begins: sgf::begins, read: sgf::read },
    Parser { begins: psq::begins, read: psq::read },
    Parser { begins: nine_chess::begins, read: nine_chess::read },
    Parser { begins: link::begins, read: link::read },
    Parser { begins: text::begins, read: text::read },
];

impl RecordFile {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Problem> {
        limits::bytes(bytes.len())?;
        encoding::decode(bytes, sgf::declared_encoding(bytes))
            .and_then(|text| Self::parse(&text))
            .map_err(|problem| unsupported::file(bytes).unwrap_or(problem))
    }

    /// For what is text already, as on the clipboard: an encoding that it declares is passed over.
    pub fn from_text(text: &str) -> Result<Self, Problem> {
        limits::bytes(text.len())?;
        Self::parse(text).map_err(|problem| unsupported::file(text.as_bytes()).unwrap_or(problem))
    }

    pub fn games(&self) -> &[GameSummary] {
        &self.games
    }

    /// Replays one game, counted from 0. `game` supplies what the file does not say, and never
    /// overrides what it does.
    pub fn open(&self, index: usize, game: Option<&GameSpec>) -> Result<ImportedGame, Problem> {
        self.replay(index, game)?.unambiguous()
    }

    /// The games and rules under which every move of one game is legal, the likeliest first: what
    /// to offer after the problem `records.ambiguous-game`. It replays that game.
    pub fn candidates(&self, index: usize) -> Result<Vec<GameSpec>, Problem> {
        let ImportedGame { record, alternatives, .. } = self.replay(index, None)?;
        Ok([vec![record.game], alternatives].concat())
    }

    fn replay(&self, index: usize, game: Option<&GameSpec>) -> Result<ImportedGame, Problem> {
        if index >= self.games.len() {
            let problem = Problem::new("records.no-such-game");
            return Err(problem.with("number", index.saturating_add(1)));
        }
        match &self.content {
            Content::Json(record) => Ok(ImportedGame::stated(Record::clone(record))),
            Content::Text { text, parser, starts } => {
                let Start { offset, line } = starts[index];
                choose_rules((parser.read)(&mut Scanner::from_line(&text[offset..], line), game)?)
            }
        }
    }

    fn parse(text: &str) -> Result<Self, Problem> {
        let text = text.trim_end_matches('\0');
        if text.contains('\0') {
            return Err(Problem::new("records.not-text"));
        }
        let mut text = text.replace("\r\n", "\n").replace('\r', "\n");
        // A record copied from a chat may be fenced as code. The opening fence passes for a title.
        text.truncate(text.trim_end().trim_end_matches("\n```").len());
        let mut scanner = Scanner::new(&text);
        // The first game decides the format. Lines that begin no game are titles.
        let (mut format, mut starts, mut games) = (None, Vec::new(), Vec::new());
        loop {
            scanner.skip_space();
            if format.is_none() && scanner.sees("{\"") {
                return Ok(Self::of_json(json::read(scanner.rest(), scanner.line())?));
            }
            let parsers = match &format {
                Some(parser) => std::slice::from_ref(parser),
                None => unsupported::text(&scanner).map_or(Ok(&PARSERS), Err)?,
            };
            let start = Start { offset: text.len() - scanner.rest().len(), line: scanner.line() };
            if let Some(&parser) = parsers.iter().find(|parser| (parser.begins)(&scanner)) {
                let draft = (parser.read)(&mut scanner, None)?;
                if !draft.is_only_comment {
                    limits::games(games.len() + 1)?;
                    format = Some(parser);
                    starts.push(start);
                    games.push(GameSummary::of_draft(draft));
                }
            } else if scanner.take_line().is_none() {
                break;
            }
        }
        match format {
            Some(parser) => Ok(Self { content: Content::Text { text, parser, starts }, games }),
            None if link::is_in(&text) => Err(Problem::new("records.empty-link")),
            None => Err(Problem::new("records.unrecognised")),
        }
    }

    fn of_json(record: Record) -> Self {
        let summary = GameSummary {
            players: record.players.clone(),
            date: record.date.clone(),
            steps: record.tree.continuation(Tree::ROOT).count(),
            game: Some(record.game.clone()),
        };
        Self { content: Content::Json(Box::new(record)), games: vec![summary] }
    }
}

impl GameSummary {
    fn of_draft(mut draft: Draft) -> Self {
        let steps = draft.written_steps();
        let game = draft.rule_sets.pop().filter(|_| !draft.assumed && draft.refusal.is_none());
        let seats = game.as_ref().map_or(2, |game| parlour_games::Position::new(game).seats());
        draft.players.resize(draft.players.len().max(seats), String::new());
        Self { players: draft.players, date: draft.date, steps, game }
    }
}

/// Reads moves alone, written as in a text record, under exactly these rules.
pub fn read_moves(moves: &str, game: &GameSpec) -> Result<Record, Problem> {
    limits::bytes(moves.len())?;
    text::read_moves(Scanner::new(moves))?.replay(game).map_err(|failure| failure.problem)
}
