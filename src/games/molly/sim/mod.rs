//! The simulation: a fixed step, fed by one input struct, that emits events and draws nothing.

pub(crate) mod chart;
mod duty;
mod forces;
mod goals;
mod hands;
pub(crate) mod player;
pub(crate) mod room;
pub(crate) mod route;
pub(crate) mod shape;
mod solids;
pub(crate) mod solution;
pub(crate) mod survey;
pub(crate) mod task;
mod tow;
pub(crate) mod tuning;
mod verbs;

use std::sync::Arc;

use chart::Chart;
use fastrand::Rng;
use glam::{Vec2, vec2};
pub(crate) use goals::{Latch, Lock, Raft};
use hands::Hands;
use room::{Placing, Room, Tag, Verb};
use tuning::*;

/// Molly's place among the motes. Those of the room's file follow her, in order.
pub const MOLLY: usize = 0;

/// All that a device can say in one step. The default is a player who does nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    /// At most 1 long.
    pub(crate) swim: Vec2,
    /// The reticle, in the room. With none, she means herself.
    pub(crate) aim: Option<Vec2>,
    /// Grab is held.
    pub(crate) grab: bool,
    /// One of the other four verbs was pressed.
    pub(crate) press: Option<Verb>,
}

impl Input {
    /// Swims one way, at full thrust if `way` is 1 long or more. One that isn't finite is ignored.
    pub fn swimming(way: Vec2) -> Self {
        Self { swim: if way.is_finite() { way } else { Vec2::ZERO }, ..Self::default() }
    }

    /// Uses a verb with the reticle at `aim`. Grab holds for as long as it is repeated.
    pub fn using(verb: Verb, aim: Vec2) -> Self {
        let grab = verb == Verb::Grab;
        Self { swim: Vec2::ZERO, aim: Some(aim), grab, press: (!grab).then_some(verb) }
    }
}

/// What an [`Event`] tells of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// A verb worked.
    Did(Verb),
    /// A verb was tried on something out of reach.
    Miss,
    /// She tried a verb that the room doesn't give her.
    Lack(Verb),
    /// A verb had nothing to change.
    Dud,
    /// She let go.
    Release,
    /// She took hold of a second mote, opposite to the first.
    Wrestle,
    /// A wrestle made a bond.
    Snap,
    /// A zone changed a charge.
    Zone,
    /// Opposites lunged together.
    Cling,
    /// A membrane threw back something charged.
    Bounce,
    /// Something neutral went through a membrane.
    Pass,
    /// A bond broke.
    Break,
    /// A plug tore loose.
    Tear,
    /// Two halves became a raft.
    Raft,
    /// She boarded the raft.
    Board,
    /// A cup caught a mote.
    Catch,
    /// The dial turned.
    Turn,
    /// The dial reached a notch for the first time.
    Latch,
    /// A door's condition has been met, and the signal is on its way.
    Signal,
    /// A door opened.
    Door,
    /// She reached the exit.
    Exit,
}

/// Something that happened to a mote, for the effects to answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    pub(crate) kind: Kind,
    pub(crate) mote: usize,
    pub(crate) at: Vec2,
}

impl Event {
    /// What happened.
    pub fn kind(self) -> Kind {
        self.kind
    }

    /// To which of [`World::motes`]. A door's events are Molly's.
    pub fn mote(self) -> usize {
        self.mote
    }
}

/// A speck in the fluid.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mote {
    pub(crate) at: Vec2,
    /// Where it was a step ago.
    pub(crate) was: Vec2,
    pub(crate) velocity: Vec2,
    pub(crate) radius: f32,
    pub(crate) charge: i8,
    pub(crate) tag: Option<Tag>,
    pub(crate) is_fixed: bool,
    /// The place that a tether, a stalk or a clot holds it to.
    pub(crate) home: Option<Vec2>,
    /// Its place in a cup or a raft, where nothing else touches it.
    pub(crate) seat: Option<Vec2>,
    /// The seconds that a zone has worked on it.
    pub(crate) steeped: f32,
    /// The seconds left of its heat, and until it may thud again.
    pub(crate) hot: f32,
    hushed: f32,
    jitter: Vec2,
    push: Vec2,
}

