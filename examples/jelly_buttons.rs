//! A button sinks the raised bricks of its group, and raises the sunken ones.
//! This prints a win beat by beat, and then opens the table: drag from a monster to flick it.

#[path = "support/jelly.rs"]
mod support;

use knock_on::Puzzle;
use knock_on::jelly::{Beat, Level};
use support::list;

/// `M` is a monster and `o` a target. `b0` is a button of group 0, `B0` a raised brick of it, and
/// `_0` a sunken one.
const TABLE: &str = "
    .  .  .  .  Mo .  |
    .  .  .  .  Mo .  |
    M  b0 B0 .  o  _0";
const FLICKS: &[&str] = &["0,2:R"];

fn main() -> support::Outcome {
    let level = Level::from_sketch(TABLE)?;
    let mut position = level.start();
    println!("{}", level.text(&position));
    for flick in FLICKS {
        println!("\nFlick {flick}");
        let turn = level.play(&position, flick.parse()?)?;
        for beat in turn.events().iter().flat_map(|walk| level.beats(walk)) {
            match beat {
                // The bricks change in mid-slide: one sinks out of the blob's way, and the other
                // rises in time to stop it.
                Beat::Press { button, sunken } => {
                    println!("  PRESSES {button}, which leaves {} sunken", list(&sunken))
                }
                Beat::Block { solid, .. } => {
                    println!("  stops at the RISEN brick {}", list(&solid))
                }
                other => support::print(other),
            }
        }
        position = turn.position().clone();
        println!("{}\n{:?}", level.text(&position), level.status(&position));
    }
    let tip = "Slide over the button, and watch both bricks.";
    support::open(&level, "Buttons", FLICKS.len(), tip)
}
