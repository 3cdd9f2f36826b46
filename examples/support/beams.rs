//! What the `beams_*` examples share: the board in print, and the window.

use std::error::Error;
use std::process::ExitCode;

use knock_on::Puzzle;
use knock_on::beams::{KEY, Level, Move, Position};
use serde_json::Value;

pub type Outcome = Result<ExitCode, Box<dyn Error>>;

pub fn print_start(level: &Level) {
    println!("{}\n{KEY}", level.to_text(&level.start()));
}

/// A move, and the board that it leaves.
pub fn print_move(level: &Level, step: Move, after: &Position) {
    match step {
        Move::Carry(from, to) => println!("\nCarry the mirror at {from} to {to}"),
        press => println!("\nPress {press}, to turn or switch it"),
    }
    println!("{}\n{:?}", level.to_text(after), level.status(after));
}

/// Opens a window on `level`, with the fields of a level file that a sketch can't draw.
pub fn open(level: &Level, name: &str, tip: &str) -> Outcome {
    let mut file: Value = serde_json::from_str(&level.to_json())?;
    file["name"] = name.into();
    file["tip"] = tip.into();
    Ok(knock_on::try_level("beams", &file.to_string()))
}
