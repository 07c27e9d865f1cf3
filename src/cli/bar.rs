//! A progress bar on standard error, for work that turns out to be long.

use crate::solver::Progress;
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
pub fn with_bar<T>(message: &'static str, wanted: bool, work: impl FnOnce(&Progress) -> T) -> T {
    let progress = Progress::new();
    if !wanted || !stderr().is_terminal() {
        return work(&progress);
    }
    let (running, stopped) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        let progress = &progress;
        scope.spawn(move || {
            let still_runs = |wait| stopped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
            if !still_runs(DELAY) {
                return;
            }
            let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%, {eta} left");
            let bar = ProgressBar::new(STEPS).with_message(message);
            bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
            while still_runs(TICK) {
                bar.set_position((progress.fraction().unwrap_or(0.0) * STEPS as f64) as u64);
            }
            bar.finish_and_clear();
        });
        let result = work(progress);
        drop(running);
        result
    })
}
