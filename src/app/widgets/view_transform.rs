//! Zooming and panning.

use super::{Action, Icon};
use crate::{
    app::command::{Command, ZoomCommand},
    messages::tr,
};
use egui::{Rect, Response, Ui, Vec2, vec2};

/// Which part of something large is in view.
#[derive(Clone, Copy)]
pub struct ViewTransform {
    /// 1 shows all of it.
    zoom: f32,
    /// The point in the middle of the view, in shares of the width and height.
    centre: Vec2,
}

impl Default for ViewTransform {
    fn default() -> Self {
        Self { zoom: 1.0, centre: Vec2::splat(0.5) }
    }
}

impl ViewTransform {
    pub fn apply(&mut self, command: ZoomCommand) {
        match command {
            ZoomCommand::In => self.zoom *= 1.6,
            ZoomCommand::Out => self.zoom /= 1.6,
            ZoomCommand::Fit => *self = Self::default(),
            ZoomCommand::Pan(across, down) => {
                self.centre += vec2(across.into(), down.into()) * 0.2 / self.zoom;
            }
        }
    }

    /// Follows the wheel and drags over `frame`, and returns where the whole thing then lies.
    /// `size_at` gives its size at a zoom.
    pub fn follow(
        &mut self,
        ui: &Ui,
        response: &Response,
        frame: Rect,
        max_zoom: f32,
        size_at: impl Fn(f32) -> Vec2,
    ) -> Rect {
        let limited = |zoom: f32| zoom.clamp(1.0, max_zoom.max(1.0));
        self.zoom = limited(self.zoom);
        if let Some(pointer) = response.hover_pos() {
            let factor =
                ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 200.0).exp());
            // What is under the pointer stays there.
            let (offset, before) = (pointer - frame.center(), size_at(self.zoom));
            self.zoom = limited(self.zoom * factor);
            self.centre += offset / before - offset / size_at(self.zoom);
        }
        let size = size_at(self.zoom);
        self.centre -= response.drag_delta() / size;
        let margin = (frame.size() / size / 2.0).min(Vec2::splat(0.5));
        self.centre = self.centre.clamp(margin, Vec2::splat(1.0) - margin);
        Rect::from_min_size(frame.center() - self.centre * size, size)
    }
}

pub fn zoom_buttons(
    ui: &mut Ui,
    commands: &mut Vec<Command>,
    wrap: impl Fn(ZoomCommand) -> Command,
) {
    let mut buttons = [
        (tr!("key-zoom-out"), Icon::ZoomOut, ZoomCommand::Out),
        (tr!("key-zoom-in"), Icon::ZoomIn, ZoomCommand::In),
        (tr!("key-fit"), Icon::Fit, ZoomCommand::Fit),
    ];
    if ui.layout().prefer_right_to_left() {
        buttons.reverse();
    }
    for (name, icon, command) in buttons {
        Action::new(name, wrap(command)).only(icon).quiet().show(ui, commands);
    }
}
