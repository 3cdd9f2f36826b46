use std::time::Duration;

use knock_on::frost::Level;

use crate::{report, time};

/// A plain JavaScript count of three seeds on an open 11×11 board takes about this long.
const BASELINE: Duration = Duration::from_millis(800);

pub fn run() {
    let open = |things: &str| {
        Level::from_json(&format!(r#"{{"cols": 11, "rows": 11, "seeds": 3, {things}}}"#))
            .expect("the boards below are sound")
    };
    // A growth is left once its ending is known, and stars in the corners put that off the longest.
    for (what, things) in [
        ("four corner stars", r#""stars": [[0,0],[10,0],[0,10],[10,10]]"#),
        ("five stars, an ember", r#""stars": [[1,2],[8,1],[5,5],[2,9],[9,7]], "embers": [[6,3]]"#),
    ] {
        let level = open(things);
        let took = time(|| level.census().wins().expect("11×11 is counted exactly"));
        report(&format!("frost: count 3 seeds on open 11×11, {what}"), took, BASELINE / 20);
    }
    let took =
        time(|| Level::shipped().iter().filter_map(|level| level.census().wins()).sum::<u64>());
    report("frost: count all 290 shipped levels", took, Duration::from_secs(10));
}
