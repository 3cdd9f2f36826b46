//! A spring turns a blob back, and is solid for the rest of that flick.
//! Drag from a monster to flick it. R resets the table.

const TABLE: &str = r#"{
    "name": "Springs", "cols": 7, "rows": 3, "par": 1,
    "monsters": [[4,0],[2,1],[0,2]], "targets": [[2,0],[2,1],[2,2]],
    "walls": [[1,0],[3,2]], "hypno": [[4,0],[0,2]], "springs": [[6,0]],
    "tip": "Flick right: one bounces, and the other doesn't."
}"#;

fn main() -> std::process::ExitCode {
    knock_on::try_level("jelly", TABLE)
}
