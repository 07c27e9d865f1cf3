//! The running algorithm's own variables.

use crate::{
    app::theme::Palette,
    solver::engine::{Machine, Step, Value, Variable},
};
use egui::{Align2, FontId, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

const ROW_HEIGHT: f32 = 21.0;
/// Narrower cells wrap into further rows.
const CELL_WIDTHS: std::ops::RangeInclusive<f32> = 13.0..=28.0;

/// One entry of an array.
struct Cell {
    text: String,
    is_filled: bool,
    /// The step is about this entry.
    is_marked: bool,
}

pub fn show(ui: &mut Ui, machine: &dyn Machine, n: usize) {
    let (variables, palette, font) =
        (machine.view().variables, Palette::of(ui), FontId::monospace(12.5));
    let name_width = |name: &str| 7.6 * name.len() as f32 + 8.0;
    let is_array = |variable: &&Variable| !matches!(variable.1, Value::Text(_));
    let label_width = variables
        .iter()
        .filter(is_array)
        .map(|variable| name_width(variable.0))
        .fold(0.0, f32::max);
    let is_refused = matches!(machine.last_step(), Step::Refused { .. });
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for Variable(name, value) in &variables {
            let (cells, room) = (cells(value, n), ui.available_width() - label_width);
            let pitch =
                (room / cells.len().max(1) as f32).clamp(*CELL_WIDTHS.start(), *CELL_WIDTHS.end());
            let across = ((room / pitch + 0.01) as usize).max(1);
            let height = ROW_HEIGHT * cells.len().div_ceil(across).max(1) as f32;
            let (rect, response) =
                ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
            let (painter, left) = (ui.painter(), rect.min + vec2(0.0, ROW_HEIGHT / 2.0 - 1.0));
            painter.text(left, Align2::LEFT_CENTER, name, font.clone(), palette.weak);
            let spoken = match value {
                Value::Text(text) => {
                    painter.text(
                        left + vec2(name_width(name).max(label_width) + 4.0, 0.0),
                        Align2::LEFT_CENTER,
                        text,
                        font.clone(),
                        palette.text,
                    );
                    text.clone()
                }
                Value::Flags { .. } => cells
                    .iter()
                    .filter(|cell| cell.is_filled)
                    .map(|cell| &*cell.text)
                    .collect::<Vec<_>>()
                    .join(" "),
                Value::Bits(_) | Value::Numbers { .. } => {
                    cells.iter().map(|cell| &*cell.text).collect::<Vec<_>>().join(" ")
                }
            };
            response.widget_info(|| {
                WidgetInfo::labeled(Role::Label, true, format!("{name} = {spoken}"))
            });
            for (index, cell) in cells.iter().enumerate() {
                let offset = vec2(
                    label_width + (index % across) as f32 * pitch,
                    (index / across) as f32 * ROW_HEIGHT,
                );
                let rect = Rect::from_min_size(
                    rect.min + offset,
                    vec2(pitch - (0.1 * pitch).min(3.0), ROW_HEIGHT - 2.0),
                );
                let fill = match (cell.is_filled, cell.is_marked) {
                    (true, true) if is_refused => palette.bad,
                    (true, _) => palette.text,
                    (false, true) => palette.selected,
                    (false, false) => palette.canvas,
                };
                let outline = if cell.is_marked {
                    Stroke::new(1.5, palette.accent)
                } else {
                    Stroke::new(1.0, palette.border)
                };
                painter.rect(rect, 3.0, fill, outline, StrokeKind::Inside);
                let size = (1.5 * pitch / cell.text.len().max(2) as f32).min(13.0).floor();
                painter.text(
                    rect.center(),
                    Align2::CENTER_CENTER,
                    &cell.text,
                    FontId::proportional(size),
                    if cell.is_filled { palette.panel } else { palette.text },
                );
            }
        }
    });
}

/// A flag's cell shows its index, and is filled while the flag is set.
fn cells(value: &Value, n: usize) -> Vec<Cell> {
    match value {
        Value::Flags { first, flags, marked } => {
            let cell = |(index, &is_filled): (usize, &bool)| Cell {
                text: (first + index as i32).to_string(),
                is_filled,
                is_marked: *marked == Some(index),
            };
            flags.iter().enumerate().map(cell).collect()
        }
        Value::Bits(mask) => (0..n)
            .map(|bit| mask >> bit & 1)
            .map(|bit| Cell { text: bit.to_string(), is_filled: bit == 1, is_marked: false })
            .collect(),
        Value::Numbers { values, marked } => {
            let cell = |(index, value): (usize, &Option<usize>)| Cell {
                text: value.map(|value| value.to_string()).unwrap_or_default(),
                is_filled: false,
                is_marked: marked.contains(&index),
            };
            values.iter().enumerate().map(cell).collect()
        }
        Value::Text(_) => Vec::new(),
    }
}
