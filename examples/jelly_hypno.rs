//! Every hypno blob goes the way that one of them is flicked.
//! This prints a win beat by beat, and then opens the table: drag from a monster to flick it.

#[path = "support/jelly.rs"]
mod support;

use knock_on::Puzzle;
use knock_on::jelly::{Beat, Level};
use support::list;

/// `M` is a monster and `o` a target. `H` is a hypno monster and `#` a wall.
const TABLE: &str = "
    H  .  .  .  o  #  |
    .  .  .  .  Mo .  |
    .  H  .  .  o  #";
const FLICKS: &[&str] = &["0,0:R"];

fn main() -> support::Outcome {
    let level = Level::from_sketch(TABLE)?;
    let mut position = level.start();
    println!("{}", level.text(&position));
    for flick in FLICKS {
        println!("\nFlick {flick}");
        let turn = level.play(&position, flick.parse()?)?;
        for beat in turn.events().iter().flat_map(|walk| level.beats(walk)) {
            match beat {
                // One flick gives a walk for each hypno blob. The one in front goes first,
                // whichever was flicked.
                Beat::Start(blob) => println!("  the HYPNO blob at {} sets off", list(&blob)),
                other => support::print(other),
            }
        }
        position = turn.position().clone();
        println!("{}\n{:?}", level.text(&position), level.status(&position));
    }
    let tip = "Flick either spiral-eyed monster.";
    support::open(&level, "Hypno", FLICKS.len(), tip)
}
