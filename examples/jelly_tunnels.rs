//! A blob that enters one mouth comes out of the other, still sliding.
//! This prints a win beat by beat, and then opens the table: drag from a monster to flick it.

#[path = "support/jelly.rs"]
mod support;

use knock_on::Puzzle;
use knock_on::jelly::{Beat, Level};

/// `M` is a monster and `o` a target. The two `t0` are the mouths of one tunnel, and `#` is a wall.
const TABLE: &str = "
    M  .  t0 #  .  .  .  |
    .  .  .  #  .  .  Mo |
    .  .  .  #  t0 o  Mo";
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
                // The blob steps onto a mouth first. After the jump it goes on the same way.
                Beat::Jump { from, to } => println!("  JUMPS from {from} to {to}"),
                other => support::print(other),
            }
        }
        position = turn.position().clone();
        println!("{}\n{:?}", level.text(&position), level.status(&position));
    }
    let tip = "Slide into the tunnel.";
    support::open(&level, "Tunnels", FLICKS.len(), tip)
}
