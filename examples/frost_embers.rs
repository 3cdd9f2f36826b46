//! An ember melts all the frost, unless it is choked: reached from two sides in the same step.
//! This prints two growths step by step, and then opens the pane: press a dot to plant the seed.

use knock_on::frost::{Level, Thing};
use knock_on::{Cell, Puzzle};

const KEY: &str = "* star, ! ember, @ seed, + frozen, x choked, ~ the ember that melted it all";
const PANE: &str = "
    . . . * . . . |
    . ! . . . ! . |
    . . . . . . . |
    * . . . . . * |
    . . . . . . . |
    . ! . . . ! . |
    . . . * . . .";

fn main() -> Result<std::process::ExitCode, Box<dyn std::error::Error>> {
    let level = Level::from_sketch(1, PANE)?;
    println!("{}\n{KEY}\n", level.text(&level.start()));
    // The middle has all four embers on its diagonals. The dot beside it has none.
    for seed in [Cell::new(3, 3), Cell::new(2, 3)] {
        println!("Plant {seed}");
        // The last seed sets off the whole growth, and each of its steps is an event.
        let turn = level.play(&level.start(), seed)?;
        for (nth, step) in (1..).zip(turn.events()) {
            println!(
                "  step {nth}: {} frozen, {} choked",
                step.frozen().len(),
                step.choked().len()
            );
            // A choked cell never freezes, so an ember there is out for good.
            for cell in step.choked() {
                if level.thing(cell) == Some(Thing::Ember) {
                    println!("    the ember at {cell} is CHOKED: two branches reach it at once");
                }
            }
        }
        // A melt has no step: the growth ends just before an ember would freeze.
        let (pane, status) = (level.text(turn.position()), level.status(turn.position()));
        if pane.contains('~') {
            println!("  one branch reaches an ember alone, and the frost MELTS");
        }
        println!("{pane}\n{status:?}\n");
    }

    let mut file: serde_json::Value = serde_json::from_str(&level.to_json())?;
    file["name"] = "Embers".into();
    file["tip"] = "An ember is safe if two branches reach it in the same step.".into();
    Ok(knock_on::try_level("frost", &file.to_string()))
}
