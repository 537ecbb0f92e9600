//! Analysis: trying moves, commenting, and editing the variations.

use parlour_games::{PASS, Problem};
use parlour_records::NodeId;

use super::Machine;
use super::coach::HintState;
use super::messages::{Effect, Now};
use super::mode::{AnalysisState, Mode};
use crate::snapshot::Retry;

const LONGEST_COMMENT: usize = 2000;
/// So that the game's record stays within the size that can be imported.
const ALL_COMMENTS_BYTES: usize = 1 << 20;

impl Machine {
    pub(super) fn begin_analysis(&mut self) -> &mut AnalysisState {
        if self.mode.analysis().is_none() {
            let (origin, was_playing) = (self.cursor.node, self.mode.is_playing());
            self.pause();
            self.game.note_help();
            self.hint = HintState::Unasked;
            self.mode =
                Mode::Analysing(AnalysisState { origin, was_playing, ..Default::default() });
        }
        self.mode.analysis_mut().expect("analysis has begun")
    }

    /// Goes back to where analysis began.
    pub(super) fn end_analysis(&mut self, now: &Now) -> Result<(), Problem> {
        if let Some(&AnalysisState { origin, was_playing, .. }) = self.mode.analysis() {
            self.jump(origin, now)?;
            self.set_playing(was_playing);
        }
        Ok(())
    }

    pub(super) fn expect_no_analysis(&self) -> Result<(), Problem> {
        self.mode.analysis().map_or(Ok(()), |_| Err(Problem::new("coach.analysing")))
    }

    /// Plays an action as a variation, with any passes that it forces. In a finished game that
    /// opens analysis, where the computers answer as they would in play.
    pub(super) fn try_action(&mut self, action: &str, now: &Now) -> Result<(), Problem> {
        let mut position = self.cursor.position.clone();
        let mut steps = vec![position.play(action)?];
        while position.must_pass() {
            steps.push(position.play(PASS)?);
        }
        let (action, mut node) = (steps[0].clone(), self.cursor.node);
        self.game.edit(|tree| {
            for step in steps {
                let (parent, known) = (node, tree.nodes().len());
                node = tree.branch(parent, step);
                if node >= known {
                    tree.set_clocks(node, tree[parent].clocks().to_vec());
                }
            }
        })?;
        let is_answered = self.mode.analysis().is_none_or(|state| state.answer_at.is_some());
        let untried = self.begin_analysis().retry.filter(|retry| !retry.tried);
        self.jump(node, now)?;
        let state = self.begin_analysis();
        state.answer_at = is_answered.then_some(node);
        state.retry = untried.map(|retry| Retry { tried: true, ..retry });
        state.unjudged = untried.map(|_| action);
        Ok(())
    }

    pub(super) fn comment(&mut self, node: NodeId, text: &str) -> Result<(), Problem> {
        let tree = &mut self.game.saved.record.tree;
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
    pub(super) fn leave_variation(&mut self, now: &Now) -> Result<(), Problem> {
        self.jump(self.branch_point(self.cursor.node)?, now)
    }

    /// Raises the variation at the cursor by one level. If that would change the game's result,
    /// the table goes on with a copy.
    pub(super) fn promote(&mut self, node: NodeId, now: &Now) -> Result<(), Problem> {
        self.branch_point(node)?;
        self.expect_saved()?;
        self.game.edit(|tree| tree.raise(node))?;
        self.begin_analysis().answer_at = None;
        let (end, was_over) = (self.game.tree().end(), self.game.is_over());
        if end != self.game.end() {
            self.game.stand_at(end, self.game.saved.final_position()?, now);
            let state = self.begin_analysis();
            (state.origin, state.was_playing) = (end, false);
            let changes_result = was_over || self.game.is_over();
            let table = &mut self.game.saved.table;
            table.undone = None;
            if changes_result && !table.is_copy {
                (table.is_copy, table.finish, table.invitation) = (true, None, None);
                self.effects.push(Effect::UseNewFile);
                self.notify(Problem::new("coach.copied"));
            }
        }
        self.jump(node, now)
    }

    pub(super) fn delete_variation(&mut self, node: NodeId, now: &Now) -> Result<(), Problem> {
        let parent = self.branch_point(node)?;
        let origin = self.begin_analysis().origin;
        let moved = self.game.remove_variation(node);
        let origin = moved[origin].filter(|&origin| !self.game.is_variation(origin));
        let end = self.game.end();
        let state = self.begin_analysis();
        (state.origin, state.answer_at) = (origin.unwrap_or(end), None);
        // A parent's id is lower than those that went, so it has not moved.
        self.jump(parent, now)
    }

    /// The node that the variation at the cursor leaves from. `node` is the cursor that was seen.
    fn branch_point(&self, node: NodeId) -> Result<NodeId, Problem> {
        self.cursor.expect_at(node)?;
        let tree = self.game.tree();
        let parent = tree.fork(node).and_then(|first| tree[first].parent());
        parent.ok_or_else(|| Problem::new("coach.not-a-variation"))
    }
}
