//! Embers in Frost Flowers. A seed in the middle chokes all four. Try the dot beside it too, and
//! step back through the melt.

const LEVEL: &str = r#"{"name": "Embers", "cols": 7, "rows": 7, "seeds": 1,
    "stars": [[3, 0], [0, 3], [6, 3], [3, 6]], "embers": [[1, 1], [5, 1], [1, 5], [5, 5]],
    "tip": "An ember is safe if two branches reach it in the same step."}"#;

fn main() -> std::process::ExitCode {
    knock_on::try_level("frost", LEVEL)
}
