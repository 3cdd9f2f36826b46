//! Zones. Sour air raises a charge and soapy air wears it away. A current carries motes through both.

use std::process::ExitCode;

use knock_on::LevelError;
use knock_on::kit::vec2;
use knock_on::molly::{Input, Kind, Room, World};

const ROOM: &str = r#"{"name": "Zones", "water": "moss", "start": [300, 400], "exit": [1130, 400],
    "hollows": [[[430, 400, 270], [800, 400, 270]], [[950, 400, 90], [1140, 400, 64]]],
    "zones": [{"air": "sour", "at": [470, 330], "radius": 150},
        {"air": "soapy", "at": [850, 400], "size": [240, 560]}],
    "currents": [{"path": [[600, 260, 60], [880, 260, 60], [880, 540, 60], [380, 540, 60],
        [380, 260, 60], [600, 260, 60]]}],
    "motes": [{"at": [420, 270], "charge": -1}, {"at": [700, 260]}, {"at": [640, 540]}]}"#;

fn main() -> Result<ExitCode, LevelError> {
    let mut world = World::new(&Room::from_json(ROOM)?, 1);
    // No verb is used. A zone changes whatever has lain in it for 1.2 s, by one step at a time.
    println!("Molly (mote 0) waits, while the current carries the others round.");
    run(&mut world, Input::default(), 1200);

    println!("\nShe swims east into the soapy air, and waits there.");
    run(&mut world, Input::swimming(vec2(1.0, 0.0)), 250);
    run(&mut world, Input::default(), 240);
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
                // The soapy zone is the room's east end.
                Kind::Zone if world.motes()[mote].at().x > 730.0 => {
                    "soapy air wears its charge away".into()
                }
                Kind::Zone => "sour air raises its charge".into(),
                Kind::Did(verb) => format!("Molly uses {verb:?} on it"),
                other => format!("{other:?}"),
            };
            println!("{:5.2} s  mote {mote} ({charge:+}): {what}", world.seconds());
        }
    }
}
