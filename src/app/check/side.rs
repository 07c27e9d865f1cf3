//! Check's side panel: where the output comes from, how it is read, and the list of boards.

use super::{
    report::{ListEntry, Source},
    state::Check,
    verdict,
};
use crate::{
    app::{
        command::{CheckCommand, Command, Filter},
        job::Job,
        settings::Settings,
        theme::Palette,
        widgets::{Action, choice, list_row, note, rule, running, switch, text_width},
    },
    formats::{
        picture::Tone,
        read::{Notation, Options},
    },
    messages::tr,
    words::grouped,
};
use clap::ValueEnum;
use egui::{FontId, Ui, vec2};

const ROW_HEIGHT: f32 = 24.0;
const SHORTEST_LIST: f32 = 6.0 * ROW_HEIGHT;

impl Check {
    pub(super) fn show_side(
        &mut self,
        ui: &mut Ui,
        settings: &mut Settings,
        commands: &mut Vec<Command>,
    ) {
        let top = ui.min_rect().top();
        ui.horizontal_wrapped(|ui| {
            Action::new(tr!("action-open"), Command::ChooseFile).primary().show(ui, commands);
            Action::new(tr!("action-paste"), Command::RequestPaste).show(ui, commands);
            if matches!(self.source, Some(Source::File(_))) {
                Action::new(tr!("check-reload"), CheckCommand::Reload).show(ui, commands);
            }
        });
        running(
            ui,
            tr!("progress-checking"),
            Job::status(&self.checking),
            CheckCommand::Cancel,
            commands,
        );
        let Some((outcome, source)) = self.outcome.as_ref().zip(self.source.as_ref()) else {
            return;
        };
        match outcome {
            Ok(report) => verdict::show(ui, report, self.options, settings.require_all, commands),
            Err(error) => verdict::show_error(ui, error, source, self.options, commands),
        }
        self.choices(ui, settings, commands);
        let Some(Ok(report)) = &self.outcome else { return };
        // A program that only counts has left out no boards. A chosen filter stays, as the way back.
        if report.len(Filter::All) == 0 && !settings.require_all && self.filter == Filter::All {
            return;
        }
        rule(ui);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for (filter, label) in [
                (Filter::All, tr!("check-filter-all", count = report.len(Filter::All))),
                (Filter::Faulty, tr!("check-filter-faulty", count = report.len(Filter::Faulty))),
                (
                    Filter::Missing,
                    tr!(
                        "check-filter-missing",
                        count = report.missing().map_or("?".into(), grouped)
                    ),
                ),
            ] {
                Action::new(label, CheckCommand::Filter(filter))
                    .tab(self.filter == filter)
                    .show(ui, commands);
            }
        });
        let (filter, selected, palette, rows) =
            (self.filter, self.selected, Palette::of(ui), report.len(self.filter));
        if filter == Filter::Missing && report.missing() > Some(rows) {
            note(ui, tr!("check-first-listed", count = rows));
        }
        // The list takes the rest of the panel, wherever that is scrolled to.
        let height =
            (ui.clip_rect().height() - (ui.cursor().top() - top) - 20.0).max(SHORTEST_LIST);
        let number_width = text_width(
            ui,
            &rows.checked_sub(1).map(|last| report.entry(filter, last).number).unwrap_or_default(),
        );
        self.list.show(
            ui,
            vec2(ui.available_width(), height),
            rows,
            ROW_HEIGHT,
            |ui, row, rect| {
                let ListEntry { number, text, tone } = report.entry(filter, row);
                let colour = if tone == Tone::Bad { palette.bad } else { palette.text };
                if list_row(
                    ui,
                    rect,
                    (&number, number_width),
                    (&text, FontId::proportional(13.0), colour),
                    row == selected,
                )
                .clicked()
                {
                    commands.push(CheckCommand::Select(row).into());
                }
            },
        );
    }

    fn choices(&self, ui: &mut Ui, settings: &mut Settings, commands: &mut Vec<Command>) {
        let mut options = self.options;
        switch(
            ui,
            &mut settings.require_all,
            &tr!("check-expect-all"),
            &tr!("check-expect-all-purpose"),
            None,
        );
        let is_changed = Options { size: None, ..options } != Options::default();
        let section = egui::CollapsingHeader::new(tr!("check-how"))
            .id_salt("how to read")
            .open(is_changed.then_some(true));
        section.show_unindented(ui, |ui| {
            switch(ui, &mut options.last, &tr!("check-last"), &tr!("check-last-purpose"), None);
            let notations: Vec<_> = std::iter::once(None)
                .chain(Notation::value_variants().iter().copied().map(Some))
                .collect();
            let label = tr!("check-notation");
            choice(ui, [&label, &label], &mut options.notation, &notations, |notation| {
                notation.map_or_else(|| tr!("check-any-notation"), crate::messages::check::notation)
            });
            if matches!(self.source, Some(Source::File(_))) {
                use encoding_rs::*;
                let encodings = [
                    None,
                    Some(GBK),
                    Some(BIG5),
                    Some(SHIFT_JIS),
                    Some(EUC_KR),
                    Some(WINDOWS_1252),
                    Some(WINDOWS_1251),
                    Some(UTF_16LE),
                ];
                let label = tr!("check-encoding");
                choice(ui, [&label, &label], &mut options.encoding, &encodings, |encoding| {
                    encoding.unwrap_or(UTF_8).name().into()
                });
            }
        });
        commands.extend((options != self.options).then(|| CheckCommand::ReadWith(options).into()));
    }
}
