//! A wall, a hole and the dog: what stops a beam, what doesn't, and what mustn't.
//! In the window, try petting the dog.

#[path = "support/beams.rs"]
mod support;

use knock_on::beams::{Level, Mishap};
use knock_on::{Cell, Puzzle};

const BOARD: &str = "
    Ey>* .    .    #    .    |
    .    .    _    .    .    |
    .    .    .    .    Ry<  |
    mNE  .    .    D    mSW";
const WALL: Cell = Cell::new(3, 0);
const HOLE: Cell = Cell::new(2, 1);

const MOVES: [&str; 3] = [
    "0,3:1,3", // The beam still ends at the wall.
    "4,3:2,0", // Turned south, it runs straight over the hole.
    "1,3:2,2", // Turned east, it passes above the dog.
];

fn main() -> support::Outcome {
    let level = Level::from_sketch(BOARD)?;
    let mut position = level.start();
    support::print_start(&level);

    // `play` leaves its position alone, so a bad idea costs nothing: here, turning a row too late.
    let south = level.play(&position, "4,3:2,0".parse()?)?;
    let east = level.play(south.position(), "0,3:2,3".parse()?)?;
    println!("\n4,3:2,0 and 0,3:2,3 would be {:?}", level.status(east.position()));
    for mishap in east.events().iter().flat_map(|trace| trace.mishaps()) {
        if let Mishap::Dog(ray) = mishap {
            println!("  {ray} wakes the dog");
        }
    }

    for step in MOVES {
        let step = step.parse()?;
        let turn = level.play(&position, step)?;
        position = turn.position().clone();
        support::print_move(&level, step, &position);
        for trace in turn.events() {
            for ray in trace.rays() {
                match ray.ahead() {
                    WALL => println!("  {ray}, where the wall stops it"),
                    HOLE => println!("  {ray}, over the hole"),
                    _ => println!("  {ray}"),
                }
            }
            trace.lit().iter().for_each(|cell| println!("  lit: {cell}"));
        }
    }
    let tip = "A wall stops a beam, and a hole doesn't. Try petting the dog.";
    support::open(&level, "Walls and the Dog", tip)
}
