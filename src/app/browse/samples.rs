//! Random solutions of boards too large to search in order.

use crate::{
    app::{job::Job, services::Services},
    board::{Placement, Size},
};

/// A sample's index is its seed, so going back needs no history.
pub struct Samples {
    pub size: Size,
    pub index: u64,
    pub shown: Option<Placement>,
    is_stale: bool,
    job: Option<Job<Option<Placement>>>,
}

impl Samples {
    pub fn new(size: Size, index: u64) -> Self {
        Self { size, index, shown: None, is_stale: true, job: None }
    }

    pub fn jump(&mut self, index: u64) {
        (self.index, self.is_stale) = (index, true);
    }

    pub fn update(&mut self, services: &Services) {
        if std::mem::take(&mut self.is_stale) {
            let (size, seed) = (self.size, self.index);
            self.job = Some(services.spawn(move |_, _| Ok(crate::solver::any(size, seed))));
        }
        if let Some(sample) = Job::finish(&mut self.job) {
            self.shown = sample;
        }
    }
}
