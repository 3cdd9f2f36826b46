//! Zones. Sour air raises a charge and soapy air wears it away. A current carries motes through both.

use std::process::ExitCode;

const ROOM: &str = r#"{"name": "Zones", "water": "moss", "start": [300, 400], "exit": [1130, 400],
    "hollows": [[[430, 400, 270], [800, 400, 270]], [[950, 400, 90], [1140, 400, 64]]],
    "zones": [{"air": "sour", "at": [470, 330], "radius": 150},
        {"air": "soapy", "at": [850, 400], "size": [240, 560]}],
    "currents": [{"path": [[600, 260, 60], [880, 260, 60], [880, 540, 60], [380, 540, 60],
        [380, 260, 60], [600, 260, 60]]}],
    "motes": [{"at": [420, 270], "charge": -1}, {"at": [700, 260]}, {"at": [640, 540]}]}"#;

fn main() -> ExitCode {
    knock_on::try_level("molly", ROOM)
}
