//! A capacitor, which lets one mirror serve twice.

const BOARD: &str = r#"{"name": "Capacitors", "cols": 4, "rows": 4,
    "tip": "Charge it from behind, and then take the mirror away.",
    "entities": [
        {"kind": "emitter", "x": 0, "y": 0, "facing": "E", "color": "yellow", "on": true},
        {"kind": "capacitor", "x": 2, "y": 1, "facing": "S"},
        {"kind": "mirror", "x": 0, "y": 3, "facing": "SE"},
        {"kind": "receiver", "x": 3, "y": 3, "facing": "W", "color": "yellow"}]}"#;

fn main() -> std::process::ExitCode {
    knock_on::try_level("beams", BOARD)
}
