//! The step machines, and going to any of their steps.

use crate::{
    common::{empty, published_total},
    measure::{Target::*, peak_memory, ratio, seconds},
};
use queens::{
    Progress,
    solver::engine::{ALGORITHMS, Algorithm, Family, Replay, Setup, Survey, Target},
};

pub fn trace() {
    for algorithm in ALGORITHMS.iter().filter(|algorithm| algorithm.family == Family::Backtracking)
    {
        let setup = Setup::new(algorithm, empty(12));
        let mut machine = setup.machine();
        let (whole, ()) = seconds(|| machine.run_until(u64::MAX, u64::MAX));
        assert_eq!(machine.counters().solutions, published_total(12));
        let (survey, mut replay) =
            Survey::new(&setup, &Progress::new()).ok().flatten().expect("a survey");
        let go_to = |step: u64| {
            let (time, ()) = seconds(|| replay.go_to(&Target::Step(step)));
            assert_eq!(replay.machine().steps(), step);
            time
        };
        let jumps = (1..=500).map(|place| survey.last_step * place / 500);
        let slowest = jumps.flat_map(|step| [step, step - 1]).map(go_to).fold(0.0, f64::max);
        let what = format!(
            "{algorithm:?}, size 12, whole search / slowest of 500 jumps and steps back, s"
        );
        ratio(&what, [whole, slowest], AtLeast(100.0));
    }

    let mut replay = Replay::new(&Setup::new(Algorithm::RECURSIVE, empty(20)));
    let (time, ()) = seconds(|| replay.go_to(&Target::Step(1_000_000_000)));
    let there = replay.machine().counters();
    assert_eq!(there.steps, 1_000_000_000);
    [500_000_000, there.steps].into_iter().for_each(|step| replay.go_to(&Target::Step(step)));
    assert_eq!(replay.machine().counters(), there);
    peak_memory(&format!("recursive, size 20, a billion steps in {time:.1} s"), 100.0);
}
