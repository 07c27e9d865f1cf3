//! Place's part of the side panel: the verdict, the switches and the puzzle file.

use super::{
    analysis::{Analysis, Verdict},
    state::Place,
};
use crate::{
    app::{
        command::{Command, PlaceCommand, Saving},
        job::Job,
        settings::Settings,
        widgets::{Action, heading, note, progress, rule, switch, toned},
    },
    formats::picture::Tone,
    words::grouped,
};
use egui::Ui;

const CONFLICTS_NAMED: usize = 3;
/// Room for most verdicts, so that the switches below stay where they are.
const VERDICT_HEIGHT: f32 = 112.0;

impl Place {
    pub fn side(&mut self, ui: &mut Ui, settings: &mut Settings, commands: &mut Vec<Command>) {
        rule(ui);
        ui.vertical(|ui| {
            ui.set_min_height(VERDICT_HEIGHT);
            self.position(ui, settings, commands);
        });
        switch(
            ui,
            &mut settings.verdict,
            "Say if it can be finished",
            "The verdict above. It is a spoiler",
            None,
        );
        switch(
            ui,
            &mut settings.shade_attacked,
            "Shade attacked squares",
            "Darken the squares that a queen attacks",
            None,
        );
        let purpose = "How many solutions remain if the next queen goes there. It is a spoiler";
        switch(ui, &mut settings.figures, "Solutions through each square", purpose, None);
        if settings.figures
            && let Some(analysis) = &self.analysis
            && analysis.through.is_empty()
            && analysis.running().is_none()
            && matches!(analysis.verdict, Verdict::Possible(_))
        {
            note(
                ui,
                "The figures appear once the solutions that remain are counted and at most 400,000.",
            );
        }
        rule(ui);
        heading(ui, "Puzzle file");
        ui.horizontal_wrapped(|ui| {
            Action::new("Open…", Command::ChooseFile).show(ui, commands);
            Action::new("Paste", Command::RequestPaste).show(ui, commands);
            Action::new("Save…", Command::Save(Saving::Puzzle)).show(ui, commands);
        });
        let (_, entered) = self.path.show(
            ui,
            ["Puzzle path or FEN", "Or type a path or a FEN"],
            ui.available_width(),
        );
        commands.extend(entered.map(Command::Open));
    }

    fn position(&self, ui: &mut Ui, settings: &Settings, commands: &mut Vec<Command>) {
        let (puzzle, conflicts) = (self.puzzle(), self.puzzle().conflicts());
        heading(ui, &format!("{} of {} queens placed", puzzle.queens().count(), puzzle.size()));
        for conflict in conflicts.iter().take(CONFLICTS_NAMED) {
            toned(ui, Tone::Bad, format!("Conflict: {conflict}."));
        }
        if let more @ 1.. = conflicts.len().saturating_sub(CONFLICTS_NAMED) {
            note(ui, format!("And {more} more."));
        }
        let Some(analysis) = &self.analysis else { return };
        if conflicts.is_empty()
            && (settings.verdict || matches!(analysis.verdict, Verdict::Solved(_)))
        {
            verdict(ui, analysis, commands);
        }
        let running = Job::status(&self.hinting).or(analysis.running());
        if let Some(status) = running.filter(|status| status.is_noticeable(ui.ctx())) {
            ui.horizontal_wrapped(|ui| {
                progress(ui, "Searching", status);
                Action::new("Cancel", PlaceCommand::Cancel).show(ui, commands);
            });
        }
    }
}

fn verdict(ui: &mut Ui, analysis: &Analysis, commands: &mut Vec<Command>) {
    let (tone, text) = match analysis.verdict {
        Verdict::Unknown if analysis.running().is_some() => (Tone::Neutral, "Searching…".into()),
        Verdict::Unknown => (Tone::Neutral, "Not known: the search was stopped.".into()),
        Verdict::Impossible => (Tone::Bad, "No solution from here.".into()),
        Verdict::Possible(None) => (Tone::Good, "This position can be finished.".into()),
        Verdict::Possible(Some(1)) => (Tone::Good, "1 solution is still possible.".into()),
        Verdict::Possible(Some(many)) => {
            (Tone::Good, format!("{} solutions are still possible.", grouped(many)))
        }
        Verdict::Solved(None) => (Tone::Good, "Solved.".into()),
        Verdict::Solved(Some((index, total))) => (
            Tone::Good,
            format!("Solved: this is number {} of {}.", grouped(index + 1), grouped(total)),
        ),
    };
    toned(ui, tone, text);
    let browse = match analysis.verdict {
        Verdict::Unknown | Verdict::Impossible => None,
        Verdict::Possible(None) => Some("Browse them".into()),
        Verdict::Possible(Some(1)) | Verdict::Solved(_) => Some("Browse this one".into()),
        Verdict::Possible(Some(many)) => Some(format!("Browse these {}", grouped(many))),
    };
    ui.horizontal_wrapped(|ui| {
        if let Some(label) = browse {
            Action::new(&label, Command::BrowsePlaced).primary().large(0.0).show(ui, commands);
        }
        if analysis.can_count() {
            let label = if matches!(analysis.verdict, Verdict::Solved(_)) {
                "Number it"
            } else {
                "Count them"
            };
            Action::new(label, PlaceCommand::Count).large(0.0).show(ui, commands);
        }
    });
}
