use std::time::Duration;

use knock_on::molly::{Input, Room, World};

use crate::{report, time};

const STEPS: u32 = 12_000;

/// Sixty motes of every charge, crowded in with a current, a zone, a membrane and some bonds.
fn crowded_room() -> Room {
    let mote = |n: i32| {
        format!(
            r#"{{"at": [{}, {}], "charge": {}}}"#,
            330 + n % 10 * 40,
            300 + n / 10 * 40,
            n % 3 - 1
        )
    };
    let motes: Vec<_> = (0..60).map(mote).collect();
    let text = format!(
        r#"{{"start": [260, 400], "exit": [900, 400], "hollows": [[[450, 400, 260], [750, 400, 260]]],
        "currents": [{{"path": [[300, 400, 120], [800, 400, 120]]}}], "membranes": [[[730, 100], [730, 700]]],
        "zones": [{{"air": "sour", "at": [400, 300], "radius": 90}}],
        "bonds": [[0, 1], [2, 3], [4, 5], [6, 7]], "motes": [{}]}}"#,
        motes.join(",")
    );
    Room::from_json(&text).expect("the room above is sound")
}

pub fn run() {
    let start = World::new(&crowded_room(), 1);
    let took = time(|| {
        let mut world = start.clone();
        (0..STEPS).for_each(|_| world.step(&Input::default()));
        world
    });
    report("molly: one step with 60 motes", took / STEPS, Duration::from_micros(20));
}
