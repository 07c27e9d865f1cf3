//! The offer to count a large board, with how long that would take.

use super::{
    catalogs::{Forecast, Scope},
    command::Command,
    job::Job,
    services::Services,
    widgets::{Action, note},
};
use crate::messages::{duration, tr};
use egui::Ui;

#[derive(Default)]
pub struct Outlook {
    forecast: Option<Forecast>,
    job: Option<Job<Forecast>>,
}

impl Outlook {
    /// Returns true, once, if the cache has the whole count.
    pub fn update(&mut self, scope: &Scope, services: &Services) -> bool {
        if self.forecast.is_some() {
            return false;
        }
        let scope = scope.clone();
        self.job.get_or_insert_with(|| {
            services.spawn(move |catalogs, progress| catalogs.forecast(&scope, progress))
        });
        self.forecast = Job::finish(&mut self.job);
        self.forecast.is_some_and(|forecast| forecast.done == 1.0)
    }

    /// `label` is that of the button, unless an earlier count can be continued.
    pub fn offer(
        &self,
        ui: &mut Ui,
        label: String,
        command: impl Into<Command>,
        commands: &mut Vec<Command>,
    ) {
        let percent = self
            .forecast
            .map(|forecast| (100.0 * forecast.done) as u64)
            .filter(|&percent| percent > 0);
        let label = percent.map_or(label, |percent| tr!("count-continue", percent = percent));
        Action::new(label, command).show(ui, commands);
        if let Some(forecast) = self.forecast {
            note(ui, tr!("count-forecast", time = duration(round(forecast.seconds))));
        }
    }
}

/// To one significant digit, since the estimate is no better.
fn round(seconds: f64) -> f64 {
    let unit = 10_f64.powf(seconds.max(1.0).log10().floor());
    (seconds / unit).round().max(1.0) * unit
}
