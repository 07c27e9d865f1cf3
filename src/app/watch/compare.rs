//! Algorithms compared over a range of sizes, as a chart and a table.

use crate::{
    app::{
        command::{Command, WatchCommand},
        job::Job,
        services::Services,
        theme::Palette,
        widgets::{Action, field, note, number_box, paint_figure, rule, running, switch},
    },
    board::Puzzle,
    formats::picture::chart::Chart,
    messages::{steps, tr},
    reports,
    solver::engine::{ALGORITHMS, Comparison, Measurement, Parameters},
};
use egui::{Grid, RichText, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

pub struct Compare {
    pub is_shown: bool,
    pub rows: Vec<Measurement>,
    sizes: [usize; 2],
    chosen: [bool; ALGORITHMS.len()],
    first_only: bool,
    job: Option<Job<Vec<Measurement>>>,
}

impl Default for Compare {
    fn default() -> Self {
        Self {
            is_shown: false,
            rows: Vec::new(),
            sizes: [4, 8],
            chosen: [true; _],
            first_only: true,
            job: None,
        }
    }
}

impl Compare {
    /// Runs the comparison if `is_asked`, or if it has nothing to show yet.
    pub fn run_if(&mut self, is_asked: bool, parameters: Parameters, services: &Services) {
        if is_asked || self.is_shown && self.rows.is_empty() && self.job.is_none() {
            let algorithms = ALGORITHMS
                .iter()
                .zip(self.chosen)
                .filter_map(|(algorithm, is_chosen)| is_chosen.then_some(algorithm))
                .collect();
            let [first, last] = self.sizes;
            let comparison = Comparison {
                sizes: first.min(last)..=first.max(last),
                algorithms,
                first_only: self.first_only,
                runs: None,
                parameters,
            };
            self.rows.clear();
            self.job = Some(services.spawn(move |_, progress| comparison.run(progress)));
        }
    }

    pub fn cancel(&mut self) {
        self.job = None;
    }

    pub fn update(&mut self) {
        if let Some(rows) = Job::finish(&mut self.job) {
            self.rows = rows;
        }
    }

    fn table(&self) -> impl Iterator<Item = Vec<String>> {
        let header = vec![
            tr!("check-table-size"),
            tr!("watch-algorithm"),
            tr!("column-runs"),
            tr!("column-solved"),
            tr!("column-solutions"),
            tr!("column-tested"),
            tr!("column-placed"),
            tr!("column-backtracks"),
            tr!("column-moves"),
            tr!("column-seconds"),
        ];
        let named = |row: &Measurement| {
            let mut cells = row.cells();
            cells[1] = steps::algorithm(row.algorithm);
            cells
        };
        std::iter::once(header).chain(self.rows.iter().map(named))
    }

    /// With tabs, so that it pastes into a spreadsheet or a document as a table.
    pub fn text(&self) -> Option<String> {
        (!self.rows.is_empty()).then(|| self.table().map(|cells| cells.join("\t") + "\n").collect())
    }

    pub fn side(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        field(ui, &tr!("compare-sizes"), |ui| {
            for (size, name) in
                self.sizes.iter_mut().zip([tr!("compare-smallest"), tr!("compare-largest")])
            {
                if let (_, Some(typed)) = number_box(ui, [&name, &name], *size as u64, 52.0) {
                    *size = typed.clamp(1, Puzzle::MAX_SIZE as i64) as usize;
                }
            }
        });
        switch(
            ui,
            &mut self.first_only,
            &tr!("watch-first-only"),
            &tr!("watch-first-only-purpose"),
            None,
        );
        ui.horizontal_wrapped(|ui| {
            Action::new(tr!("compare-run"), WatchCommand::RunComparison)
                .primary()
                .enabled(self.chosen.contains(&true))
                .show(ui, commands);
            Action::new(tr!("compare-copy"), Command::Copy)
                .enabled(!self.rows.is_empty())
                .show(ui, commands);
            Action::new(tr!("menu-export"), Command::Export)
                .enabled(!self.rows.is_empty())
                .show(ui, commands);
        });
        running(
            ui,
            tr!("progress-comparing"),
            Job::status(&self.job),
            WatchCommand::Cancel,
            commands,
        );
        rule(ui);
        ui.spacing_mut().item_spacing.y = 2.0;
        for (algorithm, is_chosen) in ALGORITHMS.iter().zip(&mut self.chosen) {
            switch(ui, is_chosen, &steps::algorithm(algorithm.name), &tr!("compare-include"), None);
        }
        rule(ui);
        note(ui, reports::time_note());
    }

    pub fn show(&self, ui: &mut Ui) {
        if self.rows.is_empty() {
            return;
        }
        let (rect, response) = ui.allocate_exact_size(
            vec2(ui.available_width(), (0.58 * ui.available_height()).max(230.0)),
            Sense::hover(),
        );
        let titles = [tr!("size-name"), tr!("compare-axis")];
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &titles[1]));
        let palette = Palette::of(ui);
        ui.painter().rect(
            rect,
            8.0,
            palette.panel,
            (1.0, palette.border),
            egui::StrokeKind::Inside,
        );
        let figure =
            Chart::of_measurements(&self.rows, steps::algorithm, titles).figure(rect.size().into());
        paint_figure(&ui.painter_at(rect), palette, &figure, rect.min, 1.0);
        ScrollArea::both().auto_shrink(false).show(ui, |ui| {
            Grid::new("comparison")
                .min_col_width(24.0)
                .min_row_height(18.0)
                .spacing([12.0, 1.0])
                .show(ui, |ui| {
                    for (index, cells) in self.table().enumerate() {
                        let colour = if index == 0 { palette.weak } else { palette.text };
                        cells.into_iter().for_each(|cell| {
                            _ = ui.add(
                                egui::Label::new(RichText::new(cell).size(12.5).color(colour))
                                    .extend(),
                            )
                        });
                        ui.end_row();
                    }
                });
        });
    }
}
