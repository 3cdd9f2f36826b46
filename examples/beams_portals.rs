//! Two pairs of portals, one after the other. A beam leaves by the portal with the same number.

use std::error::Error;
use std::process::ExitCode;

use knock_on::Puzzle;
use knock_on::beams::Level;

const BOARD: &str = "
    Eb>* .    .    #    P1v  .    |
    .    .    .    #    .    .    |
    mSE  P1^  .    #    .    P2<  |
    #    #    #    #    mNW  .    |
    P2>  .    Rb<  #    .    .";

const MOVES: [&str; 4] = [
    "0,2",     // Turn the first mirror to join west and south.
    "0,2:1,0", // The beam goes into the open side of a P1, and out of the other.
    "4,3",     // Turn the second mirror to join north and east.
    "4,3:4,2", // Into a P2, and so into the walled-in corner.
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
            // There is only one beam here, so each ray follows from the last. Only at a portal
            // does it begin somewhere other than where the last one ended.
            let mut ended = None;
            for ray in trace.rays() {
                if let Some(portal) = ended.filter(|&cell| cell != ray.cell()) {
                    println!("  in at the portal at {portal}, and out at {}", ray.cell());
                }
                println!("  {ray}");
                ended = Some(ray.ahead());
            }
            trace.lit().iter().for_each(|cell| println!("  lit: {cell}"));
        }
    }
    Ok(knock_on::try_level("beams", &level.to_json()))
}
