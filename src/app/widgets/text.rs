//! Headings, notes and messages.

use crate::{app::theme::Palette, board::Placement, formats::picture::Tone};
use egui::{Color32, Label, Response, RichText, TextStyle, Ui, accesskit::Live, vec2};

pub fn heading(ui: &mut Ui, text: &str) -> Response {
    let (position, galley, response) = Label::new(RichText::new(text).heading()).layout_in_ui(ui);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, text));
    // The built-in font has no bold, so the text is struck twice.
    for shift in [0.0, 1.0 / ui.pixels_per_point()] {
        let colour = Palette::of(ui).text.gamma_multiply(if shift > 0.0 { 0.7 } else { 1.0 });
        ui.painter().galley_with_override_text_color(
            position + vec2(shift, 0.0),
            galley.clone(),
            colour,
        );
    }
    response
}

pub fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).size(13.5).weak())
}

/// A message that a screen reader speaks when it changes.
pub fn toned(ui: &mut Ui, tone: Tone, text: impl Into<String>) -> Response {
    announce(ui.label(RichText::new(text).color(Palette::of(ui).tone(tone))))
}

pub fn announce(response: Response) -> Response {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
    response
}

pub fn text_width(ui: &Ui, text: &str) -> f32 {
    let font = TextStyle::Body.resolve(ui.style());
    ui.painter().layout_no_wrap(text.to_owned(), font, Color32::PLACEHOLDER).size().x
}

/// The columns of `board`, cut short after 32.
pub fn columns_text(board: &Placement) -> String {
    let columns: Vec<_> = board.columns().take(32).map(|column| (column + 1).to_string()).collect();
    columns.join(" ") + if board.rows() > columns.len() { " …" } else { "" }
}
