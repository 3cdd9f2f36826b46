//! A sleeper can't be flicked until an awake blob merges with it.
//! This prints a win beat by beat, and then opens the table: drag from a monster to flick it.

#[path = "support/jelly.rs"]
mod support;

use knock_on::Puzzle;
use knock_on::jelly::{Beat, Level};
use support::list;

/// `M` is a monster and `o` a target. `Z` is a sleeper and `#` a wall.
const TABLE: &str = "
    .  .  .  M  .  |
    Zo o  .  .  #  |
    .  o  .  Z  .  |
    .  .  .  #  .";
const FLICKS: &[&str] = &["3,0:D", "3,1:L"];

fn main() -> support::Outcome {
    let level = Level::from_sketch(TABLE)?;
    let mut position = level.start();
    println!("{}", level.text(&position));
    // The rules refuse to flick a sleeper, and say why.
    if let Err(refusal) = level.play(&position, "3,2:L".parse()?) {
        println!("\nFlick 3,2:L is REFUSED: {refusal}");
    }
    for flick in FLICKS {
        println!("\nFlick {flick}");
        let turn = level.play(&position, flick.parse()?)?;
        for beat in turn.events().iter().flat_map(|walk| level.beats(walk)) {
            match beat {
                // Waking has no beat: blobs merge once the flick is over, and the `Z` is gone from
                // the next position. So the second flick sets off with the sleeper on board.
                Beat::Start(blob) if blob.len() > 1 => {
                    println!("  the blob at {} sets off, all AWAKE", list(&blob))
                }
                other => support::print(other),
            }
        }
        position = turn.position().clone();
        println!("{}\n{:?}", level.text(&position), level.status(&position));
    }
    let tip = "Wake a sleeper by sticking to it.";
    support::open(&level, "Sleepers", FLICKS.len(), tip)
}
