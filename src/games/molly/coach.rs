//! What the player should be shown how to do, and when.

use glam::Vec2;

use super::sim::room::{Hook, Tag, Verb};
use super::sim::route::Route;
use super::sim::task::Task;
use super::sim::tuning::*;
use super::sim::{Input, Kind, MOLLY, World};

/// The seconds before a prompt shows: for a verb that the room teaches, and for a player who is stuck.
const TEACHING: f32 = 1.2;
const STUCK: f32 = 7.0;
/// The seconds of swimming after which she has clearly learned to.
const SWUM: f32 = 0.4;
/// To come this much nearer than ever to a door's cause is progress.
const GAIN: f32 = 100.0;
/// The route is planned this often, over no more nodes than a frame has time for.
const PLAN_SECONDS: f32 = 0.5;
const PLAN_NODES: usize = 30_000;
/// She is pointed to the place this many along the route, and warned of what lies this many along.
const POINTING: usize = 7;
const SCOUTING: usize = 13;
/// A mote stays the subject of a prompt until it is this far off.
const LOYALTY: f32 = 1.2 * REACH;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Advice {
    /// Toward a place.
    Swim(Vec2),
    Press(Verb, usize),
    /// A mote, to a place.
    Drag(usize, Vec2),
    /// A mote that a current is seeing to.
    Watch(usize),
}

impl Advice {
    pub(super) fn verb(self) -> Option<Verb> {
        match self {
            Self::Press(verb, _) => Some(verb),
            Self::Drag(..) => Some(Verb::Grab),
            Self::Swim(_) | Self::Watch(_) => None,
        }
    }
}

pub(super) struct Coach {
    pub(super) advice: Advice,
    /// Where she is wanted next.
    pub(super) site: Vec2,
    /// Something has happened that may have made the advice wrong.
    is_stale: bool,
    route: Route,
    until_plan: f32,
    /// For each verb, whether it has been used in this room.
    found: [bool; 5],
    swum: f32,
    /// The seconds for which something that the room teaches has been wanted.
    untaught: f32,
    /// The seconds since she last made progress. No press restarts it, or fidgeting would.
    stalled: f32,
    /// What she has achieved, and the nearest that she has come to the next cause since.
    feats: usize,
    nearest: f32,
}

impl Coach {
    pub(super) fn new(world: &World) -> Self {
        Self {
            advice: Advice::Swim(world.room.start),
            site: world.room.start,
            is_stale: true,
            route: Route::new(PLAN_NODES),
            until_plan: 0.0,
            found: [false; 5],
            swum: 0.0,
            untaught: 0.0,
            stalled: 0.0,
            feats: 0,
            nearest: f32::MAX,
        }
    }

    /// The seconds for which the advice has been due; negative until it is.
    pub(super) fn overdue(&self) -> f32 {
        (self.untaught - TEACHING).max(self.stalled - STUCK)
    }

    /// Called after each step.
    pub(super) fn notice(&mut self, world: &World, input: &Input) {
        self.swum += STEP * input.swim.length();
        for event in &world.events {
            self.is_stale |= !matches!(event.kind, Kind::Bounce | Kind::Cling | Kind::Miss);
            // Taking hold is only half of Grab, and a charge only counts where it was wanted.
            match event.kind {
                Kind::Snap => self.found[Verb::Grab as usize] = true,
                Kind::Did(Verb::Grab) => {}
                Kind::Did(verb)
                    if event.mote != MOLLY || self.advice == Advice::Press(verb, MOLLY) =>
                {
                    self.found[verb as usize] = true;
                    self.untaught = 0.0;
                }
                _ => {}
            }
        }
    }

