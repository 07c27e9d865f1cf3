//! Rows of controls, and the plain fields of a form.

use crate::{
    app::theme::CONTROL_HEIGHT,
    words::{grouped, parse_number},
};
use egui::{Align, ComboBox, DragValue, Frame, Layout, Margin, Panel, Ui, vec2};

const LABEL_WIDTH: f32 = 72.0;

/// A bare panel under the board, `gap` points below what stands above it.
pub fn under_board(name: &'static str, gap: i8) -> Panel {
    let frame = Frame::NONE.inner_margin(Margin { top: gap, ..Margin::ZERO });
    Panel::bottom(name).frame(frame).show_separator_line(false).resizable(false)
}

/// A row whose contents stand in the middle. Their width is taken from the pass before.
pub fn centred_row(ui: &mut Ui, name: &str, height: f32, contents: impl FnOnce(&mut Ui)) {
    let id = ui.scope_id().with(name);
    let known: f32 = ui.data(|data| data.get_temp(id)).unwrap_or(0.0);
    let size = vec2(ui.available_width(), height);
    let (rect, _) = ui.allocate_exact_size(size, egui::Sense::hover());
    let inner = rect.with_min_x(rect.left() + ((size.x - known) / 2.0).max(0.0).round());
    let builder = egui::UiBuilder::new().id_salt(name).max_rect(inner);
    let mut row = ui.new_child(builder.layout(Layout::left_to_right(Align::Center)));
    contents(&mut row);
    let width = row.min_rect().width();
    if (width - known).abs() > 1.0 {
        ui.data_mut(|data| data.insert_temp(id, width));
        ui.ctx().request_discard("a centred row changed its width");
        ui.ctx().request_repaint();
    }
}

/// A label, and a control to its right.
pub fn field<T>(ui: &mut Ui, label: &str, control: impl FnOnce(&mut Ui) -> T) -> T {
    let row = ui.horizontal(|ui| {
        let layout = Layout::left_to_right(Align::Center);
        ui.allocate_ui_with_layout(vec2(LABEL_WIDTH, CONTROL_HEIGHT), layout, |ui| {
            ui.set_min_width(LABEL_WIDTH);
            // The control carries the name, which a screen reader would otherwise meet twice.
            let at = ui.max_rect().left_center();
            let font = egui::TextStyle::Body.resolve(ui.style());
            ui.painter().text(
                at,
                egui::Align2::LEFT_CENTER,
                label,
                font,
                ui.visuals().text_color(),
            );
        });
        control(ui)
    });
    row.inner
}

/// A label, and a [`dropdown`] to its right.
pub fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    names: [&str; 2],
    value: &mut T,
    options: &[T],
    name: impl Fn(T) -> String,
) {
    field(ui, names[0], |ui| dropdown(ui, names, value, options, name));
}

/// A dropdown of a few `options`, as wide as its row.
pub fn dropdown<T: Copy + PartialEq>(
    ui: &mut Ui,
    [label, purpose]: [&str; 2],
    value: &mut T,
    options: &[T],
    name: impl Fn(T) -> String,
) {
    let combo = ComboBox::from_id_salt(label).width(ui.available_width()).truncate();
    let shown = combo.selected_text(name(*value)).show_ui(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for &option in options {
            ui.selectable_value(value, option, name(option));
        }
    });
    shown.response.accessible_name(label).on_hover_text(purpose);
}

/// A button for each of a few `options`, in the row that `ui` is.
pub fn segmented<T: Copy + PartialEq>(
    ui: &mut Ui,
    purpose: &str,
    value: &mut T,
    options: &[T],
    name: impl Fn(T) -> String,
) {
    let usual = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 2.0);
    for &option in options {
        let button =
            egui::Button::selectable(*value == option, name(option)).stroke(egui::Stroke::NONE);
        if ui.add(button).on_hover_text(purpose).clicked() {
            *value = option;
        }
    }
    ui.spacing_mut().item_spacing.x = usual;
}

/// A tinted box as wide as its column.
pub fn card(ui: &mut Ui, fill: egui::Color32, contents: impl FnOnce(&mut Ui)) {
    Frame::NONE.fill(fill).corner_radius(6).inner_margin(8).show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui);
    });
}

/// A whole number that is typed or dragged. Also returns the new one once typing is over.
pub fn number_box(
    ui: &mut Ui,
    [name, purpose]: [&str; 2],
    value: u64,
    width: f32,
) -> (egui::Response, Option<i64>) {
    let mut edited = value as f64;
    let widget = DragValue::new(&mut edited)
        .speed(0.1)
        .max_decimals(0)
        .update_while_editing(false)
        .custom_formatter(|number, _| grouped(number as u64))
        .custom_parser(|text| parse_number(text).map(|number| number as f64));
    let response =
        ui.add_sized([width, CONTROL_HEIGHT], widget).accessible_name(name).on_hover_text(purpose);
    (response, (edited.round() != value as f64).then_some(edited.round() as i64))
}

/// Makes typing replace the text of the field `id`.
pub fn select_all(ui: &Ui, id: egui::Id) {
    use egui::text::{CCursor, CCursorRange};
    let mut state = egui::TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(64))));
    state.store(ui.ctx(), id);
}

pub fn rule(ui: &mut Ui) {
    ui.add(egui::Separator::default().spacing(6.0));
}
