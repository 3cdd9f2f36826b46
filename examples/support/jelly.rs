//! What the `jelly_*` examples share: words for the ordinary beats, and the window.

use std::error::Error;
use std::process::ExitCode;

use knock_on::Cell;
use knock_on::jelly::{Beat, Level};
use serde_json::Value;

pub type Outcome = Result<ExitCode, Box<dyn Error>>;

/// As `1,2 1,3`.
pub fn list(cells: &[Cell]) -> String {
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}

pub fn print(beat: Beat) {
    match beat {
        Beat::Start(blob) => println!("  the blob at {} sets off", list(&blob)),
        Beat::Step { way, .. } => println!("  steps {way:?}"),
        Beat::Block { solid, .. } => println!("  stops against {}", list(&solid)),
        Beat::Fall => println!("  falls off the table"),
        Beat::Pop(spikes) => println!("  pops on the spikes at {}", list(&spikes)),
        other => println!("  {other:?}"),
    }
}

/// Opens a window on `level`, with the fields of a level file that a sketch can't draw.
pub fn open(level: &Level, name: &str, par: usize, tip: &str) -> Outcome {
    let mut file: Value = serde_json::from_str(&level.to_json())?;
    file["name"] = name.into();
    file["par"] = par.into();
    file["tip"] = tip.into();
    Ok(knock_on::try_level("jelly", &file.to_string()))
}
