//! A search as pictures: its board at a step, its tree or plot, and its animation.

use super::{
    export::{ExportError, Style},
    picture::{
        Diagram, Picture, Tone, animation,
        chart::Chart,
        tree::{self, TreeLayout},
    },
};
use crate::{
    board::{Puzzle, Square},
    solver::{
        Progress,
        engine::{Machine, Setup, Step, Survey, Tree},
    },
};
use std::io::Write;

/// More would not fit the widest PNG with readable labels.
pub const MAX_TREE_NODES: usize = 1000;
pub const MAX_FRAMES: u64 = 2000;
pub const CHART_SIZE: [f32; 2] = [720.0, 420.0];

/// What is too large to draw, and what would fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge {
    pub is_animation: bool,
    /// The largest size at which such a run fits, for backtracking.
    pub largest_size: Option<usize>,
    pub first_solution_fits: bool,
}

/// The board as `machine` has it, with the marks of its latest step.
pub fn diagram(setup: &Setup, machine: &dyn Machine) -> Diagram {
    let (n, view, queens) = (setup.n(), machine.view(), setup.queens(machine));
    let mut diagram = Diagram::of_queens(n, queens.iter().copied()).with_conflicts();
    diagram.fixed = setup.fixed_queens().collect();
    diagram.blocked = setup.puzzle.blocked().filter(|_| !setup.is_local()).collect();
    diagram.shaded =
        view.struck.into_iter().filter(|square| !diagram.blocked.contains(square)).collect();
    (diagram.costs, diagram.row_counts) = (view.costs, view.row_counts);
    let mut tried = None;
    match machine.last_step() {
        Step::Refused { square, attacker, .. } | Step::Accepted { square, attacker } => {
            let is_refused = matches!(machine.last_step(), Step::Refused { .. });
            diagram.attacks.extend(attacker.map(|queen| [queen, square]));
            diagram.highlights.push((square, if is_refused { Tone::Bad } else { Tone::Good }));
            (diagram.ghosts, tried) = (vec![square], Some(square));
        }
        Step::Placed { square, .. } | Step::Struck { square, .. } => {
            diagram.highlights.push((square, Tone::Good))
        }
        Step::Lifted(square) => {
            (diagram.lifted, diagram.highlights) = (Some(square), vec![(square, Tone::Neutral)])
        }
        Step::Exhausted { row, .. } | Step::RanOut(row) => {
            diagram.bands.push(([Square::new(row, 0), Square::new(row, n - 1)], Tone::Bad))
        }
        Step::Masked { row, .. } | Step::Entered { row, .. } => {
            diagram.bands.push(([Square::new(row, 0), Square::new(row, n - 1)], Tone::Neutral))
        }
        Step::Picked(square) => diagram.highlights.push((square, Tone::Neutral)),
        Step::Moved { from, to, .. } | Step::Tried { from, to, is_accepted: true, .. } => {
            (diagram.ghosts, diagram.highlights) =
                (Vec::from_iter((from != to).then_some(from)), vec![(to, Tone::Neutral)]);
        }
        Step::Tried { to, .. } => {
            (diagram.ghosts, diagram.highlights) = (vec![to], vec![(to, Tone::Bad)])
        }
        Step::Solution | Step::Solved if diagram.attacks.is_empty() => {
            diagram.highlights = queens.iter().map(|&queen| (queen, Tone::Good)).collect()
        }
        _ => {}
    }
    let earlier = tried
        .into_iter()
        .flat_map(|tried| (0..tried.column).map(move |column| Square::new(tried.row, column)));
    diagram.crosses = earlier.filter(|square| !diagram.blocked.contains(square)).collect();
    diagram
}

/// Refuses a tree or an animation that would be too large, after at most that many steps.
pub fn check_size(setup: &Setup, is_animation: bool) -> Result<(), ExportError> {
    let fits = |setup: &Setup| {
        let mut machine = setup.machine();
        if !is_animation {
            return setup.is_local() || Tree::grow(machine, u64::MAX, MAX_TREE_NODES).is_some();
        }
        machine.run_until(MAX_FRAMES, u64::MAX);
        machine.is_finished()
    };
    if fits(setup) {
        return Ok(());
    }
    let fits_at = |&n: &usize| fits(&Setup { puzzle: Puzzle::clamped(n), ..setup.clone() });
    let largest_size = (1..setup.n()).filter(|_| !setup.is_local()).take_while(fits_at).last();
    let first_solution_fits = fits(&Setup { first_only: true, ..setup.clone() });
    Err(ExportError::RunTooLarge(TooLarge { is_animation, largest_size, first_solution_fits }))
}

fn whole_tree(setup: &Setup) -> Result<Tree, ExportError> {
    check_size(setup, false)?;
    let tree = Tree::grow(setup.machine(), u64::MAX, MAX_TREE_NODES).unwrap_or_default();
    Ok(Tree { latest: None, ..tree })
}

/// The search tree, or for a local search the plot of h.
pub fn picture(setup: &Setup, style: &Style, progress: &Progress) -> Result<Picture, ExportError> {
    let figure = if setup.is_local() {
        let too_long =
            TooLarge { is_animation: false, largest_size: None, first_solution_fits: false };
        let (survey, _) =
            Survey::new(setup, progress)?.ok_or(ExportError::RunTooLarge(too_long))?;
        Chart::of_costs(&survey.costs, u64::MAX, ["step".into(), "h".into()]).figure(CHART_SIZE)
    } else {
        let tree = whole_tree(setup)?;
        let level = (tree.nodes.len() as f32 / 4.0).clamp(56.0, 160.0);
        TreeLayout::new(&tree, level).figure(&tree, style.look.labels, setup.n())
    };
    Ok(Picture::figure(&figure, style.width))
}

pub fn write_dot(setup: &Setup, style: &Style, out: &mut dyn Write) -> Result<(), ExportError> {
    Ok(tree::write_dot(&whole_tree(setup)?, style.look.labels, setup.n(), out)?)
}

pub fn write_gif(
    setup: &Setup,
    style: &Style,
    out: &mut dyn Write,
    progress: &Progress,
) -> Result<(), ExportError> {
    check_size(setup, true)?;
    let mut machine = setup.machine();
    let mut frames = vec![(diagram(setup, &*machine), 100)];
    while machine.step() {
        let lingers = machine.is_finished() || machine.last_step() == Step::Solution;
        frames.push((diagram(setup, &*machine), if lingers { 200 } else { 30 }));
    }
    Ok(animation::write_gif(&frames, style.look, style.width, out, progress)?)
}
