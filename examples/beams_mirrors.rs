//! Both kinds of mirror. A mirror's back stops a beam, and a two-sided mirror turns two at once.
//! In the window, drag them, turn them, and see which sides work.

#[path = "support/beams.rs"]
mod support;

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
    let tip = "A mirror's back stops a beam. A two-sided mirror turns two at once.";
    support::open(&level, "Mirrors", tip)
}
