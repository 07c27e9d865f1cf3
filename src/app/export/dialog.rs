//! The dialog that asks what to save and where.

use super::{
    order::{Extent, Order, Subject},
    state::{Export, Form},
};
use crate::{
    app::{
        services::Services,
        widgets::{choice, field, fill_with_accent, heading, note, number_box, switch, toned},
    },
    formats::{Format, picture::Tone},
    words::grouped,
};
use egui::{Align, Button, Id, Layout, Modal, RadioButton, Ui, vec2};
use std::path::PathBuf;

const HUGE_BYTES: u64 = 1_000_000_000;

enum Answer {
    Cancel,
    Choose,
    Save(PathBuf),
}

impl Export {
    pub fn show(&mut self, services: &mut Services) {
        let is_asking = self.is_asking();
        let Some(form) = self.form.as_mut().filter(|_| is_asking) else { return };
        let frame = egui::Frame::window(&services.ctx.global_style());
        let modal =
            Modal::new(Id::unique("export")).frame(frame).show(&services.ctx, |ui| form.show(ui));
        match if modal.should_close() { Some(Answer::Cancel) } else { modal.inner } {
            Some(Answer::Cancel) => self.form = None,
            Some(Answer::Choose) => self.dialog.open(
                form.order.clone(),
                "Save as",
                Some(form.order.file_name()),
                services,
            ),
            Some(Answer::Save(path)) => self.save(path, services),
            None => return,
        }
        services.ctx.request_repaint();
    }
}

impl Form {
    fn show(&mut self, ui: &mut Ui) -> Option<Answer> {
        ui.set_width(440.0);
        heading(
            ui,
            match self.order.subject {
                Subject::Solutions(_) => "Save solutions",
                Subject::Picture(_) => "Save a picture of the board",
                Subject::Puzzle(_) => "Save the puzzle",
            },
        );
        ui.add_space(4.0);
        extent(ui, &mut self.order);
        style(ui, &mut self.order);
        let hint = "Type a path, or leave this empty to choose one";
        let (typed, entered) =
            field(ui, "File", |ui| self.path.show(ui, ["File", hint], ui.available_width()));
        if let Some(path) = self.path.path().filter(|_| typed.changed()) {
            self.follow_extension(&path);
            self.message = None;
        }
        ui.add_space(4.0);
        let objection = self.order.objection();
        match (&objection, self.order.forecast()) {
            (Some(objection), _) => toned(ui, Tone::Bad, objection),
            (None, (forecast, Some(HUGE_BYTES..))) => {
                toned(ui, Tone::Bad, format!("{forecast} That is a huge file."))
            }
            (None, (forecast, _)) => note(ui, forecast),
        };
        if let Some((tone, message)) = &self.message {
            toned(ui, *tone, message);
        }
        ui.add_space(4.0);
        let layout = Layout::right_to_left(Align::Center);
        let buttons = ui.allocate_ui_with_layout(vec2(ui.available_width(), 34.0), layout, |ui| {
            self.buttons(ui, objection.is_none())
        });
        // Enter twice must not replace a file unasked.
        buttons
            .inner
            .or(entered.filter(|path| self.replaces.as_ref() != Some(path)).map(Answer::Save))
    }

    fn buttons(&self, ui: &mut Ui, can_save: bool) -> Option<Answer> {
        let (label, purpose, answer) = match self.path.path() {
            None => ("Save as…", "Choose the file in the system's dialog", Answer::Choose),
            Some(path) if self.replaces.as_ref() == Some(&path) => {
                ("Replace", "Write over that file", Answer::Save(path))
            }
            Some(path) => ("Save", "Write the file (Enter)", Answer::Save(path)),
        };
        let button = |label| {
            Button::new((egui::Atom::grow(), label, egui::Atom::grow()))
                .gap(0.0)
                .min_size(vec2(96.0, 32.0))
        };
        let save = ui.scope(|ui| {
            fill_with_accent(ui);
            ui.add_enabled(can_save, button(label)).on_hover_text(purpose)
        });
        let cancel = ui.add(button("Cancel")).on_hover_text("Close without saving (Escape)");
        save.inner.clicked().then_some(answer).or(cancel.clicked().then_some(Answer::Cancel))
    }
}

fn extent(ui: &mut Ui, order: &mut Order) {
    let Subject::Solutions(solutions) = &order.subject else { return };
    let total = solutions.total();
    let all = total.map_or("All".into(), |total| format!("All {}", grouped(total)));
    let why_not = if solutions.scope.is_some() {
        "The solutions are not counted."
    } else {
        "Samples have no order and no total."
    };
    field(ui, "Solutions", |ui| {
        for (label, extent, enabled) in [
            ("This one", Extent::Shown, true),
            (&all, Extent::All, total.is_some()),
            ("A range", Extent::Range, solutions.scope.is_some()),
        ] {
            let option = ui.add_enabled(enabled, RadioButton::new(order.extent == extent, label));
            if option
                .on_hover_text("Which solutions to save")
                .on_disabled_hover_text(why_not)
                .clicked()
            {
                order.extent = extent;
            }
        }
    });
    if order.extent == Extent::Range {
        field(ui, "From", |ui| {
            for (number, name) in order.range.iter_mut().zip(["First solution", "Last solution"]) {
                if name.starts_with("Last") {
                    ui.label("to");
                }
                if let Some(typed) = number_box(ui, [name, name], *number, 140.0) {
                    *number = (typed.max(1) as u64).min(total.unwrap_or(u64::MAX));
                }
            }
        });
    }
}

fn style(ui: &mut Ui, order: &mut Order) {
    let formats = order.formats();
    if formats.len() > 1 {
        choice(
            ui,
            ["Format", "How the boards are written"],
            &mut order.style.format,
            formats,
            describe,
        );
    }
    if order.style.format.is_picture() {
        field(ui, "Width", |ui| {
            let mut usual = order.style.width.is_none();
            if switch(ui, &mut usual, "Automatic", "A width that suits the boards", None).changed()
            {
                order.style.width = (!usual).then_some(1200);
            }
            if let Some(width) = &mut order.style.width {
                if let Some(typed) =
                    number_box(ui, ["Width in pixels", "From 16 to 16,384"], (*width).into(), 80.0)
                {
                    *width = typed.clamp(0, u32::MAX.into()) as u32;
                }
                ui.label("pixels");
            }
        });
    }
}

fn describe(format: Format) -> String {
    let help = clap::ValueEnum::to_possible_value(&format)
        .and_then(|value| value.get_help().map(ToString::to_string));
    format!("{}:  {}", format.name(), help.unwrap_or_default())
}
