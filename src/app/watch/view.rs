//! The board, the sentence under it, and the controls that move the search.

use super::state::{Watch, has_earlier_solution};
use crate::{
    app::{
        command::{Command, WatchCommand},
        settings::Settings,
        theme::Palette,
        widgets::{Action, BoardView, Slider, announce, centred_row, note, under_board},
    },
    solver::trace::{Event, timeline::Timeline},
    words::grouped,
};
use egui::{Label, Layout, Ui, vec2};

/// What the row of buttons takes with all its words.
const BUTTONS_WIDTH: f32 = 730.0;

impl Watch {
    pub fn show(&mut self, ui: &mut Ui, settings: &Settings, commands: &mut Vec<Command>) {
        let height = ui.available_height();
        if settings.tree {
            let tree = under_board("tree", 4).exact_size((0.42 * height - 80.0).max(70.0).round());
            tree.show(ui, |ui| self.show_tree(ui, settings.look(), commands));
        }
        under_board("watch controls", 4).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            self.sentence(ui);
            self.timeline(ui, commands);
            self.buttons(ui, commands);
        });
        BoardView::new(&self.diagram(), settings.look()).show(ui);
    }

    fn sentence(&self, ui: &mut Ui) {
        let palette = Palette::of(ui);
        let colour =
            if self.search.event() == Event::Solution { palette.good } else { palette.text };
        let is_wide = ui.available_width() >= BUTTONS_WIDTH;
        let (size, height) = if is_wide { (16.0, 28.0) } else { (13.5, 32.0) };
        let mut text = egui::text::LayoutJob::simple(
            self.search.explanation(),
            egui::FontId::proportional(size),
            colour,
            0.0,
        );
        text.wrap.max_rows = if is_wide { 1 } else { 2 };
        let layout =
            Layout::centered_and_justified(egui::Direction::TopDown).with_cross_justify(false);
        let label = ui.allocate_ui_with_layout(vec2(ui.available_width(), height), layout, |ui| {
            ui.add(Label::new(text).wrap())
        });
        if self.playing.is_none() && self.run.is_none() {
            announce(label.inner);
        }
    }

    fn timeline(&self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let step = self.search.counters().steps;
        let Some(overview) = &self.overview else {
            return centred_row(ui, "no timeline", 22.0, |ui| {
                note(
                    ui,
                    match self.size().get() <= Timeline::MAX_SIZE {
                        true => "Preparing the timeline…",
                        false => "The timeline serves boards to size 12.",
                    },
                );
            });
        };
        let (last, marks) = (overview.timeline.last_step(), overview.timeline.solution_steps());
        let slider = Slider::new(
            "Timeline",
            step,
            last,
            format!("step {} of {}", grouped(step), grouped(last)),
        );
        let moved = slider.marks(marks).show(ui, ui.available_width());
        commands.extend(moved.map(|step| WatchCommand::GoTo(step).into()));
    }

    fn buttons(&self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let short = ui.available_width() < BUTTONS_WIDTH;
        let (can_go_back, can_go_on) =
            (self.search.counters().steps > 0, !self.search.is_finished());
        let is_long_run = self
            .run
            .as_ref()
            .and_then(|run| run.status())
            .is_some_and(|status| status.is_noticeable(ui.ctx()));
        let (play, command) = match self.playing {
            Some(_) => ("Pause", WatchCommand::TogglePlay),
            None if is_long_run => ("Stop", WatchCommand::Cancel),
            None => ("Play", WatchCommand::TogglePlay),
        };
        centred_row(ui, "buttons", 36.0, |ui| {
            ui.spacing_mut().item_spacing.x = if short { 4.0 } else { 6.0 };
            ui.spacing_mut().button_padding.x = if short { 5.0 } else { 10.0 };
            let button = |label, command: WatchCommand| {
                Action::new(label, command).large(if short { 50.0 } else { 68.0 })
            };
            for action in [
                button("Restart", WatchCommand::Restart).enabled(can_go_back),
                button("« Previous solution", WatchCommand::PreviousSolution)
                    .shortened(short, "«")
                    .enabled(has_earlier_solution(&self.search)),
                button("‹ Back", WatchCommand::Back).shortened(short, "‹").enabled(can_go_back),
                button(play, command).primary(),
                button("Step ›", WatchCommand::Step).shortened(short, "›").enabled(can_go_on),
                button("Next solution »", WatchCommand::NextSolution)
                    .shortened(short, "»")
                    .enabled(can_go_on),
                button("Finish this branch", WatchCommand::FinishBranch)
                    .shortened(short, "Finish")
                    .enabled(can_go_on),
            ] {
                action.show(ui, commands);
            }
        });
    }

    pub fn status(&self) -> String {
        let last = self
            .overview
            .as_ref()
            .map(|overview| format!(" of {}", grouped(overview.timeline.last_step())));
        format!(
            "{0} × {0}  ·  step {1}{2}",
            self.size(),
            grouped(self.search.counters().steps),
            last.unwrap_or_default()
        )
    }
}
