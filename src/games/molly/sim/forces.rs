//! What pushes a mote, and what changes its charge unasked.

use glam::{Vec2, vec2};

use super::room::{Air, Tag};
use super::shape::{wave, way};
use super::tuning::*;
use super::{Kind, MOLLY, Mote, World, any_way};

/// Pairs whose rims are further apart than this can't meet within the step.
const NEIGHBOURLY: f32 = 2.0 * TOP_SPEED * STEP;

impl Mote {
    /// How stiffly it is held to its home, and how far from there it can go.
    pub(super) fn leash(&self) -> (f32, f32) {
        match self.tag {
            Some(Tag::Plug) => PLUG_STALK,
            Some(Tag::Clot) => CLOT_HOLD,
            _ => TETHER,
        }
    }
}

impl World {
    /// Begins each mote's push for this step, with jitter, currents and tethers.
    pub(super) fn jitter(&mut self) {
        let time = self.seconds();
        for (index, mote) in self.motes.iter_mut().enumerate() {
            // Each turns at a step of its own, or the whole room would twitch in time.
            if (self.steps + 5 * index as u32).is_multiple_of(JITTER_STEPS) {
                mote.jitter = any_way(&mut self.rng);
            }
            mote.hot = (mote.hot - STEP).max(0.0);
            mote.hushed = (mote.hushed - STEP).max(0.0);
            let node = self.chart.node(mote.at);
            if index == MOLLY {
                mote.push = mote.jitter * MOLLY_JITTER + node.torrent;
            } else if self.hands.holds(index) {
                mote.push = Vec2::ZERO;
            } else {
                let heat = 1.0 + (HEAT_JITTER - 1.0) * mote.hot / HEAT_SECONDS;
                mote.push = mote.jitter * JITTER * heat + node.current;
                if let Some(home) = mote.home {
                    let (stiffness, length) = mote.leash();
                    let phase = 0.37 * index as f32;
                    let sway = vec2(wave(0.13 * time + phase), wave(0.19 * time - phase));
                    mote.push +=
                        (home + sway * TETHER_SWAY * length / TETHER.1 - mote.at) * stiffness;
                } else {
                    // A torrent would pin a tethered mote out in midstream, beyond her reach.
                    mote.push += node.torrent;
                }
            }
        }
    }

    pub(super) fn swim(&mut self, swim: Vec2) {
        let (swim, molly) = (swim.clamp_length_max(1.0), &mut self.motes[MOLLY]);
        match self.raft.filter(|raft| raft.is_boarded) {
            Some(raft) => molly.push = (raft.at + swim * SEAT.1 - molly.at) * SEAT.0,
            None => molly.push += swim * THRUST,
        }
        if self.room.tows {
            self.tow(swim);
        }
    }

    /// Charge, between every pair. It notes on the way which of them may collide.
    pub(super) fn pull_and_repel(&mut self) {
        self.neighbours.clear();
        let mut in_range = 0;
        for a in 0..self.motes.len() {
            let (before, after) = self.motes.split_at_mut(a + 1);
            let first = &mut before[a];
            if first.seat.is_some() {
                continue;
            }
            let (mut felt, is_held) = (Vec2::ZERO, self.hands.holds(a));
            for (b, second) in (a + 1..).zip(after) {
                let apart = second.at - first.at;
                let squared = apart.length_squared();
                if squared > CHARGE_RANGE * CHARGE_RANGE || second.seat.is_some() {
                    continue;
                }
                in_range += 1;
                let near = first.radius + second.radius + NEIGHBOURLY;
                if squared < near * near {
                    self.neighbours.push([a, b]);
                }
                let sign = first.charge * second.charge;
                if sign == 0 || ((a == MOLLY || is_held) && self.hands.holds(b)) {
                    continue;
                }
                let strength = CHARGE_STRENGTH / squared.max(CHARGE_NEAREST * CHARGE_NEAREST);
                let push =
                    apart * (f32::from(sign) * strength.min(CHARGE_MOST) / squared.sqrt().max(1.0));
                second.push += push;
                felt -= push;
            }
            first.push += felt * if a == MOLLY { MOLLY_YIELDS } else { 1.0 };
        }
        self.work += 6 * in_range;
    }

    /// Zones.
    pub(super) fn steep(&mut self) {
        if self.room.zones.is_empty() {
            return;
        }
        for index in 0..self.motes.len() {
            let mote = &mut self.motes[index];
            let change = match self.room.air_at(mote.at) {
                _ if mote.seat.is_some() || mote.tag == Some(Tag::Dial) => 0,
                Some(Air::Sour) => i8::from(mote.charge < 1),
                Some(Air::Soapy) => -mote.charge,
                None => 0,
            };
            mote.steeped = (mote.steeped + if change == 0 { -STEP } else { STEP }).max(0.0);
            if mote.steeped >= ZONE_SECONDS {
                mote.charge += change;
                mote.steeped = 0.0;
                self.emit(Kind::Zone, index);
            }
        }
    }

    pub(crate) fn is_long(&self, bond: [usize; 2]) -> bool {
        let is_bulky =
            |&end: &usize| self.motes[end].is_fixed || self.motes[end].tag == Some(Tag::Key);
        self.room.tows && bond.iter().any(is_bulky)
    }

    pub(super) fn stretch_bonds(&mut self) {
        for &[a, b] in &self.bonds {
            let (first, second) = (&self.motes[a], &self.motes[b]);
            let along = way(first.at, second.at);
            let length = if self.is_long([a, b]) { LONG_BOND } else { BOND_LENGTH };
            let stretch = first.at.distance(second.at) - length;
            let parting = (second.velocity - first.velocity).dot(along);
            let pull = along * (stretch * BOND_STIFFNESS + parting * BOND_DAMPING);
            self.motes[a].push += pull;
            self.motes[b].push -= pull;
        }
        self.break_bonds(|a, b| a.distance_squared(b) > BOND_BREAKS * BOND_BREAKS);
    }

    /// Breaks each bond for whose two ends `is_doomed` holds.
    pub(super) fn break_bonds(&mut self, is_doomed: impl Fn(Vec2, Vec2) -> bool) {
        for index in (0..self.bonds.len()).rev() {
            let ends = self.bonds[index];
            let [a, b] = ends.map(|end| self.motes[end].at);
            if is_doomed(a, b) {
                self.bonds.swap_remove(index);
                self.emit_at(Kind::Break, ends[0], (a + b) / 2.0);
                for end in ends {
                    let is_free = !self.bonds.as_flattened().contains(&end);
                    if is_free && self.motes[end].tag == Some(Tag::Clot) {
                        self.motes[end].home = None;
                    }
                }
            }
        }
    }

    pub(super) fn integrate(&mut self) {
        for mote in &mut self.motes {
            if let Some(seat) = mote.seat {
                mote.velocity = (seat - mote.at) * (2.0 * GLIDE / STEP);
            } else if mote.is_fixed {
                mote.velocity = Vec2::ZERO;
            } else {
                let velocity = (mote.velocity + mote.push * STEP) * DRAG_KEEPS;
                mote.velocity = velocity.clamp_length_max(TOP_SPEED);
            }
            mote.at += mote.velocity * STEP;
            if let Some(home) = mote.home {
                mote.at = home + (mote.at - home).clamp_length_max(mote.leash().1);
            }
        }
    }
}
