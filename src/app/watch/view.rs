//! The board beside its tree or plot, the sentence under them, and the controls.

use super::{code, state::Watch, variables};
use crate::{
    app::{
        command::{Command, WatchCommand},
        settings::{self, SPEEDS, Settings},
        theme::Palette,
        widgets::{
            Action, BoardView, Icon, Slider, announce, caption, centred_row, paint_figure,
            segmented, under_board,
        },
    },
    formats::{
        picture::{Tone, chart::Chart},
        run,
    },
    messages::{steps, tr},
    solver::engine::Step,
};
use egui::{CursorIcon, Rect, Role, Sense, StrokeKind, Ui, UiBuilder, WidgetInfo, vec2};
use std::time::Duration;

/// With less room than this, the board and the tree are not shown side by side unasked.
const SIDE_BY_SIDE_WIDTH: f32 = 480.0;
/// Below this, sharing makes the board small, so it waits until the user asks for it.
const ROOMY_WIDTH: f32 = 640.0;
const DIVIDER_WIDTH: f32 = 12.0;
/// A pane that is dragged narrower than this closes.
const NARROWEST_PANE: f32 = 110.0;

#[derive(Clone, Copy, PartialEq)]
enum Panes {
    Board,
    Both,
    Tree,
}

impl Watch {
    pub(super) fn show_run(
        &mut self,
        ui: &mut Ui,
        settings: &mut Settings,
        commands: &mut Vec<Command>,
    ) {
        let has_room = ui.available_width() >= SIDE_BY_SIDE_WIDTH;
        let is_roomy = ui.available_width() >= ROOMY_WIDTH;
        let mut panes = match (settings.tree, settings.board_share) {
            (true, Some(0.0)) => Panes::Tree,
            (true, Some(_)) if has_room => Panes::Both,
            (true, None) if is_roomy => Panes::Both,
            _ => Panes::Board,
        };
        under_board("watch controls", 2).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            self.sentence(ui, 14.5);
            ui.horizontal(|ui| {
                let (before, is_local) = (panes, self.setup.is_local());
                let name = |panes| match panes {
                    Panes::Board => tr!("watch-pane-board"),
                    Panes::Both => tr!("watch-pane-both"),
                    Panes::Tree if is_local => tr!("watch-pane-plot"),
                    Panes::Tree => tr!("watch-pane-tree"),
                };
                let options: &[_] = if has_room {
                    &[Panes::Board, Panes::Both, Panes::Tree]
                } else {
                    &[Panes::Board, Panes::Tree]
                };
                segmented(ui, &tr!("watch-panes"), &mut panes, options, name);
                if panes != before {
                    (settings.tree, settings.board_share) = match panes {
                        Panes::Board => (false, None),
                        Panes::Both => (true, (!is_roomy).then_some(0.58)),
                        Panes::Tree => (true, Some(0.0)),
                    };
                }
                self.timeline(ui, commands);
            });
            self.buttons(ui, settings, commands);
        });
        let room = ui.available_rect_before_wrap();
        let [board, tree] = match panes {
            Panes::Board => [Some(room), None],
            Panes::Tree => [None, Some(room)],
            Panes::Both => divide(ui, room, settings).map(Some),
        };
        if let Some(rect) = board {
            let diagram = run::diagram(&self.setup, self.machine());
            BoardView::new(&diagram, settings.look())
                .show(&mut ui.new_child(UiBuilder::new().id_salt("board").max_rect(rect)));
        }
        if let Some(rect) = tree {
            let (mut ui, palette) =
                (ui.new_child(UiBuilder::new().id_salt("tree").max_rect(rect)), Palette::of(ui));
            ui.painter().rect(rect, 8.0, palette.panel, (1.0, palette.border), StrokeKind::Inside);
            match self.setup.is_local() {
                true => self.plot(&mut ui, rect),
                false => self.show_tree(&mut ui, rect, settings.look(), commands),
            }
        }
    }

    pub(super) fn present_run(
        &mut self,
        ui: &mut Ui,
        settings: &mut Settings,
        commands: &mut Vec<Command>,
    ) {
        under_board("presented sentence", 0).show(ui, |ui| self.sentence(ui, 21.0));
        let width = (ui.available_width() - ui.available_height())
            .max(0.44 * ui.available_width())
            .min(520.0);
        let side = egui::Panel::right("presented code")
            .exact_size(width)
            .resizable(false)
            .show_separator_line(false);
        side.frame(egui::Frame::NONE.inner_margin(6)).show(ui, |ui| {
            crate::app::widgets::heading(ui, &steps::algorithm(self.setup.algorithm.name));
            code::show(ui, &self.setup, self.machine(), 20.0);
            variables::show(ui, self.machine(), self.setup.n());
            self.counters(ui);
            ui.with_layout(egui::Layout::bottom_up(egui::Align::Min), |ui| {
                ui.horizontal(|ui| self.transport(ui, true, commands))
            });
        });
        BoardView::new(&run::diagram(&self.setup, self.machine()), settings.look()).show(ui);
    }

    fn sentence(&self, ui: &mut Ui, size: f32) {
        let is_solved = matches!(self.machine().last_step(), Step::Solution | Step::Solved)
            && self.setup.active_mistake().is_none();
        let label = caption(
            ui,
            steps::sentence(&self.setup, self.machine()),
            is_solved.then_some(Tone::Good),
            size,
        );
        if self.playing.is_none() && self.target.is_none() {
            announce(label);
        }
    }

    pub(super) fn step_name(&self) -> String {
        let step = self.machine().steps();
        match &self.survey {
            Some(survey) => tr!("watch-step-of", step = step, last = survey.last_step),
            None => tr!("watch-step", step = step),
        }
    }

    fn timeline(&self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let Some(survey) = &self.survey else { return };
        let name = tr!("watch-timeline");
        let slider = Slider::new(&name, self.machine().steps(), survey.last_step, self.step_name())
            .marks(&survey.solution_steps);
        commands.extend(
            slider.show(ui, ui.available_width()).map(|step| WatchCommand::GoTo(step).into()),
        );
    }

    fn buttons(&self, ui: &mut Ui, settings: &mut Settings, commands: &mut Vec<Command>) {
        let width = ui.available_width();
        centred_row(ui, "buttons", 36.0, |ui| {
            self.transport(ui, width < 560.0, commands);
            let name = tr!("watch-speed");
            if width >= 560.0 {
                crate::app::widgets::note(ui, &name);
            }
            let slider = Slider::new(
                &name,
                settings::position(&SPEEDS, settings.speed) as u64,
                SPEEDS.len() as u64 - 1,
                settings::rate(settings.speed),
            );
            if let Some(stop) = slider.show(ui, (width - 490.0).clamp(76.0, 130.0)) {
                settings.speed = SPEEDS[stop as usize];
            }
        });
    }

    fn transport(&self, ui: &mut Ui, is_narrow: bool, commands: &mut Vec<Command>) {
        let (can_go_back, can_go_on, is_local) =
            (self.machine().steps() > 0, !self.machine().is_finished(), self.setup.is_local());
        let is_long_run = self
            .target
            .as_ref()
            .is_some_and(|(_, since)| since.elapsed() > Duration::from_millis(200));
        let (play, icon, command) = match self.playing {
            Some(_) => (tr!("action-pause"), Icon::Pause, WatchCommand::TogglePlay),
            None if is_long_run => (tr!("watch-stop"), Icon::Pause, WatchCommand::Cancel),
            None => (tr!("action-play"), Icon::Play, WatchCommand::TogglePlay),
        };
        ui.spacing_mut().item_spacing.x = 4.0;
        let small =
            |name, icon, command: WatchCommand| Action::new(name, command).only(icon).large(34.0);
        let named = |name, icon, command: WatchCommand| {
            Action::new(name, command).icon(icon).compact(is_narrow).large(if is_narrow {
                34.0
            } else {
                78.0
            })
        };
        let actions = [
            Some(
                small(tr!("action-restart"), Icon::Restart, WatchCommand::Restart)
                    .enabled(can_go_back),
            ),
            (!is_local).then(|| {
                small(
                    tr!("key-previous-solution"),
                    Icon::PreviousSolution,
                    WatchCommand::PreviousSolution,
                )
                .enabled(self.previous_solution().is_some())
            }),
            Some(named(tr!("watch-back"), Icon::Previous, WatchCommand::Back).enabled(can_go_back)),
            Some(named(play, icon, command).primary()),
            Some(named(tr!("watch-forward"), Icon::Next, WatchCommand::Step).enabled(can_go_on)),
            Some(
                small(tr!("key-next-solution"), Icon::NextSolution, WatchCommand::NextSolution)
                    .enabled(can_go_on),
            ),
            (!is_local).then(|| {
                small(tr!("watch-finish-branch"), Icon::StepOut, WatchCommand::FinishBranch)
                    .enabled(can_go_on)
            }),
        ];
        actions.into_iter().flatten().for_each(|action| _ = action.show(ui, commands));
    }

    fn plot(&self, ui: &mut Ui, rect: Rect) {
        let Some(survey) = &self.survey else { return };
        let titles = [tr!("plot-step"), tr!("plot-h")];
        ui.interact(rect, ui.scope_id().with("plot"), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Image, true, &titles[1]));
        let figure = Chart::of_costs(&survey.costs, self.machine().steps(), titles)
            .figure(rect.size().into());
        paint_figure(&ui.painter_at(rect), Palette::of(ui), &figure, rect.min, 1.0);
    }
}

