//! Where the nodes of a search tree stand across its width.

use crate::solver::trace::tree::{Outcome, Tree};

/// Most leaves are pruned squares, so they get less room than the others.
const PRUNED_WIDTH: f32 = 0.55;

/// The middle of a node and the room that it has, both as shares of the tree's width.
#[derive(Clone, Copy)]
pub struct Slot {
    pub middle: f32,
    pub width: f32,
}

/// Each node stands over its own subtree.
pub fn nested(tree: &Tree) -> Vec<Slot> {
    let mut widths = vec![0.0_f32; tree.nodes.len()];
    let mut total = 0.0;
    for (index, node) in tree.nodes.iter().enumerate().rev() {
        widths[index] =
            widths[index].max(if node.outcome == Outcome::Pruned { PRUNED_WIDTH } else { 1.0 });
        match node.parent {
            Some(parent) => widths[parent] += widths[index],
            None => total += widths[index],
        }
    }
    // Where the next child of each node starts, and last that of the root.
    let mut free = vec![0.0; tree.nodes.len() + 1];
    let slots = tree.nodes.iter().enumerate().map(|(index, node)| {
        let parent = node.parent.unwrap_or(tree.nodes.len());
        free[index] = free[parent];
        free[parent] += widths[index];
        Slot { middle: (free[index] + widths[index] / 2.0) / total, width: widths[index] / total }
    });
    slots.collect()
}

/// Each node stands in its column, as on the board. The columns take this `share` of the width.
pub fn in_columns(tree: &Tree, n: usize, share: f32) -> Vec<Slot> {
    let (width, left) = (share / n as f32, (1.0 - share) / 2.0);
    let slot = |column: usize| Slot { middle: left + (column as f32 + 0.5) * width, width };
    tree.nodes.iter().map(|node| slot(node.square.column)).collect()
}
