//! The JSON record, which is also the body of a saved game.

use std::borrow::Cow;
use std::collections::HashSet;
use std::num::NonZeroU32;

use parlour_games::Problem;
use serde::de::{DeserializeOwned, Error, IgnoredAny};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Node, NodeId, Record, TimeControl, Tree, limits, replay};

const FORMAT: &str = "parlour";
const VERSION: u64 = 1;

/// What every version will have, whatever else changes.
#[derive(Deserialize)]
struct Header {
    #[serde(default)]
    format: String,
    #[serde(default)]
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct Stored<'a> {
    format: Cow<'a, str>,
    version: u64,
    game: String,
    /// Reserved for games that begin from a set-up position.
    #[serde(default, skip_serializing)]
    start: Option<IgnoredAny>,
    #[serde(default)]
    players: Cow<'a, [String]>,
    #[serde(default)]
    date: Cow<'a, str>,
    time_control: Option<TimeControl>,
    move_limit: Option<NonZeroU32>,
    #[serde(default)]
    tags: Cow<'a, [(String, String)]>,
    nodes: Vec<StoredNode<'a>>,
    /// The last node of the main line, if variations go on from it.
    #[serde(skip_serializing_if = "Option::is_none")]
    end: Option<NodeId>,
}

/// A node's id is its place in the list. The first is the start position.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredNode<'a> {
    #[serde(skip_serializing_if = "str::is_empty")]
    step: Cow<'a, str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    parent: Option<NodeId>,
    /// Its place among its parent's children, where 0 continues the line.
    #[serde(skip_serializing_if = "is_zero")]
    variation: usize,
    #[serde(skip_serializing_if = "str::is_empty")]
    comment: Cow<'a, str>,
    #[serde(skip_serializing_if = "<[u64]>::is_empty")]
    clocks: Cow<'a, [u64]>,
}

fn is_zero(number: &usize) -> bool {
    *number == 0
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut nodes: Vec<_> = self.tree.nodes().iter().map(StoredNode::from).collect();
        for (rank, &id) in self.tree.nodes().iter().flat_map(|n| n.children().iter().enumerate()) {
            nodes[id].variation = rank;
        }
        let stored = Stored {
            format: FORMAT.into(),
            version: VERSION,
            game: self.game.to_string(),
            start: None,
            players: Cow::Borrowed(&self.players),
            date: Cow::Borrowed(&self.date),
            time_control: self.time_control,
            move_limit: self.move_limit,
            tags: Cow::Borrowed(&self.tags),
            nodes,
            end: self.tree.halt(),
        };
        stored.serialize(serializer)
    }
}

impl<'a> From<&'a Node> for StoredNode<'a> {
    fn from(node: &'a Node) -> Self {
        Self {
            step: node.step().into(),
            parent: node.parent(),
            variation: 0,
            comment: node.comment().into(),
            clocks: node.clocks().into(),
        }
    }
}

/// Checks the structure, but not that the steps are legal: [`read_json`] does both.
impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Stored::deserialize(deserializer)?.into_record().map_err(D::Error::custom)
    }
}

impl Stored<'_> {
    fn into_record(self) -> Result<Record, Problem> {
        check_header(&self.format, self.version)?;
        if self.start.is_some() {
            return Err(Problem::new("records.set-up").with("name", "start"));
        }
        let mut record = Record::new(self.game.parse()?);
        record.seat_players(self.players.into_owned())?;
        Ok(Record {
            date: self.date.into_owned(),
            time_control: self.time_control,
            move_limit: self.move_limit,
            tags: self.tags.into_owned(),
            tree: tree(&self.nodes, self.end, record.players.len())?,
            ..record
        })
    }
}

fn check_header(format: &str, version: u64) -> Result<(), Problem> {
    match (format, version) {
        (FORMAT, VERSION) => Ok(()),
        (FORMAT, 1..) => Err(Problem::new("records.newer-version").with("version", version)),
        _ => Err(Problem::new("records.foreign-json")),
    }
}

fn tree(nodes: &[StoredNode], end: Option<NodeId>, seats: usize) -> Result<Tree, Problem> {
    limits::steps(nodes.len().checked_sub(1).ok_or_else(|| bad_node(Tree::ROOT))?)?;
    let mut tree = Tree::default();
    let mut seen = HashSet::new();
    for (id, node) in nodes.iter().enumerate() {
        let fits = match node.parent {
            None => id == Tree::ROOT && node.step.is_empty(),
            Some(parent) => parent < id && seen.insert((parent, node.step.to_ascii_lowercase())),
        };
        if !fits || ![0, seats].contains(&node.clocks.len()) {
            return Err(bad_node(id));
        }
        if let Some(parent) = node.parent {
            tree.push(parent, node.step.to_string());
        }
        tree.set_comment(id, node.comment.to_string());
        tree.set_clocks(id, node.clocks.to_vec());
    }
    tree.order_children(|id| nodes[id].variation);
    if let Some(end) = end {
        tree.get(end).ok_or_else(|| bad_node(end))?;
        tree.end_at(end);
    }
    limits::tree(&tree)?;
    Ok(tree)
}

fn bad_node(id: NodeId) -> Problem {
    Problem::new("records.bad-node").with("node", id)
}

/// Reads a JSON record or a saved game, in UTF-8, and replays every step.
pub fn read_json(bytes: &[u8]) -> Result<Record, Problem> {
    limits::bytes(bytes.len())?;
    let text = str::from_utf8(bytes).map_err(|_| Problem::new("records.not-utf8"))?;
    read(text.trim_start_matches('\u{feff}'), 1)
}

/// Reads text that begins on `first_line` of its file.
pub(crate) fn read(text: &str, first_line: usize) -> Result<Record, Problem> {
    // A newer version may have another shape, and must not be taken for damage.
    let header: Header = parse(text, first_line)?;
    check_header(&header.format, header.version)?;
    let mut record = parse::<Stored>(text, first_line)?.into_record()?;
    let mut respelled = Vec::new();
    replay::walk(&record.tree, record.start(), |id, position| {
        let step = record.tree[id].step();
        let spelling = position.play(step).map_err(|cause| {
            Problem::new("records.illegal-node").with("node", id).with("step", step).because(cause)
        })?;
        if !spelling.eq_ignore_ascii_case(step) {
            return Err(bad_node(id));
        }
        if spelling != step {
            respelled.push((id, spelling));
        }
        Ok(())
    })?;
    for (id, spelling) in respelled {
        record.tree.set_step(id, spelling);
    }
    Ok(record)
}

fn parse<T: DeserializeOwned>(text: &str, first_line: usize) -> Result<T, Problem> {
    serde_json::from_str(text).map_err(|error| {
        let message = error.to_string();
        let detail = message.rsplit_once(" at line ").map_or(&*message, |(detail, _)| detail);
        let problem = Problem::new("records.bad-json").with("line", first_line + error.line() - 1);
        problem.with("column", error.column()).with("detail", detail)
    })
}

pub(crate) fn write(record: &Record) -> String {
    serde_json::to_string(record).expect("a record is plain data") + "\n"
}
