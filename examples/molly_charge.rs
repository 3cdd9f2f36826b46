//! Charge. Left click gives and right click takes: opposites lunge, and likes flee.

use std::process::ExitCode;

const ROOM: &str = r#"{"name": "Charge", "verbs": ["give", "take"], "start": [300, 400], "exit": [1130, 400],
    "hollows": [[[430, 400, 270], [800, 400, 270]], [[950, 400, 90], [1140, 400, 64]]],
    "motes": [{"at": [480, 300]}, {"at": [600, 300]}, {"at": [720, 320]}, {"at": [500, 480]},
        {"at": [620, 420]}, {"at": [700, 520]}, {"at": [820, 420]}]}"#;

fn main() -> ExitCode {
    knock_on::try_level("molly", ROOM)
}
