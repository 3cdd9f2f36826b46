//! A sleeper can't be flicked until an awake blob merges with it.
//! Drag from a monster to flick it. R resets the table.

const TABLE: &str = r#"{
    "name": "Sleepers", "cols": 5, "rows": 4, "par": 2,
    "monsters": [[3,0],[0,1],[3,2]], "targets": [[0,1],[1,1],[1,2]],
    "sleepers": [[0,1],[3,2]], "walls": [[4,1],[3,3]],
    "tip": "Wake a sleeper by sticking to it."
}"#;

fn main() -> std::process::ExitCode {
    knock_on::try_level("jelly", TABLE)
}
