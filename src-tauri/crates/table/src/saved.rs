//! The saved game: a JSON record with one more key, `table`.

use jiff::Timestamp;
use parlour_coach::Review;
use parlour_games::{Problem, Seat};
use parlour_records::{NodeId, Record, Tree};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Invitation, Player};

/// The version of the `table` key. The record around it has its own.
const TABLE_VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SavedGame {
    #[serde(flatten)]
    pub(crate) record: Record,
    pub(crate) table: TableState,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct TableState {
    version: u32,
    pub title: String,
    pub updated: Timestamp,
    pub players: Vec<Player>,
    pub cursor: NodeId,
    pub paused: bool,
    pub transform: Transform,
    /// The clocks as they last ran. Each node keeps those that it was reached with.
    pub clocks: Option<ClocksAt>,
    /// Whether a move was taken back, a seat changed hands or the coach was asked: statistics
    /// count such games apart.
    pub assisted: bool,
    pub finish: Option<Finish>,
    /// A copy made for analysis. Its main line is free to change, and statistics leave it out.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_copy: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub review: Option<Review>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub invitation: Option<Invitation>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ClocksAt {
    pub node: NodeId,
    pub left_ms: Vec<u64>,
}

/// How the board is shown. The page mirrors it first, then turns it clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
#[ts(export)]
pub struct Transform {
    pub mirror: bool,
    /// In steps of the board's own symmetry: quarter turns of a square, thirds of a triangle.
    pub turns: u8,
    pub inside_out: bool,
    pub swap_colours: bool,
}

/// What the statistics keep of a game that was played to its end here.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Finish {
    pub app_version: String,
    pub at: Timestamp,
    pub game: String,
    pub players: Vec<Player>,
    pub leaders: Vec<Seat>,
    pub scores: Option<Vec<u32>>,
    pub turns: u32,
    pub assisted: bool,
}

/// People in every seat, at the end of the main line.
impl From<Record> for SavedGame {
    fn from(record: Record) -> Self {
        let cursor = record.tree.end();
        let table = TableState {
            version: TABLE_VERSION,
            title: String::new(),
            updated: Timestamp::now(),
            players: vec![Player::default(); record.players.len()],
            cursor,
            paused: cursor != Tree::ROOT,
            transform: Transform::default(),
            clocks: None,
            assisted: cursor != Tree::ROOT,
            finish: None,
            is_copy: false,
            review: None,
            invitation: None,
        };
        Self { record, table }
    }
}

impl SavedGame {
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Set if the game has ever been hosted.
    pub fn invitation(&self) -> Option<&Invitation> {
        self.table.invitation.as_ref()
    }

    /// The game paused at its start, for a replay.
    #[must_use]
    pub fn rewound(mut self) -> Self {
        (self.table.cursor, self.table.paused) = (Tree::ROOT, true);
        self
    }

    /// Whether the line at the cursor has yet to end.
    pub(crate) fn is_resumable(&self) -> Result<bool, Problem> {
        let cursor = self.table.cursor;
        let tip = self.record.tree.continuation(cursor).last().unwrap_or(cursor);
        Ok(self.record.position_at(tip)?.status().mover().is_some())
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("a saved game is plain data")
    }

    /// Reads a save, replaying every step. A record without a `table` key is taken as it is.
    pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Self, Problem> {
        #[derive(Deserialize)]
        struct Envelope {
            table: Option<serde_json::Value>,
        }
        let record = parlour_records::read_json(bytes)?;
        let Some(table) = from_json::<Envelope>(bytes)?.table else { return Ok(record.into()) };
        check_version(&table, TABLE_VERSION)?;
        let mut game = Self { record, table: serde_json::from_value(table).map_err(malformed)? };
        game.check()?;
        // A review can be made again, so a faulty one is no reason to refuse the game.
        game.table.review.take_if(|review| !review.fits(&game.record.start()));
        Ok(game)
    }

    fn check(&self) -> Result<(), Problem> {
        let Self { record, table } = self;
        let seats = record.players.len();
        let clocks_fit = table.clocks.as_ref().is_none_or(|clocks| clocks.left_ms.len() == seats);
        if table.players.len() != seats || !clocks_fit {
            return Err(Problem::new("table.bad-seats").with("seats", seats));
        }
        record.tree.get(table.cursor).ok_or_else(|| Problem::new("table.no-such-move"))?;
        table.players.iter().try_for_each(|player| player.check(&record.game))
    }
}

/// Reads one of our JSON files, which an editor may have given a byte-order mark.
pub(crate) fn from_json<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Result<T, Problem> {
    serde_json::from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes))
        .map_err(malformed)
}

pub(crate) fn malformed(error: serde_json::Error) -> Problem {
    Problem::new("store.malformed").with("detail", error)
}

pub(crate) fn check_version(object: &serde_json::Value, known: u32) -> Result<(), Problem> {
    match object["version"].as_u64() {
        Some(version) if version > known.into() => Err(Problem::new("store.newer-version")),
        _ => Ok(()),
    }
}

/// Whether a file that cannot be read looks like the work of a later Parlour, rather than damaged.
/// A later one may add games and options without changing the format.
pub(crate) fn is_newer(problem: &Problem) -> bool {
    const CODES: [&str; 6] = [
        "store.newer-version",
        "records.newer-version",
        "game.unknown",
        "game.no-options",
        "game.unknown-option",
        "game.bad-option",
    ];
    CODES.contains(&problem.code()) || problem.cause().is_some_and(is_newer)
}
