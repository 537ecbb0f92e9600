use parlour_games::{Event, Position, Problem};

use super::{escape, tags};
use crate::stated_result::StatedResult;
use crate::{NodeId, Record, Tree, replay};

const LINE_WIDTH: usize = 80;

pub(crate) fn write(record: &Record) -> Result<String, Problem> {
    let end = record.position_at(record.tree.end())?;
    let result = StatedResult::of(&end).map_or_else(|| "*".to_owned(), |result| result.to_string());
    let mut out = WrappedText::default();
    moves(record, &mut out)?;
    out.word(&result);
    Ok(format!("{}\n{}\n", header(record, &end, &result), out.text))
}

fn header(record: &Record, end: &Position, result: &str) -> String {
    let termination = match end.status().outcome().map(|outcome| outcome.reason) {
        Some("reason.resign") => "resign",
        Some("reason.time") => "time",
        Some("reason.agreement") => "agreement",
        Some("reason.limit") => "limit",
        _ => "",
    };
    let mut text = String::new();
    let mut tag =
        |name: &str, value: &str| text += &format!("[{name} \"{}\"]\n", escape(value, '"'));
    let players = (0..end.seats())
        .map(|seat| (format!("Player{}", seat + 1), record.player(seat).to_owned()));
    let others = [
        ("Date", record.date.clone()),
        ("Result", result.to_owned()),
        ("Termination", termination.to_owned()),
        ("TimeControl", record.time_control.map(|clock| clock.to_string()).unwrap_or_default()),
        ("MoveLimit", record.move_limit.map(|limit| limit.to_string()).unwrap_or_default()),
    ];
    tag("Game", &record.game.to_string());
    for (name, value) in players.chain(others.map(|(name, value)| (name.to_owned(), value))) {
        if !value.is_empty() {
            tag(&name, &value);
        }
    }
    for (name, value) in &record.tags {
        // A JSON record may name a tag anything.
        let name = name.replace(|c| !tags::is_name_char(c), "_");
        let mark = if name.is_empty() || tags::is_reserved(&name) { "_" } else { "" };
        tag(&format!("{mark}{name}"), value);
    }
    text
}

enum Task {
    /// What follows a node: its continuation, the variations on that, and so on.
    After(NodeId),
    Open(NodeId),
    /// The last step of the main line once more, since a variation must replace a step.
    Repeat(NodeId),
    Close,
}

fn moves(record: &Record, out: &mut WrappedText) -> Result<(), Problem> {
    let tree = &record.tree;
    let mut rounds = vec![(0, false); tree.nodes().len()];
    replay::walk(tree, record.start(), |id, position| {
        let is_action = Event::parse(tree[id].step()).is_none();
        rounds[id] = (position.round(), position.begins_round() && is_action);
        position.play(tree[id].step()).map(drop)
    })?;
    let step = |out: &mut WrappedText, id: NodeId, opens: bool| {
        let (round, step) = (rounds[id].0, tree[id].step());
        out.word(&match (opens, rounds[id].1) {
            (true, true) => format!("({round}. {step}"),
            (true, false) => format!("({round}... {step}"),
            (false, true) => format!("{round}. {step}"),
            (false, false) => step.to_owned(),
        });
    };
    // The tags tell of a closing event, but have no place for a comment or a variation on it.
    let in_tags =
        record.closing_event().map(|_| tree.end()).filter(|&id| tree[id].comment().is_empty());
    out.comment(tree[Tree::ROOT].comment());
    let mut tasks = match tree.halt() {
        // Nothing was played, so every first move opens a variation.
        Some(Tree::ROOT) => {
            tree[Tree::ROOT].children().iter().rev().map(|&id| Task::Open(id)).collect()
        }
        _ => vec![Task::After(Tree::ROOT)],
    };
    while let Some(task) = tasks.pop() {
        match task {
            Task::After(id) => match *tree[id].children() {
                [] => {}
                [only] if Some(only) == in_tags => {}
                [next, ref variations @ ..] => {
                    step(out, next, false);
                    out.comment(tree[next].comment());
                    let halts = tree.halt() == Some(next);
                    tasks.push(if halts { Task::Repeat(next) } else { Task::After(next) });
                    tasks.extend(variations.iter().rev().map(|&id| Task::Open(id)));
                }
            },
            Task::Open(id) | Task::Repeat(id) => {
                step(out, id, true);
                if matches!(task, Task::Open(_)) {
                    out.comment(tree[id].comment());
                }
                tasks.extend([Task::Close, Task::After(id)]);
            }
            Task::Close => out.text.push(')'),
        }
    }
    Ok(())
}

#[derive(Default)]
struct WrappedText {
    text: String,
    line_start: usize,
}

impl WrappedText {
    fn word(&mut self, word: &str) {
        let used = self.text.len() - self.line_start;
        if used > 0 && used + 1 + word.len() > LINE_WIDTH {
            self.text.push('\n');
            self.line_start = self.text.len();
        } else if used > 0 {
            self.text.push(' ');
        }
        self.text.push_str(word);
    }

    fn comment(&mut self, comment: &str) {
        if !comment.is_empty() {
            self.word(&format!("{{{}}}", escape(comment, '}')));
        }
    }
}
