//! The search tree: following it, and what hovering and clicking its nodes do.

use super::state::Watch;
use crate::{
    app::{
        command::{Command, WatchCommand, ZoomCommand},
        theme::Palette,
        widgets::{note, paint_figure, small_board, zoom_buttons},
    },
    formats::picture::{
        Diagram, Labels, Look,
        figure::{Align, Figure, Ink},
        tree::{RADIUS, TreeLayout, draw_node},
    },
    messages::{names, tr},
    solver::engine::{Outcome, Tree},
};
use egui::{Layout, Rect, Role, Sense, Ui, UiBuilder, Vec2, WidgetInfo, vec2};

/// A run of at most this many steps shows its whole tree.
const MAX_WHOLE_STEPS: u64 = 3000;
/// A longer one shows about this many of its latest steps, under the path to them.
const RECENT_STEPS: u64 = 256;
/// The most steps that a frame replays to find where those begin.
const MAX_REPLAYED: u64 = 4096;

#[derive(Default)]
pub struct TreeView {
    drawn: Option<Drawn>,
    zoom: Zoom,
    /// The point of the tree that is in the middle of the view.
    centre: Vec2,
}

#[derive(Clone, Copy, PartialEq)]
enum Zoom {
    Scale(f32),
    Fit,
}

impl Default for Zoom {
    fn default() -> Self {
        Self::Scale(1.0)
    }
}

struct Drawn {
    /// The first and last step, the size of the view, and the labels.
    key: ([u64; 2], Vec2, Labels),
    tree: Tree,
    layout: TreeLayout,
    figure: Figure,
}

impl TreeView {
    pub fn apply(&mut self, command: ZoomCommand) {
        match command {
            ZoomCommand::In => self.zoom_by(1.4),
            ZoomCommand::Out => self.zoom_by(1.0 / 1.4),
            ZoomCommand::Fit => {
                self.zoom = if self.zoom == Zoom::Fit { Zoom::default() } else { Zoom::Fit }
            }
            ZoomCommand::Pan(across, down) => {
                self.centre += vec2(across.into(), down.into()) * 80.0 / self.scale()
            }
        }
    }

    fn scale(&self) -> f32 {
        match (self.zoom, &self.drawn) {
            (Zoom::Scale(scale), _) => scale,
            (Zoom::Fit, Some(drawn)) => {
                (drawn.key.1 / Vec2::from(drawn.layout.size)).min_elem().min(1.0)
            }
            (Zoom::Fit, None) => 1.0,
        }
    }

    fn zoom_by(&mut self, factor: f32) {
        self.zoom = Zoom::Scale((self.scale() * factor).clamp(0.02, 3.0));
    }
}

impl Watch {
    fn draw_tree(&mut self, room: Vec2, labels: Labels) {
        let step = self.machine().steps();
        let is_short =
            self.survey.as_ref().is_some_and(|survey| survey.last_step <= MAX_WHOLE_STEPS);
        let first = if is_short { 0 } else { step.saturating_sub(RECENT_STEPS) / 64 * 64 };
        let key = ([first, step], room, labels);
        if self.tree.drawn.as_ref().is_some_and(|drawn| drawn.key == key) {
            return;
        }
        let mut machine = self.replay.checkpoint(first);
        if first - machine.steps() > MAX_REPLAYED {
            machine = self.replay.checkpoint(step);
        }
        machine.run_until(first, u64::MAX);
        let tree = Tree::grow(machine, step, usize::MAX).unwrap_or_default();
        let levels = self.setup.n().saturating_sub(self.setup.puzzle.queens().count()).max(1);
        let layout = TreeLayout::new(&tree, ((room.y - 48.0) / levels as f32).clamp(36.0, 80.0));
        // The view follows the search, but leaves the user's own panning alone between steps.
        self.tree.centre = tree.latest.map_or(layout.root, |node| layout.centres[node]).into();
        self.tree.centre.x -= 0.15 * room.x / self.tree.scale();
        self.tree.drawn =
            Some(Drawn { key, figure: layout.figure(&tree, labels, self.setup.n()), tree, layout });
    }

