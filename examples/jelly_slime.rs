//! A green blob leaves slime, and slime stops whoever slides onto it.
//! Drag from a monster to flick it. R resets the table.

const TABLE: &str = r#"{
    "name": "Slime", "cols": 5, "rows": 5, "par": 2,
    "monsters": [[3,0],[0,2],[3,4]], "targets": [[3,2],[3,3],[3,4]],
    "green": [[3,0]],
    "tip": "Lay a trail for the other monster to stop on."
}"#;

fn main() -> std::process::ExitCode {
    knock_on::try_level("jelly", TABLE)
}
