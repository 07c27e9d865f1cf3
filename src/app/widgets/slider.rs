//! A slider over whole numbers, and the progress bar that looks like it.

use crate::app::{
    command::Command,
    job::Status,
    keys,
    theme::{ACCENT, Palette},
};
use crate::messages::{self, tr};
use egui::{
    EventFilter, Key, Rect, Role, Sense, Stroke, Ui, WidgetInfo,
    accesskit::{Action, ActionData},
    emath::remap,
    pos2, vec2,
};

const HANDLE: f32 = 8.0;

/// Runs from 0 to `last`.
pub struct Slider<'a> {
    name: &'a str,
    value: u64,
    last: u64,
    text: String,
    knee: (f64, f64),
    marks: &'a [u64],
}

impl<'a> Slider<'a> {
    /// `text` is the value in words.
    pub fn new(name: &'a str, value: u64, last: u64, text: String) -> Self {
        let last = last.max(1);
        Self {
            name,
            value: value.min(last),
            last,
            text,
            knee: (last as f64 / 2.0, 0.5),
            marks: &[],
        }
    }

    /// Gives the values up to `value` this share of the length.
    pub fn knee(self, value: u64, share: f64) -> Self {
        Self { knee: (value as f64, share), ..self }
    }

    /// Ticks at these values, drawn where they can be told apart.
    pub fn marks(self, marks: &'a [u64]) -> Self {
        Self { marks, ..self }
    }

    fn share_of(&self, value: u64) -> f32 {
        let ((knee, share), value) = (self.knee, value as f64);
        match value <= knee {
            true => remap(value, 0.0..=knee, 0.0..=share) as f32,
            false => remap(value, knee..=self.last as f64, share..=1.0) as f32,
        }
    }

    fn value_at(&self, at: f64) -> f64 {
        let (knee, share) = self.knee;
        match at <= share {
            true => remap(at, 0.0..=share, 0.0..=knee),
            false => remap(at, share..=1.0, knee..=self.last as f64),
        }
    }

    /// Returns the value that the user moved to.
    pub fn show(self, ui: &mut Ui, width: f32) -> Option<u64> {
        let (rect, response) = ui.allocate_exact_size(vec2(width, 22.0), Sense::click_and_drag());
        let rail = rect.shrink2(vec2(HANDLE + 1.0, 9.0));

        let mut wanted = self.value as f64;
        if let Some(pointer) = response.interact_pointer_pos() {
            wanted = self.value_at(((pointer.x - rail.left()) / rail.width()).into());
        }
        if response.has_focus() {
            keys::claim_arrows(ui.ctx(), response.id);
            let arrows = EventFilter {
                horizontal_arrows: true,
                vertical_arrows: true,
                ..Default::default()
            };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
            let far = self.last as f64;
            let moves = [
                (Key::ArrowRight, 1.0),
                (Key::ArrowUp, 1.0),
                (Key::ArrowLeft, -1.0),
                (Key::ArrowDown, -1.0),
                (Key::End, far),
                (Key::Home, -far),
            ];
            for (key, step) in moves {
                wanted += step * ui.input(|input| input.num_presses(key)) as f64;
            }
        }
        ui.input(|input| {
            wanted += input.num_accesskit_action_requests(response.id, Action::Increment) as f64;
            wanted -= input.num_accesskit_action_requests(response.id, Action::Decrement) as f64;
            for request in input.accesskit_action_requests(response.id, Action::SetValue) {
                if let Some(ActionData::NumericValue(value)) = request.data {
                    wanted = value;
                }
            }
        });
        let value = (wanted.round() as u64).min(self.last);

        response.widget_info(|| WidgetInfo::slider(ui.is_enabled(), value as f64, self.name));
        ui.ctx().accesskit_node_builder(response.id, |node| {
            node.set_value(self.text.as_str());
            node.set_min_numeric_value(0.0);
            node.set_max_numeric_value(self.last as f64);
            [Action::Increment, Action::Decrement, Action::SetValue]
                .map(|action| node.add_action(action))
        });

        let (painter, palette) = (ui.painter(), Palette::of(ui));
        let x_of = |value| egui::lerp(rail.x_range(), self.share_of(value));
        if self.marks.len() as f32 <= rail.width() / 3.0 {
            for &mark in self.marks {
                painter.vline(
                    x_of(mark),
                    rect.top() + 3.0..=rect.bottom() - 3.0,
                    Stroke::new(1.5, palette.good),
                );
            }
        }
        paint_rail(ui, rail, 0.0, self.share_of(value));
        let is_lit = response.hovered() || response.has_focus() || response.dragged();
        let outline = Stroke::new(if is_lit { 2.5 } else { 1.5 }, palette.accent);
        painter.circle(pos2(x_of(value), rail.center().y), HANDLE - 0.5, palette.control, outline);
        response.on_hover_text(format!("{}: {}", self.name, self.text));
        (value != self.value).then_some(value)
    }
}

fn paint_rail(ui: &Ui, rail: Rect, from: f32, to: f32) {
    let [from, to] = [from, to].map(|share| egui::lerp(rail.x_range(), share.clamp(0.0, 1.0)));
    ui.painter().rect_filled(rail, 3.0, Palette::of(ui).border);
    ui.painter().rect_filled(Rect::from_x_y_ranges(from..=to, rail.y_range()), 3.0, ACCENT);
}

/// A bar and the time left, which keep themselves up to date.
pub fn progress(ui: &mut Ui, name: &str, status: Status) {
    ui.ctx().request_repaint_after_secs(0.1);
    let (rect, response) = ui.allocate_exact_size(vec2(90.0, 18.0), Sense::hover());
    let sweep = status.elapsed.as_secs_f32().fract() * 1.3;
    let (from, to) = status.fraction.map_or((sweep - 0.3, sweep), |done| (0.0, done as f32));
    paint_rail(ui, rect.shrink2(vec2(0.0, 6.0)), from, to);
    response.widget_info(|| WidgetInfo {
        value: status.fraction.map(|done| (100.0 * done).floor()),
        ..WidgetInfo::labeled(Role::ProgressIndicator, true, name)
    });
    let layout = egui::Layout::left_to_right(egui::Align::Center);
    ui.allocate_ui_with_layout(vec2(70.0, 18.0), layout, |ui| {
        ui.set_min_width(70.0);
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        super::note(ui, messages::timing(status.elapsed, status.time_left));
    });
}

/// The progress of a job with a button that cancels it, once it has run long enough to be seen.
pub fn running(
    ui: &mut Ui,
    name: String,
    status: Option<Status>,
    cancel: impl Into<Command>,
    commands: &mut Vec<Command>,
) {
    if let Some(status) = status.filter(|status| status.is_noticeable(ui.ctx())) {
        ui.horizontal_wrapped(|ui| {
            progress(ui, &name, status);
            super::Action::new(tr!("action-cancel"), cancel).show(ui, commands);
        });
    }
}
