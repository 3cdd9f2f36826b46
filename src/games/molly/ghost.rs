//! The hint: a ghost of Molly, who acts out the next step in a copy of the world.

use super::sim::player::Player;
use super::sim::tuning::STEP;
use super::sim::{Event, Kind, World};

/// The seconds without progress before she comes unasked, and then between her visits.
pub(super) const LONG_STUCK: f32 = 75.0;
const BETWEEN: f32 = 30.0;
/// The seconds that she stays: at least, at most, and after the step is done.
const SHORTEST: f32 = 3.0;
const LONGEST: f32 = 12.0;
const AFTERWARD: f32 = 1.0;

/// One visit.
pub(super) struct Act {
    pub(super) world: World,
    player: Player,
    /// How far the room had got when she came.
    from: (usize, usize),
    /// The seconds since she came, and until she has gone.
    pub(super) age: f32,
    pub(super) left: f32,
    /// The last verb that she used, and the seconds since.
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
                from: progress(world),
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
            Some(act) => act.step(),
            // A room with no solution has prompts instead.
            None if world.room.solution.is_empty() => {}
            None if self.stalled > LONG_STUCK => self.call(world),
            None => self.stalled += STEP,
        }
    }
}

impl Act {
    fn step(&mut self) {
        let input = self.player.input(&self.world);
        self.world.step(&input);
        self.age += STEP;
        self.left -= STEP;
        if let Some((_, age)) = &mut self.deed {
            *age += STEP;
        }
        let deeds = self.world.events.iter();
        let deed = deeds.copied().find(|event| matches!(event.kind, Kind::Did(_) | Kind::Snap));
        self.deed = deed.map(|event| (event, 0.0)).or(self.deed);
        if progress(&self.world) > self.from || self.world.is_finished {
            self.left = self.left.min(AFTERWARD.max(SHORTEST - self.age));
        }
    }
}
