//! A scrolling list that stays exact with trillions of rows, which egui's `f32` offsets cannot.

use crate::app::theme::Palette;
use crate::messages::tr;
use egui::{
    Align2, Color32, FontId, Key, Rect, Response, Role, Sense, Ui, UiBuilder, Vec2, WidgetInfo,
    pos2, vec2,
};

const BAR_WIDTH: f32 = 12.0;
const SHORTEST_THUMB: f32 = 28.0;

#[derive(Default)]
pub struct LongList {
    /// The first row in view, and how many points of it are scrolled out.
    first: u64,
    hidden: f32,
    /// A row to bring into view, and whether into the middle.
    wanted: Option<(u64, bool)>,
}

impl LongList {
    /// Scrolls as little as shows `row`.
    pub fn reveal(&mut self, row: u64) {
        self.wanted = Some((row, false));
    }

    pub fn centre_on(&mut self, row: u64) {
        self.wanted = Some((row, true));
    }

    /// Calls `add_row` with the index and place of each row in view.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        size: Vec2,
        rows: u64,
        row_height: f32,
        mut add_row: impl FnMut(&mut Ui, u64, Rect),
    ) {
        let (rect, _) = ui.allocate_exact_size(size.max(Vec2::ZERO), Sense::hover());
        let (list, bar) = rect.split_left_right_at_x(rect.right() - BAR_WIDTH);
        // At the end this many rows are in view, the first of them in part.
        let in_view = (rect.height() / row_height).ceil().max(1.0) as u64;
        let end = match rows.checked_sub(in_view) {
            Some(first) => (first, in_view as f32 * row_height - rect.height()),
            None => (0, 0.0),
        };

        match self.wanted.take() {
            Some((row, true)) => {
                (self.first, self.hidden) = (row.saturating_sub((in_view - 1) / 2), 0.0)
            }
            Some((row, _)) if row <= self.first => (self.first, self.hidden) = (row, 0.0),
            Some((row, _)) if row + 1 >= self.first + in_view => {
                (self.first, self.hidden) =
                    (row + 1 - in_view, in_view as f32 * row_height - rect.height());
            }
            _ => {}
        }
        if ui.rect_contains_pointer(rect) {
            self.hidden -= ui.input_mut(|input| std::mem::take(&mut input.smooth_scroll_delta.y));
        }
        if !ui.ctx().text_edit_focused() {
            let pages = ui.input(|input| {
                input.num_presses(Key::PageDown) as f32 - input.num_presses(Key::PageUp) as f32
            });
            self.hidden += pages * (rect.height() - row_height).max(row_height);
        }
        let whole_rows = (self.hidden / row_height).floor();
        (self.first, self.hidden) = match self.first.checked_add_signed(whole_rows as i64) {
            Some(first) => (first, self.hidden - whole_rows * row_height),
            None => (0, 0.0),
        };
        if (self.first, self.hidden) > end {
            (self.first, self.hidden) = end;
        }
        if end > (0, 0.0) {
            self.scroll_bar(ui, bar, end, row_height);
        }

        let mut inner = ui.new_child(UiBuilder::new().max_rect(list));
        inner.shrink_clip_rect(list);
        for (row, place) in (self.first..rows).zip(0..=in_view) {
            let top = list.top() - self.hidden + place as f32 * row_height;
            if top < list.bottom() {
                add_row(
                    &mut inner,
                    row,
                    Rect::from_min_size(pos2(list.left(), top), vec2(list.width(), row_height)),
                );
            }
        }
    }

    fn scroll_bar(&mut self, ui: &Ui, bar: Rect, end: (u64, f32), row_height: f32) {
        let in_rows = |(first, hidden): (u64, f32)| first as f64 + f64::from(hidden / row_height);
        let share_in_view = bar.height() / (bar.height() + in_rows(end) as f32 * row_height);
        let length = (bar.height() * share_in_view).max(SHORTEST_THUMB);
        let travel = (bar.height() - length).max(1.0);
        let thumb = |list: &Self| {
            let share = in_rows((list.first, list.hidden)) / in_rows(end);
            Rect::from_min_size(
                bar.min + vec2(4.0, share as f32 * travel),
                vec2(BAR_WIDTH - 5.0, length),
            )
        };
        let response = ui.interact(bar, ui.scope_id().with("scroll bar"), Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::ScrollBar, true, tr!("list-scroll-bar")));
        if let Some(pointer) = response.interact_pointer_pos() {
            // Grabbing the thumb must not move it: a pixel can stand for millions of rows.
            let moved = match thumb(self).y_range().contains(pointer.y - response.drag_delta().y) {
                true => response.drag_delta().y,
                false => pointer.y - thumb(self).center().y,
            };
            let at = in_rows((self.first, self.hidden)) + f64::from(moved / travel) * in_rows(end);
            let at = at.clamp(0.0, in_rows(end));
            (self.first, self.hidden) = (at as u64, at.fract() as f32 * row_height);
        }
        let palette = Palette::of(ui);
        let is_lit = response.hovered() || response.dragged();
        ui.painter().rect_filled(
            thumb(self),
            4.0,
            if is_lit { palette.weak } else { palette.border },
        );
    }
}

/// A row with a number that ends at `number_width`, and `text` after it.
pub fn list_row(
    ui: &Ui,
    rect: Rect,
    (number, number_width): (&str, f32),
    (text, font, colour): (&str, FontId, Color32),
    selected: bool,
) -> Response {
    let response = ui.interact(rect, ui.scope_id().with(number), Sense::CLICK);
    response.widget_info(|| {
        WidgetInfo::selected(Role::ListBoxOption, true, selected, format!("{number}: {text}"))
    });
    let (painter, palette) = (ui.painter(), Palette::of(ui));
    if selected || response.hovered() {
        painter.rect_filled(rect, 5.0, if selected { palette.selected } else { palette.hovered });
    }
    let at = rect.left_center() + vec2(8.0 + number_width, 0.0);
    let number_colour = if selected { palette.accent } else { palette.weak };
    painter.text(at, Align2::RIGHT_CENTER, number, FontId::proportional(14.0), number_colour);
    let mut job = egui::text::LayoutJob::simple_singleline(text.to_owned(), font, colour);
    job.wrap = egui::text::TextWrapping::truncate_at_width(rect.right() - at.x - 16.0);
    let galley = painter.layout_job(job);
    let is_cut = galley.elided;
    painter.galley(at + vec2(14.0, -galley.size().y / 2.0), galley, colour);
    if is_cut { response.on_hover_text(text) } else { response }
}
