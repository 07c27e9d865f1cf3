//! Browse's part of the side panel.

use super::state::Browse;
use crate::{
    app::{
        command::{BrowseCommand, Command},
        settings::{self, PACES, Settings},
        widgets::{
            Action, Slider, announce, columns_text, field, heading, note, rule, switch, thumbnail,
        },
    },
    board::Placement,
    formats::picture::{Diagram, Look},
    words::grouped,
};
use egui::{RichText, Sense, Ui, vec2};

impl Browse {
    pub fn side(&self, ui: &mut Ui, settings: &mut Settings, commands: &mut Vec<Command>) {
        let pace = match settings.pace {
            ..1.0 => format!("one every {} s", 1.0 / settings.pace),
            pace => format!("{pace} a second"),
        };
        let slider = Slider::new(
            "Play pace",
            settings::position(&PACES, settings.pace) as u64,
            PACES.len() as u64 - 1,
            pace,
        );
        if let Some(stop) = field(ui, "Play pace", |ui| slider.show(ui, ui.available_width())) {
            settings.pace = PACES[stop as usize];
        }
        switch(ui, &mut settings.glide, "Queens glide", "Queens slide to their new squares", None);
        let (reason, toggle) =
            (self.why_not_fundamental(), BrowseCommand::ToggleFundamental.into());
        ui.add_enabled_ui(reason.is_none(), |ui| {
            let purpose = "Leave out rotations and reflections of earlier solutions";
            if switch(
                ui,
                &mut self.is_fundamental(),
                "Fundamental solutions only",
                purpose,
                Some(&toggle),
            )
            .changed()
            {
                commands.push(toggle);
            }
        });
        if let Some(reason) = reason {
            note(ui, reason);
        }
        if let Some(solution) = self.shown() {
            rule(ui);
            self.this_solution(ui, solution, settings.look(), commands);
        }
    }

    fn this_solution(
        &self,
        ui: &mut Ui,
        solution: &Placement,
        look: Look,
        commands: &mut Vec<Command>,
    ) {
        heading(ui, if self.cursor().is_some() { "This solution" } else { "This sample" });
        let size = if solution.rows() <= 10 { 17.0 } else { 13.0 };
        announce(ui.label(RichText::new(columns_text(solution)).monospace().size(size)));
        ui.horizontal_wrapped(|ui| {
            Action::new("Copy", Command::Copy).show(ui, commands);
            Action::new("Edit this board", Command::EditShown)
                .disabled_because(self.why_not_editable())
                .show(ui, commands);
        });
        Action::new("Watch how this is found", Command::WatchShown)
            .disabled_because(self.why_not_watchable())
            .show(ui, commands);
        if self.forms.boards.is_empty() {
            return;
        }
        ui.add_space(4.0);
        let is_narrowed = self.is_fundamental() || self.marks().is_some();
        let among = if is_narrowed && self.forms.boards.len() > 1 {
            ", numbered among all solutions"
        } else {
            ""
        };
        note(ui, format!("{}{among}", self.forms.caption()));
        let across = if solution.rows() > 19 { 3 } else { 4 };
        let side = (ui.available_width() / across as f32).floor();
        let rows = self.forms.boards.len().div_ceil(across);
        let (sheet, _) = ui.allocate_exact_size(
            vec2(side * across as f32, (side + 18.0) * rows as f32),
            Sense::hover(),
        );
        for (place, form) in self.forms.boards.iter().enumerate() {
            let index = self.forms.indexes.get(place).copied().flatten();
            let number = index.map(|index| grouped(index + 1)).unwrap_or_default();
            let name = match index {
                Some(_) => format!("Form {}: solution {number}", place + 1),
                None => format!("Form {}", place + 1),
            };
            let offset =
                vec2((place % across) as f32 * side, (place / across) as f32 * (side + 18.0));
            let rect = egui::Rect::from_min_size(sheet.min + offset, vec2(side, side + 18.0));
            if thumbnail(
                ui,
                rect,
                &Diagram::of_solution(form, None),
                look,
                [&number, &name],
                form == solution,
            )
            .clicked()
            {
                commands.push(BrowseCommand::ShowForm(form.clone(), index).into());
            }
        }
    }
}
