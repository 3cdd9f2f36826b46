//! A spring turns a blob back, and is solid for the rest of that flick.
//! This prints a win beat by beat, and then opens the table: drag from a monster to flick it.

#[path = "support/jelly.rs"]
mod support;

use knock_on::Puzzle;
use knock_on::jelly::{Beat, Level};
use support::list;

/// `M` is a monster and `o` a target. `%` is a spring and `#` a wall. The two `H` are hypno, so one
/// flick moves both.
const TABLE: &str = "
    .  #  o  .  H  .  %  |
    .  .  Mo .  .  .  .  |
    H  .  o  #  .  .  .";
const FLICKS: &[&str] = &["4,0:R"];

fn main() -> support::Outcome {
    let level = Level::from_sketch(TABLE)?;
    let mut position = level.start();
    println!("{}", level.text(&position));
    for flick in FLICKS {
        println!("\nFlick {flick}");
        let turn = level.play(&position, flick.parse()?)?;
        for beat in turn.events().iter().flat_map(|walk| level.beats(walk)) {
            match beat {
                // The blob never enters the spring's cell, and its next steps go the other way.
                Beat::Bounce(springs) => println!("  BOUNCES off the spring at {}", list(&springs)),
                other => support::print(other),
            }
        }
        position = turn.position().clone();
        println!("{}\n{:?}", level.text(&position), level.status(&position));
    }
    let tip = "Flick right: one bounces, and the other doesn't.";
    support::open(&level, "Springs", FLICKS.len(), tip)
}
