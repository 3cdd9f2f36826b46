//! The change from one position to another, laid out in time.

use glam::Vec3;

use super::figure::Figure;
use crate::Status;
use crate::games::beams::entity::{Entity, Kind, Ray};
use crate::games::beams::rules::{Floor, Position};
use crate::games::beams::trace::{Mishap, Trace};
use crate::kit::ease;
use crate::puzzle::{Cell, spot};

/// Seconds for a mirror to hop, to drop from the hand, and to swing; and for a lamp to light.
const HOP: f32 = 0.26;
const DROP: f32 = 0.11;
const SWING: f32 = 0.22;
const GLOW: f32 = 0.12;
/// Seconds for a beam to run one cell, unless all of it would then take longer than the second.
const PER_CELL: f32 = 0.04;
const LONGEST_RUN: f32 = 1.1;
/// Seconds for a beam that is cut off to fade.
const FADE: f32 = 0.1;
/// Seconds for which a loss and a win are shown, once the beams have run.
const LOSS: f32 = 1.5;
/// A press cuts a loss short, but not so short that it goes unseen.
const BRIEF_LOSS: f32 = 0.45;
const WIN: f32 = 0.55;

/// One cell's length of beam.
#[derive(Clone, Copy)]
pub(super) struct Strand {
    pub(super) ray: Ray,
    /// How much of the way it has run, and how bright it is, each from 0 to 1.
    pub(super) reach: f32,
    pub(super) strength: f32,
    pub(super) is_stopped: bool,
}

pub(super) struct Show {
    before: Position,
    pub(super) after: Position,
    old: Trace,
    pub(super) trace: Trace,
    /// When each leg of the trace arrives: long ago, if it was there already.
    pub(super) arrivals: Vec<f32>,
    per_cell: f32,
    /// Where a moved mirror was let go, if it was in the player's hand.
    held_at: Option<Vec3>,
    /// When the mirrors are still.
    pub(super) landing: f32,
    pub(super) is_hurried: bool,
}

impl Show {
    pub(super) fn new(
        floor: &Floor,
        before: &Position,
        after: &Position,
        held_at: Option<Vec3>,
    ) -> Self {
        let (old, trace) = (floor.trace(before), floor.trace(after));
        let pause = |(then, now): (&Entity, &Entity)| match (then.cell == now.cell, held_at) {
            (true, _) => 0.5 * SWING * f32::from(then.facing != now.facing),
            (false, None) => HOP,
            (false, Some(_)) => DROP,
        };
        let landing = before.entities.iter().zip(&after.entities).map(pause).fold(0.01, f32::max);
        let mut show = Self {
            before: before.clone(),
            after: after.clone(),
            old,
            trace,
            arrivals: Vec::new(),
            per_cell: PER_CELL,
            held_at,
            landing,
            is_hurried: false,
        };
        show.schedule(floor);
        show
    }

    pub(super) fn at_rest(floor: &Floor, at: &Position) -> Self {
        Self::new(floor, at, at, None)
    }

    /// The same, but with every beam setting out from its source after `delay`.
    pub(super) fn starting_dark(floor: &Floor, at: &Position, delay: f32) -> Self {
        let mut show = Self { old: Trace::default(), landing: delay, ..Self::at_rest(floor, at) };
        show.schedule(floor);
        show
    }

    fn schedule(&mut self, floor: &Floor) {
        // Traced with the old charges, so that a capacitor's beam waits for the one that feeds it.
        let mut entities = self.after.entities.clone();
        for (now, then) in entities.iter_mut().zip(&self.before.entities) {
            if now.kind == Kind::Capacitor && then.power.is_none() && now.power.is_some() {
                now.power = None;
            }
        }
        let (fed, trace) = floor.settle(entities);
        if fed == self.after {
            self.trace = trace;
        }
        // Each leg's place in its run of new legs, or 0.
        let mut places = Vec::<f32>::new();
        for leg in &self.trace.legs {
            let place = leg.after.map_or(0.0, |before| places[before]);
            let is_kept = place == 0.0 && self.old.rays().any(|ray| ray == leg.ray);
            places.push(if is_kept { 0.0 } else { place + 1.0 });
        }
        self.per_cell = PER_CELL.min(LONGEST_RUN / places.iter().copied().fold(1.0, f32::max));
        let arrival = |&n: &f32| if n == 0.0 { -9.0 } else { self.landing + n * self.per_cell };
        self.arrivals = places.iter().map(arrival).collect();
    }

    /// When a beam comes into `cell` by a side that works.
    fn reaches(&self, cell: Cell) -> Option<f32> {
        let mut legs = self.trace.legs.iter().zip(&self.arrivals);
        legs.find(|(leg, _)| leg.ray.ahead() == cell && !leg.is_stopped).map(|(_, &time)| time)
    }

