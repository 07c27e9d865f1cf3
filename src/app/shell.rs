//! One frame of the window: its panels, and which tab fills them.

use super::{
    command::{Command, Tab},
    help, keys, menu,
    model::App,
    settings_panel,
    theme::{self, Palette},
    widgets::{Action, announce, heading, note, progress, rule, toned},
};
use egui::{Align, CentralPanel, Frame, Layout, Margin, Panel, ScrollArea, Ui};

impl App {
    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        theme::follow(&ctx, &self.settings);
        if !self.shows_help && !self.export.is_asking() {
            let dropped = ctx.input_mut(|input| std::mem::take(&mut input.raw.dropped_files));
            let dropped = dropped.first().map(|file| Command::Open(file.path().into()));
            keys::take_commands(&ctx, self.tab)
                .into_iter()
                .chain(dropped)
                .for_each(|command| self.apply(command));
        }
        self.update();

        let (mut commands, settings) = (Vec::new(), self.settings.clone());
        self.panels(ui, &mut commands);
        self.export.show(&mut self.services);
        if self.shows_help {
            self.shows_help = help::show(&ctx, self.tab);
        }
        if !commands.is_empty() || settings != self.settings {
            ctx.request_repaint();
        }
        commands.into_iter().for_each(|command| self.apply(command));
    }

    fn panels(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let (palette, width) = (Palette::of(ui), ui.available_width());
        let frame = |across, down| {
            Frame::NONE.fill(palette.panel).inner_margin(Margin::symmetric(across, down))
        };
        Panel::top("menu")
            .frame(frame(8, 6))
            .show(ui, |ui| menu::show(ui, self.tab, &self.settings, commands));
        Panel::bottom("status")
            .frame(frame(14, 3))
            .resizable(false)
            .show(ui, |ui| self.status(ui, commands));
        let margin = if width < 800.0 { 10 } else { 18 };
        if self.settings.side_panel || self.tab == Tab::Check {
            let widest = if matches!(self.tab, Tab::Browse | Tab::Place) { 310.0 } else { 390.0 };
            let side = Panel::right("side")
                .exact_size((0.39 * width).min(widest).round())
                .resizable(false);
            side.frame(frame(0, 0)).show(ui, |ui| {
                let height = ui.available_height();
                ScrollArea::vertical().id_salt(self.tab.name()).auto_shrink(false).show(ui, |ui| {
                    let bottom = ui.cursor().top() + height - 13.0;
                    frame(margin, 12).show(ui, |ui| self.side(ui, bottom, commands));
                });
            });
        }
        CentralPanel::no_frame().frame(frame(margin, margin.min(12)).fill(palette.canvas)).show(
            ui,
            |ui| match self.tab {
                Tab::Browse => self.browse.show(ui, &self.settings, commands),
                Tab::Place => self.place.show(ui, &self.settings, commands),
                Tab::Watch => self.watch.show(ui, &self.settings, commands),
                Tab::Check => self.check.show(ui, &self.settings, commands),
            },
        );
    }

    fn side(&mut self, ui: &mut Ui, bottom: f32, commands: &mut Vec<Command>) {
        let ((size, largest), settings) = (self.sizes(), &mut self.settings);
        if self.tab != Tab::Check {
            heading(ui, "Settings");
            settings_panel::board_size(ui, size, largest, commands);
        }
        match self.tab {
            Tab::Browse => {
                settings_panel::appearance(ui, settings);
                self.browse.side(ui, settings, commands);
            }
            Tab::Place => self.place.side(ui, settings, commands),
            Tab::Watch => self.watch.side(ui, settings, commands),
            Tab::Check => self.check.side(ui, bottom, settings, commands),
        }
        if matches!(self.tab, Tab::Place | Tab::Watch) {
            rule(ui);
            let section =
                ui.collapsing("Appearance", |ui| settings_panel::appearance(ui, settings));
            section.header_response.on_hover_text("Board colours, labels, theme and scale");
        }
    }

    fn status(&self, ui: &mut Ui, commands: &mut Vec<Command>) {
        ui.spacing_mut().interact_size.y = 22.0;
        ui.spacing_mut().button_padding.y = 1.0;
        if let Some(status) = self.export.writing().filter(|status| status.is_noticeable(ui.ctx()))
        {
            ui.horizontal(|ui| {
                note(ui, "Saving…");
                progress(ui, "Saving", status);
                Action::new("Cancel saving", Command::CancelSave).show(ui, commands);
            });
        }
        let layout = Layout::left_to_right(Align::Center).with_main_wrap(true);
        ui.allocate_ui_with_layout(egui::vec2(ui.available_width(), 22.0), layout, |ui| {
            if let Some((tone, message)) = &self.services.notice {
                let behind = ui.painter().add(egui::Shape::Noop);
                let rect = toned(ui, *tone, message).rect.expand2(egui::vec2(7.0, 2.0));
                let tint = Palette::of(ui).tone(*tone).gamma_multiply(0.13);
                return ui.painter().set(behind, egui::Shape::rect_filled(rect, 5.0, tint));
            }
            match self.tab {
                Tab::Browse => note(ui, self.browse.status()),
                Tab::Place => announce(note(ui, self.place.status(ui.ctx(), &self.settings))),
                Tab::Watch => note(ui, self.watch.status()),
                Tab::Check => note(ui, self.check.status()),
            };
        });
    }
}