impl Mote {
    fn new(placing: &Placing) -> Self {
        let &Placing { at, charge, tag, tether, is_fixed } = placing;
        let is_dial = tag == Some(Tag::Dial);
        let is_rooted = tether.is_some() || matches!(tag, Some(Tag::Plug | Tag::Clot));
        Self {
            at,
            was: at,
            radius: if is_dial { DIAL_RADIUS } else { MOTE_RADIUS },
            charge,
            tag,
            is_fixed: is_fixed || is_dial,
            home: is_rooted.then_some(at),
            ..Self::default()
        }
    }

    /// Its place in the room, in pixels.
    pub fn at(&self) -> Vec2 {
        self.at
    }

    /// -1, 0 or 1.
    pub fn charge(&self) -> i8 {
        self.charge
    }

    pub(crate) fn is_loose(&self) -> bool {
        !self.is_fixed && self.seat.is_none()
    }

    /// Whether it is a `tag` that still holds its place.
    pub(crate) fn is_rooted(&self, tag: Tag) -> bool {
        self.tag == Some(tag) && self.home.is_some()
    }

    pub(crate) fn opposes(&self, other: &Self) -> bool {
        self.charge * other.charge < 0
    }
}

/// A room in motion. The same seed and inputs give the same run.
#[derive(Clone)]
pub struct World {
    pub(crate) room: Arc<Room>,
    pub(crate) chart: Arc<Chart>,
    pub(crate) motes: Vec<Mote>,
    pub(crate) bonds: Vec<[usize; 2]>,
    pub(crate) hands: Hands,
    pub(crate) raft: Option<Raft>,
    pub(crate) lock: Lock,
    /// One for each door.
    pub(crate) latches: Vec<Latch>,

    pub(crate) events: Vec<Event>,
    pub(crate) knobs: [f32; 3],
    pub(crate) is_finished: bool,
    pub(crate) snaps: u8,
    /// What its steps have cost, counted so that a unit is roughly a nanosecond.
    pub(crate) work: u64,
    steps: u32,
    verbs: Vec<Verb>,
    /// The steps left of a hit-stop, and a press that came during it.
    frozen: u32,
    buffered: Option<Verb>,
    /// The pairs that are near enough to touch in this step.
    neighbours: Vec<[usize; 2]>,
    rng: Rng,
}

impl World {
    /// The room as it begins. `seed` decides its jitter.
    pub fn new(room: &Room, seed: u64) -> Self {
        Self::on_chart(room, room.chart(), seed)
    }

    pub(crate) fn on_chart(room: &Room, chart: Arc<Chart>, seed: u64) -> Self {
        let her = Placing { at: room.start, charge: 1, tag: None, tether: None, is_fixed: false };
        let mut motes: Vec<_> = [her].iter().chain(&room.motes).map(Mote::new).collect();
        motes[MOLLY].radius = MOLLY_RADIUS;
        let mut bonds: Vec<_> = room.bonds.iter().map(|pair| pair.map(|n| n + 1)).collect();
        let clots = || (0..motes.len()).filter(|&n| motes[n].tag == Some(Tag::Clot));
        for a in clots() {
            let knits = |&b: &usize| b > a && motes[a].at.distance(motes[b].at) < CLOT_KNITS;
            bonds.extend(clots().filter(knits).map(|b| [a, b]));
        }
        Self {
            room: Arc::new(room.clone()),
            chart,
            motes,
            bonds,
            hands: Hands::default(),
            raft: None,
            lock: Lock::default(),
            latches: vec![Latch::default(); room.doors.len()],
            events: Vec::new(),
            knobs: KNOBS,
            is_finished: false,
            snaps: 0,
            work: 0,
            steps: 0,
            verbs: room.verbs.clone(),
            frozen: 0,
            buffered: None,
            neighbours: Vec::new(),
            rng: Rng::with_seed(seed),
        }
    }

