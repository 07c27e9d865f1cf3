//! Timing, peak memory, and a line of the report for each target.

use std::time::Instant;

pub enum Target {
    AtLeast(f64),
    AtMost(f64),
}

pub fn seconds<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = std::hint::black_box(work());
    (start.elapsed().as_secs_f64(), result)
}

/// The median seconds of each piece of work. They take turns, so that noise hits them alike.
pub fn medians<const N: usize>(rounds: usize, mut works: [&mut dyn FnMut(); N]) -> [f64; N] {
    let mut times = [(); N].map(|()| Vec::new());
    for _ in 0..rounds {
        works.iter_mut().zip(&mut times).for_each(|(work, times)| times.push(seconds(work).0));
    }
    times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[rounds / 2]
    })
}

pub fn ratio(what: &str, [above, below]: [f64; 2], target: Target) {
    report(&format!("{what}: {above:.4} / {below:.4}"), above / below, target);
}

/// The most memory that this process has held, where the system tells.
pub fn peak_memory(what: &str, most_megabytes: f64) {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    match line.and_then(|line| line.trim_end_matches("kB").trim().parse::<f64>().ok()) {
        Some(kib) => report(&format!("{what}, MB"), kib * 1024e-6, Target::AtMost(most_megabytes)),
        None => println!("  {what}: memory is measured on Linux only"),
    }
}

fn report(what: &str, value: f64, target: Target) {
    let (is_met, target) = match target {
        Target::AtLeast(bound) => (value >= bound, format!("at least {bound}")),
        Target::AtMost(bound) => (value <= bound, format!("at most {bound}")),
    };
    println!("  {what} = {value:.2} ({target}: {})", if is_met { "met" } else { "MISSED" });
}
