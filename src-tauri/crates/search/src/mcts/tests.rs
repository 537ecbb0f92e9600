use std::sync::atomic::AtomicBool;

use parlour_games::Position;

use super::node::{Next, Node};
use super::proof::{Proof, deduce};
use super::*;
use crate::knowledge::Coverage;
use crate::knowledge::fire_and_ice::Linear;
use crate::shares::Shares;

const ITERATIONS: u32 = 2000;

/// Searches, and returns the expected line and the visits that came from earlier searches.
fn inherit(memory: &mut Memory, position: &Position, request: Request) -> (Vec<String>, u32) {
    let request = Request { iterations: Some(ITERATIONS.into()), seed: Some(1), ..request };
    let (stop, mut ignore) = (AtomicBool::new(false), |_| {});
    let mut timer = TimeManager::start(None, &stop, &mut ignore);
    let contest = position.contest().unwrap();
    let report = search::<Linear>(memory, position.spec(), contest, &request, &mut timer);
    (report.line, memory.tree.root().visits() - ITERATIONS)
}

#[test]
fn a_tree_is_reused_only_for_what_follows_from_it() {
    let start = Position::new(&"fire-and-ice".parse().unwrap());
    let memory = &mut Memory::new(16 << 20);
    let (line, _) = inherit(memory, &start, Request::default());
    let mut position = start.clone();
    position.play(&line[0]).unwrap();
    // A weak level in between leaves the tree as it is.
    inherit(memory, &position, Request { strength: 2, ..Request::default() });
    position.play(&line[1]).unwrap();
    assert!(inherit(memory, &position, Request::default()).1 > 0);
    assert!(inherit(memory, &position, Request::default()).1 > ITERATIONS);

    let allied = Request { allies: Seats::only(1), ..Request::default() };
    assert_eq!(inherit(memory, &position, allied.clone()).1, 0);
    assert_eq!(inherit(memory, &start, allied).1, 0);
}

fn won_by(leaders: &[usize], distance: u16) -> Option<Proof> {
    Some(Proof::new(Shares::among(leaders.iter().copied().collect()), distance))
}

fn deduced(children: &[Option<Proof>], coverage: Coverage, team: &[usize]) -> Option<Proof> {
    let tree = Tree::new(0);
    let block = tree.allocate(&mut (0..0), children.len()).unwrap();
    let nodes: &[Node] = tree.block(block);
    nodes.iter().zip(children).for_each(|(node, &proof)| node.set_proof(proof));
    nodes[block.len - 1].more.set(Next::End(coverage));
    tree.root().children.set(Next::Block(block));
    deduce(&tree, tree.root(), team.iter().copied().collect())
}

#[test]
fn a_win_takes_the_short_route_and_a_loss_the_long_one() {
    let children = [won_by(&[0], 6), won_by(&[0], 2), won_by(&[0], 4)];
    assert_eq!(deduced(&children, Coverage::Complete, &[0]), won_by(&[0], 3));
    assert_eq!(deduced(&children, Coverage::Complete, &[1]), won_by(&[0], 7));
}

#[test]
fn only_a_win_is_proven_while_actions_are_open_or_left_out() {
    let draw = won_by(&[0, 1], 0);
    assert_eq!(deduced(&[won_by(&[1], 0), draw], Coverage::Complete, &[0]), won_by(&[0, 1], 1));
    assert_eq!(deduced(&[won_by(&[1], 0), draw], Coverage::Partial, &[0]), None);
    assert_eq!(deduced(&[None, draw], Coverage::Complete, &[0]), None);
    assert_eq!(deduced(&[None, won_by(&[0], 0)], Coverage::Partial, &[0]), won_by(&[0], 1));
}

#[test]
fn allies_count_each_others_wins_and_a_kingmaker_proves_nothing() {
    let children = [won_by(&[1], 0), won_by(&[2], 0)];
    assert_eq!(deduced(&children, Coverage::Complete, &[0, 2]), won_by(&[2], 1));
    assert_eq!(deduced(&children, Coverage::Complete, &[0]), None);
}
