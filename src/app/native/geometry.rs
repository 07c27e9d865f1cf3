//! Where the window stands, and fitting it to what a taskbar or dock leaves free.
//!
//! Positions are in the desktop's units: points on macOS, and pixels elsewhere.

use crate::app::theme::SMALLEST_WINDOW;
use egui::{Pos2, Rect, Vec2, pos2, vec2};
use serde::{Deserialize, Serialize};
use winit::{
    dpi::{LogicalPosition, LogicalSize, PhysicalPosition, PhysicalSize},
    monitor::MonitorHandle,
    window::Window,
};

const IS_MAC: bool = cfg!(target_os = "macos");
/// In points, as are the sizes below.
const PREFERRED_SIZE: Vec2 = vec2(1180.0, 800.0);
/// What fits 1366 × 768. Wayland places a window by the size that it was made with, so a much
/// smaller one would grow off the screen.
pub const LAPTOP_SIZE: Vec2 = vec2(1180.0, 636.0);
/// The title bar and borders, which a hidden window cannot measure.
const FRAME: Vec2 = vec2(16.0, 40.0);
/// A window may stick out this far and stay where it is, since `FRAME` is generous.
const OVERHANG: f32 = 28.0;
/// Room left for bars and docks where the system does not tell their size.
const BARS_TOP_LEFT: Vec2 = vec2(72.0, if IS_MAC { 38.0 } else { 36.0 });
const BARS_BOTTOM_RIGHT: Vec2 = vec2(8.0, if IS_MAC { 90.0 } else { 56.0 });

/// Its field names are those of the first release's file.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WindowState {
    normal_geometry: Geometry,
    pub maximized: bool,
}

/// The window's place when it is neither maximized nor full screen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Geometry {
    /// Wayland does not tell it.
    outer_position_pixels: Option<Pos2>,
    scale_factor: f32,
    /// In the system's points, whatever the interface scale.
    inner_size_points: Vec2,
}

#[derive(Clone, Copy)]
struct Screen {
    /// Where a window is in plain view.
    bounds: Rect,
    /// Where no bar is expected.
    free: Rect,
    units_per_point: f32,
}

impl Geometry {
    fn of(window: &Window) -> Self {
        let (size, scale_factor) = (window.inner_size(), window.scale_factor() as f32);
        let position = window.outer_position().ok();
        Self {
            outer_position_pixels: position.map(|at| pos2(at.x as f32, at.y as f32)),
            scale_factor,
            inner_size_points: vec2(size.width as f32, size.height as f32) / scale_factor,
        }
    }

    fn position(&self) -> Option<Pos2> {
        let position = self.outer_position_pixels? / if IS_MAC { self.scale_factor } else { 1.0 };
        position.is_finite().then_some(position)
    }
}

impl WindowState {
    /// Takes on the state of `window`, and returns whether that is a change.
    pub fn follow(&mut self, window: &Window) -> bool {
        let (before, now) = (*self, Geometry::of(window));
        if window.is_minimized() != Some(true) && window.fullscreen().is_none() {
            self.maximized = window.is_maximized();
            if !self.maximized {
                self.normal_geometry = now;
            }
        }
        *self != before
    }
}

impl Screen {
    fn of(monitor: &MonitorHandle) -> Self {
        let (at, size, scale) = (monitor.position(), monitor.size(), monitor.scale_factor() as f32);
        let pixels = Rect::from_min_size(
            pos2(at.x as f32, at.y as f32),
            vec2(size.width as f32, size.height as f32),
        );
        #[cfg(windows)]
        if let Some(free) = crate::platform::work_area(monitor) {
            return Self { bounds: free, free, units_per_point: scale };
        }
        if IS_MAC { Self::with_bars(pixels / scale, 1.0) } else { Self::with_bars(pixels, scale) }
    }

    fn with_bars(bounds: Rect, units_per_point: f32) -> Self {
        let free = Rect::from_min_max(
            bounds.min + BARS_TOP_LEFT * units_per_point,
            bounds.max - BARS_BOTTOM_RIGHT * units_per_point,
        );
        Self { bounds, free, units_per_point }
    }

