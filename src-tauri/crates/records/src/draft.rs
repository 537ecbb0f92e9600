//! A game as a parser found it, before any rule has been applied.

use std::num::NonZeroU32;

use parlour_games::{GameSpec, Position, Problem};

use crate::ending::Ending;
use crate::scanner::at_line;
use crate::{NodeId, Record, TimeControl, Tree, limits, replay};

#[derive(Default)]
pub(crate) struct Draft {
    /// The games and rules that it may be, the likeliest first.
    pub(crate) rule_sets: Vec<GameSpec>,
    /// Whether neither the file nor the caller named the rules.
    pub(crate) assumed: bool,
    pub(crate) players: Vec<String>,
    pub(crate) date: String,
    pub(crate) time_control: Option<TimeControl>,
    pub(crate) move_limit: Option<NonZeroU32>,
    pub(crate) tags: Vec<(String, String)>,
    /// The stated result, and its line.
    pub(crate) ending: Option<(Ending, usize)>,
    /// Each node holds a word as it was written, which may join several steps.
    pub(crate) words: Tree,
    /// The last word of the main line, in a format where variations may go on from it.
    pub(crate) last_word: Option<NodeId>,
    /// The line of each word.
    lines: Vec<usize>,
}

/// Why a draft is not a game under some rules.
pub(crate) struct Misfit {
    pub(crate) problem: Problem,
    /// How many steps were legal before it, then whether the next was at least an action.
    pub(crate) progress: (usize, bool),
}

impl Draft {
    pub(crate) fn push(
        &mut self,
        parent: NodeId,
        word: String,
        line: usize,
    ) -> Result<NodeId, Problem> {
        self.lines.push(line);
        limits::steps(self.lines.len())?;
        Ok(self.words.push(parent, word))
    }

    pub(crate) fn line(&self, word: NodeId) -> usize {
        self.lines[word - 1]
    }

    pub(crate) fn set_player(&mut self, seat: usize, name: String) {
        self.players.resize(self.players.len().max(seat + 1), String::new());
        self.players[seat] = name;
    }

    /// Spells a date that begins with its year as `2026.12.25`, and keeps any other as it is.
    pub(crate) fn set_date(&mut self, text: &str) {
        let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty());
        let numbers: Vec<u32> = numbers.take(3).map_while(|part| part.parse().ok()).collect();
        self.date = match numbers[..] {
            [year @ 1000..=9999, month @ 1..=12, day @ 1..=31] => {
                format!("{year}.{month:02}.{day:02}")
            }
            _ if text.chars().all(|c| "?.- ".contains(c)) => String::new(),
            _ => text.to_owned(),
        };
    }

    /// Plays every word under one set of rules.
    pub(crate) fn replay(&self, game: &GameSpec) -> Result<Record, Misfit> {
        let mut record = Record {
            date: self.date.clone(),
            time_control: self.time_control,
            move_limit: self.move_limit,
            tags: self.tags.clone(),
            ..Record::new(game.clone())
        };
        let steps = self.steps(record.start())?;
        // Words may share a node: two variations can begin alike, or after the same forced pass.
        let mut nodes = Vec::with_capacity(steps.len());
        for (word, steps) in self.words.nodes().iter().zip(steps) {
            let parent = word.parent().map_or(Tree::ROOT, |parent| nodes[parent]);
            let node = steps.into_iter().fold(parent, |node, step| record.tree.add(node, step));
            record.tree.append_comment(node, word.comment());
            nodes.push(node);
        }
        let late = |problem| Misfit { problem, progress: (usize::MAX, true) };
        record.seat_players(self.players.clone()).map_err(late)?;
        self.close(&mut record, nodes[self.last_word.unwrap_or_else(|| self.words.end())])
            .map_err(late)?;
        limits::tree(&record.tree).map_err(late)?;
        Ok(record)
    }

    /// The steps that each word stands for.
    fn steps(&self, start: Position) -> Result<Vec<Vec<String>>, Misfit> {
        let mut steps = vec![Vec::new(); self.words.nodes().len()];
        let mut total = 0;
        replay::walk(&self.words, start, |word, position| {
            let mut rest = self.words[word].step();
            while !rest.is_empty() {
                let step;
                (step, rest) = replay::split_step(position, rest);
                total += 1;
                let misfit = |problem, known| Misfit { problem, progress: (total, known) };
                limits::steps(total).map_err(|problem| misfit(problem, true))?;
                replay::play_step(position, step, &mut steps[word]).map_err(|cause| {
                    let before = self.words.path(word).into_iter().map(|id| steps[id].len());
                    let problem =
                        Problem::new("records.illegal").with("number", before.sum::<usize>() + 1);
                    let problem = problem.with("round", position.round()).with("step", step);
                    misfit(
                        at_line(self.line(word), problem.because(cause)),
                        position.is_action(step),
                    )
                })?;
            }
            Ok(())
        })?;
        Ok(steps)
    }

    /// Adds the events that the stated result needs after the last move, and ends the line there.
    fn close(&self, record: &mut Record, end: NodeId) -> Result<(), Problem> {
        let events = match self.ending {
            Some((ending, line)) => {
                ending.impose(&mut record.position_at(end)?).map_err(|it| at_line(line, it))?
            }
            None => Vec::new(),
        };
        let end = events.into_iter().fold(end, |node, event| record.tree.add(node, event));
        record.tree.end_at(end);
        Ok(())
    }
}
