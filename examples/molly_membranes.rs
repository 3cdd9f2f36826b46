//! Membranes. Throw things at one with Space, then take their charge, or Molly's, and try again.

use std::process::ExitCode;

const ROOM: &str = r#"{"name": "Membranes", "water": "plum", "start": [300, 400], "exit": [1130, 400],
    "hollows": [[[430, 400, 270], [800, 400, 270]], [[950, 400, 90], [1140, 400, 64]]],
    "membranes": [[[680, 100], [680, 700]]], "grilles": [[[900, 100], [900, 340]]],
    "currents": [{"path": [[420, 260, 70], [860, 260, 70]]}],
    "motes": [{"at": [500, 260], "charge": 1}, {"at": [480, 560], "charge": 1},
        {"at": [610, 430]}]}"#;

fn main() -> ExitCode {
    knock_on::try_level("molly", ROOM)
}
