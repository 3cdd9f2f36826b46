//! The hint: a ghost of Molly, who acts out what comes next in a copy of the world.

use super::sim::player::Player;
use super::sim::room::Verb;
use super::sim::tuning::STEP;
use super::sim::{Event, Kind, World};

/// The seconds without progress before she comes unasked, and then between her visits.
pub(super) const LONG_STUCK: f32 = 75.0;
const BETWEEN: f32 = 30.0;
/// The seconds that she stays: at most when asked, at most unasked, and after the payoff.
const LONGEST: f32 = 30.0;
const UNASKED: f32 = 10.0;
const AFTERWARD: f32 = 2.5;
/// The seconds for which her world stands still at each deed, so that it can be read.
const PAUSE: f32 = 0.7;
/// The seconds that she takes to come, and to go.
pub(super) const FADE: f32 = 0.4;

/// One visit.
pub(super) struct Act {
    pub(super) world: World,
    player: Player,
    /// The lamps that were lit when she came.
    from: usize,
    /// The seconds since she came, and until she has gone.
    pub(super) age: f32,
    pub(super) left: f32,
    /// The last thing that was worth a pause, and the seconds since.
    pub(super) deed: Option<(Event, f32)>,
}

#[derive(Default)]
pub(super) struct Ghost {
    pub(super) act: Option<Box<Act>>,
    /// The furthest that the room has got, and the seconds since it did.
    best: (usize, usize),
    stalled: f32,
}

/// The lamps that are lit, and the solution's steps that are done.
fn progress(world: &World) -> (usize, usize) {
    (world.latches.iter().map(|latch| usize::from(latch.done)).sum(), world.steps_done())
}

impl Ghost {
    /// Has her come now, unless there is nothing left to show.
    pub(super) fn call(&mut self, world: &World) {
        self.stalled = self.stalled.min(LONG_STUCK - BETWEEN);
        self.act = (!world.is_finished && world.spoiled().is_none()).then(|| {
            Box::new(Act {
                world: world.clone(),
                player: Player::new(0),
                from: progress(world).0,
                age: 0.0,
                left: LONGEST,
                deed: None,
            })
        });
    }

    /// Called after each step of the real `world`.
    pub(super) fn step(&mut self, world: &World) {
        if progress(world) > self.best {
            self.best = progress(world);
            self.stalled = 0.0;
        }
        self.act.take_if(|act| act.left <= 0.0 || world.is_finished);
        match &mut self.act {
            Some(act) => act.step(world),
            // A room with no solution has prompts instead.
            None if world.room.solution.is_empty() => {}
            None if self.stalled > LONG_STUCK => {
                self.call(world);
                self.act.iter_mut().for_each(|act| act.left = UNASKED);
            }
            None => self.stalled += STEP,
        }
    }
}

impl Act {
    fn step(&mut self, real: &World) {
        self.age += STEP;
        self.left -= STEP;
        // What she shows no longer follows from the room.
        if progress(real).0 > self.from || real.spoiled().is_some() {
            self.left = self.left.min(FADE);
        }
        if let Some((_, age)) = &mut self.deed {
            *age += STEP;
            if *age < PAUSE {
                return;
            }
        }
        let input = self.player.input(&self.world);
        self.world.step(&input);
        for &event in &self.world.events {
            let is_repeat = self.deed.is_some_and(|(last, _)| last.kind == event.kind);
            match event.kind {
                // The scripted player often fumbles, and takes hold again.
                Kind::Did(Verb::Grab) if is_repeat => {}
                Kind::Did(_) | Kind::Snap | Kind::Zone | Kind::Door => {
                    self.deed = Some((event, 0.0))
                }
                Kind::Catch | Kind::Signal | Kind::Exit => self.left = self.left.min(AFTERWARD),
                _ => {}
            }
        }
    }
}
