//! Every hypno blob goes the way that one of them is flicked.
//! Drag from a monster to flick it. R resets the table.

const TABLE: &str = r#"{
    "name": "Hypno", "cols": 6, "rows": 3, "par": 1,
    "monsters": [[0,0],[4,1],[1,2]], "targets": [[4,0],[4,1],[4,2]],
    "hypno": [[0,0],[1,2]], "walls": [[5,0],[5,2]],
    "tip": "Flick either spiral-eyed monster."
}"#;

fn main() -> std::process::ExitCode {
    knock_on::try_level("jelly", TABLE)
}
