//! A membrane throws back what is charged, and lets through what is neutral. In the window, throw
//! things at it with Space, then take their charge, or Molly's, and try again.

use std::process::ExitCode;

use knock_on::LevelError;
use knock_on::kit::vec2;
use knock_on::molly::{Input, Kind, MOLLY, Room, Verb, World};

const ROOM: &str = r#"{"name": "Membranes", "water": "plum", "start": [300, 400], "exit": [1130, 400],
    "hollows": [[[430, 400, 270], [800, 400, 270]], [[950, 400, 90], [1140, 400, 64]]],
    "membranes": [[[680, 100], [680, 700]]], "grilles": [[[900, 100], [900, 340]]],
    "currents": [{"path": [[420, 260, 70], [860, 260, 70]]}],
    "motes": [{"at": [500, 260], "charge": 1}, {"at": [480, 560], "charge": 1},
        {"at": [610, 430]}]}"#;

fn main() -> Result<ExitCode, LevelError> {
    let mut world = World::new(&Room::from_json(ROOM)?, 1);
    let east = Input::swimming(vec2(1.0, 0.0));

    // She begins positive, so the membrane stops her however long she swims.
    println!("Molly swims east, toward the membrane at x = 680.");
    run(&mut world, east, 270);
    println!("Charged, Molly (mote 0) gets to x = {:.0}.\n", world.motes()[MOLLY].at().x);

    // With no other mote under the reticle, a verb acts on her.
    let herself = world.motes()[MOLLY].at();
    run(&mut world, Input::using(Verb::Take, herself), 1);
    run(&mut world, east, 120);
    println!("Neutral, she gets to x = {:.0}.", world.motes()[MOLLY].at().x);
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
                Kind::Bounce => "the membrane throws it back".into(),
                Kind::Pass => "it passes through the membrane".into(),
                Kind::Did(verb) => format!("Molly uses {verb:?} on it"),
                other => format!("{other:?}"),
            };
            println!("{:5.2} s  mote {mote} ({charge:+}): {what}", world.seconds());
        }
    }
}
