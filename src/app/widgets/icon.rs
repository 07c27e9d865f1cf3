//! Icons, drawn as strokes and shapes so that they need no font.

use egui::{Color32, Painter, Pos2, Shape, Stroke, vec2};

#[derive(Clone, Copy, PartialEq)]
pub enum Icon {
    Play,
    Pause,
    Previous,
    Next,
    Restart,
    PreviousSolution,
    NextSolution,
    StepOut,
    ZoomIn,
    ZoomOut,
    Fit,
    Gallery,
    Board,
    Undo,
    Redo,
    Sliders,
    Panel,
    FullScreen,
    Close,
}

/// Points within 7 of the icon's centre.
type Path = &'static [[i8; 2]];

impl Icon {
    pub const SIDE: f32 = 14.0;

    /// Its strokes, and its filled convex shapes.
    fn paths(self) -> (&'static [Path], &'static [Path]) {
        const HANDLE: Path = &[[3, 3], [7, 7]];
        const FRAME: Path = &[[-7, -6], [7, -6], [7, 6], [-7, 6], [-7, -6]];
        match self {
            Self::Play => (&[], &[&[[-4, -6], [6, 0], [-4, 6]]]),
            Self::Pause => (
                &[],
                &[&[[-5, -6], [-2, -6], [-2, 6], [-5, 6]], &[[2, -6], [5, -6], [5, 6], [2, 6]]],
            ),
            Self::Previous | Self::Next => (&[&[[-2, -5], [3, 0], [-2, 5]]], &[]),
            Self::Restart => (&[&[[-5, -6], [-5, 6]]], &[&[[5, -6], [5, 6], [-3, 0]]]),
            Self::PreviousSolution | Self::NextSolution => {
                (&[&[[-6, -5], [-1, 0], [-6, 5]], &[[1, -5], [6, 0], [1, 5]]], &[])
            }
            Self::StepOut => (&[&[[6, 6], [-1, 6], [-1, -6]], &[[-5, -2], [-1, -6], [3, -2]]], &[]),
            Self::ZoomIn => (&[HANDLE, &[[-4, -1], [2, -1]], &[[-1, -4], [-1, 2]]], &[]),
            Self::ZoomOut => (&[HANDLE, &[[-4, -1], [2, -1]]], &[]),
            Self::Fit => (
                &[
                    &[[-6, -2], [-6, -6], [-2, -6]],
                    &[[2, -6], [6, -6], [6, -2]],
                    &[[6, 2], [6, 6], [2, 6]],
                    &[[-2, 6], [-6, 6], [-6, 2]],
                ],
                &[],
            ),
            Self::Gallery => (
                &[],
                &[
                    &[[-6, -6], [-1, -6], [-1, -1], [-6, -1]],
                    &[[1, -6], [6, -6], [6, -1], [1, -1]],
                    &[[-6, 1], [-1, 1], [-1, 6], [-6, 6]],
                    &[[1, 1], [6, 1], [6, 6], [1, 6]],
                ],
            ),
            Self::Board => (
                &[&[[-6, -6], [6, -6], [6, 6], [-6, 6], [-6, -6]]],
                &[&[[0, -6], [6, -6], [6, 0], [0, 0]], &[[-6, 0], [0, 0], [0, 6], [-6, 6]]],
            ),
            Self::Undo | Self::Redo => (
                &[
                    &[[2, -6], [6, -2], [2, 2]],
                    &[[6, -2], [-3, -2], [-6, 0], [-6, 4], [-3, 6], [1, 6]],
                ],
                &[],
            ),
            Self::Sliders => (
                &[
                    &[[-7, -4], [7, -4]],
                    &[[-7, 4], [7, 4]],
                    &[[-3, -7], [-3, -1]],
                    &[[3, 1], [3, 7]],
                ],
                &[],
            ),
            Self::Panel => (&[FRAME, &[[2, -6], [2, 6]]], &[]),
            Self::FullScreen => (
                &[&[[1, -6], [6, -6], [6, -1]], &[[-6, 1], [-6, 6], [-1, 6]], &[[-6, 6], [6, -6]]],
                &[],
            ),
            Self::Close => (&[&[[-4, -4], [4, 4]], &[[-4, 4], [4, -4]]], &[]),
        }
    }

    /// Whether it points onwards, and so stands after its label.
    pub fn trails(self) -> bool {
        matches!(self, Self::Next | Self::NextSolution)
    }

    pub fn paint(self, painter: &Painter, centre: Pos2, colour: Color32) {
        let mirror = if matches!(self, Self::Previous | Self::PreviousSolution | Self::Undo) {
            -1.0
        } else {
            1.0
        };
        let points = |path: &Path| {
            path.iter().map(|&[x, y]| centre + vec2(mirror * f32::from(x), y.into())).collect()
        };
        let ((strokes, fills), stroke) = (self.paths(), Stroke::new(1.6, colour));
        painter.extend(strokes.iter().map(|path| Shape::line(points(path), stroke)));
        painter.extend(
            fills.iter().map(|path| Shape::convex_polygon(points(path), colour, Stroke::NONE)),
        );
        if matches!(self, Self::ZoomIn | Self::ZoomOut) {
            painter.circle_stroke(centre - vec2(1.0, 1.0), 5.6, stroke);
        }
    }
}
