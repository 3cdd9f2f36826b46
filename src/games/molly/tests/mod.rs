mod act_two;
mod devices;
mod feel;
mod fingers;
mod gates;
mod hands;
mod largest;
pub(crate) mod play;
mod prompts;
mod reader;
mod rules;
mod solutions;
mod sounds;

use std::cell::{Cell, RefCell};

use glam::{Vec2, vec2};

use super::sim::room::Verb;
use super::sim::tuning::*;
use super::sim::{Kind, MOLLY};
use super::{Input, Room, World};

thread_local! {
    static GLIMPSE: RefCell<Option<World>> = const { RefCell::new(None) };
    static RETICLE: Cell<Option<Vec2>> = const { Cell::new(None) };
}

/// The play scene shows its world here after each frame, as the screen would show it to a person.
pub(super) fn glimpse(world: &World, reticle: Option<Vec2>) {
    RETICLE.set(reticle);
    GLIMPSE.set(Some(world.clone()));
}

fn on_screen() -> World {
    GLIMPSE.with_borrow(|world| world.clone().expect("a room has been opened"))
}

/// The file of a wide pool with Molly at 500,500, and whatever `more` adds.
fn pool_file(more: &str) -> String {
    let hollows = "[[[500, 450, 300], [1100, 450, 300]]]";
    format!(r#"{{"start": [500, 500], "exit": [1300, 450], "hollows": {hollows}, {more}}}"#)
}

fn pool(more: &str) -> World {
    World::new(&Room::from_json(&pool_file(more)).unwrap(), 1)
}

/// The `motes` field, from words such as `+400,350`, `-600,350` and `o500,400`.
fn motes(drawing: &str) -> String {
    let mote = |word: &str| {
        let charge = "-o+".find(&word[..1]).unwrap() as i32 - 1;
        format!(r#"{{"at": [{}], "charge": {charge}}}"#, &word[1..])
    };
    format!(r#""motes": [{}]"#, drawing.split_whitespace().map(mote).collect::<Vec<_>>().join(","))
}

fn grabbing(at: Vec2) -> Input {
    Input { aim: Some(at), grab: true, ..Input::default() }
}

fn swimming(swim: Vec2) -> Input {
    Input { swim, ..Input::default() }
}

impl World {
    /// Plays for `seconds`, and gives what happened.
    fn run(&mut self, seconds: f32, input: impl Fn(&Self) -> Input) -> Vec<Kind> {
        let mut kinds = Vec::new();
        for _ in 0..(seconds / STEP).round().max(1.0) as u32 {
            self.step(&input(self));
            kinds.extend(self.events.iter().map(|event| event.kind));
        }
        kinds
    }

    fn wait(&mut self, seconds: f32) -> Vec<Kind> {
        self.run(seconds, |_| Input::default())
    }

    fn act(&mut self, verb: Verb, at: Vec2) -> Vec<Kind> {
        self.run(STEP, |_| Input { aim: Some(at), press: Some(verb), ..Input::default() })
    }

    fn gap(&self, a: usize, b: usize) -> f32 {
        self.motes[a].at.distance(self.motes[b].at)
    }

    fn charges(&self) -> Vec<i8> {
        self.motes.iter().map(|mote| mote.charge).collect()
    }
}
