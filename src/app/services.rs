//! What every tab may use while it carries out a command.

use super::{catalogs::Catalogs, job::Job};
use crate::{
    formats::picture::Tone,
    solver::{Cancelled, Progress},
};

pub struct Services {
    pub ctx: egui::Context,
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
