//! A capacitor, which lets one mirror serve twice: charge it from behind, and take the mirror away.

use std::error::Error;
use std::process::ExitCode;

use knock_on::beams::Level;
use knock_on::{Cell, Puzzle};

const BOARD: &str = "
    Ey>* .    .    .    |
    .    .    Cv   .    |
    .    .    .    .    |
    mSE  .    .    Ry<";
const CAPACITOR: Cell = Cell::new(2, 1);

const MOVES: [&str; 5] = [
    "0,3",     // Turn the mirror to join west and south.
    "0,3:2,0", // A beam in at its back charges the capacitor: `Cv` becomes `Cyv`.
    "2,0:2,3", // Nothing feeds it now, and it shines on.
    "2,3",     // So the same mirror can turn its beam west,
    "2,3",     // and then east.
];

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let level = Level::from_sketch(BOARD)?;
    let mut position = level.start();
    println!("{}", level.to_text(&position));
    for step in MOVES {
        let turn = level.play(&position, step.parse()?)?;
        position = turn.position().clone();
        println!("\n{step}: {:?}\n{}", level.status(&position), level.to_text(&position));
        for trace in turn.events() {
            // The charge is part of the position, so it outlasts the beam that brought it.
            let is_fed = trace.rays().any(|ray| ray.ahead() == CAPACITOR);
            for ray in trace.rays() {
                match ray.cell() {
                    CAPACITOR if is_fed => println!("  {ray}, out of the capacitor as it is fed"),
                    CAPACITOR => println!("  {ray}, on the capacitor's charge alone"),
                    _ => println!("  {ray}"),
                }
            }
            trace.lit().iter().for_each(|cell| println!("  lit: {cell}"));
        }
    }
    Ok(knock_on::try_level("beams", &level.to_json()))
}
