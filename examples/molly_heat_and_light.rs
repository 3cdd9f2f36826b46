//! Heat (Q) scatters motes and breaks bonds. Light (E) flips a charge. Between them they open a lock.

use std::process::ExitCode;

const ROOM: &str = r#"{"name": "Heat and Light", "water": "ember", "start": [300, 400], "exit": [1130, 400],
    "hollows": [[[430, 400, 270], [800, 400, 270]], [[950, 400, 90], [1140, 400, 64]]],
    "doors": [{"span": [[1070, 280], [1070, 520]], "opens": "lock"}],
    "motes": [{"at": [820, 400], "tag": "dial"}, {"at": [540, 280], "charge": 1},
        {"at": [564, 280], "charge": -1}, {"at": [540, 520], "charge": 1},
        {"at": [564, 520], "charge": -1}, {"at": [588, 520], "charge": 1}],
    "bonds": [[1, 2], [3, 4], [4, 5]]}"#;

fn main() -> ExitCode {
    knock_on::try_level("molly", ROOM)
}
