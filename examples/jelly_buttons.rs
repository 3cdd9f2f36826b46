//! A button sinks the raised bricks of its group, and raises the sunken ones.
//! Drag from a monster to flick it. R resets the table.

const TABLE: &str = r#"{
    "name": "Buttons", "cols": 6, "rows": 3, "par": 1,
    "monsters": [[4,0],[4,1],[0,2]], "targets": [[4,0],[4,1],[4,2]],
    "buttons": [[1,2,0]], "bricks": [[2,2,0],[5,2,0]], "bricksDown": [[5,2]],
    "tip": "Slide over the button, and watch both bricks."
}"#;

fn main() -> std::process::ExitCode {
    knock_on::try_level("jelly", TABLE)
}
