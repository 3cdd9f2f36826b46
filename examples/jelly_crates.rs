//! Only a powerlifter pushes a crate.
//! This prints a win beat by beat, and then opens the table: drag from a monster to flick it.

#[path = "support/jelly.rs"]
mod support;

use knock_on::Puzzle;
use knock_on::jelly::{Beat, Level};
use support::list;

/// `M` is a monster and `o` a target. `P` is a powerlifter, `C` a crate and `#` a wall.
const TABLE: &str = "
    .  .  .  Mo .  .  |
    P  C  .  o  .  #  |
    .  .  .  Mo .  .";
const FLICKS: &[&str] = &["0,1:R"];

fn main() -> support::Outcome {
    let level = Level::from_sketch(TABLE)?;
    let mut position = level.start();
    println!("{}", level.text(&position));
    for flick in FLICKS {
        println!("\nFlick {flick}");
        let turn = level.play(&position, flick.parse()?)?;
        for beat in turn.events().iter().flat_map(|walk| level.beats(walk)) {
            match beat {
                // A push is a step that takes crates along. `pushed` is where they stood.
                Beat::Step { way, pushed } if !pushed.is_empty() => {
                    println!("  steps {way:?}, and PUSHES the crate at {}", list(&pushed))
                }
                // A crate with no room behind it is as solid as a wall.
                Beat::Block { solid, .. } => {
                    println!("  stops at the JAMMED crate {}", list(&solid))
                }
                other => support::print(other),
            }
        }
        position = turn.position().clone();
        println!("{}\n{:?}", level.text(&position), level.status(&position));
    }
    let tip = "Push the crate until it meets the wall.";
    support::open(&level, "Crates", FLICKS.len(), tip)
}
