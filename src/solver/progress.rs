use std::{
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    time::Duration,
};

/// A link to long work on other threads: how far it has come, and a way to stop it.
///
/// ```
/// use queens::{Catalog, Progress, Puzzle, Size};
///
/// let progress = Progress::new();
/// progress.cancel();
/// assert!(Catalog::with_progress(&Puzzle::new(Size::new(20)?)?, &progress).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct Progress {
    done: AtomicU64,
    inherited: AtomicU64,
    total: AtomicU64,
    cancelled: AtomicBool,
}

/// The work stopped because [`Progress::cancel`] was called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cancelled")]
pub struct Cancelled;

impl Progress {
    /// Work that has not begun.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks the work to stop soon.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// The share of the work that is done, from 0 to 1, once its extent is known.
    pub fn fraction(&self) -> Option<f64> {
        let total = self.total.load(Relaxed);
        (total > 0).then(|| (self.done.load(Relaxed) as f64 / total as f64).min(1.0))
    }

    pub(crate) fn begin(&self, total: u64) {
        self.resume(0, total);
    }

    /// Begins work of which an earlier run has done a part.
    pub(crate) fn resume(&self, done: u64, total: u64) {
        self.done.store(done, Relaxed);
        self.inherited.store(done, Relaxed);
        self.total.store(total, Relaxed);
    }

    /// The share that is done of what was left at the start, which tells the time still needed.
    fn fraction_of_this_run(&self) -> Option<f64> {
        let inherited = self.inherited.load(Relaxed);
        let [done, total] =
            [&self.done, &self.total].map(|count| count.load(Relaxed).saturating_sub(inherited));
        (total > 0).then(|| (done as f64 / total as f64).min(1.0))
    }

    /// `None` until enough is done to go by.
    pub(crate) fn time_left(&self, elapsed: Duration) -> Option<Duration> {
        let done =
            self.fraction_of_this_run().filter(|&done| done > 0.0 && elapsed.as_secs() >= 1)?;
        Duration::try_from_secs_f64(elapsed.as_secs_f64() * (1.0 - done) / done).ok()
    }

    pub(crate) fn advance(&self, amount: u64) {
        self.done.fetch_add(amount, Relaxed);
    }

    pub(crate) fn set(&self, done: u64) {
        self.done.store(done, Relaxed);
    }

    pub(crate) fn check(&self) -> Result<(), Cancelled> {
        if self.cancelled.load(Relaxed) {
            return Err(Cancelled);
        }
        Ok(())
    }
}

/// Runs `work` to its end.
pub(crate) fn uninterrupted<T>(work: impl FnOnce(&Progress) -> Result<T, Cancelled>) -> T {
    work(&Progress::new()).expect("nothing else can reach this progress to cancel it")
}