    /// `aimed` is the mote that a press would act on.
    pub(super) fn update(&mut self, world: &World, aimed: usize, dt: f32) {
        let duty = world.duty();
        let task = duty.task;
        self.site = world.site(duty.errand);
        self.until_plan -= dt;
        if self.until_plan <= 0.0 {
            self.until_plan = PLAN_SECONDS;
            self.route.plan(world, duty.errand);
        }
        self.route.follow(world.molly().at);
        let cannot_swim = self.swum < SWUM && world.room.hook == Some(Hook::Wake);
        if cannot_swim {
            self.advice = Advice::Swim(self.site);
        } else if std::mem::take(&mut self.is_stale) || !self.still_holds(world) {
            self.advice = self.advise(world, task);
        }
        if let Advice::Press(verb, mote) = self.advice
            && is_as_good(world, aimed, mote)
        {
            self.advice = Advice::Press(verb, aimed);
        }
        let is_new = |verb| world.room.teaches.contains(&verb) && !self.found[verb as usize];
        let is_lesson = cannot_swim || self.advice.verb().is_some_and(is_new);
        self.untaught = if is_lesson { self.untaught + dt } else { 0.0 };
        // A room with a solution is for thinking in, and its hint is the ghost.
        let may_dwell = !world.room.solution.is_empty();
        self.stalled =
            if self.has_progressed(world) || may_dwell { 0.0 } else { self.stalled + dt };
    }

    /// In a whirlpool the best mote is ever another, and a prompt that hopped couldn't be followed.
    fn still_holds(&self, world: &World) -> bool {
        let Advice::Press(_, mote) = self.advice else { return false };
        let line = [world.molly().at, world.motes[mote].at];
        mote != MOLLY && line[0].distance(line[1]) < LOYALTY && world.is_in_sight(line[0], line[1])
    }

    fn advise(&self, world: &World, task: Task) -> Advice {
        let obstacle = self.route.ahead(SCOUTING).and_then(|ahead| world.obstacle(ahead));
        let task = match task {
            Task::Watch(_) => task,
            _ => obstacle.unwrap_or(task),
        };
        let swim = Advice::Swim(self.route.ahead(POINTING).unwrap_or(self.site));
        let place = |mote: usize| world.motes[mote].at;
        let watch = |mote: usize| {
            let is_near = place(mote).distance(world.molly().at) < LOYALTY;
            if is_near { Advice::Watch(mote) } else { swim }
        };
        let (advice, mote) = match task {
            Task::Swim(_) => return swim,
            Task::Watch(mote) => return watch(mote),
            Task::Press(verb, mote) => (Advice::Press(verb, mote), mote),
            Task::Carry(mote, to) => (Advice::Drag(mote, to), mote),
            // One is carried to the other, or in a wrestle the second is pushed onto the first.
            Task::Join(a, b) => match (world.hands.wrestle, world.hands.held) {
                (Some(wrestle), Some(second)) => (Advice::Drag(second, wrestle.anchor), second),
                _ if world.hands.holds(b) => (Advice::Drag(b, place(a)), b),
                _ => (Advice::Drag(a, place(b)), a),
            },
        };
        if advice.verb().is_some_and(|verb| !world.allows(verb)) {
            watch(mote)
        } else if world.can_reach(mote) || world.hands.holds(mote) {
            advice
        } else {
            swim
        }
    }

    fn has_progressed(&mut self, world: &World) -> bool {
        let lamps: usize = world.latches.iter().map(|latch| usize::from(latch.done)).sum();
        let feats = lamps + world.motes.iter().filter(|mote| mote.home.is_none()).count();
        let cause = world.next_door().map_or(world.room.exit, |(door, _)| world.source(door.cause));

        let distance = world.molly().at.distance(cause);
        let has_progressed = feats > self.feats || distance < self.nearest - GAIN;
        if has_progressed {
            self.feats = feats;
            self.nearest = distance;
        }
        has_progressed
    }
}

/// Whether a press would do as well on `aimed` as on `wanted`.
fn is_as_good(world: &World, aimed: usize, wanted: usize) -> bool {
    let [a, b] = [aimed, wanted].map(|mote| &world.motes[mote]);
    let are_clots = a.is_rooted(Tag::Clot) && b.is_rooted(Tag::Clot);
    let are_debris = [a.tag, b.tag] == [Some(Tag::Debris); 2] && a.charge == b.charge;
    (are_clots || are_debris) && world.can_reach(aimed)
}
