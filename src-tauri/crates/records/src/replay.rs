//! Playing through a tree, and through the words that people write.

use parlour_games::{Event, MAX_SEATS, PASS, Position, Problem};

use crate::{NodeId, Tree};

/// No game spells an action with more characters.
const LONGEST_ACTION: usize = 12;

/// Hands `play` each node with the position before it, which `play` must advance.
///
/// Variations come before the line that they leave, so only one position is kept for each level.
pub(crate) fn walk<E>(
    tree: &Tree,
    start: Position,
    mut play: impl FnMut(NodeId, &mut Position) -> Result<(), E>,
) -> Result<(), E> {
    let mut open = vec![(Tree::ROOT, start, 1)];
    while let Some((parent, mut position, rank)) = open.pop() {
        let children = tree[parent].children();
        let Some(&child) = children.get(rank).or(children.first()) else { continue };
        if rank < children.len() {
            open.push((parent, position.clone(), rank + 1));
        }
        play(child, &mut position)?;
        open.push((child, position, 1));
    }
    Ok(())
}

/// Takes the first step off a word that may join several, as `a7xb2` and `h8i9j10` do.
pub(crate) fn split_step<'a>(position: &Position, word: &'a str) -> (&'a str, &'a str) {
    let mut cuts =
        (1..=word.len().min(LONGEST_ACTION)).rev().filter_map(|at| word.split_at_checked(at));
    let whole_action = |(step, rest): &(&str, &str)| {
        rest.bytes().next().is_none_or(|next| next.is_ascii_alphabetic())
            && position.is_action(step)
    };
    cuts.find(whole_action).unwrap_or((word, ""))
}

/// Plays a step after any forced passes that were left out, and lists all that was played.
pub(crate) fn play_step(
    position: &mut Position,
    step: &str,
    played: &mut Vec<String>,
) -> Result<(), Problem> {
    let lower = step.to_ascii_lowercase();
    if lower != PASS && Event::parse(&lower).is_none() {
        for _ in 0..MAX_SEATS {
            if !position.must_pass() {
                break;
            }
            played.push(position.play(PASS)?);
        }
    }
    played.push(position.play(step)?);
    Ok(())
}
