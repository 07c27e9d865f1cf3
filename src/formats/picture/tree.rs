//! Laying out and drawing a search tree.

use super::{
    Labels,
    diagram::Point,
    figure::{Align, Figure, Ink},
};
use crate::solver::engine::{Outcome, Tree};
use std::io::{self, Write};

pub const RADIUS: f32 = 9.0;
/// The room of a leaf. Most are pruned squares, which get less.
const LEAF_WIDTHS: [f32; 2] = [25.0, 14.0];
const MARGIN: f32 = 18.0;

pub struct TreeLayout {
    /// One for each node.
    pub centres: Vec<Point>,
    pub root: Point,
    pub size: Point,
}

impl TreeLayout {
    /// Each node stands over the middle of its own subtree, `level` below its parent.
    pub fn new(tree: &Tree, level: f32) -> Self {
        let root = tree.nodes.len();
        let mut widths = vec![0.0_f32; root + 1];
        for (index, node) in tree.nodes.iter().enumerate().rev() {
            widths[index] =
                widths[index].max(LEAF_WIDTHS[usize::from(node.outcome == Outcome::Pruned)]);
            widths[node.parent.unwrap_or(root)] += widths[index];
        }
        // Where the next child of each node starts.
        let mut next_left = vec![MARGIN; root + 1];
        let centre = |(index, node): (usize, &crate::solver::engine::Node)| {
            let parent = node.parent.unwrap_or(root);
            next_left[index] = next_left[parent];
            next_left[parent] += widths[index];
            [next_left[index] + widths[index] / 2.0, MARGIN + (node.depth + 1) as f32 * level]
        };
        let centres: Vec<Point> = tree.nodes.iter().enumerate().map(centre).collect();
        let bottom = centres.iter().fold(MARGIN, |bottom, centre| bottom.max(centre[1]));
        Self {
            centres,
            root: [MARGIN + widths[root] / 2.0, MARGIN],
            size: [widths[root] + 2.0 * MARGIN, bottom + 1.5 * MARGIN],
        }
    }

    /// Nodes show their column. Where rows come in no fixed order, the row stands beside them.
    pub fn figure(&self, tree: &Tree, labels: Labels, n: usize) -> Figure {
        let mut figure = Figure { size: self.size, marks: Vec::new() };
        let on_path: Vec<usize> = tree.lineage(tree.latest).collect();
        for (index, node) in tree.nodes.iter().enumerate() {
            let (width, ink) = match node.outcome {
                _ if on_path.contains(&index) => (2.2, Ink::Accent),
                Outcome::Solved => (1.8, Ink::Good),
                Outcome::Pruned => (0.8, Ink::Faint),
                Outcome::Current | Outcome::DeadEnd | Outcome::Explored => (1.0, Ink::Weak),
            };
            let ([x, y], parent) =
                (self.centres[index], node.parent.map_or(self.root, |parent| self.centres[parent]));
            figure.line([parent, [x, y - RADIUS / 2.0]], width, ink);
        }
        figure.symbol(self.root, 4.0, (0, 0.0), Ink::Weak);
        for (index, (node, &[x, y])) in tree.nodes.iter().zip(&self.centres).enumerate() {
            if tree.latest == Some(index) && node.outcome != Outcome::Pruned {
                figure.symbol([x, y], RADIUS + 4.0, (0, 0.0), Ink::Accent);
                figure.symbol([x, y], RADIUS + 2.5, (0, 0.0), Ink::Paper);
            }
            draw_node(&mut figure, [x, y], node.outcome, labels.column(node.square.column, n));
            let is_first_child = index == node.parent.map_or(0, |parent| parent + 1);
            if node.square.row != node.depth && is_first_child {
                figure.text(
                    [x - RADIUS, y - 1.7 * RADIUS],
                    Align::Centre,
                    format!("r{}", labels.row(node.square.row, n)),
                    Ink::Weak,
                );
            }
        }
        figure
    }
}

/// Outcomes differ in shape as well as in colour.
pub fn draw_node(figure: &mut Figure, [x, y]: Point, outcome: Outcome, label: String) {
    let (shape, ink) = match outcome {
        Outcome::Pruned => {
            for slope in [-3.2, 3.2] {
                figure.line([[x - 3.2, y - slope], [x + 3.2, y + slope]], 1.5, Ink::Bad);
            }
            return figure.text([x, y + 12.0], Align::Centre, label, Ink::Weak);
        }
        Outcome::Current => ((0, 0.0), Ink::Accent),
        Outcome::Solved => ((4, 0.0), Ink::Good),
        Outcome::DeadEnd => ((4, 0.125), Ink::Weak),
        Outcome::Explored => ((6, 0.0), Ink::Weak),
    };
    figure.symbol(
        [x, y],
        if outcome == Outcome::Solved { RADIUS + 1.0 } else { RADIUS },
        shape,
        ink,
    );
    figure.text([x, y], Align::Centre, label, Ink::Paper);
}

/// The tree in the language of Graphviz.
pub fn write_dot(tree: &Tree, labels: Labels, n: usize, out: &mut dyn Write) -> io::Result<()> {
    writeln!(
        out,
        "digraph search {{\n  ordering=out;\n  node [fontname=\"sans-serif\"];\n  root [shape=point];"
    )?;
    for (index, node) in tree.nodes.iter().enumerate() {
        let style = match node.outcome {
            Outcome::Pruned => "shape=plaintext, fontcolor=\"#d0342c\"",
            Outcome::Solved => "shape=diamond, color=\"#1e7d45\"",
            Outcome::Current => "shape=circle, color=\"#2b66d9\"",
            Outcome::DeadEnd | Outcome::Explored => "shape=box",
        };
        let (row, column) = (labels.row(node.square.row, n), labels.column(node.square.column, n));
        let parent = node.parent.map_or("root".into(), |parent| format!("n{parent}"));
        let edge = if node.outcome == Outcome::Pruned { " [style=dashed]" } else { "" };
        writeln!(
            out,
            "  n{index} [label=\"{row},{column}\", {style}];\n  {parent} -> n{index}{edge};"
        )?;
    }
    writeln!(out, "}}")?;
    out.flush()
}
