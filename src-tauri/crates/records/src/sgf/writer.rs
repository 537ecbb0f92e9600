use parlour_games::{Event, Problem};

use super::syntax::property;
use super::{COLOURS, TAGS};
use crate::{NodeId, Record, Tree, from_top};

#[derive(Clone, Copy)]
enum Task {
    /// A node that this seat played, and all that follows it.
    Node(NodeId, usize),
    /// The last stone of the main line, without the variations that go on from it. They follow a
    /// copy of it, since SGF would take the first of them for the main line.
    Last(NodeId, usize),
    Mark(&'static str),
}

pub(crate) fn write(record: &Record) -> Result<String, Problem> {
    let (tree, size) = (&record.tree, record.game.number("size") as usize);
    let (mut text, end) = (root(record)?, tree.end());
    let halt = tree.halt().filter(|&id| id != Tree::ROOT);
    let nothing_played = tree.halt() == Some(Tree::ROOT);
    // The root holds no stone, so counting it as White's gives Black the first.
    let mut tasks = vec![Task::Mark(")\n"), Task::Node(Tree::ROOT, 1)];
    while let Some(task) = tasks.pop() {
        let (id, seat) = match task {
            Task::Node(id, seat) | Task::Last(id, seat) => (id, seat),
            Task::Mark(mark) => {
                text += mark;
                continue;
            }
        };
        if id != Tree::ROOT {
            text += if seat == 0 && !text.ends_with('(') { "\n;" } else { ";" };
        }
        if let Some((column, row)) = from_top::place(tree[id].step(), size) {
            let point: String = [column, row].iter().map(|at| char::from(b'a' + at)).collect();
            text += &property(COLOURS[seat], &point);
        }
        let is_last = matches!(task, Task::Last(..));
        if !tree[id].comment().is_empty() && (is_last || halt != Some(id)) {
            text += &property("C", tree[id].comment());
        }
        if is_last {
            continue;
        }
        // SGF has no move for a resignation or the like. Where one ended the game, it is a node
        // without a stone, so that a variation on it does not become the main line.
        let is_kept = |&child: &NodeId| Event::parse(tree[child].step()).is_none() || child == end;
        let last = tree.next(id).filter(|&next| halt == Some(next));
        let kept = tree[id].children().iter().copied().filter(is_kept);
        let last = last.map(|last| Task::Last(last, 1 - seat));
        // Where nothing was played, the main line is a node without a stone.
        let last = last.or((id == Tree::ROOT && nothing_played).then_some(Task::Mark(";")));
        let branches: Vec<_> =
            last.into_iter().chain(kept.map(|child| Task::Node(child, 1 - seat))).collect();
        match branches[..] {
            [only] => tasks.push(only),
            _ => tasks.extend(
                branches.into_iter().rev().flat_map(|it| [Task::Mark(")"), it, Task::Mark("\n(")]),
            ),
        }
    }
    Ok(text)
}

fn root(record: &Record) -> Result<String, Problem> {
    let result =
        record.outcome()?.map(|outcome| match (outcome.winner(), record.closing_event()) {
            (None, _) => "0".to_owned(),
            (Some(seat), Some(Event::Resign(_))) => format!("{}+R", COLOURS[seat]),
            (Some(seat), Some(_)) => format!("{}+T", COLOURS[seat]),
            (Some(seat), None) => format!("{}+", COLOURS[seat]),
        });
    let game = &record.game;
    let date = record.date.replace('.', "-");
    let own = [
        ("SZ", game.word("size")),
        ("RU", if game.word("rule") == "exact" { "1" } else { "0" }),
        ("PB", record.player(0)),
        ("PW", record.player(1)),
        ("DT", &date),
        ("RE", result.as_deref().unwrap_or_default()),
    ];
    let tags = TAGS.iter().filter_map(|&(name, tag)| {
        record.tags.iter().find(|(known, _)| known == tag).map(|(_, value)| (name, &**value))
    });
    let given = own.into_iter().chain(tags).filter(|(_, value)| !value.is_empty());
    let properties: String = given.map(|(name, value)| property(name, value)).collect();
    Ok(format!("(;FF[4]GM[4]CA[UTF-8]{properties}"))
}
