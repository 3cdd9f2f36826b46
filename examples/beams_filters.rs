//! Two filters, one used from its front and one from its back: red becomes green, and green yellow.

use std::error::Error;
use std::process::ExitCode;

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

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let level = Level::from_sketch(BOARD)?;
    let mut position = level.start();
    println!("{}", level.to_text(&position));
    for step in MOVES {
        let turn = level.play(&position, step.parse()?)?;
        position = turn.position().clone();
        println!("\n{step}: {:?}\n{}", level.status(&position), level.to_text(&position));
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
    Ok(knock_on::try_level("beams", &level.to_json()))
}
