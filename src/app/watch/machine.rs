//! The running algorithm's own variables.

use crate::{
    app::{
        theme::Palette,
        widgets::{heading, note},
    },
    board::{Line, Square},
    solver::trace::{Event, Iterative, Machine, Recursive, Search},
};
use egui::{Align2, FontId, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

const LABEL_WIDTH: f32 = 80.0;
const WIDEST_CELL: f32 = 26.0;

/// One entry of an array.
#[derive(Default)]
struct Cell {
    text: String,
    is_filled: bool,
    /// The step is about this entry.
    is_marked: bool,
}

pub fn show(ui: &mut Ui, search: &Search) {
    ui.add_space(2.0);
    heading(ui, "State");
    let (n, event) = (search.size().get(), search.event());
    match search.machine() {
        Machine::Recursive(machine) => recursive(ui, machine, n, event),
        Machine::Iterative(machine) => iterative(ui, machine),
    }
}

fn recursive(ui: &mut Ui, machine: &Recursive, n: usize, event: Event) {
    let square: Option<Square> = match event {
        Event::Refused(square)
        | Event::Accepted(square)
        | Event::Placed(square)
        | Event::Lifted(square) => Some(square),
        _ => None,
    };
    let pitch = ((ui.available_width() - LABEL_WIDTH) / (2 * n - 1) as f32).min(WIDEST_CELL);
    for (name, line) in
        [("columns", Line::Column), ("diagonals /", Line::Rising), ("diagonals \\", Line::Falling)]
    {
        let marked = square.map(|square| line.through(square, n));
        let flags = machine.taken(line).iter().enumerate();
        let cells: Vec<Cell> = flags
            .map(|(index, &is_filled)| Cell {
                is_filled,
                is_marked: marked == Some(index),
                ..Cell::default()
            })
            .collect();
        let taken: Vec<_> = cells
            .iter()
            .zip(1..)
            .filter(|(cell, _)| cell.is_filled)
            .map(|(_, number)| number.to_string())
            .collect();
        let spoken = format!(
            "{name} taken: {}",
            if taken.is_empty() { "none".into() } else { taken.join(" ") }
        );
        array(ui, [name, &spoken], &cells, pitch, matches!(event, Event::Refused(_)));
    }
    let stack = machine.stack();
    let spoken = format!("Call stack, col in each call: {stack:?}");
    numbers(ui, ["call stack", &spoken], stack, n, stack.len());
    note(
        ui,
        match stack.last() {
            Some(column) => {
                format!("In solve({}), col = {column}. Each box is one call's col.", stack.len())
            }
            None => "No call is under way. Each box is one call's col.".into(),
        },
    );
}

fn iterative(ui: &mut Ui, machine: &Iterative) {
    let (x, k) = (machine.x(), machine.k());
    numbers(ui, ["X", &format!("X = {x:?}")], x, x.len(), k);
    numbers(ui, ["k", &format!("k = {k}")], &[k as u8], 1, 0);
}

/// `len` boxes that hold `values`, of which number `marked` is outlined.
fn numbers(ui: &mut Ui, names: [&str; 2], values: &[u8], len: usize, marked: usize) {
    let cell = |index: usize| Cell {
        text: values.get(index).map(u8::to_string).unwrap_or_default(),
        is_filled: false,
        is_marked: index + 1 == marked,
    };
    let pitch = ((ui.available_width() - LABEL_WIDTH) / len as f32).clamp(19.0, WIDEST_CELL);
    array(ui, names, &(0..len).map(cell).collect::<Vec<_>>(), pitch, false);
}

/// Cells wrap into further rows. With `refused`, a marked cell that is filled is the reason.
fn array(ui: &mut Ui, [name, spoken]: [&str; 2], cells: &[Cell], pitch: f32, refused: bool) {
    let (width, palette) = (ui.available_width(), Palette::of(ui));
    let across = (((width - LABEL_WIDTH) / pitch + 0.01) as usize).max(1);
    let height = if cells.len() > across { 21.0 } else { 19.0 };
    let (rect, response) = ui.allocate_exact_size(
        vec2(width, height * cells.len().div_ceil(across) as f32),
        Sense::hover(),
    );
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, spoken));
    let painter = ui.painter();
    painter.text(
        rect.min + vec2(0.0, 9.5),
        Align2::LEFT_CENTER,
        name,
        FontId::proportional(13.5),
        palette.weak,
    );
    for (index, cell) in cells.iter().enumerate() {
        let offset =
            vec2(LABEL_WIDTH + (index % across) as f32 * pitch, (index / across) as f32 * height);
        let rect =
            Rect::from_min_size(rect.min + offset, vec2(pitch - (0.15 * pitch).min(3.0), 19.0));
        let is_reason = refused && cell.is_marked && cell.is_filled;
        let (fill, outline) = match (cell.is_filled, cell.is_marked) {
            _ if is_reason => (palette.bad, Stroke::new(2.0, palette.text)),
            (true, true) => (palette.text, Stroke::new(2.0, palette.accent)),
            (true, false) => (palette.text, Stroke::NONE),
            (false, true) => (palette.selected, Stroke::new(2.0, palette.accent)),
            (false, false) => (palette.canvas, Stroke::new(1.0, palette.border)),
        };
        painter.rect(rect, (0.2 * pitch).min(4.0), fill, outline, StrokeKind::Inside);
        painter.text(
            rect.center(),
            Align2::CENTER_CENTER,
            &cell.text,
            FontId::proportional((0.58 * pitch).min(13.0).round()),
            palette.text,
        );
    }
    response.on_hover_text(spoken);
}
