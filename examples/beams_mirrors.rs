//! Both kinds of mirror. Drag them, turn them, and see which sides work.

const BOARD: &str = r#"{"name": "Mirrors", "cols": 5, "rows": 5,
    "tip": "A mirror's back stops a beam. A two-sided mirror turns two at once.",
    "entities": [
        {"kind": "receiver", "x": 2, "y": 0, "facing": "S", "color": "red"},
        {"kind": "emitter", "x": 0, "y": 1, "facing": "E", "color": "red", "on": true},
        {"kind": "emitter", "x": 4, "y": 1, "facing": "W", "color": "blue"},
        {"kind": "mirror", "x": 0, "y": 3, "facing": "SE"},
        {"kind": "twoSidedMirror", "x": 4, "y": 3, "facing": "NE"},
        {"kind": "receiver", "x": 2, "y": 4, "facing": "N", "color": "blue"}]}"#;

fn main() -> std::process::ExitCode {
    knock_on::try_level("beams", BOARD)
}
