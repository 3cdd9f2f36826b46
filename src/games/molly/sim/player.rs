//! The scripted player. Like a person, it reaches the world only through [`Input`].

use std::collections::VecDeque;

use fastrand::Rng;
use glam::Vec2;

use super::chart::PITCH;
use super::route::{Route, WORKING_DISTANCE};
use super::shape::Segment;
use super::task::Task;
use super::tuning::*;
use super::{Input, MOLLY, World, any_way};

/// It looks at the world once in this many steps, and plans its route once in this many looks.
const LOOK_STEPS: u32 = 6;
const PLAN_LOOKS: u32 = 12;
/// The looks that it lets pass after a press, to see what came of it.
const PATIENCE: u32 = 8;
/// It allows for this much of the motion that it is too late to see.
const LEAD_SECONDS: f32 = 0.14;
/// It steers for the place this many along its route, and looks for obstacles this many along.
const STEERING: usize = 5;
const SCOUTING: usize = 8;
/// It swims straight for a solution's place from this near, and eases off within this distance.
const HOMING: f32 = 160.0;
const EASING: f32 = 64.0;
/// After this many plans in a row have found no way, it plans this many times less often.
const DISCOURAGED: u32 = 5;

/// Finishes a room, 200 ms late and 8 px off.
pub(crate) struct Player {
    /// What it has decided, on the way to its hands.
    decided: VecDeque<Input>,
    latest: Input,
    steps: u32,
    waiting: u32,
    pub(crate) route: Route,
    /// Where the route was planned to.
    goal: Vec2,
    /// The plans in a row that have found no way.
    failures: u32,
    error: Vec2,
    rng: Rng,
}

impl Player {
    pub(crate) fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(!seed);
        Self {
            decided: vec![Input::default(); REACTION_STEPS].into(),
            latest: Input::default(),
            steps: 0,
            waiting: PATIENCE,
            route: Route::new(usize::MAX),
            goal: Vec2::MAX,
            failures: 0,
            error: any_way(&mut rng) * AIM_ERROR,
            rng,
        }
    }

    /// Its input for the next step.
    pub(crate) fn input(&mut self, world: &World) -> Input {
        self.latest.press = None;
        if self.steps.is_multiple_of(LOOK_STEPS) {
            self.latest = self.decide(world);
        }
        self.steps += 1;
        self.decided.push_back(self.latest);
        self.decided.pop_front().unwrap_or_default()
    }

    fn decide(&mut self, world: &World) -> Input {
        self.waiting = self.waiting.saturating_sub(1);
        let duty = world.duty();
        let homing = duty.step.and_then(|_| self.home_in(world, duty.errand));
        let swim = homing.unwrap_or_else(|| self.steer(world, duty.errand));
        let mut input = Input { swim, ..Input::default() };
        let ahead = self.route.ahead(SCOUTING).filter(|_| homing.is_none());
        let task = ahead.and_then(|ahead| world.obstacle(ahead)).unwrap_or(duty.task);
        let lead = |n: usize| world.motes[n].at + world.motes[n].velocity * LEAD_SECONDS;
        let held = world.hands.held;
        match task {
            Task::Swim(_) | Task::Watch(_) => {}
            Task::Press(verb, mote) => {
                input.aim = (mote != MOLLY).then(|| lead(mote));
                if self.waiting == 0 && world.can_reach(mote) {
                    input.press = Some(verb);
                    self.waiting = PATIENCE;
                    self.error = any_way(&mut self.rng) * AIM_ERROR;
                }
            }
            Task::Join(a, b) => {
                let is_right = |mote| mote == a || mote == b;
                let (aim, is_going_well) = match (world.hands.wrestle, held) {
                    (Some(w), Some(second)) => {
                        // A reticle that began on the first mote must draw back before it can push.
                        let back = if w.is_armed { 0.0 } else { SWING };
                        (w.anchor - w.axis * back, is_right(w.first) && is_right(second))
                    }
                    (_, Some(first)) => (lead(a + b - first.clamp(a, b)), is_right(first)),
                    _ => (lead(a), world.can_reach(a)),
                };
                input.aim = Some(aim);
                input.grab = self.keeps_hold(world, is_going_well);
                input.swim *= f32::from(world.hands.wrestle.is_none());
            }
            Task::Carry(mote, place) => {
                let is_going_well = held.map_or(world.can_reach(mote), |held| held == mote);
                input.aim = Some(if held == Some(mote) { place } else { lead(mote) });
                input.grab = self.keeps_hold(world, is_going_well);
            }
        }
        Input { aim: input.aim.map(|aim| aim + self.error), ..input }
    }

    /// Grab takes hold once for each press, so with empty hands it is pressed afresh now and then.
    fn keeps_hold(&mut self, world: &World, is_going_well: bool) -> bool {
        if world.hands.held.is_none() && self.waiting == 0 {
            self.waiting = 2 * PATIENCE;
            return false;
        }
        is_going_well
    }

    /// A route is too coarse and too stale to keep her beside a moving mote.
    fn home_in(&mut self, world: &World, errand: Task) -> Option<Vec2> {
        let Task::Swim(post) = errand else { return None };
        let molly = world.molly();
        let line = Segment(molly.at, post);
        let is_clear = molly.at.distance(post) < HOMING
            && world.is_in_sight(molly.at, post)
            && !world.room.grilles.iter().any(|grille| grille.crosses(line));
        is_clear.then(|| {
            self.goal = Vec2::MAX;
            ((post - molly.at - molly.velocity * LEAD_SECONDS) / EASING).clamp_length_max(1.0)
        })
    }

    fn steer(&mut self, world: &World, task: Task) -> Vec2 {
        let goal = world.site(task);
        let molly = world.molly();
        let rarity = if self.failures > DISCOURAGED { DISCOURAGED } else { 1 };
        let is_due = self.steps.is_multiple_of(LOOK_STEPS * PLAN_LOOKS * rarity);
        if is_due || self.goal.distance(goal) > WORKING_DISTANCE {
            self.route.plan(world, task);
            self.goal = goal;
            self.failures = if self.route.ahead(1).is_some() { 0 } else { self.failures + 1 };
        }
        let soon = molly.at + molly.velocity * LEAD_SECONDS;
        self.route.follow(molly.at);
        let ahead = self.route.ahead(STEERING);
        let wish = ahead.map_or(Vec2::ZERO, |ahead| (ahead - soon) / (3.0 * PITCH));
        if wish.length() < 0.3 { Vec2::ZERO } else { wish.clamp_length_max(1.0) }
    }
}
