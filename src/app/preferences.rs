//! The settings that are chosen once. The board stays in view behind them.

use super::{
    command::Command,
    keys, language,
    settings::{self, PACES, SCALES, Settings, Theme},
    theme::{Palette, colour},
    widgets::{Slider, choice, field, heading, note, segmented, switch},
};
use crate::{
    formats::picture::{Colours, Labels},
    messages::{Language, tr},
};
use clap::ValueEnum;
use egui::{
    Align2, Color32, Context, Id, Modal, Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

/// Returns whether the preferences stay open.
pub fn show(ctx: &Context, settings: &mut Settings) -> bool {
    let id = Id::unique("preferences");
    let area = Modal::default_area(id).anchor(Align2::RIGHT_TOP, [-8.0, 44.0]);
    let modal = Modal::new(id)
        .area(area)
        .backdrop_color(Color32::TRANSPARENT)
        .frame(egui::Frame::window(&ctx.global_style()));
    let shown = modal.show(ctx, |ui| {
        ui.set_width(372.0);
        heading(ui, &tr!("preferences-title"));
        languages(ui, settings);
        field(ui, &tr!("preferences-colours"), |ui| {
            Colours::value_variants()
                .iter()
                .for_each(|&colours| swatch(ui, colours, &mut settings.colours))
        });
        let labels = |labels| match labels {
            Labels::Numbers => tr!("labels-from-one"),
            Labels::FromZero => tr!("labels-from-zero"),
            Labels::Chess => tr!("labels-chess"),
            Labels::None => tr!("labels-none"),
        };
        let purpose = tr!("preferences-labels-purpose");
        field(ui, &tr!("preferences-labels"), |ui| {
            segmented(ui, &purpose, &mut settings.labels, Labels::value_variants(), labels)
        });
        let theme = |theme| match theme {
            Theme::System => tr!("theme-system"),
            Theme::Light => tr!("theme-light"),
            Theme::Dark => tr!("theme-dark"),
        };
        let name = tr!("preferences-theme");
        field(ui, &name, |ui| {
            segmented(
                ui,
                &name,
                &mut settings.theme,
                &[Theme::System, Theme::Light, Theme::Dark],
                theme,
            )
        });
        let [larger, smaller] = [1, -1].map(|step| keys::name_of(ui.ctx(), &Command::Scale(step)));
        let purpose = tr!("preferences-scale-purpose", larger = larger, smaller = smaller);
        choice(ui, [&tr!("preferences-scale"), &purpose], &mut settings.scale, &SCALES, |scale| {
            format!("{scale}%")
        });
        pace(ui, settings);
        switch(
            ui,
            &mut settings.glide,
            &tr!("preferences-glide"),
            &tr!("preferences-glide-purpose"),
            None,
        );
        ui.add_space(4.0);
        ui.button(tr!("action-close")).on_hover_text("Escape").clicked()
    });
    !shown.inner && !shown.should_close()
}

fn languages(ui: &mut Ui, settings: &mut Settings) {
    let shown: Vec<_> = Language::all()
        .filter(|&language| language::can_show(ui.ctx(), language))
        .map(Some)
        .collect();
    let name = |language: Option<Language>| {
        language.map_or_else(|| tr!("language-system"), |language| language.own_name().into())
    };
    let label = tr!("preferences-language");
    field(ui, &label, |ui| {
        segmented(ui, &label, &mut settings.language, &[&[None], &shown[..]].concat(), name)
    });
    if shown.len() < Language::all().count() {
        note(ui, language::font_advice());
    }
}

fn swatch(ui: &mut Ui, colours: Colours, chosen: &mut Colours) {
    let name = match colours {
        Colours::Sage => tr!("colours-sage"),
        Colours::Walnut => tr!("colours-walnut"),
        Colours::Ocean => tr!("colours-ocean"),
        Colours::Rose => tr!("colours-rose"),
        Colours::Grey => tr!("colours-grey"),
    };
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(40.0), Sense::click());
    response
        .widget_info(|| WidgetInfo::selected(Role::RadioButton, true, colours == *chosen, &name));
    for (row, column) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        let square = Rect::from_min_size(
            rect.min + vec2(4.0 + 16.0 * column as f32, 4.0 + 16.0 * row as f32),
            Vec2::splat(16.0),
        );
        ui.painter().rect_filled(square, 0.0, colour(colours.squares()[(row + column) % 2]));
    }
    if colours == *chosen || response.hovered() || response.has_focus() {
        let ring = if colours == *chosen { Palette::of(ui).accent } else { Palette::of(ui).weak };
        ui.painter().rect_stroke(rect, 5.0, (2.0, ring), StrokeKind::Inside);
    }
    if response.on_hover_text(name).clicked() {
        *chosen = colours;
    }
}

fn pace(ui: &mut Ui, settings: &mut Settings) {
    let name = tr!("preferences-pace");
    let slider = Slider::new(
        &name,
        settings::position(&PACES, settings.pace) as u64,
        PACES.len() as u64 - 1,
        settings::rate(settings.pace),
    );
    if let Some(stop) = field(ui, &name, |ui| slider.show(ui, ui.available_width())) {
        settings.pace = PACES[stop as usize];
    }
}
