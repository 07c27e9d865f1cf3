//! One frame of the window: its panels, and which tab fills them.

use super::{
    command::Command,
    help, keys, menu,
    model::{App, Dialog},
    preferences,
    theme::{self, Palette},
    widgets::{Action, Icon, announce, note, progress, rule, toned},
};
use crate::{formats::picture::Tone, messages::tr};
use egui::{Align2, Area, CentralPanel, Frame, Id, Key, Margin, Modifiers, Panel, ScrollArea, Ui};

const SIDE_WIDTH: f32 = 312.0;

impl App {
    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        theme::follow(&ctx, &self.settings, self.is_presenting);
        self.language.follow(&self.settings, &mut self.services);
        if self.dialog.is_none() && !self.export.is_open() && !self.chooser.is_prompting() {
            if self.is_presenting
                && ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape))
            {
                self.apply(Command::TogglePresentation);
            }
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
        self.warning(&ctx, &mut commands);
        if !self.chooser.show(&ctx) {
            self.export.show(&mut self.chooser, &mut self.services);
        }
        self.dialog = match self.dialog {
            Some(Dialog::Help { is_new }) => {
                help::show(&ctx, self.tab, is_new, self.settings.look())
                    .then_some(Dialog::Help { is_new: false })
            }
            Some(Dialog::Preferences) => {
                self.dialog.filter(|_| preferences::show(&ctx, &mut self.settings))
            }
            None => None,
        };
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
        let margin = if width < 800.0 { 10 } else { 14 };
        let centre = CentralPanel::no_frame().frame(frame(margin, 8).fill(palette.canvas));
        if self.is_presenting {
            centre
                .show(ui, |ui| self.pages.get(self.tab).present(ui, &mut self.settings, commands));
            return;
        }
        Panel::top("menu").frame(frame(8, 5)).show(ui, |ui| menu::show(ui, self.tab, commands));
        Panel::bottom("status")
            .frame(frame(14, 2))
            .resizable(false)
            .show(ui, |ui| self.status(ui, commands));
        let page = self.pages.get(self.tab);
        if self.settings.side_panel {
            let side = Panel::right("side")
                .exact_size((0.4 * width).min(SIDE_WIDTH).round())
                .resizable(false);
            side.frame(frame(0, 0)).show(ui, |ui| {
                ScrollArea::vertical().id_salt(self.tab).auto_shrink(false).show(ui, |ui| {
                    frame(margin, 8).show(ui, |ui| {
                        self.size_control.show(ui, page, commands);
                        rule(ui);
                        page.side(ui, &mut self.settings, commands);
                    });
                });
            });
        }
        centre.show(ui, |ui| page.show(ui, &mut self.settings, commands));
    }

    fn status(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        ui.spacing_mut().interact_size.y = 22.0;
        ui.spacing_mut().button_padding.y = 1.0;
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        ui.horizontal(|ui| {
            if let Some(status) =
                self.export.writing().filter(|status| status.is_noticeable(ui.ctx()))
            {
                note(ui, tr!("export-saving"));
                progress(ui, &tr!("export-saving"), status);
                Action::new(tr!("export-cancel-saving"), Command::CancelSave).show(ui, commands);
            } else if let Some((tone, message)) = &self.services.status {
                toned(ui, *tone, message);
            } else {
                let status = self.pages.get(self.tab).status(ui.ctx(), &self.settings);
                announce(note(ui, status));
            }
        });
    }

    /// A problem that belongs to no control floats at the top until it is dismissed.
    fn warning(&self, ctx: &egui::Context, commands: &mut Vec<Command>) {
        let Some(warning) = &self.services.warning else { return };
        Area::new(Id::unique("warning")).anchor(Align2::CENTER_TOP, [0.0, 48.0]).show(ctx, |ui| {
            Frame::popup(ui.style()).inner_margin(10).stroke((1.0, Palette::of(ui).bad)).show(
                ui,
                |ui| {
                    ui.set_width(460.0);
                    ui.horizontal(|ui| {
                        Action::new(tr!("action-close"), Command::Dismiss)
                            .only(Icon::Close)
                            .quiet()
                            .show(ui, commands);
                        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Wrap);
                        toned(ui, Tone::Bad, warning);
                    });
                },
            );
        });
    }
}
