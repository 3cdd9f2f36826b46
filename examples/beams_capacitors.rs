//! A capacitor, which lets one mirror serve twice: charge it from behind, and take the mirror away.

#[path = "support/beams.rs"]
mod support;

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
    let tip = "Charge it from behind, and then take the mirror away.";
    support::open(&level, "Capacitors", tip)
}
