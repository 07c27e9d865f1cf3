//! Opening the native window, or saying plainly why it cannot be.

use super::{model::App, saved::STORAGE_KEY, theme::SMALLEST_WINDOW};
use crate::{
    cli::Opening,
    formats::{file, picture::rasterise},
};
use anyhow::{Result, bail};
use std::panic::{self, AssertUnwindSafe};

const ICON_SVG: &str = include_str!("../../assets/queens.svg");
const ICON_SIDE: u32 = 128;

pub fn open(opening: Opening) -> Result<()> {
    let icon = egui::IconData {
        rgba: rasterise(ICON_SVG, ICON_SIDE)?,
        width: ICON_SIDE,
        height: ICON_SIDE,
    };
    let viewport = egui::ViewportBuilder::default()
        .with_title("Queens")
        .with_app_id("queens")
        .with_icon(icon)
        .with_inner_size([1180.0, 800.0])
        .with_min_inner_size(SMALLEST_WINDOW);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    file::discard_on_interrupt();

    // The toolkit panics when a system library is missing. Until the window stands, that is no bug.
    let mut usual_hook = Some(panic::take_hook());
    panic::set_hook(Box::new(|_| {}));
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        let create = |creation: &eframe::CreationContext| -> Result<Box<dyn eframe::App>, _> {
            usual_hook.take().into_iter().for_each(panic::set_hook);
            let saved = creation.storage.and_then(|storage| storage.get_string(STORAGE_KEY));
            Ok(Box::new(App::new(&creation.egui_ctx, &saved.unwrap_or_default(), opening)))
        };
        eframe::run_native("queens", options, Box::new(create))
    }));
    file::discard_unfinished();
    let has_opened = usual_hook.map(panic::set_hook).is_none();

    let cause = match outcome {
        Ok(Ok(())) => return Ok(()),
        Err(bug) if has_opened => panic::resume_unwind(bug),
        Ok(Err(_)) if has_opened => bail!("the window lost its display"),
        Ok(Err(eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_))) => {
            "no display was found"
        }
        Ok(Err(_)) => "OpenGL is not available",
        Err(_) => "a system library for the display, the keyboard or OpenGL is missing",
    };
    bail!("cannot open the window: {cause}. The commands of `queens --help` work without one")
}