    /// Advances it by 1/120 s.
    pub fn step(&mut self, input: &Input) {
        self.events.clear();
        self.steps += 1;
        self.motes.iter_mut().for_each(|mote| mote.was = mote.at);
        if self.frozen > 0 {
            self.frozen -= 1;
            self.buffered = input.press.or(self.buffered);
            return;
        }
        for verb in [self.buffered.take(), input.press].into_iter().flatten() {
            self.press(verb, input.aim);
        }
        self.jitter();
        self.swim(input.swim);
        self.pull_and_repel();
        self.steep();
        self.stretch_bonds();
        self.use_hands(input);
        self.integrate();
        self.collide();
        self.close_gap();
        self.meet_walls();
        self.pursue_goals();
        self.work += self.step_work() as u64;
    }

    /// What happened in the last step.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Molly, and then the motes of the room's file.
    pub fn motes(&self) -> &[Mote] {
        &self.motes
    }

    /// What a step has cost, but for the pairs within range, which are counted as they are found.
    fn step_work(&self) -> usize {
        let room = &self.room;
        let motes = self.motes.len();
        let barriers = room.membranes.len() + room.doors.len();
        let for_each_mote = 50 + motes + 8 * barriers + 2 * room.zones.len();
        300 + motes * for_each_mote + 20 * (self.neighbours.len() + self.bonds.len())
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn without(mut self, verbs: &[Verb]) -> Self {
        self.verbs.retain(|verb| !verbs.contains(verb));
        self
    }

    pub(crate) fn allows(&self, verb: Verb) -> bool {
        self.verbs.contains(&verb)
    }

    /// The time since the room began.
    pub fn seconds(&self) -> f32 {
        self.steps as f32 / STEPS_A_SECOND as f32
    }

    pub(crate) fn molly(&self) -> &Mote {
        &self.motes[MOLLY]
    }

    /// The motes that have `tag`, each with its number.
    pub(crate) fn tagged(&self, tag: Tag) -> impl Iterator<Item = (usize, &Mote)> {
        self.motes.iter().enumerate().filter(move |(_, mote)| mote.tag == Some(tag))
    }

    pub(crate) fn are_bonded(&self, a: usize, b: usize) -> bool {
        self.bonds.iter().any(|&bond| bond == [a, b] || bond == [b, a])
    }

    fn emit(&mut self, kind: Kind, mote: usize) {
        self.emit_at(kind, mote, self.motes[mote].at);
    }

    fn emit_at(&mut self, kind: Kind, mote: usize, at: Vec2) {
        self.events.push(Event { kind, mote, at });
    }
}

/// A random unit vector.
pub(super) fn any_way(rng: &mut Rng) -> Vec2 {
    loop {
        let point = vec2(rng.f32(), rng.f32()) * 2.0 - 1.0;
        if (0.01..1.0).contains(&point.length_squared()) {
            return point.normalize();
        }
    }
}

/// Turns frames of any length into whole steps.
#[derive(Default)]
pub(crate) struct Clock {
    /// In steps.
    owed: f32,
}

impl Clock {
    pub(crate) fn steps_in(&mut self, seconds: f32) -> u32 {
        // The nudge stops a frame of exactly two steps from rounding to one, and then three.
        self.owed += seconds.min(LONGEST_FRAME) / STEP;
        let steps = (self.owed + 1e-3).floor();
        self.owed -= steps;
        steps as u32
    }

    /// How far the picture is from the last step but one to the last.
    pub(crate) fn blend(&self) -> f32 {
        self.owed.clamp(0.0, 1.0)
    }
}
