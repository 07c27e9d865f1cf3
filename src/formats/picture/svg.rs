//! The one routine that draws boards for export. Its unit is a square.

use super::{
    Diagram, Labels, Look, QUEEN_SVG, Shape,
    diagram::Point,
    figure::{Align, Mark},
    glyphs,
    look::{INK, Rgb},
};

const LABEL: Rgb = [0x5c, 0x63, 0x70];

#[derive(Default)]
pub struct Canvas {
    body: String,
}

impl Canvas {
    /// The finished document: `extent` in squares, on white, shown at `pixels`.
    pub fn finish(self, [across, down]: Point, [width, height]: [u64; 2]) -> String {
        let queen: String = QUEEN_SVG.lines().filter(|line| line.starts_with("<path")).collect();
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="0 0 {across} {down}" preserveAspectRatio="none" stroke-linecap="round" stroke-linejoin="round">
<defs><g id="queen" transform="scale(.01)">{queen}</g></defs>
<rect width="{across}" height="{down}" fill="#fff"/>
{}</svg>
"##,
            self.body
        )
    }

    pub fn board(&mut self, diagram: &Diagram, look: Look, [x, y]: Point) {
        let n = diagram.n;
        let [light, dark] = look.colours.squares().map(hex);
        // Odd rows and odd columns cancel where they cross, which leaves the dark squares.
        let stripes: String =
            (1..n).step_by(2).map(|i| format!("M0 {i}h{n}v1H0zM{i} 0v{n}h1V0z")).collect();
        self.add(format!(r#"<g transform="translate({x} {y})">"#));
        self.add(format!(
            r#"<rect width="{n}" height="{n}" fill="{light}" shape-rendering="crispEdges"/>"#
        ));
        if n > 1 {
            // Squares of a pixel or two would beat against the pixels without smoothing.
            let edges = if n <= 64 { "crispEdges" } else { "auto" };
            self.add(format!(r#"<path d="{stripes}" fill="{dark}" fill-rule="evenodd" shape-rendering="{edges}"/>"#));
        }
        diagram.shapes().iter().for_each(|shape| self.shape(shape, n));
        self.add("</g>".into());
    }

    /// Labels in a margin of `margin` above and left of the board, whose corner is at that offset.
    pub fn labels(&mut self, labels: Labels, n: usize, margin: f32) {
        let widest = n.to_string().len() as f32 * glyphs::ADVANCE / glyphs::HEIGHT;
        let height = margin * (0.7 / widest).min(0.32);
        let room = if labels.is_chess(n) { 1.0 } else { 1.15 * widest * height };
        let column_line = if labels.is_chess(n) { 1.5 * margin + n as f32 } else { margin / 2.0 };
        for i in labels.labelled(n, room) {
            let along = margin + i as f32 + 0.5;
            self.text(&labels.row(i, n), [margin / 2.0, along], height, LABEL);
            self.text(&labels.column(i, n), [along, column_line], height, LABEL);
        }
    }

    pub fn text(&mut self, text: &str, [x, y]: Point, height: f32, colour: Rgb) {
        let scale = height / glyphs::HEIGHT;
        let width = (text.len() as f32 - 1.0) * glyphs::ADVANCE + glyphs::WIDTH;
        let (left, top, colour) = (x - scale * width / 2.0, y - height / 2.0, hex(colour));
        let mut group = format!(
            r#"<g aria-label="{text}" transform="translate({left} {top}) scale({scale})" fill="none" stroke="{colour}" stroke-width="1.25">"#
        );
        for (place, path) in
            text.chars().enumerate().filter_map(|(place, sign)| Some((place, glyphs::path(sign)?)))
        {
            let offset = place as f32 * glyphs::ADVANCE;
            group += &format!(r#"<path transform="translate({offset})" d="{path}"/>"#);
        }
        self.add(group + "</g>");
    }

    pub fn mark(&mut self, mark: &Mark) {
        let list = |points: &[Point]| {
            points.iter().map(|[x, y]| format!("{x:.1},{y:.1} ")).collect::<String>()
        };
        let element = match *mark {
            Mark::Line { ref points, width, ink } => format!(
                r#"<polyline points="{}" fill="none" stroke="{}" stroke-width="{width}"/>"#,
                list(points),
                hex(ink.rgb())
            ),
            Mark::Polygon { ref points, ink } => {
                format!(r#"<polygon points="{}" fill="{}"/>"#, list(points), hex(ink.rgb()))
            }
            Mark::Disc { centre: [x, y], radius, ink } => {
                format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{}"/>"#, hex(ink.rgb()))
            }
            Mark::Text { at: [x, y], align, height, ref text, ink } => {
                let half = text.len() as f32 * glyphs::ADVANCE * height / glyphs::HEIGHT / 2.0;
                let x = match align {
                    Align::Left => x + half,
                    Align::Centre => x,
                    Align::Right => x - half,
                };
                return self.text(text, [x, y], height, ink.rgb());
            }
        };
        self.add(element);
    }

    fn shape(&mut self, shape: &Shape, n: usize) {
        let element = match *shape {
            Shape::Fill { square, colour, opacity } => format!(
                r#"<rect x="{}" y="{}" width="1" height="1" fill="{}" fill-opacity="{opacity}" shape-rendering="crispEdges"/>"#,
                square.column,
                square.row,
                hex(colour)
            ),
            Shape::Tile { corners: [[x, y], [right, bottom]], stroke, colour, opacity } => {
                let paint = match stroke {
                    Some(width) => format!(r#"fill="none" stroke-width="{width}" stroke"#),
                    None => format!(r#"fill-opacity="{opacity}" fill"#),
                };
                format!(
                    r#"<rect x="{x}" y="{y}" width="{}" height="{}" rx=".1" {paint}="{}"/>"#,
                    right - x,
                    bottom - y,
                    hex(colour)
                )
            }
            Shape::Line { ends: [[x1, y1], [x2, y2]], width, colour, opacity } => format!(
                r#"<path d="M{x1} {y1}L{x2} {y2}" stroke="{}" stroke-width="{width}" stroke-opacity="{opacity}"/>"#,
                hex(colour)
            ),
            // On a huge board a queen the size of her square would not be seen.
            Shape::Queen { square, .. } if n > 300 => {
                let [x, y] = super::diagram::centre(square);
                format!(
                    r#"<circle cx="{x}" cy="{y}" r="{}" fill="{}"/>"#,
                    (super::diagram::queen_side(n) / 2.6).max(0.5),
                    hex(INK)
                )
            }
            Shape::Queen { square, .. } if super::diagram::queen_side(n) > 1.0 => {
                let side = super::diagram::queen_side(n);
                let [x, y] = super::diagram::centre(square).map(|middle| middle - side / 2.0);
                format!(
                    r##"<use xlink:href="#queen" transform="translate({x} {y}) scale({side})"/>"##
                )
            }
            Shape::Queen { square, opacity } => {
                let faded =
                    if opacity < 1.0 { format!(r#" opacity="{opacity}""#) } else { String::new() };
                format!(
                    r##"<use xlink:href="#queen" x="{}" y="{}"{faded}/>"##,
                    square.column, square.row
                )
            }
            Shape::Text { centre, height, ref text, colour } => {
                return self.text(text, centre, height, colour);
            }
        };
        self.add(element);
    }

    fn add(&mut self, element: String) {
        self.body += &element;
        self.body.push('\n');
    }
}

fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
