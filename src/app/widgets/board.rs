//! A board with its labels, large or as a thumbnail.

use super::{ViewTransform, geometry::Geometry, paint};
use crate::{
    app::theme::{ACCENT, Palette},
    board::{Puzzle, Square},
    formats::picture::{
        Diagram, Labels, Look, Shape,
        diagram::{centre, queen_side},
    },
    messages::{names, tr},
};
use egui::{
    Align2, FontId, Painter, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
    pos2, vec2,
};

/// Zooming stops when this few squares span the view.
const CLOSEST_SQUARES: f32 = 8.0;

pub struct BoardView<'a> {
    diagram: &'a Diagram,
    look: Look,
    transform: Option<&'a mut ViewTransform>,
    gliding: Option<&'a [f32]>,
}

impl<'a> BoardView<'a> {
    pub fn new(diagram: &'a Diagram, look: Look) -> Self {
        Self { diagram, look, transform: None, gliding: None }
    }

    /// Lets a board above size 32 be zoomed and panned.
    pub fn zoomable(self, transform: &'a mut ViewTransform) -> Self {
        Self { transform: (self.diagram.n > Puzzle::MAX_SIZE).then_some(transform), ..self }
    }

    /// Draws each row's queen at this column, between two squares if need be.
    pub fn gliding(self, columns: Option<&'a [f32]>) -> Self {
        Self { gliding: columns, ..self }
    }

    /// Fills the room that is left in `ui`.
    pub fn show(self, ui: &mut Ui) -> (Response, Geometry) {
        let (n, room) = (self.diagram.n, ui.available_rect_before_wrap());
        let font = FontId::proportional((room.size().min_elem() / 45.0).clamp(11.0, 24.0).round());
        let margin = match self.look.labels {
            Labels::None if self.diagram.row_counts.is_empty() => Vec2::ZERO,
            _ => vec2(0.58 * font.size * n.to_string().len() as f32 + 10.0, font.size + 8.0),
        };
        let mut inner = room.shrink2(vec2(margin.x, 0.0));
        match self.look.labels.is_chess(n) {
            true => inner.max.y -= margin.y,
            false => inner.min.y += margin.y,
        }
        let mut board = Geometry::fit(n, inner, ui.pixels_per_point());

        // Not focusable: the tab's own keys work on the board from the first frame.
        let response =
            ui.interact(board.frame, ui.scope_id().with("board"), Sense::CLICK | Sense::DRAG);
        ui.advance_cursor_after_rect(room);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, describe(self.diagram)));
        if let Some(transform) = self.transform {
            let size_at = |zoom| board.frame.size() * zoom;
            let whole =
                transform.follow(ui, &response, board.frame, n as f32 / CLOSEST_SQUARES, size_at);
            (board.origin, board.cell) = (whole.min, whole.width() / n as f32);
        }
        let hovered =
            response.hover_pos().filter(|_| !response.dragged()).and_then(|at| board.square_at(at));
        let mut attacker = hovered.filter(|square| self.diagram.queens.contains(square));

        if self.look.labels != Labels::None {
            paint_labels(ui, &board, self.look.labels, font, margin);
        }
        // The counts of rows stand to the right of the board.
        let counts_width = if self.diagram.row_counts.is_empty() { 0.0 } else { board.cell };
        let painter = ui.painter_at(board.frame.with_max_x(board.frame.right() + counts_width));
        let queen_side = board.cell.max(queen_side(n) * board.frame.width() / n as f32);
        paint::squares(&painter, &board, self.look.colours);
        for shape in self.diagram.shapes() {
            let Shape::Queen { square, opacity } = shape else {
                paint::shape(&painter, &board, &shape);
                continue;
            };
            if let Some(queen) = attacker.take() {
                paint_reach(&painter, &board, queen);
            }
            let column = self.gliding.and_then(|columns| columns.get(square.row));
            let shift = column.map_or(0.0, |column| column - square.column as f32) * board.cell;
            paint::queen(
                &painter,
                Rect::from_center_size(
                    board.rect(square).center() + vec2(shift, 0.0),
                    Vec2::splat(queen_side),
                ),
                opacity,
            );
        }
        (response, board)
    }
}

