//! Only a powerlifter pushes a crate.
//! Drag from a monster to flick it. R resets the table.

const TABLE: &str = r#"{
    "name": "Crates", "cols": 6, "rows": 3, "par": 1,
    "monsters": [[3,0],[0,1],[3,2]], "targets": [[3,0],[3,1],[3,2]],
    "powerlifters": [[0,1]], "crates": [[1,1]], "walls": [[5,1]],
    "tip": "Push the crate until it meets the wall."
}"#;

fn main() -> std::process::ExitCode {
    knock_on::try_level("jelly", TABLE)
}
