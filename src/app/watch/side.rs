//! Watch's part of the side panel: the algorithm, its code, its state, its counters and its options.

use super::{code, state::Watch, variables};
use crate::{
    app::{
        command::{Command, WatchCommand},
        theme::Palette,
        widgets::{Action, choice, dropdown, rule, switch},
    },
    board::Puzzle,
    messages::{steps, tr},
    solver::engine::{ALGORITHMS, Algorithm, Mistake, Parameter, Parameters, Setup},
    words::grouped,
};
use clap::ValueEnum;
use egui::{Align2, DragValue, FontId, Role, Sense, Ui, WidgetInfo, vec2};

impl Watch {
    pub(super) fn show_side(&self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let mut setup = self.setup.clone();
        let names = [&*tr!("watch-algorithm"), &tr!("watch-algorithm-purpose")];
        dropdown(ui, names, &mut setup.algorithm, &ALGORITHMS.each_ref(), |algorithm| {
            steps::algorithm(algorithm.name)
        });
        code::show(ui, &self.setup, self.machine(), 13.0);
        if let Some(step) = self.difference {
            Action::new(tr!("watch-difference"), WatchCommand::GoTo(step)).show(ui, commands);
        }
        variables::show(ui, self.machine(), self.setup.n());
        rule(ui);
        self.counters(ui);
        rule(ui);
        if self.setup.is_local() {
            setup
                .algorithm
                .parameters
                .iter()
                .for_each(|&parameter| parameter_box(ui, parameter, &mut setup.parameters));
            if setup.start.is_some() && ui.button(tr!("watch-random-start")).clicked() {
                setup.start = None;
            }
        } else {
            backtracking_options(ui, &mut setup);
        }
        commands.extend((setup != self.setup).then(|| WatchCommand::Use(setup.into()).into()));
    }

    pub(super) fn counters(&self, ui: &mut Ui) {
        let (counters, is_local) = (self.machine().counters(), self.setup.is_local());
        let rows = [
            (!is_local, tr!("counter-tested"), counters.tested),
            (!is_local, tr!("counter-placed"), counters.placed),
            (!is_local, tr!("counter-backtracks"), counters.backtracks),
            (
                self.setup.algorithm.name == "iterative",
                tr!("counter-comparisons"),
                counters.comparisons,
            ),
            (is_local, tr!("counter-moves"), counters.moves),
            (true, tr!("counter-solutions"), counters.solutions),
        ];
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (_, name, value) in rows.iter().filter(|row| row.0) {
                let (rect, response) =
                    ui.allocate_exact_size(vec2(ui.available_width(), 19.0), Sense::hover());
                let (palette, font) = (Palette::of(ui), FontId::proportional(13.5));
                ui.painter().text(
                    rect.left_center(),
                    Align2::LEFT_CENTER,
                    name,
                    font.clone(),
                    palette.weak,
                );
                ui.painter().text(
                    rect.right_center(),
                    Align2::RIGHT_CENTER,
                    grouped(*value),
                    font,
                    palette.text,
                );
                response.widget_info(|| {
                    WidgetInfo::labeled(Role::Label, true, format!("{name}: {}", grouped(*value)))
                });
            }
        });
    }
}

fn backtracking_options(ui: &mut Ui, setup: &mut Setup) {
    let key = WatchCommand::SwitchGoal.into();
    switch(
        ui,
        &mut setup.first_only,
        &tr!("watch-first-only"),
        &tr!("watch-first-only-purpose"),
        Some(&key),
    );
    if setup.algorithm == Algorithm::RECURSIVE {
        let mistakes: Vec<_> = std::iter::once(None)
            .chain(Mistake::value_variants().iter().copied().map(Some))
            .collect();
        let names = [&*tr!("watch-mistake"), &tr!("watch-mistake-purpose")];
        choice(ui, names, &mut setup.mistake, &mistakes, |mistake| {
            mistake.map_or_else(|| tr!("mistake-none"), steps::mistake)
        });
    }
    if !setup.puzzle.is_empty() && ui.button(tr!("watch-empty-start")).clicked() {
        setup.puzzle = Puzzle::clamped(setup.n());
    }
}

fn parameter_box(ui: &mut Ui, parameter: Parameter, parameters: &mut Parameters) {
    let Parameters {
        seed,
        max_moves,
        sideways,
        restarts,
        temperature,
        cooling,
        population,
        mutation,
    } = parameters;
    let whole = |value, range| DragValue::new(value).range::<u64>(range).speed(0.2);
    let (name, widget) = match parameter {
        Parameter::Seed => (tr!("parameter-seed"), whole(seed, 0..=u32::MAX.into())),
        Parameter::MaxMoves => (tr!("parameter-max-moves"), whole(max_moves, 0..=100_000)),
        Parameter::Sideways => (tr!("parameter-sideways"), whole(sideways, 0..=10_000)),
        Parameter::Restarts => (tr!("parameter-restarts"), whole(restarts, 0..=10_000)),
        Parameter::Population => (tr!("parameter-population"), whole(population, 2..=500)),
        Parameter::Temperature => (
            tr!("parameter-temperature"),
            DragValue::new(temperature).range(0.01..=100.0).speed(0.02),
        ),
        Parameter::Cooling => {
            (tr!("parameter-cooling"), DragValue::new(cooling).range(0.5..=1.0).speed(0.0002))
        }
        Parameter::Mutation => {
            (tr!("parameter-mutation"), DragValue::new(mutation).range(0.0..=1.0).speed(0.005))
        }
    };
    ui.horizontal(|ui| {
        ui.add_sized([76.0, 24.0], widget.update_while_editing(false))
            .accessible_name(&name)
            .on_hover_text(&name);
        ui.label(name);
    });
}
