//! Analysis: the game stands still while a person tries moves, comments, and tends the variations.

use std::borrow::Cow;
use std::time::Instant;

use parlour_coach::Review;
use parlour_games::{PASS, Problem};
use parlour_records::{NodeId, Tree};

use super::Session;
use crate::SavedGame;

const LONGEST_COMMENT: usize = 2000;
/// So that a saved game stays within the size that can be read.
const ALL_COMMENTS_BYTES: usize = 1 << 20;

/// Where the game stood when analysis began.
#[derive(Clone, Copy)]
pub(super) struct Bookmark {
    cursor: NodeId,
    paused: bool,
}

impl Session {
    pub(crate) fn is_analysing(&self) -> bool {
        self.bookmark.is_some()
    }

    pub(crate) fn begin_analysis(&mut self, now: Instant) {
        let (cursor, paused) = (self.cursor(), self.game.table.paused);
        self.bookmark.get_or_insert(Bookmark { cursor, paused });
        self.note_help();
        self.set_paused(true, now);
    }

    /// Takes the game up again where it stood.
    pub(crate) fn end_analysis(&mut self, now: Instant) -> Result<(), Problem> {
        let Some(Bookmark { cursor, paused }) = self.bookmark.take() else { return Ok(()) };
        self.jump(cursor, now)?;
        self.set_paused(paused, now);
        Ok(())
    }

    pub(crate) fn note_help(&mut self) {
        self.game.table.assisted |= !self.concluded;
    }

    /// The game as it is saved: it opens again where it stood, and not within an analysis.
    pub(crate) fn to_save(&self) -> Cow<'_, SavedGame> {
        let mut game = Cow::Borrowed(&self.game);
        if let Some(bookmark) = self.bookmark {
            game.to_mut().table.cursor = bookmark.cursor;
        }
        game
    }

    /// Plays an action for whoever is to move, and any passes that it forces, as a variation.
    pub(super) fn try_action(&mut self, action: &str) -> Result<(), Problem> {
        let (step, before) = self.play_on_board(action)?;
        let SavedGame { record, table } = &mut self.game;
        let (parent, known) = (table.cursor, record.tree.nodes().len());
        table.cursor = record.tree.branch(parent, step);
        if table.cursor >= known {
            record.tree.set_clocks(table.cursor, record.tree[parent].clocks().to_vec());
        }
        self.extend_line(&before)?;
        self.last_search = None;
        if self.position.must_pass() { self.try_action(PASS) } else { Ok(()) }
    }

    pub(crate) fn comment(&mut self, node: NodeId, text: &str) -> Result<(), Problem> {
        let tree = &mut self.game.record.tree;
        let old = tree.get(node).ok_or_else(|| Problem::new("table.no-such-move"))?.comment();
        let text = text.trim();
        // A long comment from a file may still be shortened.
        if text.len() > old.len() {
            if text.chars().count() > LONGEST_COMMENT {
                return Err(Problem::new("coach.long-comment").with("limit", LONGEST_COMMENT));
            }
            let used: usize = tree.nodes().iter().map(|node| node.comment().len()).sum();
            if used + text.len() - old.len() > ALL_COMMENTS_BYTES {
                return Err(Problem::new("coach.comments-full"));
            }
        }
        tree.set_comment(node, text.to_owned());
        Ok(())
    }

    /// Goes back to where the variation at the cursor leaves its line.
    pub(crate) fn leave_variation(&mut self, now: Instant) -> Result<(), Problem> {
        self.jump(self.branch_point(self.cursor())?, now)
    }

    /// Raises the variation at the cursor by one level. If that would change the game's result,
    /// this session turns into a copy, which must be saved apart: it then answers true.
    pub(crate) fn promote(&mut self, node: NodeId, now: Instant) -> Result<bool, Problem> {
        self.branch_point(node)?;
        self.begin_analysis(now);
        let SavedGame { record, table } = &mut self.game;
        let old_end = record.tree.end();
        record.tree.raise(node);
        let end = record.tree.end();
        if end == old_end {
            return Ok(false);
        }
        let has_ended = record.position_at(end)?.status().mover().is_none();
        let becomes_copy = (self.concluded || has_ended) && !table.is_copy;
        if becomes_copy {
            (table.is_copy, table.finish) = (true, None);
        }
        self.concluded = has_ended;
        self.bookmark = Some(Bookmark { cursor: end, paused: true });
        Ok(becomes_copy)
    }

    pub(crate) fn delete_variation(&mut self, node: NodeId, now: Instant) -> Result<(), Problem> {
        let parent = self.branch_point(node)?;
        self.begin_analysis(now);
        let SavedGame { record, table } = &mut self.game;
        let moved = record.tree.remove_variation(node);
        table.clocks = table.clocks.take().and_then(|mut clocks| {
            clocks.node = (*moved.get(clocks.node)?)?;
            Some(clocks)
        });
        if let Some(bookmark) = &mut self.bookmark {
            bookmark.cursor = moved[bookmark.cursor].unwrap_or_else(|| record.tree.end());
        }
        // A parent's id is lower than those that went, so it has not moved.
        self.jump(parent, now)
    }

    /// The node that the variation at the cursor leaves from. `node` is the cursor that was seen.
    fn branch_point(&self, node: NodeId) -> Result<NodeId, Problem> {
        self.expect_cursor(node)?;
        let tree = &self.game.record.tree;
        let parent = tree.fork(node).and_then(|first| tree[first].parent());
        parent.ok_or_else(|| Problem::new("coach.not-a-variation"))
    }

    pub(crate) fn main_line(&self) -> impl Iterator<Item = NodeId> {
        self.game.record.tree.continuation(Tree::ROOT)
    }

    /// The saved review, if the main line still begins with its steps.
    pub(crate) fn review(&self) -> Option<&Review> {
        let mut played = self.main_line().map(|node| self.game.record.tree[node].step());
        let review = self.game.table.review.as_ref()?;
        review.steps.iter().all(|it| played.next() == Some(&it.step)).then_some(review)
    }

    pub(crate) fn set_review(&mut self, review: Review) {
        self.game.table.review = Some(review);
    }
}
