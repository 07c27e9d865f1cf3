//! Watch's part of the side panel: the choice of search, its code and its counters.

use super::{machine, state::Watch};
use crate::{
    app::{
        command::{Command, WatchCommand},
        settings::{self, SPEEDS, Settings, TOP_SPEED},
        theme::Palette,
        widgets::{Action, Slider, field, heading, note, rule, switch},
    },
    solver::trace::{Algorithm, Goal},
    words::grouped,
};
use egui::{Align, Align2, FontId, Layout, Rect, Role, Sense, Ui, WidgetInfo, vec2};

impl Watch {
    pub fn side(&self, ui: &mut Ui, settings: &mut Settings, commands: &mut Vec<Command>) {
        self.choices(ui, settings, commands);
        self.listing(ui);
        machine::show(ui, &self.search);
        rule(ui);
        self.counters(ui);
    }

    fn choices(&self, ui: &mut Ui, settings: &mut Settings, commands: &mut Vec<Command>) {
        let speed = match settings.speed {
            ..1.0 => "a step every 2 s".into(),
            TOP_SPEED.. => "top speed".into(),
            speed => format!("{} a second", grouped(speed as u64)),
        };
        field(ui, "Speed", |ui| {
            let slider = Slider::new(
                "Speed",
                settings::position(&SPEEDS, settings.speed) as u64,
                SPEEDS.len() as u64 - 1,
                speed.clone(),
            );
            let has_room = ui.available_width() > 230.0;
            if let Some(stop) =
                slider.show(ui, ui.available_width() - if has_room { 130.0 } else { 0.0 })
            {
                settings.speed = SPEEDS[stop as usize];
            }
            if has_room {
                note(ui, speed);
            }
        });
        let (algorithm, goal) = (self.search.algorithm(), self.search.goal());
        ui.horizontal_wrapped(|ui| {
            let key = WatchCommand::SwitchGoal.into();
            if switch(
                ui,
                &mut (goal == Goal::First),
                "Stop at the first solution",
                "Otherwise the search finds them all",
                Some(&key),
            )
            .changed()
            {
                commands.push(key);
            }
            if ui.available_size_before_wrap().x < 110.0 {
                ui.end_row();
            }
            switch(ui, &mut settings.tree, "Search tree", "Show the tree under the board", None);
        });
        rule(ui);
        ui.horizontal(|ui| {
            heading(ui, "Algorithm");
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.spacing_mut().button_padding.x = 7.0;
            for (name, option, purpose) in [
                (
                    "Recursive",
                    Algorithm::Recursive,
                    "One call per row, and three arrays of flags (A switches)",
                ),
                (
                    "Iterative",
                    Algorithm::Iterative,
                    "One array of columns, tested against every earlier row (A switches)",
                ),
            ] {
                Action::new(name, WatchCommand::Use(option, goal))
                    .tab(option == algorithm)
                    .purpose(purpose)
                    .show(ui, commands);
            }
        });
    }

    fn listing(&self, ui: &mut Ui) {
        let (lines, current) = self.search.listing();
        let (width, palette) = (ui.available_width(), Palette::of(ui));
        let longest = lines.iter().map(|line| line.len()).max().unwrap_or(1) as f32;
        let font =
            FontId::monospace(((width - 16.0) / (0.61 * longest) * 2.0).floor().min(28.0) / 2.0);
        let line_height = (font.size * if lines.len() > 8 { 1.3 } else { 1.55 }).round();
        let (rect, response) = ui.allocate_exact_size(
            vec2(width, line_height * lines.len() as f32 + 12.0),
            Sense::hover(),
        );
        response.widget_info(|| {
            WidgetInfo::labeled(
                Role::Code,
                true,
                format!("Current line: {}", lines[current].trim()),
            )
        });
        let painter = ui.painter();
        painter.rect_filled(rect, 6.0, palette.canvas);
        for (index, line) in lines.iter().enumerate() {
            let row = Rect::from_min_size(
                rect.min + vec2(0.0, 6.0 + index as f32 * line_height),
                vec2(width, line_height),
            );
            if index == current {
                painter.rect_filled(row, 0.0, palette.marker);
                painter.rect_filled(row.with_max_x(row.left() + 3.0), 0.0, palette.text);
            }
            painter.text(
                row.left_center() + vec2(10.0, 0.0),
                Align2::LEFT_CENTER,
                line,
                font.clone(),
                palette.text,
            );
        }
    }

    fn counters(&self, ui: &mut Ui) {
        let (counters, n) = (self.search.counters(), self.size().get());
        let is_iterative = self.search.algorithm() == Algorithm::Iterative;
        ui.spacing_mut().item_spacing.y = 2.0;
        for (name, value) in [
            ("Squares tested", Some(grouped(counters.tested))),
            ("Queens placed", Some(grouped(counters.placed))),
            ("Backtracks", Some(grouped(counters.backtracks))),
            ("Comparisons", is_iterative.then(|| grouped(counters.comparisons))),
            ("Solutions found", Some(grouped(counters.solutions))),
        ] {
            let Some(value) = value else { continue };
            ui.allocate_ui_with_layout(
                vec2(ui.available_width(), 19.0),
                Layout::right_to_left(Align::Center),
                |ui| {
                    let (rect, font) = (ui.max_rect(), egui::TextStyle::Body.resolve(ui.style()));
                    ui.painter().text(
                        rect.left_center(),
                        Align2::LEFT_CENTER,
                        name,
                        font,
                        Palette::of(ui).weak,
                    );
                    let label = ui.label(&value);
                    label.widget_info(|| {
                        WidgetInfo::labeled(Role::Label, true, format!("{name}: {value}"))
                    });
                },
            );
        }
        ui.add_space(4.0);
        note(ui, format!("Brute force would try {n}^{n} = {} boards.", all_boards(n)));
        ui.spacing_mut().item_spacing.y = 6.0;
    }
}

/// n^n, in full while it fits.
fn all_boards(n: usize) -> String {
    (n as u64).checked_pow(n as u32).map_or_else(
        || format!("{:.1e}", (n as f64).powi(n as i32)).replace('e', " × 10^"),
        grouped,
    )
}
