//! Headings, notes and messages.

use crate::{
    app::theme::{self, Palette},
    board::Placement,
    formats::picture::Tone,
    messages::names,
};
use egui::{Color32, Label, Response, RichText, TextStyle, Ui, accesskit::Live, vec2};

fn heading_text(ui: &Ui, text: impl Into<String>) -> RichText {
    // Fonts that are set during a frame arrive with the next one.
    let has_bold = ui.fonts(|fonts| fonts.definitions().families.contains_key(&theme::bold()));
    RichText::new(text).size(15.0).family(if has_bold { theme::bold() } else { Default::default() })
}

pub fn heading(ui: &mut Ui, text: &str) -> Response {
    ui.label(heading_text(ui, text))
}

pub fn toned_heading(ui: &mut Ui, tone: Tone, text: String) -> Response {
    announce(ui.label(heading_text(ui, text).color(Palette::of(ui).tone(tone))))
}

/// A centred sentence under the board. It always has the room of two lines, so nothing moves.
pub fn caption(ui: &mut Ui, text: String, tone: Option<Tone>, size: f32) -> Response {
    let colour = tone.map_or(Palette::of(ui).text, |tone| Palette::of(ui).tone(tone));
    let (height, size) = (
        if size > 20.0 { 58.0 } else { 38.0 },
        if ui.available_width() < 420.0 { size - 1.5 } else { size },
    );
    let (rect, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), egui::Sense::hover());
    let mut job =
        egui::text::LayoutJob::simple(text, egui::FontId::proportional(size), colour, rect.width());
    job.wrap.max_rows = 2;
    let layout =
        egui::Layout::centered_and_justified(egui::Direction::TopDown).with_cross_justify(false);
    let label = ui
        .new_child(egui::UiBuilder::new().max_rect(rect).layout(layout))
        .add(Label::new(job).wrap());
    if tone.is_some() { announce(label) } else { label }
}

pub fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).size(13.0).weak())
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
    names::columns(board.columns().take(32)) + if board.rows() > 32 { " …" } else { "" }
}
