//! The search tree: drawing it, and what hovering and clicking its nodes do.

use super::{
    state::Watch,
    tree_layout::{self, Slot},
};
use crate::{
    app::{
        command::{Command, WatchCommand},
        theme::{ACCENT, Palette},
        widgets::{BoardView, lens_buttons, note},
    },
    board::Placement,
    formats::picture::{Diagram, Labels, Look},
    solver::trace::tree::{MAX_WHOLE_SIZE, Node, Outcome, Tree},
};
use egui::{
    Align, Align2, Color32, FontId, Layout, Painter, Pos2, Rect, Response, Role, Sense, Shape,
    Stroke, Ui, Vec2, WidgetInfo, pos2, vec2,
};

/// A deeper tree than fits at this many points a level scrolls.
const LOWEST_LEVEL: f32 = 20.0;
const WIDEST_COLUMN: f32 = 52.0;
const MAX_ZOOM: f32 = 40.0;
/// Less room than this is not spent on a legend.
const LEGEND_NEEDS: Vec2 = vec2(560.0, 130.0);

#[derive(Clone, Copy)]
struct Dot {
    centre: Pos2,
    radius: f32,
}

impl Watch {
    fn tree(&self) -> Tree {
        if self.size().get() <= MAX_WHOLE_SIZE {
            return Tree::whole(&self.search);
        }
        let solutions =
            self.overview.as_ref().and_then(|overview| overview.solutions.catalog.listed());
        Tree::around_path(&self.search, |path| {
            let Some(solutions) = solutions else {
                return (self.search.counters().solutions == 0).then_some(false);
            };
            let order = |solution: &Placement| {
                solution.columns().take(path.len()).cmp(path.iter().copied())
            };
            Some(solutions.binary_search_by(order).is_ok())
        })
    }

