//! All that the game screen shows.

use std::num::NonZeroU32;

use parlour_games::{Problem, Seat};
use parlour_records::{Format, NodeId, TimeControl};
use parlour_search::Progress;
use serde::Serialize;
use ts_rs::TS;

use super::Session;
use crate::{Coaching, Party, Player, Scene, Transform};

/// How many steps on each side of the cursor the move list is sent.
const LIST_REACH: usize = 400;
/// How many steps of a variation it is sent.
const PREVIEW: usize = 3;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
#[non_exhaustive]
pub struct Snapshot {
    /// Rises with each snapshot of any table, so that a late one can be told from the latest.
    pub revision: u64,
    /// Which table this is.
    pub table: u64,
    pub scene: Scene,
    pub cursor: NodeId,
    /// The current line around the cursor.
    pub line: Vec<ListedStep>,
    /// The last node of the current line.
    pub end: NodeId,
    /// What was tried from there.
    pub beyond: Vec<Variation>,
    /// Whether the cursor is off the main line.
    pub in_variation: bool,
    /// The comment at the cursor.
    pub comment: String,
    pub title: String,
    pub names: Vec<String>,
    pub players: Vec<Player>,
    pub transform: Transform,
    pub paused: bool,
    pub time_control: Option<TimeControl>,
    pub move_limit: Option<NonZeroU32>,
    pub clocks_ms: Option<Vec<u64>>,
    pub running_clock: Option<Seat>,
    /// The tag of the search that is running.
    pub search: Option<u64>,
    /// The search behind the step at the cursor.
    pub last_search: Option<Progress>,
    pub coach: Coaching,
    /// Set while the game is hosted.
    pub party: Option<Party>,
    /// The formats that can hold this game.
    pub formats: Vec<Format>,
    /// Why the game as shown is not on disk.
    pub unsaved: Option<Problem>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export)]
pub struct ListedStep {
    pub node: NodeId,
    pub step: String,
    pub mover: Seat,
    pub round: u32,
    pub commented: bool,
    /// What else was played here.
    pub variations: Vec<Variation>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export)]
pub struct Variation {
    pub node: NodeId,
    pub mover: Seat,
    /// Its first few steps.
    pub steps: Vec<String>,
}

impl Session {
    /// The table fills in its own part: the tags, the coach, the party and the state of the save.
    pub(crate) fn snapshot(&self) -> Snapshot {
        let (record, table) = (&self.game.record, &self.game.table);
        let listed =
            self.depth.saturating_sub(LIST_REACH)..self.line.len().min(self.depth + LIST_REACH);
        Snapshot {
            revision: 0,
            table: 0,
            scene: Scene::at(record, table.cursor, &self.position),
            cursor: table.cursor,
            line: listed.map(|depth| self.listed_step(depth)).collect(),
            end: self.node_at(self.line.len()),
            beyond: self.beyond(),
            in_variation: record.tree.fork(table.cursor).is_some(),
            comment: record.tree[table.cursor].comment().to_owned(),
            title: table.title.clone(),
            names: record.players.clone(),
            players: table.players.clone(),
            transform: table.transform,
            paused: table.paused,
            time_control: record.time_control,
            move_limit: record.move_limit,
            clocks_ms: self.clock.as_ref().map(|clock| clock.left_ms()),
            running_clock: self.deadline().map(|(seat, _)| seat),
            search: None,
            last_search: self.last_search,
            coach: Coaching::default(),
            party: None,
            formats: Format::for_game(&record.game),
            unsaved: None,
        }
    }

    fn listed_step(&self, depth: usize) -> ListedStep {
        let ply = self.line[depth];
        let node = &self.game.record.tree[ply.node];
        ListedStep {
            node: ply.node,
            step: node.step().to_owned(),
            mover: ply.mover,
            round: ply.round,
            commented: !node.comment().is_empty(),
            variations: self.variations(depth, ply.mover),
        }
    }

    fn beyond(&self) -> Vec<Variation> {
        let (record, end) = (&self.game.record, self.node_at(self.line.len()));
        let position = (!record.tree[end].children().is_empty()).then(|| record.position_at(end));
        let mover = position.and_then(|position| position.ok()?.status().mover());
        mover.map_or_else(Vec::new, |mover| self.variations(self.line.len(), mover))
    }

    /// What leaves the line after so many steps.
    fn variations(&self, depth: usize, mover: Seat) -> Vec<Variation> {
        let (tree, taken) = (&self.game.record.tree, self.line.get(depth).map(|ply| ply.node));
        let variation = |&node: &NodeId| {
            let nodes = std::iter::once(node).chain(tree.continuation(node)).take(PREVIEW);
            Variation { node, mover, steps: nodes.map(|id| tree[id].step().to_owned()).collect() }
        };
        let children = tree[self.node_at(depth)].children().iter();
        children.filter(|&&node| Some(node) != taken).map(variation).collect()
    }
}
