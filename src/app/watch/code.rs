//! The pseudocode, with the current line marked.

use crate::{
    app::theme::Palette,
    messages::{steps, tr},
    solver::engine::{Machine, Setup},
};
use egui::{Align2, FontId, Rect, Role, Sense, Ui, WidgetInfo, vec2};
use unicode_width::UnicodeWidthStr;

/// The width of a character of the monospace font, as a share of its size.
const CHARACTER_WIDTH: f32 = 0.605;

/// A wrong line stands under the right one, which is struck through.
pub fn show(ui: &mut Ui, setup: &Setup, machine: &dyn Machine, largest_font: f32) {
    let (mut lines, mut current) = (steps::pseudocode(setup.algorithm), machine.line());
    let wrong = setup.active_mistake().map(steps::wrong_line);
    if let Some((index, ref text)) = wrong {
        lines.insert(index + 1, text.clone());
        current += usize::from(current >= index);
    }
    let (width, palette) = (ui.available_width(), Palette::of(ui));
    let longest = lines.iter().map(|line| line.width()).max().unwrap_or(1) as f32;
    let font = FontId::monospace(
        (((width - 12.0) / (CHARACTER_WIDTH * longest) * 4.0).floor() / 4.0).min(largest_font),
    );
    let line_height = (font.size * 1.38).round();
    let (rect, response) =
        ui.allocate_exact_size(vec2(width, line_height * lines.len() as f32 + 8.0), Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(
            Role::Code,
            true,
            tr!("watch-current-line", line = lines[current].trim()),
        )
    });
    let painter = ui.painter();
    painter.rect(rect, 6.0, palette.canvas, (1.0, palette.border), egui::StrokeKind::Inside);
    for (index, line) in lines.iter().enumerate() {
        let row = Rect::from_min_size(
            rect.min + vec2(1.0, 4.0 + index as f32 * line_height),
            vec2(width - 2.0, line_height),
        );
        if index == current {
            painter.rect_filled(row, 0.0, palette.marker);
            painter.rect_filled(row.with_max_x(row.left() + 3.0), 0.0, palette.text);
        }
        let (is_replaced, is_wrong) =
            wrong.as_ref().map_or((false, false), |&(at, _)| (index == at, index == at + 1));
        let colour = if is_wrong {
            palette.bad
        } else if is_replaced {
            palette.good
        } else {
            palette.text
        };
        let text = painter.text(
            row.left_center() + vec2(7.0, 0.0),
            Align2::LEFT_CENTER,
            line,
            font.clone(),
            colour,
        );
        if is_replaced {
            let indent =
                (line.len() - line.trim_start().len()) as f32 * CHARACTER_WIDTH * font.size;
            painter.hline(text.left() + indent..=text.right(), text.center().y, (1.0, colour));
        }
    }
}
