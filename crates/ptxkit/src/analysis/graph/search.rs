//! A depth-first search that keeps its tree.

/// Stands for no node.
pub(in crate::analysis) const NONE: usize = usize::MAX;

/// A node's *number* is its place in preorder.
pub(in crate::analysis) struct Search {
    /// The nodes that were reached, by number.
    pub preorder: Vec<usize>,
    pub postorder: Vec<usize>,
    /// The number of each node, or [`NONE`].
    pub number: Vec<usize>,
    /// By number: the number of the parent, or [`NONE`] for a root.
    pub parent: Vec<usize>,
}

impl Search {
    pub fn new<'g>(
        node_count: usize,
        roots: &[usize],
        successors: &dyn Fn(usize) -> &'g [usize],
    ) -> Self {
        let list = || Vec::with_capacity(node_count);
        let number = vec![NONE; node_count];
        let mut search = Self { preorder: list(), postorder: list(), number, parent: list() };
        let mut path = Vec::new();
        for &root in roots {
            if search.visit(root, NONE) {
                path.push((root, successors(root).iter()));
            }
            while let Some((node, rest)) = path.last_mut() {
                match rest.next() {
                    Some(&next) if search.visit(next, search.number[*node]) => {
                        path.push((next, successors(next).iter()));
                    }
                    Some(_) => {}
                    None => search.postorder.extend(path.pop().map(|(node, _)| node)),
                }
            }
        }
        search
    }

    /// Whether the node is new.
    fn visit(&mut self, node: usize, parent: usize) -> bool {
        let is_new = self.number[node] == NONE;
        if is_new {
            self.number[node] = self.preorder.len();
            self.preorder.push(node);
            self.parent.push(parent);
        }
        is_new
    }
}

/// Lays out a forest so that each subtree is one range, which starts with its root. Parents must
/// come before their children.
pub(in crate::analysis) fn subtree_ranges(parents: &[usize]) -> Vec<std::ops::Range<usize>> {
    let mut sizes = vec![1; parents.len()];
    for (node, &parent) in parents.iter().enumerate().rev().filter(|(_, parent)| **parent != NONE) {
        sizes[parent] += sizes[node];
    }
    let mut ranges: Vec<std::ops::Range<usize>> = Vec::with_capacity(parents.len());
    let mut roots_end = 0;
    for (&parent, size) in parents.iter().zip(sizes) {
        // A range grows as the children are placed.
        let end = ranges.get_mut(parent).map_or(&mut roots_end, |parent| &mut parent.end);
        let start = std::mem::replace(end, *end + size);
        ranges.push(start..start + 1);
    }
    ranges
}
