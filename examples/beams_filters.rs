//! Two filters, one used from its front and one from its back: red becomes green, and green yellow.

#[path = "support/beams.rs"]
mod support;

use knock_on::Puzzle;
use knock_on::beams::Level;

const BOARD: &str = "
    Er>* .    .    .    .    |
    .    .    .    Frg^ .    |
    Ry>  Fyg< .    .    .    |
    mSE  .    .    .    mNE";

const MOVES: [&str; 6] = [
    "0,3",     // Turn the first mirror to join west and south.
    "0,3:3,0", // `Frg^` is red at its front, so red goes in there, and out as green.
    "4,3:3,2", // The second mirror sends green east,
    "3,2",     // then shows it its back,
    "3,2",     // and again,
    "3,2",     // and then sends it west. `Fyg<` is green at its back, and gives yellow.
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
            // There is only one beam here, so each ray follows from the last.
            let mut hue = None;
            for ray in trace.rays() {
                if let Some(before) = hue.filter(|&hue| hue != ray.hue()) {
                    println!("  the filter at {} makes {before:?} {:?}", ray.cell(), ray.hue());
                }
                println!("  {ray}");
                hue = Some(ray.hue());
            }
            trace.lit().iter().for_each(|cell| println!("  lit: {cell}"));
        }
    }
    let tip = "Red must become green, and green yellow.";
    support::open(&level, "Filters", tip)
}
