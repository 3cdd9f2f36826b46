//! A bridge and a cross bridge, on which two colours may cross.

const BOARD: &str = r#"{"name": "Bridges", "cols": 5, "rows": 5,
    "tip": "Bring both colours through the cross bridge.",
    "entities": [
        {"kind": "emitter", "x": 2, "y": 0, "facing": "S", "color": "green", "on": true},
        {"kind": "emitter", "x": 0, "y": 1, "facing": "E", "color": "red"},
        {"kind": "crossBridge", "x": 2, "y": 2},
        {"kind": "bridge", "x": 3, "y": 2, "facing": "E"},
        {"kind": "receiver", "x": 4, "y": 2, "facing": "W", "color": "red"},
        {"kind": "mirror", "x": 0, "y": 3, "facing": "SE"},
        {"kind": "mirror", "x": 4, "y": 3, "facing": "NW"},
        {"kind": "receiver", "x": 2, "y": 4, "facing": "N", "color": "green"}]}"#;

fn main() -> std::process::ExitCode {
    knock_on::try_level("beams", BOARD)
}
