//! Work that may outlast a frame.

use crate::solver::{Cancelled, Progress};
use std::{
    any::Any,
    panic::{self, AssertUnwindSafe},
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

/// Dropping a job cancels it, so a stale result cannot arrive. A job that panics stays in its
/// slot, so that code which refills an empty slot does not start it again.
pub struct Job<T> {
    ctx: egui::Context,
    progress: Arc<Progress>,
    /// The value, or the message of a panic.
    result: Receiver<Result<T, String>>,
    has_panicked: bool,
    started: Instant,
}

/// How far a job has come.
#[derive(Clone, Copy)]
pub struct Status {
    pub fraction: Option<f64>,
    pub elapsed: Duration,
    pub time_left: Option<Duration>,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(
        ctx: &egui::Context,
        work: impl FnOnce(&Progress) -> Result<T, Cancelled> + Send + 'static,
    ) -> Self {
        let (sender, result) = mpsc::channel();
        let job = Self {
            ctx: ctx.clone(),
            progress: Arc::default(),
            result,
            has_panicked: false,
            started: Instant::now(),
        };
        let (progress, ctx) = (job.progress.clone(), ctx.clone());
        std::thread::spawn(move || {
            // With threads of its own, a short job does not queue behind a count of minutes.
            let run = || match rayon::ThreadPoolBuilder::new().build() {
                Ok(pool) => pool.install(|| work(&progress)),
                Err(_) => work(&progress),
            };
            let outcome = match panic::catch_unwind(AssertUnwindSafe(run)) {
                Ok(Ok(value)) => Ok(value),
                Ok(Err(Cancelled)) => return,
                Err(panic) => Err(panic_message(&*panic)),
            };
            if sender.send(outcome).is_ok() {
                ctx.request_repaint();
            }
        });
        job
    }
}

impl<T> Job<T> {
    /// The result of the job in `slot`, which is emptied once the job is over.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let job = slot.as_mut().filter(|job| !job.has_panicked)?;
        match job.result.recv_timeout(GRACE.saturating_sub(job.started.elapsed())) {
            Err(RecvTimeoutError::Timeout) => None,
            Ok(Err(message)) => {
                job.has_panicked = true;
                job.ctx.data_mut(|data| data.insert_temp(panic_id(), message));
                job.ctx.request_repaint();
                None
            }
            over => {
                *slot = None;
                over.ok()?.ok()
            }
        }
    }

    /// `None` unless the job in `slot` is running.
    pub fn status(slot: &Option<Self>) -> Option<Status> {
        let job = slot.as_ref().filter(|job| !job.has_panicked)?;
        let elapsed = job.started.elapsed();
        Some(Status {
            fraction: job.progress.fraction(),
            elapsed,
            time_left: job.progress.time_left(elapsed),
        })
    }

    /// Empties `slot` if its job has panicked, so that the user can ask for the work again.
    pub fn clear_panic(slot: &mut Option<Self>) -> bool {
        slot.take_if(|job| job.has_panicked).is_some()
    }

    /// Asks the work to stop, while its result can still arrive.
    pub fn cancel(&self) {
        self.progress.cancel();
    }
}

fn panic_id() -> egui::Id {
    egui::Id::unique("message of a job's panic")
}

/// The message of the latest job that panicked, once.
pub fn take_panic(ctx: &egui::Context) -> Option<String> {
    ctx.data_mut(|data| data.remove_temp(panic_id()))
}

pub fn panic_message(panic: &(dyn Any + Send)) -> String {
    let text = panic.downcast_ref::<String>().map(String::as_str);
    text.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default().to_owned()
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
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_is_reported_once_and_keeps_its_slot() {
        let ctx = egui::Context::default();
        let mut slot: Option<Job<()>> = Some(Job::spawn(&ctx, |_| panic!("out of range")));
        while Job::status(&slot).is_some() {
            assert_eq!(Job::finish(&mut slot), None);
        }
        assert_eq!(take_panic(&ctx).as_deref(), Some("out of range"));
        assert_eq!((Job::finish(&mut slot), take_panic(&ctx)), (None, None));
        assert!(Job::clear_panic(&mut slot) && slot.is_none());
    }

    #[test]
    fn dropping_a_job_stops_its_work() {
        let (sender, stopped) = mpsc::channel();
        let job = Job::spawn(&egui::Context::default(), move |progress| {
            let puzzle = crate::board::Puzzle::clamped(22);
            let outcome = crate::solver::Catalog::with_progress(&puzzle, progress);
            sender.send(outcome.is_err()).ok();
            outcome
        });
        while job.progress.fraction().is_none() {
            std::thread::yield_now();
        }
        drop(job);
        assert_eq!(stopped.recv_timeout(Duration::from_secs(120)), Ok(true));
    }
}
