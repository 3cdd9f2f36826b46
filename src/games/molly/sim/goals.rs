//! Doors and what opens them: plugs, the raft, cups and the lock.

use glam::{Vec2, vec2};

use super::room::{Cause, Cup, Hook, Tag};
use super::tuning::*;
use super::{Kind, MOLLY, Mote, World};

/// How far a door has got.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Latch {
    /// How many of the things that it waits for have happened.
    pub(crate) done: u8,
    /// The seconds since they all had.
    pub(crate) since: Option<f32>,
    pub(crate) is_open: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Lock {
    /// Turns to the right of the middle.
    pub(crate) dial: i8,
    /// The left notch and the right.
    pub(crate) latched: [bool; 2],
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Raft {
    pub(crate) at: Vec2,
    pub(crate) velocity: Vec2,
    pub(crate) halves: [usize; 2],
    pub(crate) is_boarded: bool,
    /// It has brought her over, and won't take her back until she has stepped off.
    pub(crate) has_landed: bool,
    /// The dock that it is making for.
    bound: Vec2,
}

impl Cup {
    /// Where the `nth` thing that it catches comes to rest.
    pub(crate) fn seat(&self, nth: u8) -> Vec2 {
        // Keys are larger, and their blades hang.
        let pitch = if self.wants == Some(Tag::Key) { vec2(48.0, 0.0) } else { vec2(0.0, 26.0) };
        self.at + pitch * (f32::from(nth) - f32::from(self.count - 1) / 2.0)
    }

    fn takes(&self, mote: &Mote) -> bool {
        mote.at.distance_squared(self.at) < self.radius * self.radius
            && self.charge.is_none_or(|charge| charge == mote.charge)
    }
}

impl World {
    pub(super) fn pursue_goals(&mut self) {
        self.tear_plugs();
        self.sail();
        for index in 0..self.latches.len() {
            let (door, mut latch) = (self.room.doors[index], self.latches[index]);
            if let Some(since) = &mut latch.since {
                *since += STEP;
                if *since >= DOOR_DELAY && !std::mem::replace(&mut latch.is_open, true) {
                    self.emit_at(Kind::Door, MOLLY, door.span.at(0.5));
                }
            } else {
                latch.done = self.progress(door.cause, latch.done);
                if latch.done >= door.cause.count() {
                    latch.since = Some(0.0);
                    self.emit_at(Kind::Signal, MOLLY, self.source(door.cause));
                }
            }
            self.latches[index] = latch;
        }
        let (molly, exit) = (self.molly().at, self.room.exit);
        let is_out = molly.distance(exit) < EXIT_RADIUS && self.is_in_sight(molly, exit);
        let is_last = self.room.hook == Some(Hook::Heart) && !self.latches.is_empty();
        if !self.is_finished && (is_out || (is_last && self.next_door().is_none())) {
            self.is_finished = true;
            self.emit(Kind::Exit, MOLLY);
        }
    }

    fn progress(&mut self, cause: Cause, done: u8) -> u8 {
        match cause {
            Cause::Charge(mote) => u8::from(self.motes[mote + 1].charge != 0),
            Cause::Clump(_) => {
                self.tagged(Tag::Plug).filter(|(_, m)| m.home.is_none()).count() as u8
            }
            Cause::Snaps(count, _) => self.snaps.min(count),
            Cause::Raft => u8::from(self.raft.is_some()),
            Cause::Lock => self.lock.latched.into_iter().map(u8::from).sum(),
            Cause::Cup(cup) => done + u8::from(self.catch(cup, done)),
        }
    }

    /// Where a cause is, for the nerve that ties it to its door.
    pub(crate) fn source(&self, cause: Cause) -> Vec2 {
        let middle = |tag| {
            let tagged = self.room.motes.iter().filter(|mote| mote.tag == Some(tag));
            tagged.clone().map(|mote| mote.at).sum::<Vec2>() / tagged.count().max(1) as f32
        };
        match cause {
            Cause::Charge(mote) => self.motes[mote + 1].at,
            Cause::Clump(_) => middle(Tag::Plug),
            Cause::Raft => self.room.ferry.map_or(self.room.start, |ferry| ferry.0),
            Cause::Lock => middle(Tag::Dial),
            Cause::Snaps(_, at) | Cause::Cup(Cup { at, .. }) => at,
        }
    }

    fn catch(&mut self, cup: Cup, nth: u8) -> bool {
        let Some(tag) = cup.wants else { return cup.takes(self.molly()) };
        let caught = self.tagged(tag).find(|(_, mote)| mote.is_loose() && cup.takes(mote));
        let Some((mote, _)) = caught else { return false };
        if cup.keeps {
            self.seat(mote, cup.seat(nth));
        }
        self.emit(Kind::Catch, mote);
        true
    }

    fn seat(&mut self, mote: usize, seat: Vec2) {
        if self.hands.holds(mote) {
            self.let_go();
        }
        self.bonds.retain(|bond| !bond.contains(&mote));
        self.motes[mote].seat = Some(seat);
        self.motes[mote].home = None;
    }

    fn tear_plugs(&mut self) {
        for nth in 0..self.neighbours.len() {
            let pair = self.neighbours[nth];
            let [a, b] = pair.map(|mote| &self.motes[mote]);
            if pair[0] != MOLLY && a.opposes(b) && a.at.distance(b.at) < PLUG_TEARS {
                for mote in pair {
                    if self.motes[mote].is_rooted(Tag::Plug) {
                        self.motes[mote].home = None;
                        self.emit(Kind::Tear, mote);
                    }
                }
            }
        }
    }

    pub(super) fn turn_dial(&mut self, dial: usize, turn: i8) {
        self.lock.dial = (self.lock.dial + turn).clamp(-NOTCH, NOTCH);
        let latched = &mut self.lock.latched[usize::from(turn > 0)];
        let latches = self.lock.dial == turn * NOTCH && !std::mem::replace(latched, true);
        self.emit(if latches { Kind::Latch } else { Kind::Turn }, dial);
    }

    /// Makes a raft of two motes that have just been bonded, if they are its halves.
    pub(super) fn launch_raft(&mut self, halves: [usize; 2]) {
        let [a, b] = halves.map(|half| self.motes[half]);
        if self.raft.is_none() && [a.tag, b.tag] == [Some(Tag::Raft); 2] {
            let at = (a.at + b.at) / 2.0;
            let halves = if a.at.x < b.at.x { halves } else { [halves[1], halves[0]] };
            self.raft = Some(Raft { at, halves, bound: at, ..Raft::default() });
            halves.into_iter().for_each(|half| self.seat(half, at));
            self.emit_at(Kind::Raft, halves[0], at);
        }
    }

    /// With her aboard it makes for the other dock, and without her for the one on her side.
    fn sail(&mut self) {
        let (Some(mut raft), Some(ferry)) = (self.raft, self.room.ferry) else { return };
        let molly = self.molly().at;
        let [near, far] =
            if ferry.share(molly) < 0.5 { [ferry.0, ferry.1] } else { [ferry.1, ferry.0] };
        if !raft.is_boarded {
            raft.bound = near;
        }
        let (is_docked, off) = (raft.at.distance(raft.bound) < 14.0, molly.distance(raft.at));
        raft.has_landed &= off < 1.6 * RAFT_RADIUS;
        if raft.is_boarded && (is_docked || off > 3.0 * RAFT_RADIUS) {
            raft.is_boarded = false;
            raft.has_landed = true;
        } else if is_docked && !raft.has_landed && off < RAFT_RADIUS {
            raft.is_boarded = true;
            raft.bound = far;
            self.emit(Kind::Board, MOLLY);
        }
        let wanted = ((raft.bound - raft.at) * 2.5).clamp_length_max(RAFT_SPEED);
        raft.velocity = raft.velocity.lerp(wanted, GLIDE);
        raft.at += raft.velocity * STEP;
        for (half, side) in raft.halves.into_iter().zip([-1.0, 1.0]) {
            self.motes[half].seat =
                Some(raft.at + vec2(side * RAFT_RADIUS, 0.0) + raft.velocity * 0.12);
        }
        self.raft = Some(raft);
    }
}
