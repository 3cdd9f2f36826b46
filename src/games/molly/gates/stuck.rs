//! Where the scripted player got stuck, and why, in words for a room's author.

use glam::Vec2;

use crate::games::molly::sim::room::Verb;
use crate::games::molly::sim::route::Route;
use crate::games::molly::sim::solution::{CHARGES, Fact};
use crate::games::molly::sim::task::Task;
use crate::games::molly::sim::{MOLLY, World};

/// Such as `at doors[0], with 1 of 3 lamps lit: she has no take`.
pub(super) fn explain(world: &World) -> String {
    let duty = world.duty();
    let is_next = |&n: &usize| world.next_door().is_some_and(|next| *next.0 == world.room.doors[n]);
    let place = match (duty.step, (0..world.latches.len()).find(is_next)) {
        (Some(n), _) => format!("at solution[{n}] (\"{}\")", world.room.solution[n].text),
        (_, Some(n)) => {
            let lamps = world.room.doors[n].cause.count();
            format!("at doors[{n}], with {} of {lamps} lamps lit", world.latches[n].done)
        }
        _ => "on the way to the exit".to_owned(),
    };
    format!("{place}: {}", reason(world))
}

fn reason(world: &World) -> String {
    if let Some(condition) = world.spoiled() {
        return format!("the room is spoiled (\"{}\")", condition.text);
    }
    let duty = world.duty();
    let mut route = Route::new(usize::MAX);
    route.plan(world, duty.errand);
    let task = route.ahead(8).and_then(|ahead| world.obstacle(ahead)).unwrap_or(duty.task);
    let (verb, mote) = match task {
        Task::Swim(_) => (None, MOLLY),
        Task::Watch(mote) => (None, mote),
        Task::Press(verb, mote) => (Some(verb), mote),
        Task::Join(mote, _) | Task::Carry(mote, _) => (Some(Verb::Grab), mote),
    };
    if let Some(verb) = verb.filter(|&verb| !world.allows(verb)) {
        return format!("she has no {}", verb.keyword());
    }
    match (route.ahead(1), duty.errand) {
        (None, Task::Swim(place)) => format!("she has no way to {}", spot(place)),
        (None, _) => format!("{}, and she has no way there", state(world, mote)),
        _ => awaited(world).unwrap_or_else(|| state(world, mote)),
    }
}

/// The first part of the coming `until` that isn't so.
fn awaited(world: &World) -> Option<String> {
    let coming = world.room.solution.iter().skip(world.steps_done());
    let until = coming.filter_map(|step| step.until.as_ref()).next()?;
    let instead = match *until.facts.iter().find(|&&fact| !world.is_so(fact))? {
        Fact::Mote(mote, _) => state(world, mote),
        Fact::Door(door, _) => {
            let lamps = world.room.doors[door].cause.count();
            format!("doors[{door}] has {} of {lamps} lamps lit", world.latches[door].done)
        }
    };
    Some(format!("\"{}\" never comes, and {instead}", until.text))
}

fn spot(at: Vec2) -> String {
    format!("{:.0},{:.0}", at.x, at.y)
}

fn state(world: &World, mote: usize) -> String {
    let name = if mote == MOLLY { "Molly".to_owned() } else { format!("motes[{}]", mote - 1) };
    let mote = &world.motes[mote];
    format!("{name} is {} at {}", CHARGES[(mote.charge + 1) as usize], spot(mote.at))
}
