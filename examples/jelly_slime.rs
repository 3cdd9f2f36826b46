//! A green blob leaves slime, and slime stops whoever slides onto it.
//! This prints a win beat by beat, and then opens the table: drag from a monster to flick it.

#[path = "support/jelly.rs"]
mod support;

use knock_on::Puzzle;
use knock_on::jelly::{Beat, Level};
use support::list;

/// `M` is a monster and `o` a target. `G` is a green monster, and its trail prints as `~`.
const TABLE: &str = "
    .  .  .  G  .  |
    .  .  .  .  .  |
    M  .  .  o  .  |
    .  .  .  o  .  |
    .  .  .  Mo .";
const FLICKS: &[&str] = &["3,0:D", "0,2:R"];

fn main() -> support::Outcome {
    let level = Level::from_sketch(TABLE)?;
    let mut position = level.start();
    println!("{}", level.text(&position));
    for flick in FLICKS {
        println!("\nFlick {flick}");
        let turn = level.play(&position, flick.parse()?)?;
        for beat in turn.events().iter().flat_map(|walk| level.beats(walk)) {
            match beat {
                // The first flick lays the trail, which shows only in the next position.
                // The second stops on the slime, where a wall would have stopped it one cell short.
                Beat::Stick(slime) => println!("  STICKS on the slime at {}", list(&slime)),
                other => support::print(other),
            }
        }
        position = turn.position().clone();
        println!("{}\n{:?}", level.text(&position), level.status(&position));
    }
    let tip = "Lay a trail for the other monster to stop on.";
    support::open(&level, "Slime", FLICKS.len(), tip)
}
