//! The step machines and their timeline.

use crate::{
    common::{published_total, size},
    measure::{Target::*, peak_memory, ratio, seconds},
};
use queens::{
    Progress,
    trace::{Algorithm, Goal, Search, timeline::Timeline},
};

pub fn trace() {
    for algorithm in [Algorithm::Recursive, Algorithm::Iterative] {
        let start = |n| Search::new(size(n), algorithm, Goal::All).expect("a size");

        let mut search = start(20);
        let (time, _) = seconds(|| (0..1_000_000_000).all(|_| search.step()));
        let there = search.counters();
        assert_eq!(there.steps, 1_000_000_000);
        assert!((0..100_000).all(|_| search.back()) && (0..100_000).all(|_| search.step()));
        assert_eq!(search.counters(), there);
        peak_memory(&format!("{algorithm:?}, size 20, a billion steps in {time:.1} s"), 50.0);

        let mut search = start(12);
        let (whole, ()) = seconds(|| while search.step() {});
        assert_eq!(search.counters().solutions, published_total(12));
        let timeline = Timeline::new(start(12), &Progress::new()).expect("not cancelled");
        let jump = |place: u64| {
            let step = timeline.last_step() * place / 499;
            let (time, search) = seconds(|| timeline.at(step));
            assert_eq!(search.counters().steps, step);
            time
        };
        let slowest = (0..500).map(jump).fold(0.0, f64::max);
        let what = format!("{algorithm:?}, size 12, whole search / slowest of 500 jumps, s");
        ratio(&what, [whole, slowest], AtLeast(100.0));
    }
}
