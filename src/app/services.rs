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
    /// What has just happened, for the status bar. It stays until the next command.
    pub status: Option<(Tone, String)>,
    /// A problem that belongs to no control. It stays as long.
    pub warning: Option<String>,
}

impl Services {
    pub fn new(ctx: &egui::Context) -> Self {
        Self {
            ctx: ctx.clone(),
            window: None,
            catalogs: Catalogs::default(),
            status: None,
            warning: None,
        }
    }

    pub fn copy(&mut self, text: String, message: String) {
        self.ctx.copy_text(text);
        self.tell(message);
    }

    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Catalogs, &Progress) -> Result<T, Cancelled> + Send + 'static,
    ) -> Job<T> {
        let catalogs = self.catalogs.clone();
        Job::spawn(&self.ctx, move |progress| work(&catalogs, progress))
    }

    pub fn tell(&mut self, message: impl Into<String>) {
        self.status = Some((Tone::Neutral, message.into()));
    }

    pub fn warn(&mut self, message: impl Into<String>) {
        self.warning = Some(message.into());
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
