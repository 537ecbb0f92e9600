//! The memory that nodes live in. It grows a chunk at a time, up to a hard limit.

use std::collections::BinaryHeap;
use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use super::node::{Block, Link, Next, Node};
use crate::time_manager::Deadline;

const CHUNK: usize = 4096;

/// A thread takes this many nodes at once, so that threads seldom meet over the count.
const SLAB: usize = 256;

/// The part of the memory that is set aside for what survives [`Tree::keep`].
const KEPT_PART: usize = 16;

pub(super) struct Tree {
    chunks: Box<[OnceLock<Box<[Node]>>]>,
    used: AtomicUsize,
    full: AtomicBool,
}

/// Nodes that one thread has taken and not yet used.
pub(super) type Slab = Range<usize>;

impl Tree {
    pub(super) fn new(bytes: usize) -> Self {
        let nodes = (bytes / size_of::<Node>()).min(Block::MAX_START);
        // What is kept needs room for its nodes, and for the queue that finds them.
        let chunks = ((nodes - nodes / KEPT_PART * 3 / 2) / CHUNK).max(2);
        let chunks = (0..chunks).map(|_| OnceLock::new()).collect();
        Self { chunks, used: AtomicUsize::new(SLAB), full: AtomicBool::new(false) }
    }

    #[inline]
    pub(super) fn root(&self) -> &Node {
        &self.block(Block { start: 0, len: 1 })[0]
    }

    #[inline]
    pub(super) fn block(&self, Block { start, len }: Block) -> &[Node] {
        let fresh = || (0..CHUNK).map(|_| Node::default()).collect();
        &self.chunks[start / CHUNK].get_or_init(fresh)[start % CHUNK..][..len]
    }

    #[inline]
    pub(super) fn children<'t>(&'t self, node: &'t Node) -> Children<'t> {
        Children { tree: self, block: [].iter(), link: &node.children }
    }

    #[inline]
    pub(super) fn allocate(&self, slab: &mut Slab, len: usize) -> Option<Block> {
        if slab.len() < len {
            let start = self.used.fetch_add(SLAB, Relaxed);
            if start + SLAB > self.capacity() {
                self.full.store(true, Relaxed);
                return None;
            }
            *slab = start..start + SLAB;
        }
        slab.start += len;
        Some(Block { start: slab.start - len, len })
    }

    #[inline]
    pub(super) fn is_full(&self) -> bool {
        self.full.load(Relaxed)
    }

    pub(super) fn clear(&mut self) {
        self.restore(&[Node::default()]);
    }

    /// Makes the node that `path` leads to the root, and frees all but the most visited nodes
    /// under it. A node that loses its children keeps its own figures.
    pub(super) fn keep(&mut self, path: &[u16], deadline: Deadline) {
        let child = |node, &action| self.children(node).find(|child| child.action() == action);
        let Some(root) = path.iter().try_fold(self.root(), child) else { return self.clear() };
        let room = self.capacity() / KEPT_PART;
        let mut kept = Vec::with_capacity(room + CHUNK);
        kept.push(Node::default());
        kept[0].copy_from(root);
        // Copies whose links still lead into the old tree.
        let mut waiting = BinaryHeap::from([(root.visits(), 0)]);
        let mut copied = 0_u32;
        while let Some((_, parent)) = waiting.pop() {
            let first_child = kept.len();
            self.copy_children(parent as usize, &mut kept);
            let parents = (first_child..kept.len())
                .filter(|&index| matches!(kept[index].children.get(), Next::Block(_)));
            waiting.extend(parents.map(|index| (kept[index].visits(), index as u32)));
            copied += 1;
            if kept.len() >= room || (copied.is_multiple_of(1024) && deadline.passed()) {
                break;
            }
        }
        for (_, index) in waiting {
            kept[index as usize].children.set(Next::Unlisted);
        }
        self.restore(&kept);
    }

    fn copy_children(&self, parent: usize, kept: &mut Vec<Node>) {
        let mut last: Option<usize> = None;
        loop {
            let (owner, is_sibling) = last.map_or((parent, false), |last| (last, true));
            let link = if is_sibling { &kept[owner].more } else { &kept[owner].children };
            let Next::Block(block) = link.get() else { return };
            let fits = kept.len() % CHUNK + block.len <= CHUNK;
            let start = if fits { kept.len() } else { kept.len().next_multiple_of(CHUNK) };
            link.set(Next::Block(Block { start, ..block }));
            kept.resize_with(start + block.len, Node::default);
            copy(self.block(block), &kept[start..]);
            last = Some(kept.len() - 1);
        }
    }

    fn restore(&mut self, nodes: &[Node]) {
        for (index, chunk) in nodes.chunks(CHUNK).enumerate() {
            copy(chunk, self.block(Block { start: index * CHUNK, len: chunk.len() }));
        }
        *self.used.get_mut() = nodes.len().next_multiple_of(SLAB);
        *self.full.get_mut() = false;
    }

    fn capacity(&self) -> usize {
        self.chunks.len() * CHUNK
    }
}

fn copy(from: &[Node], to: &[Node]) {
    to.iter().zip(from).for_each(|(to, from)| to.copy_from(from));
}

/// The children that have been listed, heaviest first.
pub(super) struct Children<'t> {
    tree: &'t Tree,
    block: std::slice::Iter<'t, Node>,
    link: &'t Link,
}

impl<'t> Children<'t> {
    /// Once the children have run out: what comes after them.
    #[inline]
    pub(super) fn link(&self) -> &'t Link {
        self.link
    }
}

impl<'t> Iterator for Children<'t> {
    type Item = &'t Node;

    #[inline]
    fn next(&mut self) -> Option<&'t Node> {
        if self.block.len() == 0 {
            let Next::Block(block) = self.link.get() else { return None };
            let nodes = self.tree.block(block);
            self.link = &nodes.last()?.more;
            self.block = nodes.iter();
        }
        self.block.next()
    }
}
