//! `check` and `replay`: rooms proved by playing them.

mod stuck;
mod walls;

use std::ops::Range;

use fastrand::Rng;
use glam::Vec2;

use super::sim::player::Player;
use super::sim::room::{Room, Verb};
use super::sim::shape::way;
use super::sim::tuning::REACH;
use super::sim::{Input, Kind, World, any_way};
use crate::games::commands::{Outcome, Provable, Replay};
use crate::job::{Fuel, Job};
use crate::level::Record;
use crate::puzzle::Fault;

pub(super) const SEEDS: Range<u64> = 0..20;
/// The [`World::work`] that a command may spend on one room.
pub(super) const BUDGET: u64 = 15_000_000_000;
/// The seconds of game time that each kind of player is given.
const SCRIPTED: f32 = 180.0;
const MEDDLING: f32 = 30.0;
const FLAILING: f32 = 60.0;
const CHARGING: f32 = 20.0;

/// The work that is left in all, and before the next pause.
struct Budget(u64, Fuel);

/// The budget ran out.
struct GaveUp;

/// What plays a step, and the work that deciding on it took.
type Playing<'a> = &'a mut dyn FnMut(&World) -> (Input, u64);

impl Budget {
    fn step(&mut self, world: &mut World, player: Playing) -> Result<(), GaveUp> {
        let before = world.work;
        let (input, thought) = player(world);
        world.step(&input);
        let work = world.work - before + thought;
        self.0 = self.0.saturating_sub(work);
        self.1.burn(work);
        if self.0 == 0 { Err(GaveUp) } else { Ok(()) }
    }

    /// Plays for `seconds`, or until she is out or the world `is_over`. True if she is out.
    async fn play(
        &mut self,
        world: &mut World,
        seconds: f32,
        player: Playing<'_>,
        is_over: fn(&World) -> bool,
    ) -> Result<bool, GaveUp> {
        let end = world.seconds() + seconds;
        while !world.is_finished && world.seconds() < end && !is_over(world) {
            self.1.left().await;
            self.step(world, player)?;
        }
        Ok(world.is_finished)
    }
}

fn scripted(seed: u64) -> impl FnMut(&World) -> (Input, u64) {
    let mut player = Player::new(seed);
    move |world| {
        let input = player.input(world);
        (input, std::mem::take(&mut player.route.work))
    }
}

/// Swims, aims and presses at random, favouring what is near her.
pub(super) fn flailing(seed: u64) -> impl FnMut(&World) -> (Input, u64) {
    let mut rng = Rng::with_seed(seed ^ 0x5EED);
    let mut input = Input::default();
    // The mote that the reticle follows, if any, and how far off it is.
    let mut follows = None;
    let mut offset = Vec2::ZERO;
    move |world| {
        let molly = world.molly().at;
        input.press = None;
        match rng.u32(..240) {
            0..3 => input.swim = any_way(&mut rng),
            3 => input.swim = way(molly, world.room.exit),
            4..6 => input.grab = rng.bool(),
            6..12 => input.press = Some(Verb::NAMES[rng.u32(..5) as usize].1),
            12..16 => {
                offset = any_way(&mut rng) * rng.f32() * 1.2 * REACH;
                follows = world.mote_near(molly + offset, REACH / 2.0, |_| true);
            }
            _ => {}
        }
        input.aim = Some(follows.map_or(molly + offset, |n| world.motes[n].at));
        (input, 0)
    }
}

fn charging(world: &World) -> (Input, u64) {
    (Input::swimming(way(world.molly().at, world.room.exit)), 0)
}

#[derive(Clone, Copy)]
enum Gate<'a> {
    Finish,
    Recover,
    /// It holds the same room with no solution.
    Idea(&'a Room),
    Needs(&'a [Verb]),
}

impl Gate<'_> {
    fn fault(self, detail: String) -> Fault {
        match self {
            Self::Finish => Fault::new("finish", detail),
            Self::Recover => Fault::new("recover", detail),
            Self::Idea(_) => Fault::new("idea", detail),
            Self::Needs(_) => Fault::new("needs", detail),
        }
    }

    /// What is wrong with `room` under one seed, if anything.
    async fn flaw(
        self,
        room: &Room,
        seed: u64,
        budget: &mut Budget,
    ) -> Result<Option<String>, GaveUp> {
        let mut world = World::new(room, seed);
        let finishes =
            |who: &str, lack: &str| format!("{who} finishes without {lack} with seed {seed}");
        let after = match self {
            Self::Finish => "",
            Self::Recover => {
                budget.play(&mut world, MEDDLING, &mut flailing(seed), |_| false).await?;
                " after random input"
            }
            Self::Idea(unsolved) => {
                let who = escapee(&World::new(unsolved, seed), seed, budget).await?;
                return Ok(who.map(|who| finishes(who, "the solution")));
            }
            Self::Needs(verbs) => {
                let who = escapee(&world.without(verbs), seed, budget).await?;
                return Ok(who.map(|who| finishes(who, &either(verbs))));
            }
        };
        let is_spoiled = |world: &World| world.spoiled().is_some();
        budget.play(&mut world, SCRIPTED, &mut scripted(seed), is_spoiled).await?;
        // One press puts a spoiled room back to its start, from which `finish` has proved it.
        let is_righted = matches!(self, Self::Recover) && is_spoiled(&world);
        Ok((!world.is_finished && !is_righted).then(|| {
            let stuck = stuck::explain(&world);
            format!("the scripted player doesn't finish{after} with seed {seed}, {stuck}")
        }))
    }

    fn unproved(self, held: u64, seeds: u64) -> Fault {
        let which = match self {
            Self::Needs(verbs) => format!(" on {}", either(verbs)),
            _ => String::new(),
        };
        self.fault(format!(
            "gave up{which}: the budget ran out with {held} of {seeds} seeds passed"
        ))
    }
}

