//! The dropdown of all solutions.

use super::{LongList, list_row, note, text_width, toned};
use crate::{
    app::theme::Palette,
    formats::picture::Tone,
    messages::tr,
    words::{grouped, parse_number},
};
use egui::{
    FontId, Key, Modifiers, Popup, PopupCloseBehavior, Response, Role, Sense, StrokeKind, TextEdit,
    Ui, WidgetInfo, vec2,
};

const ROW_HEIGHT: f32 = 24.0;
const ROWS_IN_VIEW: u64 = 12;
const ARROW_ROOM: f32 = 38.0;

#[derive(Default)]
pub struct Picker {
    list: LongList,
    typed: String,
    /// The row that Enter picks.
    marked: u64,
    opening: bool,
}

impl Picker {
    pub fn open(&mut self) {
        self.opening = true;
    }

    /// The closed box, which shows `text` in at least `width`. It stays legible when disabled.
    pub fn button(ui: &mut Ui, text: &str, width: f32, enabled: bool) -> Response {
        let size = vec2(width.max(text_width(ui, text)) + ARROW_ROOM, 34.0);
        let (rect, response) =
            ui.allocate_exact_size(size, if enabled { Sense::click() } else { Sense::hover() });
        if !enabled {
            ui.ctx().accesskit_node_builder(response.id, |node| node.set_disabled());
        }
        response.widget_info(|| WidgetInfo {
            current_text_value: Some(text.to_owned()),
            ..WidgetInfo::labeled(Role::ComboBox, enabled, tr!("browse-solution"))
        });
        let (painter, visuals) = (ui.painter(), ui.style().interact(&response));
        painter.rect(
            rect,
            visuals.corner_radius,
            visuals.bg_fill,
            visuals.bg_stroke,
            StrokeKind::Inside,
        );
        let font = egui::TextStyle::Body.resolve(ui.style());
        painter.text(
            rect.left_center() + vec2(11.0, 0.0),
            egui::Align2::LEFT_CENTER,
            text,
            font,
            visuals.text_color(),
        );
        let tip = rect.right_center() + vec2(-15.0, 3.5);
        let arrow = vec![tip + vec2(-5.0, -6.5), tip + vec2(5.0, -6.5), tip];
        if enabled {
            painter.add(egui::Shape::convex_polygon(
                arrow,
                visuals.text_color(),
                egui::Stroke::NONE,
            ));
        }
        response
    }

    /// The list that `button` opens, of `len` rows of about `characters` each. Returns the row picked.
    pub fn popup(
        &mut self,
        button: &Response,
        (current, len): (u64, u64),
        characters: usize,
        row_text: impl FnMut(u64) -> String,
    ) -> Option<u64> {
        let (ctx, id) = (&button.ctx, Popup::default_response_id(button));
        if std::mem::take(&mut self.opening) {
            Popup::open_id(ctx, id);
            self.start_at(current);
            // The letter that opened the list is not part of the number.
            ctx.input_mut(|input| {
                input.events.retain(|event| !matches!(event, egui::Event::Text(_)))
            });
        } else if button.clicked() {
            self.start_at(current);
            ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
        }
        let popup = Popup::from_toggle_button_response(button)
            .accessible_name(tr!("export-solutions"))
            .gap(4.0);
        let popup = popup
            .align(egui::RectAlign::TOP)
            .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        let picked = popup.show(|ui| self.contents(ui, len, characters, row_text))?.inner?;
        Popup::close_id(ctx, id);
        Some(picked)
    }

    fn start_at(&mut self, row: u64) {
        self.typed.clear();
        self.marked = row;
        self.list.centre_on(row);
    }

    fn contents(
        &mut self,
        ui: &mut Ui,
        len: u64,
        characters: usize,
        mut row_text: impl FnMut(u64) -> String,
    ) -> Option<u64> {
        let (font, screen) = (FontId::monospace(13.0), ui.ctx().content_rect());
        let number_width = text_width(ui, &grouped(len));
        let width = (number_width + 0.61 * font.size * characters as f32 + 44.0)
            .clamp(210.0, screen.width().max(260.0) - 40.0);
        ui.set_width(width);

        let page = ROWS_IN_VIEW as i64 - 1;
        for (key, step) in
            [(Key::ArrowDown, 1), (Key::ArrowUp, -1), (Key::PageDown, page), (Key::PageUp, -page)]
        {
            let presses = ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
            if presses > 0 {
                self.marked = self.marked.saturating_add_signed(step * presses as i64).min(len - 1);
                self.list.reveal(self.marked);
                self.typed.clear();
            }
        }
        let entered = ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
        let field =
            TextEdit::singleline(&mut self.typed).hint_text(tr!("picker-type")).char_limit(30);
        let field = ui
            .add(field.desired_width(width).margin(vec2(8.0, 5.0)))
            .accessible_name(tr!("picker-number"));
        field.request_focus();
        let typed = parse_number(&self.typed).filter(|number| (1..=len).contains(number));
        if let Some(number) = typed.filter(|_| field.changed()) {
            self.marked = number - 1;
            self.list.centre_on(self.marked);
        }
        let is_valid = typed.is_some() || self.typed.trim().is_empty();
        match is_valid {
            true => note(ui, tr!("picker-range", last = len)),
            false => toned(ui, Tone::Bad, tr!("picker-out-of-range", last = len)),
        };

        let mut picked = (entered && is_valid).then_some(self.marked);
        let height = (len.min(ROWS_IN_VIEW) as f32 * ROW_HEIGHT).min(screen.height() - 220.0);
        let (marked, colour) = (self.marked, Palette::of(ui).text);
        self.list.show(ui, vec2(width, height), len, ROW_HEIGHT, |ui, row, rect| {
            let (number, text) = (grouped(row + 1), row_text(row));
            if list_row(
                ui,
                rect,
                (&number, number_width),
                (&text, font.clone(), colour),
                row == marked,
            )
            .clicked()
            {
                picked = Some(row);
            }
        });
        picked
    }
}