/// Paints a board without labels in the middle of `rect`.
pub fn small_board(ui: &Ui, rect: Rect, diagram: &Diagram, look: Look) -> Geometry {
    let board = Geometry::fit(diagram.n, rect, ui.pixels_per_point());
    paint::squares(ui.painter(), &board, look.colours);
    diagram.shapes().iter().for_each(|shape| paint::shape(ui.painter(), &board, shape));
    board
}

/// A small board above its caption, which together fill `rect`.
pub fn thumbnail(
    ui: &mut Ui,
    rect: Rect,
    diagram: &Diagram,
    look: Look,
    [caption, name]: [&str; 2],
    selected: bool,
) -> Response {
    let response = ui.interact(rect, ui.scope_id().with(name), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, selected, name));
    let (painter, palette) = (ui.painter(), Palette::of(ui));
    let square = Rect::from_min_size(rect.min, Vec2::splat(rect.width()));
    let board = small_board(ui, square.shrink(3.0), diagram, look);
    if selected || response.hovered() || response.has_focus() {
        let stroke = Stroke::new(2.0, if selected { palette.accent } else { palette.weak });
        painter.rect_stroke(board.frame.expand(1.0), 3.0, stroke, StrokeKind::Outside);
    }
    let size = (rect.width() / (0.57 * caption.len() as f32)).min(12.5).floor();
    let colour = if selected { palette.accent } else { palette.weak };
    painter.text(
        board.frame.center_bottom() + vec2(0.0, 4.0),
        Align2::CENTER_TOP,
        caption,
        FontId::proportional(size),
        colour,
    );
    response.on_hover_text(name)
}

/// The board in words, for a screen reader.
fn describe(diagram: &Diagram) -> String {
    let list = |squares: &[Square]| {
        squares
            .iter()
            .map(|&square| names::square(square, diagram.n))
            .collect::<Vec<_>>()
            .join("; ")
    };
    let sentences = [
        Some(tr!("board-size", n = diagram.n.to_string())),
        Some(match &diagram.queens[..] {
            [] => tr!("board-no-queens"),
            queens => tr!("board-queens", squares = list(queens)),
        }),
        (!diagram.blocked.is_empty())
            .then(|| tr!("board-blocked", squares = list(&diagram.blocked))),
        (!diagram.crosses.is_empty())
            .then(|| tr!("board-crosses", squares = list(&diagram.crosses))),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn paint_labels(ui: &Ui, board: &Geometry, labels: Labels, font: FontId, margin: Vec2) {
    let (n, frame, colour) = (board.n, board.frame, Palette::of(ui).weak);
    let column_line = match labels.is_chess(n) {
        true => frame.bottom() + margin.y / 2.0,
        false => frame.top() - margin.y / 2.0,
    };
    for index in labels.labelled(n, (margin.x - 6.0).max(font.size) / board.cell) {
        let at = board.point(centre(Square::new(index, index)));
        if frame.y_range().contains(at.y) {
            let at = pos2(frame.left() - 8.0, at.y);
            ui.painter().text(at, Align2::RIGHT_CENTER, labels.row(index, n), font.clone(), colour);
        }
        if frame.x_range().contains(at.x) {
            let at = pos2(at.x, column_line);
            ui.painter().text(
                at,
                Align2::CENTER_CENTER,
                labels.column(index, n),
                font.clone(),
                colour,
            );
        }
    }
}

/// The four lines that `queen` attacks. The painter's clip ends them at the board's edge.
fn paint_reach(painter: &Painter, board: &Geometry, queen: Square) {
    let (middle, far) = (board.rect(queen).center(), board.cell * board.n as f32);
    let stroke = Stroke::new((0.07 * board.cell).clamp(1.5, 8.0), ACCENT.gamma_multiply(0.65));
    for direction in [vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(1.0, 1.0), vec2(1.0, -1.0)] {
        painter.line_segment([middle - far * direction, middle + far * direction], stroke);
    }
}