    pub(super) fn show_tree(&mut self, ui: &mut Ui, look: Look, commands: &mut Vec<Command>) {
        let (tree, n, palette) = (self.tree(), self.size().get(), Palette::of(ui));
        let card = ui.available_rect_before_wrap();
        ui.painter().rect(
            card,
            8.0,
            palette.panel,
            Stroke::new(1.0, palette.border),
            egui::StrokeKind::Inside,
        );
        let mut frame = card.shrink2(vec2(10.0, 4.0));
        if card.width() >= LEGEND_NEEDS.x && card.height() >= LEGEND_NEEDS.y {
            let foot;
            (frame, foot) = frame.split_top_bottom_at_y(frame.bottom() - 28.0);
            ui.scope_builder(
                egui::UiBuilder::new().max_rect(foot).layout(Layout::left_to_right(Align::Center)),
                |ui| {
                    legend(ui, &tree);
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        ui.spacing_mut().item_spacing.x = 4.0;
                        (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding.y) =
                            (22.0, 1.0);
                        lens_buttons(ui, commands, |lens| WatchCommand::Lens(lens).into());
                    });
                },
            );
        }
        let response = ui.interact(frame, ui.scope_id().with("tree"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| {
            WidgetInfo::labeled(
                Role::Image,
                true,
                format!("Search tree of {} nodes", tree.nodes.len()),
            )
        });

        let (is_whole, levels) = (n <= MAX_WHOLE_SIZE, n as f32 + 0.6);
        let size_at = |zoom: f32| match is_whole {
            true => vec2(
                frame.width() * zoom,
                frame.height().max(levels * (8.0 * zoom).min(LOWEST_LEVEL)),
            ),
            false => vec2(frame.width(), frame.height().max(levels * LOWEST_LEVEL)) * zoom,
        };
        let whole =
            self.lens.follow(ui, &response, frame, if is_whole { MAX_ZOOM } else { 2.0 }, size_at);
        let level = whole.height() / levels;
        let slots = match is_whole {
            true => tree_layout::nested(&tree),
            false => tree_layout::in_columns(
                &tree,
                n,
                (n as f32 * WIDEST_COLUMN / frame.width()).min(1.0),
            ),
        };
        let dot = |(node, slot): (&Node, &Slot)| Dot {
            centre: pos2(
                whole.left() + slot.middle * whole.width(),
                whole.top() + (node.square.row as f32 + 1.0) * level,
            ),
            radius: (0.46 * slot.width * whole.width())
                .max(least_radius(node.outcome))
                .min(0.37 * level)
                .min(12.0),
        };
        let mut dots: Vec<Dot> = tree.nodes.iter().zip(&slots).map(dot).collect();
        let mut root = whole.center_top() + vec2(0.0, 3.0);

        // The view follows the search, but leaves the user's own panning alone between steps.
        let moment = (self.search.counters().steps, frame.size());
        if self.followed.replace(moment) != Some(moment) {
            let latest = tree.latest.map_or(root, |node| dots[node].centre);
            let safe = frame.shrink2((frame.size() / 4.0).min(Vec2::splat(36.0)));
            let shift = (latest - safe.clamp(latest)).clamp(
                (whole.min - frame.min).min(Vec2::ZERO),
                (whole.max - frame.max).max(Vec2::ZERO),
            );
            self.lens.shift(shift / whole.size());
            dots.iter_mut().for_each(|dot| dot.centre -= shift);
            root -= shift;
        }
        paint(
            &ui.painter_at(frame.expand2(vec2(8.0, 0.0))),
            palette,
            (&tree, &dots),
            root,
            is_whole,
        );
        if tree.nodes.is_empty() {
            ui.painter().text(
                frame.center(),
                Align2::CENTER_CENTER,
                "The search tree grows here.",
                FontId::proportional(13.5),
                palette.weak,
            );
        }
        self.touch(ui, response, (&tree, &dots), look, commands);
    }

    fn touch(
        &self,
        ui: &Ui,
        response: Response,
        (tree, dots): (&Tree, &[Dot]),
        look: Look,
        commands: &mut Vec<Command>,
    ) {
        let Some(pointer) = response.hover_pos().filter(|_| !response.dragged()) else { return };
        let gap = |node: usize| dots[node].centre.distance(pointer) - dots[node].radius;
        let Some(node) = (0..dots.len())
            .filter(|&node| gap(node) < 4.0)
            .min_by(|&a, &b| gap(a).total_cmp(&gap(b)))
        else {
            return;
        };
        let path: Vec<_> =
            tree.lineage(node).into_iter().map(|node| tree.nodes[node].square).collect();
        ui.painter().circle_stroke(
            dots[node].centre,
            dots[node].radius + 2.0,
            Stroke::new(1.5, Palette::of(ui).text),
        );
        if response.clicked() {
            commands.push(
                WatchCommand::GoToTest(path.iter().map(|square| square.column).collect()).into(),
            );
        }
        response.on_hover_ui_at_pointer(|ui| {
            let diagram = Diagram::of_queens(self.size().get(), path).with_conflicts();
            let side = (10.0 * diagram.n as f32).clamp(150.0, 230.0);
            ui.allocate_ui(Vec2::splat(side), |ui| {
                BoardView::new(&diagram, Look { labels: Labels::None, ..look }).show(ui)
            });
            ui.label(format!("{}: {}", tree.nodes[node].square, name(tree.nodes[node].outcome)));
            if self.overview.is_some() {
                note(ui, "Click to go to this step.");
            }
        });
    }
}

fn name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Untried => "not tried yet",
        Outcome::Pruned => "pruned",
        Outcome::Current => "current path",
        Outcome::DeadEnd => "dead end",
        Outcome::Solved => "solution",
        Outcome::Explored => "finished",
    }
}

fn least_radius(outcome: Outcome) -> f32 {
    if matches!(outcome, Outcome::Current | Outcome::Solved) { 4.0 } else { 1.0 }
}