/// The rooms of the board and the tree, with a divider between them that can be dragged.
fn divide(ui: &mut Ui, room: Rect, settings: &mut Settings) -> [Rect; 2] {
    let usual = ((room.height() + 16.0) / room.width()).min(0.66);
    let at = room.left() + settings.board_share.unwrap_or(usual).clamp(0.15, 0.85) * room.width();
    let divider =
        Rect::from_center_size(egui::pos2(at, room.center().y), vec2(DIVIDER_WIDTH, room.height()));
    let name = tr!("watch-divider");
    let response = ui
        .interact(divider, ui.scope_id().with("divider"), Sense::DRAG)
        .on_hover_cursor(CursorIcon::ResizeHorizontal);
    response.widget_info(|| WidgetInfo::labeled(Role::Splitter, true, &name));
    match response.interact_pointer_pos().map(|pointer| pointer.x) {
        Some(x) if x > room.right() - NARROWEST_PANE => {
            (settings.tree, settings.board_share) = (false, None)
        }
        Some(x) if x < room.left() + NARROWEST_PANE => settings.board_share = Some(0.0),
        Some(x) => settings.board_share = Some((x - room.left()) / room.width()),
        None => {}
    }
    let grip = if response.hovered() || response.dragged() {
        Palette::of(ui).accent
    } else {
        Palette::of(ui).border
    };
    ui.painter().rect_filled(Rect::from_center_size(divider.center(), vec2(4.0, 44.0)), 2.0, grip);
    response.on_hover_text(name);
    [room.with_max_x(divider.left()), room.with_min_x(divider.right())]
}
