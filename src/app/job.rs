//! Work that may outlast a frame.

use crate::solver::{Cancelled, Progress};
use std::{
    sync::{
        Arc,
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    time::{Duration, Instant},
};

/// A job that ends this soon is taken up in the frame that started it, so nothing flickers.
const GRACE: Duration = Duration::from_millis(4);
/// A shorter job is over before anyone could read that it runs.
const NOTICEABLE: Duration = Duration::from_millis(200);

/// Dropping a job cancels it, so a stale result cannot arrive.
pub struct Job<T> {
    progress: Arc<Progress>,
    result: Receiver<T>,
    started: Instant,
}

/// How far a job has come.
#[derive(Clone, Copy)]
pub struct Status {
    pub fraction: Option<f64>,
    pub elapsed: Duration,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(
        ctx: &egui::Context,
        work: impl FnOnce(&Progress) -> Result<T, Cancelled> + Send + 'static,
    ) -> Self {
        let (sender, result) = mpsc::channel();
        let job = Self { progress: Arc::default(), result, started: Instant::now() };
        let (progress, ctx) = (job.progress.clone(), ctx.clone());
        std::thread::spawn(move || {
            // With threads of its own, a short job does not queue behind a count of minutes.
            let outcome = match rayon::ThreadPoolBuilder::new().build() {
                Ok(pool) => pool.install(|| work(&progress)),
                Err(_) => work(&progress),
            };
            if outcome.is_ok_and(|value| sender.send(value).is_ok()) {
                ctx.request_repaint();
            }
        });
        job
    }
}

impl<T> Job<T> {
    /// The result of the job in `slot`, which is emptied once the job is over.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let job = slot.as_ref()?;
        let received = job.result.recv_timeout(GRACE.saturating_sub(job.started.elapsed()));
        if !matches!(received, Err(RecvTimeoutError::Timeout)) {
            *slot = None;
        }
        received.ok()
    }

    pub fn status(&self) -> Status {
        Status { fraction: self.progress.fraction(), elapsed: self.started.elapsed() }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

impl Status {
    /// Whether the job has run long enough to be shown. If not, a frame is booked for when it has.
    pub fn is_noticeable(self, ctx: &egui::Context) -> bool {
        ctx.request_repaint_after(NOTICEABLE / 2);
        self.elapsed >= NOTICEABLE
    }

    /// `40 s left`, once there is enough to go by.
    pub fn time_left(self) -> Option<String> {
        let done = self.fraction.filter(|&done| done > 0.0 && self.elapsed.as_secs() >= 1)?;
        let seconds = self.elapsed.as_secs_f64() * (1.0 - done) / done;
        let (amount, unit) = match seconds {
            ..100.0 => (seconds, "s"),
            ..6000.0 => (seconds / 60.0, "min"),
            ..200_000.0 => (seconds / 3600.0, "h"),
            _ => (seconds / 86_400.0, "days"),
        };
        Some(format!("{} {unit} left", crate::words::grouped(amount.ceil() as u64)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dropping_a_job_stops_its_work() {
        let (sender, stopped) = mpsc::channel();
        let job = Job::spawn(&egui::Context::default(), move |progress| {
            let puzzle = crate::board::Puzzle::clamped(22);
            let outcome = crate::solver::Catalog::with_progress(&puzzle, progress);
            sender.send(outcome.is_err()).ok();
            outcome
        });
        while job.status().fraction.is_none() {
            std::thread::yield_now();
        }
        drop(job);
        assert_eq!(stopped.recv_timeout(Duration::from_secs(120)), Ok(true));
    }
}
