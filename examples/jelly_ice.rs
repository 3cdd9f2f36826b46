//! Ice stops a blob once, and shatters.
//! Drag from a monster to flick it. R resets the table.

const TABLE: &str = r#"{
    "name": "Ice", "cols": 6, "rows": 3, "par": 2,
    "monsters": [[0,1],[5,1],[5,2]], "targets": [[4,1],[5,1],[5,2]],
    "ice": [[2,1]],
    "tip": "Flick into the ice twice."
}"#;

fn main() -> std::process::ExitCode {
    knock_on::try_level("jelly", TABLE)
}
