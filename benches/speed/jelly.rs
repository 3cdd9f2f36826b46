use std::time::Duration;

use knock_on::jelly::Level;

use crate::{pack_levels, report, time};

/// What a plain JavaScript breadth-first search with string keys takes over the six hard levels.
const BASELINE: Duration = Duration::from_secs(74);

/// Each level of a pack, with its par.
fn levels(pack: &str) -> Vec<(Level, usize)> {
    let read = |level: &serde_json::Value| {
        let par = level["par"].as_u64().expect("it has a par") as usize;
        (Level::from_json(&level.to_string()).expect("it is a level"), par)
    };
    pack_levels(pack).iter().map(read).collect()
}

fn solve_all(levels: &[(Level, usize)]) -> Duration {
    time(|| {
        for (level, par) in levels {
            assert_eq!(level.solver().finish().solution().map(<[_]>::len), Some(*par));
        }
    })
}

pub fn run() {
    let took = solve_all(&levels(include_str!("../../tests/cases/jelly-bench.json")));
    let ratio = BASELINE.as_secs_f64() / took.as_secs_f64();
    report(&format!("jelly: six hard levels ({ratio:.0} times the baseline)"), took, BASELINE / 30);
    let took = solve_all(&levels(include_str!("../../tests/cases/jelly-bench-more.json")));
    report("jelly: four more, from 8×8 to 12×12", took, Duration::from_millis(400));
    let took = solve_all(&levels(include_str!("../../levels/jelly.json")));
    report("jelly: all 75 shipped levels", took, Duration::from_millis(100));
}
