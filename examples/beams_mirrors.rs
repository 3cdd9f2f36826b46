//! Both kinds of mirror. A mirror's back stops a beam, and a two-sided mirror turns two at once.
//! In the window, drag them, turn them, and see which sides work.

use std::error::Error;
use std::process::ExitCode;

use knock_on::beams::Level;
use knock_on::{Cell, Puzzle};

const BOARD: &str = "
    .    .    Rrv  .    .    |
    Er>* .    .    .    Eb<  |
    .    .    .    .    .    |
    mSE  .    .    .    tNE  |
    .    .    Rb^  .    .";
const MIDDLE: Cell = Cell::new(2, 1);

const MOVES: [&str; 5] = [
    "0,3:2,1", // This mirror joins south and east, so red meets its back.
    "2,1:0,3", // Take it away again.
    "4,3",     // A press turns a mirror a quarter clockwise.
    "4,3:2,1", // This one has no back: red turns north.
    "4,1",     // Switch blue on, and the other face turns it south.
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
            for ray in trace.rays() {
                // A beam that is stopped has a ray into the mirror, and none out.
                let note = if ray.ahead() == MIDDLE {
                    ", into the middle"
                } else if ray.cell() == MIDDLE {
                    ", out of the middle"
                } else {
                    ""
                };
                println!("  {ray}{note}");
            }
            trace.lit().iter().for_each(|cell| println!("  lit: {cell}"));
        }
    }
    Ok(knock_on::try_level("beams", &level.to_json()))
}
