use std::time::Duration;

use knock_on::beams::Level;
use knock_on::{Puzzle, Search};

use crate::{report, time};

pub fn run() {
    let hint =
        |level: &Level| time(|| assert!(level.hint(&level.start()).finish().solution().is_some()));
    let (took, number) =
        Level::shipped().iter().map(hint).zip(1..).max().expect("there are levels");
    report(
        &format!("beams: slowest hint from a start (level {number})"),
        took,
        Duration::from_millis(250),
    );
}
