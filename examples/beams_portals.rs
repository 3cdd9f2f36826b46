//! Two pairs of portals, one after the other.

const BOARD: &str = r#"{"name": "Portals", "cols": 6, "rows": 5,
    "tip": "A beam leaves by the portal with the same number.",
    "entities": [
        {"kind": "emitter", "x": 0, "y": 0, "facing": "E", "color": "blue", "on": true},
        {"kind": "wall", "x": 3, "y": 0},
        {"kind": "portal", "x": 4, "y": 0, "facing": "S", "link": 1},
        {"kind": "wall", "x": 3, "y": 1},
        {"kind": "mirror", "x": 0, "y": 2, "facing": "SE"},
        {"kind": "portal", "x": 1, "y": 2, "facing": "N", "link": 1},
        {"kind": "wall", "x": 3, "y": 2},
        {"kind": "portal", "x": 5, "y": 2, "facing": "W", "link": 2},
        {"kind": "wall", "x": 0, "y": 3},
        {"kind": "wall", "x": 1, "y": 3},
        {"kind": "wall", "x": 2, "y": 3},
        {"kind": "wall", "x": 3, "y": 3},
        {"kind": "mirror", "x": 4, "y": 3, "facing": "NW"},
        {"kind": "portal", "x": 0, "y": 4, "facing": "E", "link": 2},
        {"kind": "receiver", "x": 2, "y": 4, "facing": "W", "color": "blue"},
        {"kind": "wall", "x": 3, "y": 4}]}"#;

fn main() -> std::process::ExitCode {
    knock_on::try_level("beams", BOARD)
}