    pub(super) fn show_tree(
        &mut self,
        ui: &mut Ui,
        card: Rect,
        look: Look,
        commands: &mut Vec<Command>,
    ) {
        let (frame, foot) = card.shrink(4.0).split_top_bottom_at_y(card.bottom() - 34.0);
        self.draw_tree(frame.size(), look.labels);
        let response = ui.interact(frame, ui.scope_id().with("tree"), Sense::CLICK | Sense::DRAG);
        let view = &mut self.tree;
        let factor =
            ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 200.0).exp());
        if response.hovered() && factor != 1.0 {
            view.zoom_by(factor);
        }
        let (scale, palette) = (view.scale(), Palette::of(ui));
        let Some(Drawn { tree, layout, figure, .. }) = &view.drawn else { return };
        // A tree that is narrower than the view stands in the middle, and a lower one at the top.
        let (size, half) = (Vec2::from(layout.size), frame.size() / scale / 2.0);
        let least = vec2(half.x.min(size.x / 2.0), half.y);
        view.centre =
            (view.centre - response.drag_delta() / scale).clamp(least, (size - half).max(least));
        let origin = frame.center() - view.centre * scale;
        paint_figure(&ui.painter_at(frame), palette, figure, origin, scale);
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Image, true, tr!("tree-name", count = tree.nodes.len()))
        });
        if tree.nodes.is_empty() {
            ui.painter().text(
                frame.center(),
                egui::Align2::CENTER_CENTER,
                tr!("tree-empty"),
                egui::FontId::proportional(13.0),
                palette.weak,
            );
        }
        footer(ui, foot, commands);

        let Some(pointer) = response.hover_pos().filter(|_| !response.dragged()) else { return };
        let distance =
            |node: usize| (origin + Vec2::from(layout.centres[node]) * scale).distance(pointer);
        let near = (0..tree.nodes.len()).filter(|&node| distance(node) < RADIUS * scale + 3.0);
        let Some(index) = near.min_by(|&a, &b| distance(a).total_cmp(&distance(b))) else { return };
        let (node, n) = (tree.nodes[index], self.setup.n());
        commands.extend(
            node.step.filter(|_| response.clicked()).map(|step| WatchCommand::GoTo(step).into()),
        );
        response.on_hover_ui_at_pointer(|ui| {
            let queens = tree
                .lineage(Some(index))
                .map(|node| tree.nodes[node].square)
                .chain(self.setup.fixed_queens());
            let (rect, _) = ui.allocate_exact_size(
                Vec2::splat((14.0 * n as f32).clamp(150.0, 230.0)),
                Sense::hover(),
            );
            small_board(ui, rect, &Diagram::of_queens(n, queens).with_conflicts(), look);
            ui.label(format!("{}: {}", names::square(node.square, n), name(node.outcome)));
            node.step.map(|_| note(ui, tr!("tree-click")));
        });
    }
}

fn name(outcome: Outcome) -> String {
    match outcome {
        Outcome::Pruned => tr!("tree-pruned"),
        Outcome::Current => tr!("tree-current"),
        Outcome::DeadEnd => tr!("tree-dead-end"),
        Outcome::Solved => tr!("tree-solution"),
        Outcome::Explored => tr!("tree-finished"),
    }
}

/// The zoom buttons, and as much of the legend as has room.
fn footer(ui: &mut Ui, rect: Rect, commands: &mut Vec<Command>) {
    let mut ui = ui.new_child(
        UiBuilder::new().max_rect(rect).layout(Layout::right_to_left(egui::Align::Center)),
    );
    ui.spacing_mut().item_spacing.x = 0.0;
    zoom_buttons(&mut ui, commands, |zoom| WatchCommand::Zoom(zoom).into());
    let (mut legend, mut left) = (Figure::default(), 14.0);
    for outcome in [Outcome::Pruned, Outcome::DeadEnd, Outcome::Solved, Outcome::Current] {
        let (text, y) = (name(outcome), rect.height() / 2.0 / 0.9);
        let width = 26.0 + crate::app::widgets::text_width(&ui, &text);
        if 0.9 * (left + width) < ui.available_width() + 16.0 {
            draw_node(&mut legend, [left, y], outcome, String::new());
            legend.text([left + 14.0, y], Align::Left, text, Ink::Weak);
        }
        left += width;
    }
    paint_figure(ui.painter(), Palette::of(&ui), &legend, rect.min, 0.9);
}