    /// The outer position and the inner size in points that keep a window on this screen.
    fn fit(&self, saved: Option<Geometry>) -> (Pos2, Vec2) {
        let scale = self.units_per_point;
        let size = saved.map(|saved| saved.inner_size_points).filter(|size| size.is_finite());
        let size = size.unwrap_or(PREFERRED_SIZE).max(SMALLEST_WINDOW);
        let position = saved.and_then(|saved| saved.position());
        let outer = |at, size: Vec2| Rect::from_min_size(at, (size + FRAME) * scale);
        let in_view = self.bounds.expand(OVERHANG * scale);
        let at = position.unwrap_or(self.bounds.min);
        let stays = saved.is_some() && in_view.contains_rect(outer(at, size));
        if stays && position.is_some() {
            return (at, size);
        }
        let largest = (self.free.size() / scale - FRAME).floor().max(SMALLEST_WINDOW);
        let size = if stays { size } else { size.min(largest) };
        let spare = (self.free.size() - outer(at, size).size()).max(Vec2::ZERO);
        let centred = self.free.min + spare / 2.0;
        (position.unwrap_or(centred).clamp(self.free.min, self.free.min + spare).round(), size)
    }
}

/// Puts the hidden `window` where it was, or as near to that as today's screens allow.
pub fn restore(window: &Window, saved: Option<WindowState>) -> WindowState {
    let geometry = saved.map(|saved| saved.normal_geometry);
    let centre = geometry.and_then(|saved| Some(saved.position()? + saved.inner_size_points / 2.0));
    let distance = |screen: &Screen| centre.map_or(0.0, |at| screen.bounds.distance_to_pos(at));
    let monitors = window.primary_monitor().into_iter().chain(window.available_monitors());
    let screens = monitors.map(|monitor| Screen::of(&monitor));
    let screen = screens
        .filter(|screen| screen.free.is_positive())
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
        .unwrap_or(Screen::with_bars(Rect::from_min_size(Pos2::ZERO, vec2(1366.0, 768.0)), 1.0));
    let (at, size) = screen.fit(geometry);
    if IS_MAC || crate::app::services::is_wayland(window) {
        _ = window.request_inner_size(LogicalSize::new(size.x, size.y));
        window.set_outer_position(LogicalPosition::new(at.x, at.y));
    } else {
        // Moving to a screen of another scale resizes the window, so the size comes second.
        window.set_outer_position(PhysicalPosition::new(at.x, at.y));
        let pixels = size * screen.units_per_point;
        _ = window.request_inner_size(PhysicalSize::new(pixels.x, pixels.y));
    }
    saved.unwrap_or(WindowState { normal_geometry: Geometry::of(window), maximized: false })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn screen(width: f32, height: f32, scale: f32) -> Screen {
        Screen::with_bars(Rect::from_min_size(Pos2::ZERO, vec2(width, height)), scale)
    }

    fn saved(at: Pos2, size: Vec2) -> Option<Geometry> {
        Some(Geometry {
            outer_position_pixels: Some(at),
            scale_factor: 1.0,
            inner_size_points: size,
        })
    }

    #[test]
    fn a_first_or_lost_window_is_put_clear_of_the_bars() {
        for screen in
            [screen(1024.0, 768.0, 1.0), screen(1366.0, 768.0, 1.0), screen(1920.0, 1080.0, 1.5)]
        {
            for geometry in [
                None,
                saved(pos2(3000.0, 200.0), vec2(900.0, 600.0)),
                saved(pos2(-900.0, -700.0), vec2(2500.0, 1400.0)),
                saved(pos2(93.0, 0.0), vec2(1180.0, 768.0)),
                saved(pos2(f32::NAN, 0.0), vec2(f32::INFINITY, 0.0)),
            ] {
                let (at, size) = screen.fit(geometry);
                let outer = Rect::from_min_size(at, (size + FRAME) * screen.units_per_point);
                let is_clear = screen.free.expand(1.0).contains_rect(outer);
                assert!(is_clear || geometry.is_some_and(|saved| saved.position().is_none()));
                assert!(at.is_finite() && size.min(SMALLEST_WINDOW) == SMALLEST_WINDOW);
            }
        }
    }

    #[test]
    fn a_window_in_view_stays_as_it_is() {
        let (at, size) = (pos2(0.0, 10.0), vec2(1360.0, 700.0));
        assert_eq!(screen(1366.0, 768.0, 1.0).fit(saved(at, size)), (at, size));
    }
}
