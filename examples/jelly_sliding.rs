//! Sliding, merging, the open edge, walls and spikes.
//! Drag from a monster to flick it. R resets the table.

const TABLE: &str = r#"{
    "name": "Sliding", "cols": 6, "rows": 6, "par": 2,
    "monsters": [[1,1],[3,4],[4,4]], "targets": [[4,3],[3,4],[4,4]],
    "walls": [[5,1]], "spikes": [[1,3]],
    "tip": "Blobs stick when they stop side by side. Mind the edge and the spikes."
}"#;

fn main() -> std::process::ExitCode {
    knock_on::try_level("jelly", TABLE)
}
