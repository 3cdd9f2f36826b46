//! Charge: opposites lunge, and likes flee. In the window, left click gives and right click takes.

use std::process::ExitCode;

use knock_on::LevelError;
use knock_on::kit::vec2;
use knock_on::molly::{Input, Kind, Room, Verb, World};

const ROOM: &str = r#"{"name": "Charge", "verbs": ["give", "take"], "start": [300, 400], "exit": [1130, 400],
    "hollows": [[[430, 400, 270], [800, 400, 270]], [[950, 400, 90], [1140, 400, 64]]],
    "motes": [{"at": [480, 300]}, {"at": [600, 300]}, {"at": [720, 320]}, {"at": [500, 480]},
        {"at": [620, 420]}, {"at": [700, 520]}, {"at": [820, 420]}]}"#;

fn main() -> Result<ExitCode, LevelError> {
    let mut world = World::new(&Room::from_json(ROOM)?, 1);
    // Molly is mote 0, so these are the first two in the file. She swims into reach of them.
    let pair = [1, 2];
    run(&mut world, Input::swimming(vec2(1.0, 0.0)), 100);
    let gap = |world: &World| world.motes()[pair[0]].at().distance(world.motes()[pair[1]].at());

    // Each press moves a charge by one, so it takes two to go from -1 to +1.
    for (title, presses) in [
        ("Opposites", [(Verb::Give, pair[0]), (Verb::Take, pair[1])]),
        ("Likes", [(Verb::Give, pair[1]), (Verb::Give, pair[1])]),
    ] {
        println!("{title}, from {:.0} px apart", gap(&world));
        for (verb, mote) in presses {
            let aim = world.motes()[mote].at();
            run(&mut world, Input::using(verb, aim), 1);
        }
        run(&mut world, Input::default(), 90);
        println!("They end {:.0} px apart.\n", gap(&world));
    }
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
                Kind::Did(verb) => format!("{verb:?} changes its charge"),
                other => format!("{other:?}"),
            };
            println!("{:5.2} s  mote {mote} ({charge:+}): {what}", world.seconds());
        }
    }
}
