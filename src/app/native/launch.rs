//! Opening the window, or saying plainly why it cannot be.

use super::window::NativeApp;
use crate::{
    app::{job::panic_message, theme::SMALLEST_WINDOW},
    formats::picture::rasterise,
    messages::{self, Language, tr},
    opening::Opening,
};
use anyhow::{Result, bail};
use std::panic::{self, AssertUnwindSafe};

const ICON_SVG: &str = include_str!("../../../assets/queens.svg");
const ICON_SIDE: u32 = 128;

pub fn open(opening: Opening) -> Result<()> {
    #[cfg(windows)]
    crate::platform::release_own_console();
    let system =
        sys_locale::get_locale().and_then(|tag| Language::from_tag(&tag)).filter(|_| cfg!(windows));
    messages::set_language(opening.language.or(system).unwrap_or_default());
    let outcome = run(opening);
    // After a double click there is no console to show the message.
    if let (true, Err(error)) = (cfg!(windows), &outcome) {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title("Queens").set_description(format!("queens: {error}")).show();
    }
    outcome
}

fn run(opening: Opening) -> Result<()> {
    let icon = egui::IconData {
        rgba: rasterise(ICON_SVG, ICON_SIDE)?,
        width: ICON_SIDE,
        height: ICON_SIDE,
    };
    // The window stays hidden until it has been fitted to its screen.
    let viewport = egui::ViewportBuilder::default()
        .with_title("Queens")
        .with_app_id("queens")
        .with_icon(icon)
        .with_inner_size(super::geometry::LAPTOP_SIZE)
        .with_min_inner_size(SMALLEST_WINDOW);
    let options =
        eframe::NativeOptions { viewport, system_font_fallback: false, ..Default::default() };

    // The toolkit panics when a system library is missing. Until the window stands, that is no bug.
    let mut usual_hook = Some(panic::take_hook());
    panic::set_hook(Box::new(|_| {}));
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        let create = |creation: &eframe::CreationContext| -> Result<Box<dyn eframe::App>, _> {
            usual_hook.take().into_iter().for_each(panic::set_hook);
            let window = creation.winit_window().ok_or("the toolkit made no window")?;
            Ok(Box::new(NativeApp::new(&creation.egui_ctx, window.clone(), opening)))
        };
        eframe::run_native("queens", options, Box::new(create))
    }));
    let has_opened = usual_hook.map(panic::set_hook).is_none();

    let is_linux = cfg!(target_os = "linux");
    let cause = match outcome {
        Ok(Ok(())) => return Ok(()),
        Err(bug) if has_opened => panic::resume_unwind(bug),
        Ok(Err(_)) if has_opened => bail!(tr!("launch-lost-display")),
        Ok(Err(eframe::Error::WinitEventLoop(_))) if is_linux => tr!("launch-no-display"),
        Ok(Err(
            error @ (eframe::Error::Glutin(_)
            | eframe::Error::NoGlutinConfigs(..)
            | eframe::Error::OpenGL(_)),
        )) => {
            let detail = match error {
                eframe::Error::NoGlutinConfigs(_, cause) => cause.to_string(),
                other => other.to_string(),
            };
            tr!("launch-no-opengl", detail = detail)
        }
        Ok(Err(error)) => error.to_string(),
        Err(panic) if is_linux => tr!("launch-missing-library", detail = panic_message(&*panic)),
        Err(panic) => panic_message(&*panic),
    };
    bail!(tr!("launch-failed", cause = cause))
}
