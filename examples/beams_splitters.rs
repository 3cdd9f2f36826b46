//! Two splitters, which feed three receivers from one emitter.

const BOARD: &str = r#"{"name": "Splitters", "cols": 5, "rows": 4,
    "tip": "Go in by the funnel, and out by both arms.",
    "entities": [
        {"kind": "receiver", "x": 1, "y": 0, "facing": "S", "color": "green"},
        {"kind": "receiver", "x": 4, "y": 0, "facing": "S", "color": "green"},
        {"kind": "splitter", "x": 2, "y": 1, "facing": "S"},
        {"kind": "splitter", "x": 4, "y": 1, "facing": "W"},
        {"kind": "mirror", "x": 0, "y": 3, "facing": "SE"},
        {"kind": "emitter", "x": 2, "y": 3, "facing": "N", "color": "green", "on": true},
        {"kind": "receiver", "x": 4, "y": 3, "facing": "N", "color": "green"}]}"#;

fn main() -> std::process::ExitCode {
    knock_on::try_level("beams", BOARD)
}
