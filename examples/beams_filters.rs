//! Two filters, one used from its front and one from its back.

const BOARD: &str = r#"{"name": "Filters", "cols": 5, "rows": 4,
    "tip": "Red must become green, and green yellow.",
    "entities": [
        {"kind": "emitter", "x": 0, "y": 0, "facing": "E", "color": "red", "on": true},
        {"kind": "filter", "x": 3, "y": 1, "facing": "N", "color": "red", "backColor": "green"},
        {"kind": "receiver", "x": 0, "y": 2, "facing": "E", "color": "yellow"},
        {"kind": "filter", "x": 1, "y": 2, "facing": "W", "color": "yellow", "backColor": "green"},
        {"kind": "mirror", "x": 0, "y": 3, "facing": "SE"},
        {"kind": "mirror", "x": 4, "y": 3, "facing": "NE"}]}"#;

fn main() -> std::process::ExitCode {
    knock_on::try_level("beams", BOARD)
}
