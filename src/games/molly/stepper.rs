//! Aiming by keys alone: one key steps the aim through the motes in her reach.

use glam::Vec2;

use super::sim::tuning::SWING;
use super::sim::{MOLLY, World};

#[derive(Default)]
pub(super) struct Stepper {
    /// The mote that is aimed at, which may be Molly.
    chosen: usize,
    /// Those that have had their turn. Motes move, so no fixed order could go outward from her.
    passed: Vec<usize>,
    /// From her to the chosen mote. It is carried there.
    offset: Vec2,
    /// In a wrestle, the aim is on the first mote.
    is_pushing: bool,
}

impl Stepper {
    /// On to the nearest that hasn't had its turn. With a mote in hand, only its opposites have one.
    pub(super) fn step(&mut self, world: &World) {
        if world.hands.wrestle.is_some() {
            self.is_pushing = !self.is_pushing;
            return;
        }
        let suits = |&n: &usize| {
            let mote = &world.motes[n];
            let is_match = |held: usize| mote.is_loose() && mote.opposes(&world.motes[held]);
            mote.seat.is_none()
                && world.can_reach(n)
                && world.hands.held.is_none_or(|held| n != MOLLY && is_match(held))
        };
        let distance = |&n: &usize| world.molly().at.distance_squared(world.motes[n].at) as u32;
        let nearest = |passed: &[usize]| {
            (0..world.motes.len())
                .filter(|n| !passed.contains(n))
                .filter(suits)
                .min_by_key(distance)
        };
        self.passed.push(self.chosen);
        self.chosen = nearest(&self.passed).unwrap_or_else(|| {
            self.passed.clear();
            nearest(&[]).unwrap_or(self.chosen)
        });
    }

    /// After a verb the round begins again, so that Molly herself is never far off.
    pub(super) fn begin_round(&mut self) {
        self.passed.clear();
    }

    /// Called each frame.
    pub(super) fn follow(&mut self, world: &World) {
        self.is_pushing &= world.hands.wrestle.is_some();
        if world.motes[self.chosen].seat.is_some() {
            self.chosen = MOLLY;
        }
        if !world.hands.holds(self.chosen) {
            self.offset = world.motes[self.chosen].at - world.molly().at;
        }
    }

    pub(super) fn reticle(&self, world: &World) -> Option<Vec2> {
        match world.hands.wrestle {
            Some(wrestle) if self.is_pushing => Some(wrestle.anchor),
            Some(wrestle) => Some(wrestle.anchor - wrestle.axis * SWING),
            None if world.hands.holds(self.chosen) => Some(world.molly().at + self.offset),
            None => (self.chosen != MOLLY).then(|| world.motes[self.chosen].at),
        }
    }
}
