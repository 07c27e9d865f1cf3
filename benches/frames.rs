//! What a frame of the window costs, from input to triangles, without a display.
//!
//! `cargo bench --bench frames`

#[path = "../tests/common/mod.rs"]
mod common;
#[allow(dead_code, reason = "shared with the other benchmark")]
#[path = "ratios/measure.rs"]
mod measure;

use common::size;
use egui::{Context, Event, Key, Modifiers, Pos2, RawInput, Rect, Shape, vec2};
use measure::{Target::AtMost, medians, ratio, seconds};
use queens::{app::App, opening::Opening};

struct Window {
    ctx: Context,
    app: App,
}

impl Window {
    fn new(saved: &str, n: usize) -> Self {
        let ctx = Context::default();
        let app = App::new(&ctx, saved, Opening { size: Some(size(n)), ..Opening::default() });
        Self { ctx, app }
    }

    /// Returns whether the frame shows `text`.
    fn frame(&mut self, key: Option<Key>, text: &str) -> bool {
        let modifiers = if key == Some(Key::Num2) { Modifiers::COMMAND } else { Modifiers::NONE };
        let press =
            |key| Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, vec2(1180.0, 800.0))),
            events: key.map(press).into_iter().collect(),
            ..RawInput::default()
        };
        let mut output = self.ctx.run_ui(input, |ui| self.app.show(ui));
        output.textures_delta.clear();
        let is_shown = output.shapes.iter().any(|clipped| {
            matches!(&clipped.shape, Shape::Text(shape) if shape.galley.text().contains(text))
        });
        std::hint::black_box(self.ctx.tessellate(output.shapes, output.pixels_per_point));
        is_shown
    }

    fn wait_for(&mut self, text: &str) {
        assert!((0..100_000).any(|_| self.frame(None, text)), "never saw {text}");
    }
}

fn main() {
    let [mut small, mut large] = [(8, "of 92"), (14, "of 365,596")].map(|(n, total)| {
        let mut window = Window::new("", n);
        window.wait_for(total);
        window
    });
    for (state, key, text) in [("closed", None, "Next"), ("open", Some(Key::N), "1 to ")] {
        let frames = |window: &mut Window| assert!((0..1000).all(|_| window.frame(None, text)));
        for window in [&mut small, &mut large] {
            window.frame(key, "");
            window.wait_for(text);
        }
        let times = medians(5, [&mut || frames(&mut large), &mut || frames(&mut small)]);
        ratio(&format!("dropdown {state}, size 14 / size 8, ms a frame"), times, AtMost(1.5));
    }

    let [mut early, mut late] =
        [(10_000, "step 10,000"), (15_000_000, "step 15,000,000")].map(|(step, text)| {
            let saved = format!(r#"{{"tab":"Watch","watch":{{"size":20,"step":{step}}}}}"#);
            let ctx = Context::default();
            let mut window = Window { app: App::new(&ctx, &saved, Opening::default()), ctx };
            window.wait_for(text);
            window
        });
    let steps = |window: &mut Window| {
        assert!((0..300).all(|_| window.frame(Some(Key::ArrowRight), "step ")))
    };
    let times = medians(5, [&mut || steps(&mut late), &mut || steps(&mut early)]);
    ratio(
        "Watch at size 20, 300 frames after 15,000,000 steps / after 10,000, s",
        times,
        AtMost(1.5),
    );

    // Two frames at 60 a second.
    let (mut window, allowed) = (Window::new(r#"{"settings":{"figures":true}}"#, 12), 2.0 / 60.0);
    window.frame(Some(Key::Num2), "");
    window.wait_for("14,200 solutions are still possible");
    window.frame(Some(Key::ArrowDown), "");
    let (time, ()) = seconds(|| {
        window.frame(Some(Key::Space), "");
        window.wait_for("500 solutions are still possible");
    });
    ratio("Place at size 12, a queen to her verdict / two frames, s", [time, allowed], AtMost(1.0));
}
