//! Heat (Q) scatters motes and breaks bonds. Light (E) flips a charge. Between them they open a lock.

use std::process::ExitCode;

use knock_on::LevelError;
use knock_on::kit::vec2;
use knock_on::molly::{Input, Kind, Room, Verb, World};

const ROOM: &str = r#"{"name": "Heat and Light", "water": "ember", "start": [300, 400], "exit": [1130, 400],
    "hollows": [[[430, 400, 270], [800, 400, 270]], [[950, 400, 90], [1140, 400, 64]]],
    "doors": [{"span": [[1070, 280], [1070, 520]], "opens": "lock"}],
    "motes": [{"at": [820, 400], "tag": "dial"}, {"at": [540, 280], "charge": 1},
        {"at": [564, 280], "charge": -1}, {"at": [540, 520], "charge": 1},
        {"at": [564, 520], "charge": -1}, {"at": [588, 520], "charge": 1}],
    "bonds": [[1, 2], [3, 4], [4, 5]]}"#;
// Molly is mote 0, and those of the file follow her.
const DIAL: usize = 1;
const BONDED: usize = 2;

fn main() -> Result<ExitCode, LevelError> {
    let mut world = World::new(&Room::from_json(ROOM)?, 1);
    let east = Input::swimming(vec2(1.0, 0.0));

    println!("Light and then Heat, on one of a bonded pair:");
    run(&mut world, east, 90);
    for verb in [Verb::Light, Verb::Heat] {
        let aim = world.motes()[BONDED].at();
        run(&mut world, Input::using(verb, aim), 1);
    }

    // The lock has a notch two turns to each side. Heat turns it left, and Light right.
    println!("\nThe same verbs on the dial:");
    run(&mut world, east, 110);
    let dial = world.motes()[DIAL].at();
    for verb in [Verb::Heat; 2].into_iter().chain([Verb::Light; 4]) {
        run(&mut world, Input::using(verb, dial), 1);
    }
    run(&mut world, Input::default(), 120);
    Ok(knock_on::try_level("molly", ROOM))
}

/// Holds one input for some steps, of which there are 120 to a second.
fn run(world: &mut World, input: Input, steps: u32) {
    for _ in 0..steps {
        world.step(&input);
        for event in world.events() {
            let mote = event.mote();
            let charge = world.motes()[mote].charge();
            let what = match event.kind() {
                Kind::Break => "its bond breaks".into(),
                Kind::Latch => "the dial latches in a notch".into(),
                Kind::Door => "the door opens".into(),
                Kind::Did(verb) => format!("Molly uses {verb:?} on it"),
                other => format!("{other:?}"),
            };
            println!("{:5.2} s  mote {mote} ({charge:+}): {what}", world.seconds());
        }
    }
}
