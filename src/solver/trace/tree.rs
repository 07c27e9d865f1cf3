//! The search tree as it stands: whole for small boards, or the current path and its siblings.

use super::{Event, Search};
use crate::board::Square;

/// The whole tree of size 6 has 894 nodes; that of size 7 would have 3,584.
pub const MAX_WHOLE_SIZE: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Not tested yet.
    Untried,
    /// The square is attacked.
    Pruned,
    /// On the path to the current step.
    Current,
    /// Everything below was tried, and held no solution.
    DeadEnd,
    /// A solution, or a finished branch that held one.
    Solved,
    /// A finished branch about which nothing more is known.
    Explored,
}

/// One square tested under the queens of its ancestors.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub parent: Option<usize>,
    pub square: Square,
    pub outcome: Outcome,
}

/// Nodes in an order where parents come first and siblings run from the left.
pub struct Tree {
    pub nodes: Vec<Node>,
    /// The node that the latest step was about.
    pub latest: Option<usize>,
}

impl Tree {
    /// Every node tested so far, found by running the search again.
    pub fn whole(search: &Search) -> Self {
        let mut replay = Search::clamped(search.size().get(), search.algorithm(), search.goal());
        let mut tree = Self { nodes: Vec::new(), latest: None };
        // The nodes of the current path, each with the number of solutions found before it.
        let mut path: Vec<(usize, u64)> = Vec::new();
        while replay.counters().steps < search.counters().steps && replay.step() {
            let solutions = replay.counters().solutions;
            let parent = path.last().map(|&(node, _)| node);
            tree.latest = match replay.event() {
                Event::Refused(square) => Some(tree.add(parent, square, Outcome::Pruned)),
                Event::Accepted(square) => {
                    path.push((tree.nodes.len(), solutions));
                    Some(tree.add(parent, square, Outcome::Current))
                }
                Event::Lifted(_) => path.pop().map(|(node, before)| {
                    tree.nodes[node].outcome =
                        if solutions > before { Outcome::Solved } else { Outcome::DeadEnd };
                    node
                }),
                Event::Solution => {
                    parent.inspect(|&node| tree.nodes[node].outcome = Outcome::Solved)
                }
                Event::Start | Event::Placed(_) | Event::Exhausted(_) => parent,
            };
        }
        tree
    }

    /// Every square of each row on the current path. `has_solution` says of a finished branch,
    /// given by its path, whether it held a solution, where that is known.
    pub fn around_path(search: &Search, has_solution: impl Fn(&[usize]) -> Option<bool>) -> Self {
        let n = search.size().get();
        let mut path: Vec<usize> = search.queens().map(|queen| queen.column).collect();
        let event = search.event();
        match event {
            Event::Refused(square) | Event::Accepted(square) | Event::Lifted(square) => {
                path.push(square.column);
            }
            Event::Exhausted(_) => path.push(n),
            Event::Start | Event::Placed(_) | Event::Solution => {}
        }
        let mut tree = Self { nodes: Vec::new(), latest: None };
        for (row, &reached) in path.iter().enumerate() {
            let (parent, is_last) = (tree.latest, row + 1 == path.len());
            let finished = reached + usize::from(is_last && matches!(event, Event::Lifted(_)));
            for square in (0..n).map(|column| Square::new(row, column)) {
                let outcome = if square.column > reached {
                    Outcome::Untried
                } else if search.attacker(square).is_some() {
                    Outcome::Pruned
                } else if square.column < finished {
                    match has_solution(&[&path[..row], &[square.column]].concat()) {
                        Some(true) => Outcome::Solved,
                        Some(false) => Outcome::DeadEnd,
                        None => Outcome::Explored,
                    }
                } else if is_last && event == Event::Solution {
                    Outcome::Solved
                } else {
                    Outcome::Current
                };
                let node = tree.add(parent, square, outcome);
                if square.column == reached {
                    tree.latest = Some(node);
                }
            }
        }
        tree
    }

    fn add(&mut self, parent: Option<usize>, square: Square, outcome: Outcome) -> usize {
        self.nodes.push(Node { parent, square, outcome });
        self.nodes.len() - 1
    }

    /// `node` and its ancestors, from the top.
    pub fn lineage(&self, node: usize) -> Vec<usize> {
        let upwards = std::iter::successors(Some(node), |&node| self.nodes[node].parent);
        let mut lineage: Vec<usize> = upwards.collect();
        lineage.reverse();
        lineage
    }
}
