//! Two copies of one game, made one without losing anything of either.

use parlour_records::{Record, Tree};

use crate::saved::SavedGame;

/// All that either copy holds, or `None` if they disagree, and both must stay.
pub(super) fn merge(ours: &SavedGame, theirs: &SavedGame) -> Option<SavedGame> {
    let we_are_ahead = ours.played_line().count() >= theirs.played_line().count();
    let (ahead, behind) = if we_are_ahead { (ours, theirs) } else { (theirs, ours) };
    let is_one_line = behind.played_steps().zip(ahead.played_steps()).all(|(a, b)| a == b);
    // Moves that were taken back here since the other copy was made must not be played again.
    let we_took_back = !we_are_ahead && ours.table.updated > theirs.table.updated;
    if !is_one_line || we_took_back || ours.table.is_copy != theirs.table.is_copy {
        return None;
    }
    let mut merged = ahead.clone();
    add_record(&mut merged.record, &behind.record)?;
    fill(&mut merged.table.title, &behind.table.title)?;
    fill(&mut merged.table.finish, &behind.table.finish)?;
    if merged.table.review.is_none() {
        merged.table.review.clone_from(&behind.table.review);
    }
    Some(merged)
}

/// Whether `whole` has every name, line and comment of `part`.
pub(super) fn includes(whole: &Record, part: &Record) -> bool {
    let mut merged = whole.clone();
    add_record(&mut merged, part).is_some() && merged == *whole
}

/// Adds what `record` lacks. Its played line stays as it is.
fn add_record(record: &mut Record, other: &Record) -> Option<()> {
    if record.game != other.game {
        return None;
    }
    fill(&mut record.date, &other.date)?;
    fill(&mut record.tags, &other.tags)?;
    fill(&mut record.time_control, &other.time_control)?;
    if other.move_limit != record.move_limit {
        return None;
    }
    record.players.iter_mut().zip(&other.players).try_for_each(|(a, b)| fill(a, b))?;
    add_tree(&mut record.tree, &other.tree)
}

fn add_tree(tree: &mut Tree, other: &Tree) -> Option<()> {
    let end = tree.end();
    // The node of `tree` for each node of `other`. Parents come before their children.
    let mut matches = Vec::with_capacity(other.nodes().len());
    for node in other.nodes() {
        let known = tree.nodes().len();
        let id = node.parent().map_or(Tree::ROOT, |it| tree.add(matches[it], node.step().into()));
        if id >= known {
            tree.set_clocks(id, node.clocks().to_vec());
        }
        let mut comment = tree[id].comment().to_owned();
        fill(&mut comment, &node.comment().to_owned())?;
        tree.set_comment(id, comment);
        matches.push(id);
    }
    tree.end_at(end);
    Some(())
}

/// Fills a blank. `None` if both have a value, and not the same.
fn fill<T: Clone + Default + PartialEq>(value: &mut T, other: &T) -> Option<()> {
    if *value == T::default() {
        value.clone_from(other);
    }
    (value == other || *other == T::default()).then_some(())
}
