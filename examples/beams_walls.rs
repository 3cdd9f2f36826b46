//! A wall, a hole and the dog: what stops a beam, what doesn't, and what mustn't.

const BOARD: &str = r#"{"name": "Walls and the Dog", "cols": 5, "rows": 4, "holes": [[2, 1]],
    "tip": "A wall stops a beam, and a hole doesn't. Try petting the dog.",
    "entities": [
        {"kind": "emitter", "x": 0, "y": 0, "facing": "E", "color": "yellow", "on": true},
        {"kind": "wall", "x": 3, "y": 0},
        {"kind": "receiver", "x": 4, "y": 2, "facing": "W", "color": "yellow"},
        {"kind": "mirror", "x": 0, "y": 3, "facing": "NE"},
        {"kind": "dog", "x": 3, "y": 3},
        {"kind": "mirror", "x": 4, "y": 3, "facing": "SW"}]}"#;

fn main() -> std::process::ExitCode {
    knock_on::try_level("beams", BOARD)
}
