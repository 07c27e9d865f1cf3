//! What every tab may use while it carries out a command.

use super::{catalogs::Catalogs, job::Job};
use crate::{
    formats::picture::Tone,
    solver::{Cancelled, Progress},
};
use std::sync::Arc;
use winit::{
    raw_window_handle::{HasDisplayHandle, RawDisplayHandle},
    window::Window,
};

pub struct Services {
    pub ctx: egui::Context,
    /// `None` in tests.
    pub window: Option<Arc<Window>>,
    pub catalogs: Catalogs,
    /// A message for the status bar, which stays until the next command.
    pub notice: Option<(Tone, String)>,
}

impl Services {
    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Catalogs, &Progress) -> Result<T, Cancelled> + Send + 'static,
    ) -> Job<T> {
        let catalogs = self.catalogs.clone();
        Job::spawn(&self.ctx, move |progress| work(&catalogs, progress))
    }

    pub fn tell(&mut self, message: impl Into<String>) {
        self.notice = Some((Tone::Neutral, message.into()));
    }

    pub fn warn(&mut self, message: impl Into<String>) {
        self.notice = Some((Tone::Bad, message.into()));
    }

    pub fn now(&self) -> f64 {
        self.ctx.input(|input| input.time)
    }
}

pub fn is_wayland(window: &Window) -> bool {
    window
        .display_handle()
        .is_ok_and(|handle| matches!(handle.as_raw(), RawDisplayHandle::Wayland(_)))
}