fn legend(ui: &mut Ui, tree: &Tree) {
    let explored = tree
        .nodes
        .iter()
        .any(|node| node.outcome == Outcome::Explored)
        .then_some(Outcome::Explored);
    for outcome in [Outcome::Current, Outcome::Pruned, Outcome::DeadEnd, Outcome::Solved]
        .into_iter()
        .chain(explored)
    {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(12.0), Sense::hover());
        paint_node(
            ui.painter(),
            Palette::of(ui),
            Dot { centre: rect.center() + vec2(2.0, 0.0), radius: 5.9 },
            outcome,
            0,
        );
        note(ui, name(outcome));
    }
}

/// Edges that are not `straight` run between the levels, since a whole row fans out from one node.
fn paint(
    painter: &Painter,
    palette: &Palette,
    (tree, dots): (&Tree, &[Dot]),
    root: Pos2,
    straight: bool,
) {
    let on_path = tree.latest.map(|node| tree.lineage(node)).unwrap_or_default();
    let stands_out =
        |node: &usize| on_path.contains(node) || tree.nodes[*node].outcome == Outcome::Solved;
    let (front, back): (Vec<usize>, Vec<usize>) = (0..dots.len()).partition(stands_out);
    for &index in back.iter().chain(&front) {
        let node = tree.nodes[index];
        let stroke = match node.outcome {
            _ if on_path.contains(&index) => Stroke::new(2.0, palette.accent),
            Outcome::Solved if straight => Stroke::new(1.6, palette.good),
            Outcome::DeadEnd if straight => Stroke::new(1.0, palette.weak.gamma_multiply(0.7)),
            _ => Stroke::new(1.0, palette.border),
        };
        let (from, to) =
            (node.parent.map_or(root, |parent| dots[parent].centre), dots[index].centre);
        if straight {
            painter.line_segment([from, to], stroke);
        } else {
            let between = (from.y + to.y) / 2.0;
            painter.vline(from.x, from.y..=between, stroke);
            painter.hline(from.x.min(to.x)..=from.x.max(to.x), between, stroke);
            painter.vline(to.x, between..=to.y - dots[index].radius, stroke);
        }
    }
    painter.circle_filled(root, 3.0, palette.weak);
    for &index in back.iter().chain(&front) {
        let node = tree.nodes[index];
        paint_node(painter, palette, dots[index], node.outcome, node.square.column + 1);
    }
    if let Some(Dot { centre, radius }) = tree.latest.map(|node| dots[node]) {
        painter.circle_stroke(centre, radius.max(3.0) + 2.0, Stroke::new(1.8, palette.accent));
    }
}

/// Outcomes differ in shape as well as in colour.
fn paint_node(
    painter: &Painter,
    palette: &Palette,
    Dot { centre, radius }: Dot,
    outcome: Outcome,
    column: usize,
) {
    let ink = match outcome {
        Outcome::Pruned => {
            let arm = (0.6 * radius).clamp(0.8, 4.0);
            for slope in [vec2(arm, arm), vec2(arm, -arm)] {
                painter.line_segment(
                    [centre - slope, centre + slope],
                    Stroke::new((0.4 * arm).max(0.7), palette.bad),
                );
            }
            return;
        }
        Outcome::Solved => {
            let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT]
                .map(|way| centre + 1.25 * radius * way);
            painter.add(Shape::convex_polygon(corners.to_vec(), palette.good, Stroke::NONE));
            palette.panel
        }
        Outcome::Current => {
            painter.circle_filled(centre, radius, ACCENT);
            Color32::WHITE
        }
        Outcome::DeadEnd => {
            painter.rect_filled(
                Rect::from_center_size(centre, Vec2::splat(1.7 * radius)),
                0.2 * radius,
                palette.weak,
            );
            palette.panel
        }
        Outcome::Explored => {
            painter.circle(centre, radius, palette.border, Stroke::new(1.0, palette.weak));
            palette.text
        }
        Outcome::Untried => {
            painter.circle(centre, radius, palette.panel, Stroke::new(1.0, palette.border));
            palette.weak
        }
    };
    if radius >= 6.0 {
        painter.text(
            centre,
            Align2::CENTER_CENTER,
            column,
            FontId::proportional((1.3 * radius).round().min(13.0)),
            ink,
        );
    }
}
