use std::time::Duration;

use knock_on::beams::Level;
use knock_on::{Puzzle, Search};

pub fn run() {
    let hint = |level: &Level| level.hint(&level.start()).finish().solution().is_some();
    crate::report_hints("beams", Level::shipped(), hint, Duration::from_millis(250));
}
