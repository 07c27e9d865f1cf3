//! A progress bar on standard error, for work that turns out to be long.

use crate::{messages, solver::Progress};
use indicatif::{ProgressBar, ProgressStyle};
use std::{
    io::{IsTerminal, stderr},
    sync::mpsc::{self, RecvTimeoutError},
    time::Duration,
};

const DELAY: Duration = Duration::from_millis(400);
const TICK: Duration = Duration::from_millis(100);
const STEPS: u64 = 1_000_000_000;

/// Runs `work`, with a bar if `wanted` and standard error is a terminal.
pub fn with_bar<T>(message: String, wanted: bool, work: impl FnOnce(&Progress) -> T) -> T {
    let progress = Progress::new();
    if !wanted || !stderr().is_terminal() {
        return work(&progress);
    }
    let (running, stopped) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        let progress = &progress;
        let locale = messages::Locale::current();
        scope.spawn(move || {
            locale.install();
            let still_runs = |wait| stopped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
            if !still_runs(DELAY) {
                return;
            }
            let bar = ProgressBar::new(STEPS).with_prefix(message).with_elapsed(DELAY);
            while still_runs(TICK) {
                let left = progress.time_left(bar.elapsed());
                let template = if left.is_some() {
                    "{prefix} {wide_bar} {percent:>3}%, {msg}"
                } else {
                    "{prefix}: {msg}"
                };
                bar.set_style(
                    ProgressStyle::with_template(template)
                        .unwrap_or_else(|_| ProgressStyle::default_bar()),
                );
                bar.set_position((progress.fraction().unwrap_or(0.0) * STEPS as f64) as u64);
                bar.set_message(messages::timing(bar.elapsed(), left));
            }
            bar.finish_and_clear();
        });
        let result = work(progress);
        drop(running);
        result
    })
}
