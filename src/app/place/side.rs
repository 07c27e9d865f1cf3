//! Place's part of the side panel: challenges, the verdict, the switches and the puzzle file.

use super::{
    analysis::{Analysis, Verdict},
    state::Place,
};
use crate::{
    app::{
        command::{Command, PlaceCommand},
        job::Job,
        settings::Settings,
        widgets::{Action, heading, note, rule, running, segmented, switch, toned},
    },
    formats::picture::Tone,
    messages::{list, names, tr},
    solver::{
        Bottleneck,
        challenge::{Difficulty, SIZES},
    },
    words::escaped_path,
};
use clap::ValueEnum;
use egui::Ui;

const CONFLICTS_NAMED: usize = 2;
/// Room for most verdicts, so that the switches below stay where they are.
const VERDICT_HEIGHT: f32 = 96.0;

fn level(difficulty: Difficulty) -> String {
    match difficulty {
        Difficulty::Easy => tr!("level-easy"),
        Difficulty::Medium => tr!("level-medium"),
        Difficulty::Hard => tr!("level-hard"),
    }
}

impl Place {
    pub(super) fn show_side(
        &mut self,
        ui: &mut Ui,
        settings: &mut Settings,
        commands: &mut Vec<Command>,
    ) {
        let (n, is_challenge) = (self.position().n(), self.position().challenge.is_some());
        ui.horizontal(|ui| {
            segmented(
                ui,
                &tr!("place-level"),
                &mut settings.difficulty,
                Difficulty::value_variants(),
                level,
            )
        });
        ui.horizontal_wrapped(|ui| {
            let nearest = n.clamp(*SIZES.start(), *SIZES.end());
            let label = if nearest == n {
                tr!("place-new-challenge")
            } else {
                tr!("place-new-challenge-of", n = nearest)
            };
            let action = Action::new(label, PlaceCommand::NewChallenge);
            if is_challenge { action } else { action.primary() }.show(ui, commands);
            if self.position().has_givens() {
                Action::new(tr!("place-empty-board"), PlaceCommand::Clear).show(ui, commands);
            }
        });
        rule(ui);
        ui.vertical(|ui| {
            ui.set_min_height(VERDICT_HEIGHT);
            self.verdict(ui, settings, commands);
        });
        self.switches(ui, settings, commands);
        rule(ui);
        ui.horizontal_wrapped(|ui| {
            Action::new(tr!("action-open"), Command::ChooseFile).show(ui, commands);
            Action::new(tr!("action-paste"), Command::RequestPaste).show(ui, commands);
            Action::new(tr!("place-save"), Command::SavePuzzle).show(ui, commands);
        });
        if let Some((path, error)) = &self.failure {
            let name = path.as_deref().map_or_else(|| tr!("source-pasted"), escaped_path);
            let shown = toned(
                ui,
                Tone::Bad,
                tr!("place-cannot-read", name = name, cause = error.to_string()),
            );
            if !ui.clip_rect().contains_rect(shown.rect) && !ui.ui_contains_pointer() {
                shown.scroll_to_me(None);
            }
        }
    }

    fn switches(&mut self, ui: &mut Ui, settings: &mut Settings, commands: &mut Vec<Command>) {
        let [mut verdict, mut figures] = self.reveals(settings);
        switch(
            ui,
            &mut settings.shade_attacked,
            &tr!("place-shade"),
            &tr!("place-shade-purpose"),
            None,
        );
        switch(ui, &mut verdict, &tr!("place-say"), &tr!("place-say-purpose"), None);
        switch(ui, &mut figures, &tr!("place-figures"), &tr!("place-figures-purpose"), None);
        match self.position().challenge {
            Some(_) => self.spoilers = [verdict, figures],
            None => (settings.verdict, settings.figures) = (verdict, figures),
        }
        let has_no_figures = |analysis: &Analysis| {
            analysis.through.is_empty()
                && analysis.running().is_none()
                && matches!(analysis.verdict, Verdict::Possible(_))
        };
        if figures && self.analysis.as_ref().is_some_and(has_no_figures) {
            note(ui, tr!("place-figures-later"));
        }
        let toggle = PlaceCommand::ToggleEditing.into();
        if self.position().has_givens()
            && switch(
                ui,
                &mut self.is_editing.clone(),
                &tr!("place-edit"),
                &tr!("key-edit-givens"),
                Some(&toggle),
            )
            .changed()
        {
            commands.push(toggle);
        }
    }

