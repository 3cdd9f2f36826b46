//! Every benchmark: `cargo bench`, or `cargo bench -- bloom` for one group.

mod beams;
mod bloom;
mod frost;
mod hints;
mod jelly;
mod molly;

use std::fmt::Debug;
use std::hint::black_box;
use std::time::{Duration, Instant};

const GROUPS: &[(&str, fn())] = &[
    ("bloom", bloom::run),
    ("jelly", jelly::run),
    ("molly", molly::run),
    ("frost", frost::run),
    ("beams", beams::run),
    ("hints", hints::run),
];

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, run) in GROUPS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            run();
        }
    }
}

/// Each level of a pack.
fn pack_levels(pack: &str) -> Vec<serde_json::Value> {
    let pack: serde_json::Value = serde_json::from_str(pack).expect("the pack is JSON");
    pack["levels"].as_array().expect("it is a pack").clone()
}

/// The median time of five runs.
fn time<T>(mut job: impl FnMut() -> T) -> Duration {
    let mut times = [(); 5].map(|()| {
        let began = Instant::now();
        black_box(job());
        began.elapsed()
    });
    times.sort();
    times[2]
}

/// Prints one figure beside its target.
fn report<T: PartialOrd + Debug>(what: &str, took: T, target: T) {
    let verdict = if took <= target { "ok" } else { "OVER" };
    println!("{what:<62} {took:>10.2?}   target {target:>8.2?}   {verdict}");
}

/// Reports the slowest of the hints from the start of each level. `hint` says whether it found one.
fn report_hints<Level>(game: &str, levels: &[Level], hint: fn(&Level) -> bool, target: Duration) {
    let times = levels.iter().map(|level| time(|| assert!(hint(level))));
    let (took, number) = times.zip(1..).max().expect("there are levels");
    report(&format!("{game}: slowest hint from a start (level {number})"), took, target);
}
