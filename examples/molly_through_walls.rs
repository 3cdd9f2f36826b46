//! Charge acts through a wall, where her hands can't. In the window, tow the key to the flower.

use std::process::ExitCode;

use knock_on::LevelError;
use knock_on::kit::vec2;
use knock_on::molly::{Input, Kind, MOLLY, Room, Verb, World};

/// The second hollow is a sealed tube. The `solution` is for the hint, `replay` and `check`.
const ROOM: &str = r#"{"name": "Through Walls", "verbs": ["give", "take"], "start": [330, 440], "exit": [1150, 480],
    "hollows": [[[250, 480, 70], [1160, 480, 70]], [[300, 305, 45], [850, 305, 45]]],
    "doors": [{"span": [[1000, 380], [1000, 580]], "opens": "cup", "at": [800, 305], "radius": 60, "wants": "key", "charge": -1}],
    "motes": [{"at": [350, 305], "charge": -1, "tag": "key"}],
    "solution": ["make molly plus", "lead 0 280,440 880,440 until door 0 open"]}"#;

/// Molly is mote 0, so this is the first in the file.
const KEY: usize = 1;

fn main() -> Result<ExitCode, LevelError> {
    let mut world = World::new(&Room::from_json(ROOM)?, 1);
    world.step(&Input::using(Verb::Give, world.motes()[KEY].at()));
    println!("Give, through the wall: {:?}", world.events()[0].kind());

    // She is positive and the key is negative, so it follows while she keeps a little ahead.
    for step in 0..1200 {
        let her = world.motes()[MOLLY].at();
        let key = world.motes()[KEY].at();
        world.step(&Input::swimming((vec2(key.x + 80.0, 430.0) - her) / 30.0));
        if step % 120 == 0 {
            println!(
                "{:4.1} s  Molly is at {:.0}, and the key at {:.0}",
                world.seconds(),
                her.x,
                key.x
            );
        }
        if world.events().iter().any(|event| event.kind() == Kind::Catch) {
            println!("{:4.1} s  The flower has caught it.", world.seconds());
            break;
        }
    }
    Ok(knock_on::try_level("molly", ROOM))
}