    fn verdict(&self, ui: &mut Ui, settings: &Settings, commands: &mut Vec<Command>) {
        let (position, conflicts) = (self.position(), self.puzzle().conflicts());
        let (n, placed) = (position.n(), position.puzzle.queens().count());
        heading(ui, &tr!("place-placed", placed = placed, n = n));
        if let Some(difficulty) = position.challenge.filter(|_| conflicts.is_empty()) {
            note(ui, tr!("place-challenge", level = level(difficulty)));
        }
        for &conflict in conflicts.iter().take(CONFLICTS_NAMED) {
            toned(ui, Tone::Bad, tr!("place-conflict", conflict = names::conflict(conflict, n)));
        }
        if let more @ 1.. = conflicts.len().saturating_sub(CONFLICTS_NAMED) {
            note(ui, tr!("place-more-conflicts", count = more));
        }
        let Some(analysis) = &self.analysis else { return };
        let is_shown = conflicts.is_empty() && (self.reveals(settings)[0] || self.is_solved());
        if is_shown {
            finding(ui, analysis);
        }
        ui.horizontal_wrapped(|ui| {
            let browse = match analysis.verdict {
                Verdict::Unknown | Verdict::Impossible => None,
                Verdict::Possible(None) => Some(tr!("place-browse")),
                Verdict::Possible(Some(1)) | Verdict::Solved(_) => Some(tr!("place-browse-one")),
                Verdict::Possible(Some(count)) => Some(tr!("place-browse-many", count = count)),
            };
            browse
                .filter(|_| is_shown)
                .map(|label| Action::new(label, Command::BrowsePlaced).show(ui, commands));
            if position.challenge.is_none() || is_shown {
                Action::new(tr!("place-watch"), Command::WatchPlaced).show(ui, commands);
            }
            if is_shown && analysis.can_count() {
                let label =
                    if self.is_solved() { tr!("place-number-it") } else { tr!("count-them") };
                analysis.outlook.offer(ui, label, PlaceCommand::Count, commands);
            }
        });
        running(
            ui,
            tr!("progress-searching"),
            Job::status(&self.advising).or(analysis.running()),
            PlaceCommand::Cancel,
            commands,
        );
    }
}

fn finding(ui: &mut Ui, analysis: &Analysis) {
    let (tone, text) = match analysis.verdict {
        Verdict::Unknown if analysis.running().is_some() => return,
        Verdict::Unknown => (Tone::Neutral, tr!("place-unknown")),
        Verdict::Impossible => (Tone::Bad, tr!("place-impossible")),
        Verdict::Possible(None) => (Tone::Good, tr!("place-possible")),
        Verdict::Possible(Some(count)) => (Tone::Good, tr!("place-possible-count", count = count)),
        Verdict::Solved(None) => (Tone::Good, tr!("place-solved")),
        Verdict::Solved(Some((index, total))) => {
            (Tone::Good, tr!("place-solved-number", number = index + 1, total = total))
        }
    };
    toned(ui, tone, text);
    if let Some(found) = &analysis.bottleneck {
        ui.label(blame(found, analysis.puzzle.size().get()));
    }
}

fn blame(Bottleneck { rows, columns }: &Bottleneck, n: usize) -> String {
    let runs = |indexes: &[usize], label: &dyn Fn(usize) -> String| {
        list(indexes.chunk_by(|a, b| a + 1 == *b).flat_map(|run| match *run {
            [first, _, .., last] => vec![format!("{}–{}", label(first), label(last))],
            _ => run.iter().map(|&index| label(index)).collect(),
        }))
    };
    let (in_rows, in_columns) = (
        runs(rows, &|row| names::labels().row(row, n)),
        runs(columns, &|column| names::labels().column(column, n)),
    );
    match (&rows[..], &columns[..]) {
        (&[row], []) => tr!("blame-empty", line = names::row(row, n)),
        ([], &[column]) => tr!("blame-empty", line = names::column(column, n)),
        _ if rows.len() > columns.len() => tr!(
            "blame-rows",
            rows = in_rows,
            needed = rows.len(),
            count = columns.len(),
            columns = in_columns
        ),
        _ => tr!(
            "blame-columns",
            columns = in_columns,
            needed = columns.len(),
            count = rows.len(),
            rows = in_rows
        ),
    }
}
