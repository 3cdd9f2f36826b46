//! Ice stops a blob once, and shatters.
//! This prints a win beat by beat, and then opens the table: drag from a monster to flick it.

#[path = "support/jelly.rs"]
mod support;

use knock_on::Puzzle;
use knock_on::jelly::{Beat, Level};
use support::list;

/// `M` is a monster and `o` a target. `*` is ice.
const TABLE: &str = "
    .  .  .  .  .  .  |
    M  .  *  .  o  Mo |
    .  .  .  .  .  Mo";
const FLICKS: &[&str] = &["0,1:R", "1,1:R"];

fn main() -> support::Outcome {
    let level = Level::from_sketch(TABLE)?;
    let mut position = level.start();
    println!("{}", level.text(&position));
    for flick in FLICKS {
        println!("\nFlick {flick}");
        let turn = level.play(&position, flick.parse()?)?;
        for beat in turn.events().iter().flat_map(|walk| level.beats(walk)) {
            match beat {
                // Ice is solid, so the blob stops short of it. The next flick finds it gone.
                Beat::Block { shattered, .. } if !shattered.is_empty() => {
                    println!("  stops, and SHATTERS the ice at {}", list(&shattered))
                }
                other => support::print(other),
            }
        }
        position = turn.position().clone();
        println!("{}\n{:?}", level.text(&position), level.status(&position));
    }
    let tip = "Flick into the ice twice.";
    support::open(&level, "Ice", FLICKS.len(), tip)
}
