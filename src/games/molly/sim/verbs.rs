//! Aiming, and the four verbs that are pressed: Give, Take, Heat and Light.

use glam::Vec2;

use super::room::{Tag, Verb};
use super::shape::{Segment, way};
use super::tuning::*;
use super::{Kind, MOLLY, World};

impl World {
    /// The mote nearest to `point`, of those within `radius` of it that `suit`. Never Molly.
    pub(crate) fn mote_near(
        &self,
        point: Vec2,
        radius: f32,
        suits: impl Fn(usize) -> bool,
    ) -> Option<usize> {
        let mut best = (radius, None);
        for (index, mote) in self.motes.iter().enumerate().skip(1) {
            let distance = mote.at.distance(point) - (mote.radius - MOTE_RADIUS);
            if distance <= best.0 && mote.seat.is_none() && suits(index) {
                best = (distance, Some(index));
            }
        }
        best.1
    }

    /// What Give and Take would act on, if it is in reach.
    pub(crate) fn target(&self, aim: Option<Vec2>) -> usize {
        aim.and_then(|aim| self.mote_near(aim, AIM_RADIUS, |_| true)).unwrap_or(MOLLY)
    }

    /// Whether no wall, membrane or shut door lies between two points.
    pub(crate) fn is_in_sight(&self, from: Vec2, to: Vec2) -> bool {
        let line = Segment(from, to);
        let mut barriers = self.shut_doors().chain(self.room.membranes.iter().copied());
        !barriers.any(|barrier| barrier.crosses(line)) && self.chart.is_clear(line)
    }

    pub(crate) fn can_reach(&self, mote: usize) -> bool {
        self.can_touch(self.motes[mote].at, self.motes[mote].radius)
    }

    /// Whether her hands get within `slack` of `point`.
    fn can_touch(&self, point: Vec2, slack: f32) -> bool {
        let from = self.molly().at;
        from.distance(point) <= REACH + slack && self.is_in_sight(from, point)
    }

    pub(super) fn press(&mut self, verb: Verb, aim: Option<Vec2>) {
        if !self.allows(verb) {
            return self.emit(Kind::Lack(verb), MOLLY);
        }
        let target = self.target(aim);
        if verb == Verb::Heat {
            return self.heat(aim.unwrap_or(self.molly().at), target);
        }
        if !self.can_reach(target) {
            return self.emit(Kind::Miss, target);
        }
        let mote = &mut self.motes[target];
        let is_dial = mote.tag == Some(Tag::Dial);
        let charge = match verb {
            Verb::Light if is_dial => {
                self.emit(Kind::Did(verb), target);
                return self.turn_dial(target, 1);
            }
            Verb::Give if !is_dial => (mote.charge + 1).min(1),
            Verb::Take if !is_dial => (mote.charge - 1).max(-1),
            Verb::Light if target != MOLLY => -mote.charge,
            _ => mote.charge,
        };
        mote.steeped = 0.0;
        let has_changed = std::mem::replace(&mut mote.charge, charge) != charge;
        self.emit(if has_changed { Kind::Did(verb) } else { Kind::Dud }, target);
    }

    fn heat(&mut self, at: Vec2, target: usize) {
        let is_on_mote = target != MOLLY && self.can_reach(target);
        if !is_on_mote && !self.can_touch(at, AIM_RADIUS) {
            return self.emit_at(Kind::Miss, target, at);
        }
        self.emit_at(Kind::Did(Verb::Heat), target, at);
        self.let_go();
        self.break_bonds(|a, b| Segment(a, b).distance(at) < HEAT_RADIUS);
        self.blast(at, HEAT_RADIUS, HEAT_THROW);
        for index in 0..self.motes.len() {
            if self.motes[index].at.distance(at) < HEAT_RADIUS {
                self.motes[index].hot = HEAT_SECONDS;
                if self.motes[index].tag == Some(Tag::Dial) {
                    self.turn_dial(index, -1);
                }
            }
        }
    }

    /// Throws everything within `radius` of `at` outward: at `speed` there, and half that at the rim.
    pub(super) fn blast(&mut self, at: Vec2, radius: f32, speed: f32) {
        for (index, mote) in self.motes.iter_mut().enumerate() {
            let out = mote.at.distance(at) / radius;
            if out < 1.0 && !self.hands.holds(index) {
                let weight = if index == MOLLY { 2.0 * MOLLY_YIELDS } else { 1.0 };
                mote.velocity +=
                    way(at, mote.at + mote.jitter) * speed * weight * (1.0 - out / 2.0);
            }
        }
    }
}
