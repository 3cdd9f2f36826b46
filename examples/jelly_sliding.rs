//! Sliding, merging, the open edge, walls and spikes.
//! This prints a win beat by beat, and then opens the table: drag from a monster to flick it.

#[path = "support/jelly.rs"]
mod support;

use knock_on::Puzzle;
use knock_on::jelly::{Beat, Level};
use support::list;

/// `M` is a monster and `o` a target. `#` is a wall and `^` is spikes.
const TABLE: &str = "
    .  .  .  .  .  .  |
    .  M  .  .  .  #  |
    .  .  .  .  .  .  |
    .  ^  .  .  o  .  |
    .  .  .  Mo Mo .  |
    .  .  .  .  .  .";
const FLICKS: &[&str] = &["1,1:R", "4,1:D"];

fn main() -> support::Outcome {
    let level = Level::from_sketch(TABLE)?;
    let mut position = level.start();
    println!("{}", level.text(&position));
    // A fatal flick is allowed, and loses. `play` leaves `position` as it is.
    for flick in ["1,1:U", "1,1:D"] {
        let turn = level.play(&position, flick.parse()?)?;
        println!("\nFlick {flick} would be {:?}", level.status(turn.position()));
        turn.events().iter().flat_map(|walk| level.beats(walk)).for_each(support::print);
    }
    for flick in FLICKS {
        println!("\nFlick {flick}");
        let turn = level.play(&position, flick.parse()?)?;
        for beat in turn.events().iter().flat_map(|walk| level.beats(walk)) {
            match beat {
                Beat::Step { way, .. } => println!("  SLIDES {way:?}"),
                // Only something solid ends a slide: a wall, or another blob, to which it sticks.
                Beat::Block { solid, .. } => println!("  STOPS against {}", list(&solid)),
                other => support::print(other),
            }
        }
        position = turn.position().clone();
        println!("{}\n{:?}", level.text(&position), level.status(&position));
    }
    let tip = "Blobs stick when they stop side by side. Mind the edge and the spikes.";
    support::open(&level, "Sliding", FLICKS.len(), tip)
}
