//! `check` and `replay`: rooms proved by playing them.

use std::ops::Range;

use super::sim::player::{Flailer, Player};
use super::sim::room::{Room, Verb};
use super::sim::shape::way;
use super::sim::{Input, Kind, World};
use crate::games::commands::{Outcome, Provable, Replay};
use crate::level::Record;
use crate::puzzle::Fault;

pub(super) const SEEDS: Range<u64> = 0..20;
/// The seconds of game time that each kind of player is given.
const SCRIPTED: f32 = 180.0;
const MEDDLING: f32 = 30.0;
const FLAILING: f32 = 60.0;
const CHARGING: f32 = 20.0;

/// Plays for `seconds`, or until she is out. True if she is.
fn play(world: &mut World, seconds: f32, input: &mut dyn FnMut(&World) -> Input) -> bool {
    let end = world.seconds() + seconds;
    while !world.is_finished && world.seconds() < end {
        world.step(&input(world));
    }
    world.is_finished
}

fn script(world: &mut World, seed: u64) -> bool {
    let mut player = Player::new(seed);
    play(world, SCRIPTED, &mut |world| player.input(world))
}

fn flail(world: &mut World, seed: u64, seconds: f32) -> bool {
    let mut flailer = Flailer::new(seed);
    play(world, seconds, &mut |world| flailer.input(world))
}

/// Who, if anyone, gets out of `world`.
fn escapee(world: &World, seed: u64) -> Option<&'static str> {
    let mut straight =
        |world: &World| Input { swim: way(world.molly().at, world.room.exit), ..Input::default() };
    if play(&mut world.clone(), CHARGING, &mut straight) {
        Some("heading straight for the exit")
    } else if flail(&mut world.clone(), seed, FLAILING) {
        Some("random input")
    } else {
        script(&mut world.clone(), seed).then_some("the scripted player")
    }
}

fn finishes(room: &Room, mut seeds: Range<u64>) -> Option<Fault> {
    let seed = seeds.find(|&seed| !script(&mut World::new(room, seed), seed))?;
    Some(Fault::new("finish", format!("the scripted player doesn't finish with seed {seed}")))
}

fn recovers(room: &Room, mut seeds: Range<u64>) -> Option<Fault> {
    let seed = seeds.find(|&seed| {
        let mut world = World::new(room, seed);
        !flail(&mut world, seed, MEDDLING) && !script(&mut world, seed)
    })?;
    let detail = format!("the scripted player doesn't finish after random input with seed {seed}");
    Some(Fault::new("recover", detail))
}

fn needs(room: &Room, verbs: &[Verb], mut seeds: Range<u64>) -> Option<Fault> {
    seeds.find_map(|seed| {
        let who = escapee(&World::new(room, seed).without(verbs), seed)?;
        let verbs: Vec<_> = verbs.iter().map(|verb| verb.keyword()).collect();
        let detail = format!("{who} finishes without {} with seed {seed}", verbs.join(" or "));
        Some(Fault::new("needs", detail))
    })
}

/// The three gates, under each of `seeds`.
pub(super) fn faults(room: &Room, seeds: Range<u64>) -> Vec<Fault> {
    let needs = room.needs.iter().map(|verbs| needs(room, verbs, seeds.clone()));
    let played = [finishes(room, seeds.clone()), recovers(room, seeds.clone())];
    played.into_iter().chain(needs).flatten().collect()
}

impl Kind {
    fn keyword(self) -> String {
        match self {
            Self::Did(verb) => verb.keyword().to_owned(),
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
        let (mut world, mut player) =
            (World::new(self, seed).without(&without?), Player::new(seed));
        let rounded = |world: &World| (f64::from(world.seconds()) * 1000.0).round() / 1000.0;
        let mut log = Vec::new();
        while !world.is_finished && world.seconds() < SCRIPTED {
            world.step(&player.input(&world));
            log.extend(world.events.iter().map(|event| (rounded(&world), event.kind.keyword())));
        }
        let (status, seconds) =
            (if world.is_finished { "won" } else { "playing" }, rounded(&world));
        let lines: String = log.iter().map(|(t, kind)| format!("{t:7.2}  {kind}\n")).collect();
        let events: Vec<_> =
            log.iter().map(|(t, kind)| Record::new().with("t", t).with("kind", kind)).collect();
        let is_verb = |kind: &str| Verb::NAMES.iter().any(|&(name, _)| name == kind);
        let moves = log.iter().filter(|(_, kind)| is_verb(kind)).count();
        let json = Record::new().with("status", status).with("moves", &moves);
        Ok(Outcome {
            text: format!("{lines}{status} after {seconds:.2} s"),
            json: json.with("seconds", &seconds).with("events", &events),
        })
    }

    fn solve(&self) -> Result<Outcome, String> {
        Err("molly is not a puzzle, so it has no solver; `replay molly ROOM` plays a room".into())
    }

    fn check_alone(&self) -> Vec<Fault> {
        faults(self, SEEDS)
    }

    fn check_in(campaign: &[Self], index: usize) -> Vec<Fault> {
        faults(&campaign[index], SEEDS)
    }

    fn generate(_: u64, _: &(dyn Fn(usize, usize) + Sync)) -> Result<Vec<Self>, String> {
        Err("molly has no generator; `export molly` prints its rooms".into())
    }
}
