//! Browse's part of the side panel.

use super::state::Browse;
use crate::{
    app::{
        command::{BrowseCommand, Command},
        settings::Settings,
        widgets::{Action, announce, columns_text, heading, note, switch, thumbnail},
    },
    board::Placement,
    formats::picture::{Diagram, Look},
    messages::tr,
    words::grouped,
};
use egui::{RichText, Sense, Ui, vec2};

impl Browse {
    pub(super) fn show_side(&self, ui: &mut Ui, settings: &Settings, commands: &mut Vec<Command>) {
        let (toggle, name) = (BrowseCommand::ToggleFundamental.into(), tr!("key-fundamental"));
        let purpose = tr!("browse-fundamental-purpose");
        if (self.has_fundamental() || self.is_fundamental())
            && switch(ui, &mut self.is_fundamental(), &name, &purpose, Some(&toggle)).changed()
        {
            commands.push(toggle);
        }
        if let Some(solution) = self.shown() {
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
        ui.add_space(4.0);
        heading(
            ui,
            &if self.cursor().is_some() {
                tr!("browse-this-solution")
            } else {
                tr!("browse-this-sample")
            },
        );
        let size = if solution.rows() <= 10 { 17.0 } else { 13.0 };
        announce(ui.label(RichText::new(columns_text(solution)).monospace().size(size)));
        ui.horizontal_wrapped(|ui| {
            Action::new(tr!("browse-copy"), Command::Copy).show(ui, commands);
            Action::new(tr!("menu-export"), Command::Export).show(ui, commands);
            if self.cursor().is_some() {
                Action::new(tr!("browse-edit"), Command::EditShown).show(ui, commands);
            }
            if self.watchable().is_some() {
                Action::new(tr!("browse-watch"), Command::WatchShown).show(ui, commands);
            }
        });
        if self.forms.boards.is_empty() {
            return;
        }
        ui.add_space(4.0);
        note(ui, self.forms.caption());
        let across = if solution.rows() > 8 { 3 } else { 4 };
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
                Some(_) => tr!("forms-numbered", place = place + 1, number = number),
                None => tr!("forms-unnumbered", place = place + 1),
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
