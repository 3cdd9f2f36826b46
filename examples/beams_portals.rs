//! Two pairs of portals, one after the other. A beam leaves by the portal with the same number.

#[path = "support/beams.rs"]
mod support;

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

fn main() -> support::Outcome {
    let level = Level::from_sketch(BOARD)?;
    let mut position = level.start();
    support::print_start(&level);
    for step in MOVES {
        let step = step.parse()?;
        let turn = level.play(&position, step)?;
        position = turn.position().clone();
        support::print_move(&level, step, &position);
        for trace in turn.events() {
            // There is only one beam here, so each ray follows from the last. Only at a portal
            // does it begin somewhere other than where the last one ended.
            let mut ended = None;
            for ray in trace.rays() {
                if let Some(portal) = ended.filter(|&cell| cell != ray.cell()) {
                    println!("  IN at the portal at {portal}, and OUT at {}", ray.cell());
                }
                println!("  {ray}");
                ended = Some(ray.ahead());
            }
            trace.lit().iter().for_each(|cell| println!("  lit: {cell}"));
        }
    }
    let tip = "A beam leaves by the portal with the same number.";
    support::open(&level, "Portals", tip)
}
