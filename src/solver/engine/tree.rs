//! The search tree of any backtracking machine, built from its steps.

use super::{Machine, Step};
use crate::board::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The square was refused.
    Pruned,
    /// On the path to the current step.
    Current,
    /// Everything below was tried, and held no solution.
    DeadEnd,
    /// A solution, or a finished branch that held one.
    Solved,
    /// A finished branch that began before the steps in view.
    Explored,
}

/// One square tried under the queens of its ancestors.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub parent: Option<usize>,
    pub depth: usize,
    pub square: Square,
    pub outcome: Outcome,
    /// The step that tried it, unless that came before the steps in view.
    pub step: Option<u64>,
}

/// Parents come before their children, and siblings run from the left.
#[derive(Default)]
pub struct Tree {
    pub nodes: Vec<Node>,
    /// The node that the latest step was about.
    pub latest: Option<usize>,
}

impl Tree {
    /// The path that `machine` is on, and all that it tries up to step `last`. `None` if that
    /// makes more than `max_nodes`.
    pub fn grow(mut machine: Box<dyn Machine>, last: u64, max_nodes: usize) -> Option<Self> {
        let mut tree = Self::default();
        // The nodes of the current path, each with the number of solutions found before it.
        let mut path: Vec<(usize, u64)> = Vec::new();
        for square in machine.path() {
            let node = tree.add(&path, square, Outcome::Current, None);
            path.push((node, machine.counters().solutions));
        }
        tree.latest = path.last().map(|entry| entry.0);
        while machine.steps() < last && machine.step() {
            let (step, solutions) = (Some(machine.steps()), machine.counters().solutions);
            let parent = path.last().map(|entry| entry.0);
            tree.latest = match machine.last_step() {
                Step::Refused { square, .. } => {
                    Some(tree.add(&path, square, Outcome::Pruned, step))
                }
                Step::Placed { square, .. }
                    if parent.is_some_and(|node| tree.nodes[node].square == square) =>
                {
                    parent
                }
                Step::Accepted { square, .. }
                | Step::Placed { square, .. }
                | Step::Struck { square, .. } => {
                    let node = tree.add(&path, square, Outcome::Current, step);
                    path.push((node, solutions));
                    Some(node)
                }
                Step::Lifted(_) => path.pop().map(|(node, before)| {
                    let unsolved = if tree.nodes[node].step.is_some() {
                        Outcome::DeadEnd
                    } else {
                        Outcome::Explored
                    };
                    tree.nodes[node].outcome =
                        if solutions > before { Outcome::Solved } else { unsolved };
                    node
                }),
                Step::Solution => {
                    parent.inspect(|&node| tree.nodes[node].outcome = Outcome::Solved)
                }
                _ => parent,
            };
            if tree.nodes.len() > max_nodes {
                return None;
            }
        }
        Some(tree)
    }

    fn add(
        &mut self,
        path: &[(usize, u64)],
        square: Square,
        outcome: Outcome,
        step: Option<u64>,
    ) -> usize {
        self.nodes.push(Node {
            parent: path.last().map(|entry| entry.0),
            depth: path.len(),
            square,
            outcome,
            step,
        });
        self.nodes.len() - 1
    }

    /// `node` and its ancestors.
    pub fn lineage(&self, node: Option<usize>) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(node, |&node| self.nodes[node].parent)
    }
}
