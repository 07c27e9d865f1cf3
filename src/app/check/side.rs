//! Check's side panel: where the output comes from, the verdict, and the list of boards.

use super::{
    report::{Report, Row, Source},
    state::Check,
};
use crate::{
    app::{
        command::{CheckCommand, Command, Filter},
        job::Job,
        settings::Settings,
        theme::Palette,
        widgets::{
            Action, field, heading, list_row, note, number_box, progress, rule, switch, text_width,
            toned,
        },
    },
    board::Size,
    formats::picture::Tone,
    words::grouped,
};
use egui::{FontId, Frame, Ui, vec2};

const ROW_HEIGHT: f32 = 24.0;
const SHORTEST_LIST: f32 = 6.0 * ROW_HEIGHT;

impl Check {
    /// `bottom` is where the panel ends, unless it has to scroll.
    pub fn side(
        &mut self,
        ui: &mut Ui,
        bottom: f32,
        settings: &mut Settings,
        commands: &mut Vec<Command>,
    ) {
        self.source(ui, commands);
        if let Some(error) = &self.error {
            toned(ui, Tone::Bad, error);
        }
        let Some(report) = &self.report else { return };
        rule(ui);
        verdict(ui, report, settings);
        rule(ui);
        self.filters(ui, report, commands);
        let height = (bottom - ui.cursor().top()).max(SHORTEST_LIST);
        let (filter, selected, palette) = (self.filter, self.selected, Palette::of(ui));
        let rows = report.len(filter);
        let widest =
            rows.checked_sub(1).map(|last| report.row(filter, last).number).unwrap_or_default();
        let number_width = text_width(ui, &widest);
        self.list.show(
            ui,
            vec2(ui.available_width(), height),
            rows,
            ROW_HEIGHT,
            |ui, row, rect| {
                let Row { number, text, tone } = report.row(filter, row);
                let colour = if tone == Tone::Bad { palette.bad } else { palette.text };
                if list_row(
                    ui,
                    rect,
                    (&number, number_width),
                    (&text, FontId::proportional(13.5), colour),
                    row == selected,
                )
                .clicked()
                {
                    commands.push(CheckCommand::Select(row).into());
                }
            },
        );
    }

    fn source(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        heading(ui, "Your program's output");
        let is_file = matches!(self.source, Some(Source::File(_)));
        ui.horizontal_wrapped(|ui| {
            Action::new("Open…", Command::ChooseFile).primary().show(ui, commands);
            Action::new("Paste", Command::RequestPaste).show(ui, commands);
            Action::new("Reload", CheckCommand::Reload).enabled(is_file).show(ui, commands);
        });
        let (_, entered) = self.path.show(
            ui,
            ["Path of the output", "Or type a path and press Enter"],
            ui.available_width(),
        );
        commands.extend(entered.map(Command::Open));
        if self.has_tried() {
            let read_as = self
                .size
                .or(self.report.as_ref().map(|report| report.judgement.reading.size))
                .unwrap_or(Size::EIGHT);
            field(ui, "Board size", |ui| {
                let purpose = "Read the boards as this size";
                if let Some(size) =
                    number_box(ui, ["Board size", purpose], read_as.get() as u64, 52.0)
                {
                    commands.push(
                        CheckCommand::Assume(Some(Size::clamped(size.max(1) as usize))).into(),
                    );
                }
                let mut automatic = self.size.is_none();
                if switch(ui, &mut automatic, "Auto", "Work the size out from the boards", None)
                    .changed()
                {
                    commands.push(CheckCommand::Assume((!automatic).then_some(read_as)).into());
                }
            });
        }
        if let Some(status) =
            Job::status(&self.checking).filter(|status| status.is_noticeable(ui.ctx()))
        {
            ui.horizontal_wrapped(|ui| {
                progress(ui, "Checking", status);
                Action::new("Cancel", CheckCommand::Cancel).show(ui, commands);
            });
        }
    }

    fn filters(&self, ui: &mut Ui, report: &Report, commands: &mut Vec<Command>) {
        let missing = report.judgement.missing();
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for (name, filter, count) in [
                ("All", Filter::All, Some(report.len(Filter::All))),
                ("Faulty", Filter::Faulty, Some(report.len(Filter::Faulty))),
                ("Missing", Filter::Missing, missing),
            ] {
                let label = format!("{name} {}", count.map_or("?".into(), grouped));
                Action::new(&label, CheckCommand::Filter(filter))
                    .tab(self.filter == filter)
                    .show(ui, commands);
            }
        });
        if self.filter == Filter::Missing && missing > Some(report.len(Filter::Missing)) {
            note(ui, format!("The first {} are listed.", grouped(report.len(Filter::Missing))));
        }
    }
}

fn verdict(ui: &mut Ui, report: &Report, settings: &mut Settings) {
    let (tone, conclusion) = report.conclusion(settings.require_all);
    ui.scope(|ui| {
        ui.style_mut().override_text_style = Some(egui::TextStyle::Heading);
        toned(ui, tone, conclusion);
    });
    for line in report.judgement.findings() {
        ui.label(line);
    }
    if let Some(pattern) = report.judgement.pattern {
        Frame::NONE.fill(Palette::of(ui).marker).corner_radius(6).inner_margin(8).show(ui, |ui| {
            ui.label(format!("Hint: {}", pattern.advice()));
        });
    }
    for line in report.judgement.assumptions() {
        note(ui, line);
    }
    switch(
        ui,
        &mut settings.require_all,
        "Expect every solution",
        "Count a missing solution as a fault",
        None,
    );
}