fn either(verbs: &[Verb]) -> String {
    verbs.iter().map(|verb| verb.keyword()).collect::<Vec<_>>().join(" or ")
}

/// Who, if anyone, gets out of `world`.
async fn escapee(
    world: &World,
    seed: u64,
    budget: &mut Budget,
) -> Result<Option<&'static str>, GaveUp> {
    let players: [(_, _, Playing); 3] = [
        ("heading straight for the exit", CHARGING, &mut charging),
        ("random input", FLAILING, &mut flailing(seed)),
        ("the scripted player", SCRIPTED, &mut scripted(seed)),
    ];
    for (who, seconds, player) in players {
        if budget.play(&mut world.clone(), seconds, player, |_| false).await? {
            return Ok(Some(who));
        }
    }
    Ok(None)
}

/// The gates, under each of `seeds`, within a `budget` of work.
pub(super) fn faults(room: &Room, seeds: Range<u64>, budget: u64) -> Job<'_, Vec<Fault>> {
    Job::new(async move |fuel| {
        let unsolved = Room { solution: Vec::new(), ..room.clone() };
        let mut gates = vec![Gate::Finish, Gate::Recover];
        gates.extend((!room.solution.is_empty()).then_some(Gate::Idea(&unsolved)));
        gates.extend(room.needs.iter().map(|verbs| Gate::Needs(verbs)));
        let mut faults = vec![None; gates.len()];
        let mut budget = Budget(budget, fuel);
        // The gates take turns, so that a costly one can't keep another's fault from being found.
        for seed in seeds.clone() {
            for (gate, fault) in gates.iter().zip(&mut faults).filter(|(_, fault)| fault.is_none())
            {
                *fault = match gate.flaw(room, seed, &mut budget).await {
                    Ok(flaw) => flaw.map(|flaw| gate.fault(flaw)),
                    Err(GaveUp) => Some(gate.unproved(seed - seeds.start, seeds.end - seeds.start)),
                };
            }
        }
        faults.into_iter().flatten().collect()
    })
}

impl Kind {
    fn keyword(self) -> String {
        match self {
            Self::Did(verb) => verb.keyword().to_owned(),
            Self::Lack(_) => "lack".to_owned(),
            other => format!("{other:?}").to_lowercase(),
        }
    }
}

fn verb_named(name: &str) -> Result<Verb, String> {
    let found = Verb::NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
    let refusal = || format!("--without takes give, take, grab, heat or light, and not {name:?}");
    found.map(|&(_, verb)| verb).ok_or_else(refusal)
}

impl Provable for Room {
    fn replay(&self, request: &Replay) -> Result<Outcome, String> {
        if !request.moves.is_empty() {
            return Err("molly takes no moves: its scripted player plays the room".into());
        }
        let without: Result<Vec<_>, _> = request.without.iter().map(|n| verb_named(n)).collect();
        let seed = request.seed.unwrap_or(0);
        let mut world = World::new(self, seed).without(&without?);
        let mut player = scripted(seed);
        let mut budget = Budget(BUDGET, Fuel::default());
        let rounded = |world: &World| (f64::from(world.seconds()) * 1000.0).round() / 1000.0;
        let mut log = Vec::new();
        let status = loop {
            let spent = budget.step(&mut world, &mut player);
            log.extend(world.events.iter().map(|event| (rounded(&world), event.kind.keyword())));
            match spent {
                _ if world.is_finished => break "won",
                _ if world.seconds() >= SCRIPTED => break "playing",
                Err(GaveUp) => break "gave-up",
                Ok(()) => {}
            }
        };
        let seconds = rounded(&world);
        let lines: String = log.iter().map(|(t, kind)| format!("{t:7.2}  {kind}\n")).collect();
        let events: Vec<_> =
            log.iter().map(|(t, kind)| Record::new().with("t", t).with("kind", kind)).collect();
        let is_verb = |kind: &str| Verb::NAMES.iter().any(|&(name, _)| name == kind);
        let moves = log.iter().filter(|(_, kind)| is_verb(kind)).count();
        let json = Record::new().with("status", status).with("moves", &moves);
        let stuck = (!world.is_finished).then(|| stuck::explain(&world));
        let why = stuck.as_ref().map_or(String::new(), |stuck| format!(", {stuck}"));
        Ok(Outcome {
            text: format!("{lines}{status} after {seconds:.2} s{why}"),
            json: json.with("seconds", &seconds).with("events", &events).maybe("stuck", &stuck),
        })
    }

    fn check_alone(&self) -> Vec<Fault> {
        faults(self, SEEDS, BUDGET).finish()
    }

    fn warnings(&self) -> Vec<String> {
        walls::warnings(self)
    }
}
