use std::ops::Index;

/// A node's place in its [`Tree`]. A parent's is always lower than its children's.
pub type NodeId = usize;

/// A step, and so the position after it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Node {
    parent: Option<NodeId>,
    children: Vec<NodeId>,
    step: String,
    comment: String,
    clocks: Vec<u64>,
}

impl Node {
    pub fn parent(&self) -> Option<NodeId> {
        self.parent
    }

    /// The continuation first, then its variations.
    pub fn children(&self) -> &[NodeId] {
        &self.children
    }

    /// As [`parlour_games::Position::play`] spells it. Empty at the root.
    pub fn step(&self) -> &str {
        &self.step
    }

    pub fn comment(&self) -> &str {
        &self.comment
    }

    /// Each seat's milliseconds left after the step. Empty if they are not known.
    pub fn clocks(&self) -> &[u64] {
        &self.clocks
    }
}

/// Every line that was played or noted. It is flat, so nothing about it needs recursion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    nodes: Vec<Node>,
}

impl Tree {
    /// The start position.
    pub const ROOT: NodeId = 0;

    pub fn get(&self, id: NodeId) -> Option<&Node> {
        self.nodes.get(id)
    }

    /// Every node, in the order of their ids.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The child of `parent` with this step, made its last variation if it is new.
    pub fn add(&mut self, parent: NodeId, step: String) -> NodeId {
        if let Some(&known) = self[parent].children.iter().find(|&&id| self[id].step == step) {
            return known;
        }
        self.push(parent, step)
    }

    /// Adds a last child without looking for an equal one.
    pub(crate) fn push(&mut self, parent: NodeId, step: String) -> NodeId {
        let id = self.nodes.len();
        self.nodes.push(Node { parent: Some(parent), step, ..Node::default() });
        self.nodes[parent].children.push(id);
        id
    }

    pub fn set_comment(&mut self, id: NodeId, comment: String) {
        self.nodes[id].comment = comment;
    }

    /// Adds to what is already said about a node.
    pub(crate) fn append_comment(&mut self, id: NodeId, more: &str) {
        let comment = &mut self.nodes[id].comment;
        if !comment.is_empty() && !more.is_empty() {
            comment.push('\n');
        }
        comment.push_str(more);
    }

    pub(crate) fn set_step(&mut self, id: NodeId, step: String) {
        self.nodes[id].step = step;
    }

    /// Puts every node's children in the order of their ranks, and equals in the order they had.
    pub(crate) fn order_children(&mut self, rank: impl Fn(NodeId) -> usize) {
        for node in &mut self.nodes {
            node.children.sort_by_key(|&id| rank(id));
        }
    }

    /// How deep variations lie inside one another: 0 for a single line.
    pub(crate) fn depth(&self) -> usize {
        let mut depths = vec![0; self.nodes.len()];
        for (id, node) in self.nodes.iter().enumerate() {
            for (rank, &child) in node.children.iter().enumerate() {
                depths[child] = depths[id] + usize::from(rank > 0);
            }
        }
        depths.into_iter().max().unwrap_or(0)
    }

    pub fn set_clocks(&mut self, id: NodeId, clocks: Vec<u64>) {
        self.nodes[id].clocks = clocks;
    }

    /// Makes the main line run through `id`. What it displaces become variations.
    pub fn promote(&mut self, mut id: NodeId) {
        while let Some(parent) = self[id].parent {
            let siblings = &mut self.nodes[parent].children;
            let place = siblings.iter().take_while(|&&sibling| sibling != id).count();
            siblings[..=place].rotate_right(1);
            id = parent;
        }
    }

    /// The nodes from the first step to `id`.
    pub fn path(&self, id: NodeId) -> Vec<NodeId> {
        let ancestors = std::iter::successors(Some(id), |&id| self[id].parent);
        let mut path: Vec<_> = ancestors.filter(|&id| id != Self::ROOT).collect();
        path.reverse();
        path
    }

    /// The nodes that follow `id`, taking no variation.
    pub fn continuation(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| self[id].children.first().copied()).skip(1)
    }

    /// The last node of the main line.
    pub fn end(&self) -> NodeId {
        self.continuation(Self::ROOT).last().unwrap_or(Self::ROOT)
    }
}

impl Default for Tree {
    fn default() -> Self {
        Self { nodes: vec![Node::default()] }
    }
}

impl Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id]
    }
}
