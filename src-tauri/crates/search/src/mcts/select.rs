//! Which child to visit next.

use parlour_games::Seats;

use super::node::{Link, Next, Node};
use super::tree::Tree;
use crate::knowledge::{Knowledge, Selection};

pub(super) enum Choice<'t> {
    Child(&'t Node),
    /// An action that has yet to be listed at this link. Failing that, the best that has.
    Unlisted(&'t Link, Option<&'t Node>),
    /// Another thread is listing the first children.
    Nothing,
}

/// UCB1's constant, for rewards from 0 to 1.
const PLAIN_EXPLORATION: f32 = 0.7;

#[inline]
pub(super) fn select<'t, K: Knowledge>(tree: &'t Tree, node: &'t Node, team: Seats) -> Choice<'t> {
    let visits = node.visits();
    let urge = match K::SELECTION {
        Selection::Guided { exploration, .. } => exploration * (visits as f32).sqrt(),
        Selection::Plain => PLAIN_EXPLORATION * (visits as f32).ln().sqrt(),
    };
    let (mut best, mut best_score) = (None, f32::MIN);
    let (mut open, mut open_visits, mut open_total) = (0, 0.0, 0.0);
    let mut untried = None;
    let mut prior = 1.0;
    let mut children = tree.children(node);
    for child in children.by_ref() {
        prior = child.prior();
        let tries = child.visits() as f32;
        if tries == 0.0 {
            untried = Some(child);
            break;
        }
        let score = match child.proof() {
            Some(proof) if proof.is_loss(team) => -1.0,
            Some(proof) => proof.reward(team),
            None => {
                let total = child.total();
                (open, open_visits, open_total) =
                    (open + 1, open_visits + tries, open_total + total);
                match K::SELECTION {
                    Selection::Guided { .. } => total / tries + urge * prior / (1.0 + tries),
                    Selection::Plain => (total + urge * tries.sqrt()) / tries,
                }
            }
        };
        if score > best_score {
            (best, best_score) = (Some(child), score);
        }
    }
    // An unlisted action is no heavier than the last one listed, whose prior stands in for its own.
    let wants_another = match K::SELECTION {
        Selection::Guided { caution, .. } if open > 0 => {
            let score = open_total / open_visits - caution + urge * prior;
            open < K::width(visits) && score > best_score
        }
        _ => true,
    };
    match untried {
        Some(child) if wants_another => Choice::Child(child),
        None if wants_another && children.link().get() == Next::Unlisted => {
            Choice::Unlisted(children.link(), best)
        }
        _ => best.map_or(Choice::Nothing, Choice::Child),
    }
}
