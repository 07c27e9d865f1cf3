//! Buttons that send a command, with its purpose and shortcut as their tooltip.

use crate::app::{
    command::Command,
    keys,
    theme::{ACCENT, Palette},
};
use egui::{Button, Checkbox, Color32, Response, Stroke, Ui, vec2};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Plain,
    Primary,
    /// One of several, and whether it is the chosen one.
    Tab(bool),
    MenuItem,
}

pub struct Action<'a> {
    label: &'a str,
    name: &'a str,
    command: Command,
    kind: Kind,
    size: egui::Vec2,
    purpose: Option<&'a str>,
    enabled: bool,
    why_disabled: Option<&'a str>,
}

impl<'a> Action<'a> {
    pub fn new(label: &'a str, command: impl Into<Command>) -> Self {
        Self {
            label,
            name: label.trim_matches(['‹', '›', '«', '»', ' ']),
            command: command.into(),
            kind: Kind::Plain,
            size: vec2(0.0, 0.0),
            purpose: None,
            enabled: true,
            why_disabled: None,
        }
    }

    pub fn primary(self) -> Self {
        Self { kind: Kind::Primary, ..self }
    }

    pub fn tab(self, selected: bool) -> Self {
        Self { kind: Kind::Tab(selected), ..self }
    }

    pub fn menu_item(self) -> Self {
        Self { kind: Kind::MenuItem, ..self }
    }

    /// A taller button, for the row under the board.
    pub fn large(self, width: f32) -> Self {
        Self { size: vec2(width, 34.0), ..self }
    }

    /// Shows `label` where room is short. A screen reader still gets the full name.
    pub fn shortened(self, short: bool, label: &'a str) -> Self {
        if short { Self { label, size: vec2(34.0, self.size.y), ..self } } else { self }
    }

    pub fn purpose(self, purpose: &'a str) -> Self {
        Self { purpose: Some(purpose), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn disabled_because(self, reason: Option<&'a str>) -> Self {
        Self { enabled: reason.is_none(), why_disabled: reason, ..self }
    }

    pub fn show(self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let binding = keys::binding_of(&self.command);
        let shortcut = binding.map(|binding| keys::name(ui.ctx(), &binding.shortcut));
        let centred = (egui::Atom::grow(), self.label, egui::Atom::grow());
        let button = match self.kind {
            Kind::Plain | Kind::Primary => Button::new(centred).gap(0.0),
            Kind::Tab(selected) => {
                Button::selectable(selected, centred).gap(0.0).stroke(Stroke::NONE)
            }
            Kind::MenuItem => {
                Button::new(self.label).shortcut_text(shortcut.clone().unwrap_or_default())
            }
        };
        let button = button.min_size(self.size);
        let response = match self.kind {
            Kind::Primary => {
                ui.scope(|ui| {
                    fill_with_accent(ui);
                    ui.add_enabled(self.enabled, button)
                })
                .inner
            }
            _ => ui.add_enabled(self.enabled, button),
        };
        let purpose = self.purpose.or(binding.map(|binding| binding.purpose)).unwrap_or(self.name);
        let tip = tooltip(purpose, shortcut);
        let response = response.accessible_name(self.name).on_hover_text(&tip);
        if response.on_disabled_hover_text(self.why_disabled.unwrap_or(&tip)).clicked() {
            commands.push(self.command);
        }
    }
}

fn tooltip(purpose: &str, shortcut: Option<String>) -> String {
    shortcut.map_or_else(|| purpose.to_owned(), |shortcut| format!("{purpose} ({shortcut})"))
}

/// Styles the buttons of `ui` as the one that matters most.
pub fn fill_with_accent(ui: &mut Ui) {
    let focus = Palette::of(ui).text;
    let widgets = &mut ui.visuals_mut().widgets;
    for (widget, darker) in
        [(&mut widgets.inactive, 0.0), (&mut widgets.hovered, 0.12), (&mut widgets.active, 0.25)]
    {
        widget.weak_bg_fill = ACCENT.lerp_to_gamma(Color32::BLACK, darker);
        widget.bg_stroke.color = widget.weak_bg_fill;
        widget.fg_stroke.color = Color32::WHITE;
    }
    widgets.active.bg_stroke.color = focus;
}

/// A check box. `command` is what its key sends, if it has one.
pub fn switch(
    ui: &mut Ui,
    on: &mut bool,
    label: &str,
    purpose: &str,
    command: Option<&Command>,
) -> Response {
    let shortcut =
        command.and_then(keys::binding_of).map(|binding| keys::name(ui.ctx(), &binding.shortcut));
    let response = ui.scope(|ui| {
        let palette = Palette::of(ui);
        ui.spacing_mut().interact_size.y = 22.0;
        let widgets = &mut ui.visuals_mut().widgets;
        widgets.inactive.bg_stroke.color = palette.weak;
        for widget in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
            widget.corner_radius = 4.into();
            if *on {
                (widget.bg_fill, widget.bg_stroke.color) = (ACCENT, ACCENT);
                widget.fg_stroke = Stroke::new(2.0, Color32::WHITE);
            }
        }
        widgets.active.bg_stroke.color = palette.text;
        ui.add(Checkbox::new(on, egui::RichText::new(label).color(palette.text)))
    });
    response.inner.on_hover_text(tooltip(purpose, shortcut))
}
