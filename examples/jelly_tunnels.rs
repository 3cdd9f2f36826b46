//! A blob that enters one mouth comes out of the other, still sliding.
//! Drag from a monster to flick it. R resets the table.

const TABLE: &str = r#"{
    "name": "Tunnels", "cols": 7, "rows": 3, "par": 1,
    "monsters": [[0,0],[6,1],[6,2]], "targets": [[6,1],[5,2],[6,2]],
    "tunnels": [[2,0,4,2]], "walls": [[3,0],[3,1],[3,2]],
    "tip": "Slide into the tunnel."
}"#;

fn main() -> std::process::ExitCode {
    knock_on::try_level("jelly", TABLE)
}
