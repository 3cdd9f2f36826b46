//! A bridge, which a beam runs along, and a cross bridge, on which two colours may cross.

#[path = "support/beams.rs"]
mod support;

use knock_on::beams::{Level, Mishap};
use knock_on::{Cell, Puzzle};

const BOARD: &str = "
    .    .    Egv* .    .    |
    Er>  .    .    .    .    |
    .    .    +    B>   Rr<  |
    mSE  .    .    .    mNW  |
    .    .    Rg^  .    .";
const CROSS_BRIDGE: Cell = Cell::new(2, 2);
const BRIDGE: Cell = Cell::new(3, 2);

const MOVES: [&str; 5] = [
    "0,3:1,1", // Two mirrors will bring red down a row.
    "1,1",     // Turn the first to join west and south.
    "4,3:1,2", // The second goes beside the cross bridge.
    "1,2",     // Turn it to join north and east.
    "0,1",     // Now it is safe to switch red on.
];

fn main() -> support::Outcome {
    let level = Level::from_sketch(BOARD)?;
    let mut position = level.start();
    support::print_start(&level);

    // Switched on too soon, red meets green on a bare tile.
    let hasty = level.play(&position, "0,1".parse()?)?;
    println!("\n0,1 now would be {:?}", level.status(hasty.position()));
    for mishap in hasty.events().iter().flat_map(|trace| trace.mishaps()) {
        if let Mishap::Crossing(ray) = mishap {
            println!("  {ray} crosses another colour");
        }
    }

    for step in MOVES {
        let step = step.parse()?;
        let turn = level.play(&position, step)?;
        position = turn.position().clone();
        support::print_move(&level, step, &position);
        for trace in turn.events() {
            for ray in trace.rays() {
                match ray.cell() {
                    CROSS_BRIDGE => println!("  {ray}, off the cross bridge"),
                    BRIDGE => println!("  {ray}, off the bridge"),
                    _ => println!("  {ray}"),
                }
            }
            trace.lit().iter().for_each(|cell| println!("  lit: {cell}"));
        }
    }
    let tip = "Bring both colours through the cross bridge.";
    support::open(&level, "Bridges", tip)
}