    /// The first mishap to be seen, and when.
    pub(super) fn mishap(&self) -> Option<(Mishap, f32)> {
        let when = |&mishap: &Mishap| {
            let ray = mishap.ray();
            let is_party = |other: Ray| other.ahead() == ray.ahead() || other.ahead() == ray.from;
            let legs = self.trace.rays().zip(&self.arrivals).filter(|&(other, _)| is_party(other));
            (mishap, legs.map(|(_, &time)| time).fold(self.landing, f32::max))
        };
        self.trace.mishaps.iter().map(when).min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// When every beam has run its course.
    pub(super) fn ending(&self) -> f32 {
        self.arrivals.iter().copied().fold(self.landing, f32::max)
    }

    pub(super) fn seconds(&self) -> f32 {
        match self.mishap() {
            Some((_, time)) => time + if self.is_hurried { BRIEF_LOSS } else { LOSS },
            None => self.ending() + if self.after.status == Status::Won { WIN } else { GLOW },
        }
    }

    /// How many receivers are seen to be lit.
    pub(super) fn lit(&self, time: f32) -> usize {
        self.trace.lit.iter().filter(|&&cell| self.reaches(cell).is_some_and(|t| t <= time)).count()
    }

    pub(super) fn strands(&self, time: f32) -> Vec<Strand> {
        let growing = self.trace.legs.iter().zip(&self.arrivals).map(|(leg, &arrival)| Strand {
            ray: leg.ray,
            reach: ease::span(time, arrival - self.per_cell, arrival),
            strength: 1.0,
            is_stopped: leg.is_stopped,
        });
        let mut strands: Vec<_> = growing.filter(|strand| strand.reach > 0.0).collect();
        if time < FADE {
            let cut = self.old.rays().filter(|&ray| strands.iter().all(|kept| kept.ray != ray));
            let strength = 1.0 - time / FADE;
            let fading = cut.map(|ray| Strand { ray, reach: 1.0, strength, is_stopped: false });
            strands.extend(fading.collect::<Vec<_>>());
        }
        strands
    }

    pub(super) fn figures(&self, time: f32) -> Vec<Figure> {
        let pairs = self.before.entities.iter().zip(&self.after.entities);
        pairs.map(|(then, now)| self.figure(then, now, time)).collect()
    }

    fn figure(&self, then: &Entity, now: &Entity, time: f32) -> Figure {
        let mut figure = Figure::new(*now);
        let jolt = |since: f32| 0.3 * ease::wobble((time - since) / 0.4, 1.5);
        // One from the hand was turned while it was held.
        let is_dropped = self.held_at.is_some() && now.kind.is_mirror() && then != now;
        if then.cell != now.cell || is_dropped {
            let share = ease::span(time, 0.0, self.landing);
            figure.at = match self.held_at {
                Some(hand) => hand.lerp(figure.at, share * share),
                None => {
                    let along = spot(then.cell).lerp(spot(now.cell), ease::smooth(share));
                    along.extend(0.8 * ease::hump(share))
                }
            };
            figure.squash = jolt(self.landing);
        }
        // The shorter way round, so that Undo turns it back.
        let quarters = (5 + now.facing as i32 - then.facing as i32) % 4 - 1;
        if quarters != 0 && !is_dropped {
            figure.turns -= quarters as f32 * (1.0 - ease::pop(time / SWING));
            figure.at.z += 0.12 * ease::hump(time / SWING);
        }
        let was_on = then.power.is_some() || self.old.lit.contains(&now.cell);
        let is_on = now.power.is_some() || self.trace.lit.contains(&now.cell);
        if was_on || is_on {
            let is_fed = is_on && (!was_on || now.power.is_none());
            let since = self.reaches(now.cell).filter(|_| is_fed).unwrap_or(0.0);
            let is_steady = was_on && is_on && since <= 0.0;
            let before = f32::from(was_on) * (1.0 - ease::smooth(time / GLOW));
            let after = f32::from(is_on) * ease::smooth((time - since) / GLOW);
            figure.power = if is_steady { 1.0 } else { before.max(after) };
            figure.squash = if is_steady { 0.0 } else { jolt(since) };
        }
        if let (Kind::Dog, Some(struck)) = (now.kind, self.reaches(now.cell)) {
            let fright = (time - struck.max(0.0)).max(0.0);
            figure.mood = -ease::smooth(fright / 0.08);
            // It leaps clear, and stays up there until the beam is gone.
            figure.at.z = (0.62 + 0.05 * (fright * 9.0).sin()) * ease::pop(fright / 0.22);
        }
        figure
    }
}
