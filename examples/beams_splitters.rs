//! Two splitters, which feed three receivers from one emitter: in by the funnel, out by both arms.

#[path = "support/beams.rs"]
mod support;

use knock_on::Puzzle;
use knock_on::beams::Level;

const BOARD: &str = "
    .    Rgv  .    .    Rgv  |
    .    .    Sv   .    S<   |
    .    .    .    .    .    |
    mSE  .    Eg^* .    Rg^";

const MOVES: [&str; 4] = [
    "0,3:1,1", // The east arm already lights two receivers. This catches the west arm.
    "1,1",     // The mirror's back stops that arm, and the others are unharmed.
    "1,1",     // Its back again.
    "1,1",     // North, to the third receiver.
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
            for ray in trace.rays() {
                // One ray into a splitter makes two out of it.
                match trace.rays().filter(|out| out.cell() == ray.ahead()).count() {
                    2 => println!("  {ray}, where it splits"),
                    _ => println!("  {ray}"),
                }
            }
            trace.lit().iter().for_each(|cell| println!("  lit: {cell}"));
        }
    }
    let tip = "Go in by the funnel, and out by both arms.";
    support::open(&level, "Splitters", tip)
}
