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
/// The [`World::work`] that a command may spend on one room.
pub(super) const BUDGET: u64 = 15_000_000_000;
/// The seconds of game time that each kind of player is given.
const SCRIPTED: f32 = 180.0;
const MEDDLING: f32 = 30.0;
const FLAILING: f32 = 60.0;
const CHARGING: f32 = 20.0;

/// The work that is left.
struct Budget(u64);

/// The budget ran out.
struct GaveUp;

/// What plays a step, and the work that deciding on it took.
type Playing<'a> = &'a mut dyn FnMut(&World) -> (Input, u64);

impl Budget {
    fn step(&mut self, world: &mut World, player: Playing) -> Result<(), GaveUp> {
        let before = world.work;
        let (input, thought) = player(world);
        world.step(&input);
        self.0 = self.0.saturating_sub(world.work - before + thought);
        if self.0 == 0 { Err(GaveUp) } else { Ok(()) }
    }

    /// Plays for `seconds`, or until she is out. True if she is.
    fn play(&mut self, world: &mut World, seconds: f32, player: Playing) -> Result<bool, GaveUp> {
        let end = world.seconds() + seconds;
        while !world.is_finished && world.seconds() < end {
            self.step(world, player)?;
        }
        Ok(world.is_finished)
    }
}

fn scripted(seed: u64) -> impl FnMut(&World) -> (Input, u64) {
    let mut player = Player::new(seed);
    move |world| {
        let before = player.work();
        (player.input(world), player.work() - before)
    }
}

fn flailing(seed: u64) -> impl FnMut(&World) -> (Input, u64) {
    let mut flailer = Flailer::new(seed);
    move |world| (flailer.input(world), 0)
}

fn charging(world: &World) -> (Input, u64) {
    (Input { swim: way(world.molly().at, world.room.exit), ..Input::default() }, 0)
}

#[derive(Clone, Copy)]
enum Gate<'a> {
    Finish,
    Recover,
    Needs(&'a [Verb]),
}

impl Gate<'_> {
    fn fault(self, detail: String) -> Fault {
        match self {
            Self::Finish => Fault::new("finish", detail),
            Self::Recover => Fault::new("recover", detail),
            Self::Needs(_) => Fault::new("needs", detail),
        }
    }

    /// What is wrong with `room` under one seed, if anything.
    fn flaw(self, room: &Room, seed: u64, budget: &mut Budget) -> Result<Option<String>, GaveUp> {
        let mut world = World::new(room, seed);
        let flaw = match self {
            Self::Finish => "the scripted player doesn't finish",
            Self::Recover => {
                budget.play(&mut world, MEDDLING, &mut flailing(seed))?;
                "the scripted player doesn't finish after random input"
            }
            Self::Needs(verbs) => {
                let who = escapee(&world.without(verbs), seed, budget)?;
                return Ok(who.map(|who| format!("{who} finishes without {}", either(verbs))));
            }
        };
        let is_out = budget.play(&mut world, SCRIPTED, &mut scripted(seed))?;
        Ok((!is_out).then(|| flaw.to_owned()))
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
fn escapee(world: &World, seed: u64, budget: &mut Budget) -> Result<Option<&'static str>, GaveUp> {
    let players: [(_, _, Playing); 3] = [
        ("heading straight for the exit", CHARGING, &mut charging),
        ("random input", FLAILING, &mut flailing(seed)),
        ("the scripted player", SCRIPTED, &mut scripted(seed)),
    ];
    for (who, seconds, player) in players {
        if budget.play(&mut world.clone(), seconds, player)? {
            return Ok(Some(who));
        }
    }
    Ok(None)
}

/// The three gates, under each of `seeds`, within a `budget` of work.
pub(super) fn faults(room: &Room, seeds: Range<u64>, budget: u64) -> Vec<Fault> {
    let needs = room.needs.iter().map(|verbs| Gate::Needs(verbs));
    let gates: Vec<_> = [Gate::Finish, Gate::Recover].into_iter().chain(needs).collect();
    let mut faults = vec![None; gates.len()];
    let mut budget = Budget(budget);
    // The gates take turns, so that a costly one can't keep another's fault from being found.
    for seed in seeds.clone() {
        for (gate, fault) in gates.iter().zip(&mut faults).filter(|(_, fault)| fault.is_none()) {
            *fault = match gate.flaw(room, seed, &mut budget) {
                Ok(flaw) => flaw.map(|flaw| gate.fault(format!("{flaw} with seed {seed}"))),
                Err(GaveUp) => Some(gate.unproved(seed - seeds.start, seeds.end - seeds.start)),
            };
        }
    }
    faults.into_iter().flatten().collect()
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
        let mut world = World::new(self, seed).without(&without?);
        let mut player = scripted(seed);
        let mut budget = Budget(BUDGET);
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
        Ok(Outcome {
            text: format!("{lines}{status} after {seconds:.2} s"),
            json: json.with("seconds", &seconds).with("events", &events),
        })
    }

    fn solve(&self) -> Result<Outcome, String> {
        Err("molly is not a puzzle, so it has no solver; `replay molly ROOM` plays a room".into())
    }

    fn check_alone(&self) -> Vec<Fault> {
        faults(self, SEEDS, BUDGET)
    }

    fn check_in(campaign: &[Self], index: usize) -> Vec<Fault> {
        faults(&campaign[index], SEEDS, BUDGET)
    }

    fn generate(_: u64, _: &(dyn Fn(usize, usize) + Sync)) -> Result<Vec<Self>, String> {
        Err("molly has no generator; `export molly` prints its rooms".into())
    }
}
