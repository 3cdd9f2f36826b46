//! Grab, the wrestle and the snap.

use glam::{Vec2, vec2};

use super::room::Verb;
use super::shape::{Segment, way};
use super::tuning::*;
use super::{Input, Kind, MOLLY, World, any_way};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Hands {
    /// The mote that follows the reticle.
    pub(crate) held: Option<usize>,
    pub(crate) wrestle: Option<Wrestle>,
    /// Grab was down in the last step, and has been used up until it is next pressed.
    was_down: bool,
    is_spent: bool,
    /// The seconds for which what she holds has been out of her reach.
    slipping: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Wrestle {
    /// The first mote, in her other hand, and where that hand holds it.
    pub(crate) first: usize,
    pub(crate) anchor: Vec2,
    /// The way from the second mote to the first.
    pub(crate) axis: Vec2,
    pub(crate) effort: f32,
    pub(crate) is_pushing: bool,
    /// The reticle has been off the first mote, so to be on it now is the player's own doing.
    pub(super) is_armed: bool,
    bucks: [Vec2; 2],
}

impl Hands {
    pub(crate) fn holds(&self, mote: usize) -> bool {
        self.held == Some(mote) || self.wrestle.is_some_and(|wrestle| wrestle.first == mote)
    }

    pub(crate) fn effort(&self) -> f32 {
        self.wrestle.map_or(0.0, |wrestle| wrestle.effort)
    }
}

impl World {
    pub(super) fn use_hands(&mut self, input: &Input) {
        let is_fresh = input.grab && !std::mem::replace(&mut self.hands.was_down, true);
        if !input.grab {
            self.let_go();
            self.hands = Hands::default();
            return;
        }
        if !self.allows(Verb::Grab) {
            if is_fresh {
                self.emit(Kind::Lack(Verb::Grab), MOLLY);
            }
            return;
        }
        let aim = input.aim.unwrap_or(self.molly().at);
        if self.hands.held.is_none() && !self.hands.is_spent {
            self.take_hold(aim, is_fresh);
        }
        let Some(held) = self.hands.held else { return };
        if self.has_slipped(held) {
            return self.let_go();
        }
        if self.hands.wrestle.is_none() {
            self.take_opposite(held, aim);
        }
        let molly = self.molly().at;
        let hand = molly + (aim - molly).clamp_length_max(REACH);
        match (self.hands.wrestle, self.hands.held) {
            (Some(wrestle), Some(second)) => self.wrestle(wrestle, second, aim, hand),
            _ => self.draw_toward(held, hand),
        }
    }

    /// For as long as Grab is down she takes the first mote to come under the reticle.
    fn take_hold(&mut self, aim: Vec2, is_fresh: bool) {
        match self.mote_near(aim, AIM_RADIUS, |mote| self.motes[mote].is_loose()) {
            Some(mote) if self.can_reach(mote) => {
                self.hands.held = Some(mote);
                self.emit(Kind::Did(Verb::Grab), mote);
            }
            Some(mote) if is_fresh => self.emit(Kind::Miss, mote),
            None if is_fresh => self.emit_at(Kind::Dud, MOLLY, aim),
            _ => {}
        }
    }

    fn has_slipped(&mut self, held: usize) -> bool {
        let (molly, first) = (self.molly().at, self.hands.wrestle.map_or(held, |w| w.first));
        let is_lost = [held, first].into_iter().any(|mote| {
            let at = self.motes[mote].at;
            molly.distance(at) > SLIP_DISTANCE || !self.is_in_sight(molly, at)
        });
        self.hands.slipping = if is_lost { self.hands.slipping + STEP } else { 0.0 };
        self.hands.slipping > SLIP_SECONDS
            || (first != held && !self.motes[first].opposes(&self.motes[held]))
    }

    fn take_opposite(&mut self, first: usize, aim: Vec2) {
        let suits = |mote: usize| {
            self.motes[mote].is_loose()
                && self.motes[mote].opposes(&self.motes[first])
                && !self.are_bonded(first, mote)
        };
        // One that has lunged onto the first is as good as aimed at, even just beyond her reach.
        let aimed = self.mote_near(aim, AIM_RADIUS, |mote| suits(mote) && self.can_reach(mote));
        let clinging = || self.mote_near(self.motes[first].at, BOND_LENGTH, suits);
        let Some(second) = aimed.or_else(clinging) else { return };
        let from = self.motes[second].at;
        let axis = self.room_to_swing(from, way(from, self.motes[first].at), aim);
        let anchor = from + axis * SWING;
        self.hands.held = Some(second);
        self.hands.wrestle = Some(Wrestle { first, anchor, axis, ..Wrestle::default() });
        self.emit(Kind::Wrestle, second);
    }

    /// The way nearest to `wanted` in which there is open water for the first mote, in her reach.
    fn room_to_swing(&self, from: Vec2, wanted: Vec2, aim: Vec2) -> Vec2 {
        const SIXTEENTH: Vec2 = vec2(0.923_879_5, 0.382_683_4);
        let molly = self.molly().at;
        let merit = |way: Vec2| {
            let anchor = from + way * SWING;
            let beyond = anchor + way * WIDEST_GAP;
            let is_open = self.is_in_sight(from, beyond) && self.is_in_sight(molly, beyond);
            let is_handy = (WIDEST_GAP..REACH).contains(&molly.distance(anchor));
            let is_unaimed = Segment(anchor, anchor + way * PUSH_PAST).distance(aim) > WIDEST_GAP;
            let merits = [(is_unaimed, 12.0), (is_open, 6.0), (is_handy, 3.0)];
            way.dot(wanted) + merits.map(|(has, worth)| worth * f32::from(has)).iter().sum::<f32>()
        };
        let ways = std::iter::successors(Some(wanted), |&way| Some(SIXTEENTH.rotate(way)));
        ways.take(16).max_by(|&a, &b| merit(a).total_cmp(&merit(b))).unwrap_or(wanted)
    }

    fn draw_toward(&mut self, mote: usize, hand: Vec2) {
        let mote = &mut self.motes[mote];
        mote.push += (hand - mote.at) * HAND_STIFFNESS - mote.velocity * HAND_DAMPING;
    }

    fn wrestle(&mut self, mut wrestle: Wrestle, second: usize, aim: Vec2, hand: Vec2) {
        let Wrestle { first, anchor, axis, .. } = wrestle;
        let is_on_first = Segment(anchor, anchor + axis * PUSH_PAST).distance(aim) < PUSH_RADIUS;
        wrestle.is_armed |= !is_on_first;
        wrestle.is_pushing = is_on_first && wrestle.is_armed;
        let seconds =
            if wrestle.is_pushing { self.knobs[Knob::Effort as usize] } else { -EFFORT_DRAINS };
        wrestle.effort = (wrestle.effort + STEP / seconds).clamp(0.0, 1.0);
        // She may come at it from any side.
        if !wrestle.is_pushing && aim.distance(anchor) > PULL_BEYOND {
            wrestle.axis = way(aim, anchor);
        }
        if self.steps.is_multiple_of(BUCK_STEPS) {
            wrestle.bucks = [(); 2].map(|()| any_way(&mut self.rng));
        }
        self.draw_toward(first, anchor);
        let goal = if wrestle.is_pushing { anchor - axis * PUSH_SHORT } else { hand };
        self.draw_toward(second, goal);

        let (from, to) = (self.motes[second].at, self.motes[first].at);
        let (gap, along) = (from.distance(to), way(from, to));
        let nearness = ((PULL_BEYOND - gap) / (PULL_BEYOND - WIDEST_GAP)).clamp(0.0, 1.0);
        let pull = along * (MILD_PULL * (1.0 - nearness) - PUSH_BACK * nearness * nearness);
        let buck = self.knobs[Knob::Buck as usize];
        // Near each other they are knocked across the line between them, which shows best.
        let across = |buck: Vec2| buck - along * buck.dot(along) * nearness;
        self.motes[first].push += across(wrestle.bucks[0]) * buck - pull;
        self.motes[second].push += across(wrestle.bucks[1]) * buck * nearness + pull;
        self.hands.wrestle = Some(wrestle);
    }

    /// The seconds until the snap, if she goes on pushing as she is.
    pub(crate) fn snap_due(&self) -> Option<f32> {
        let wrestle = self.hands.wrestle.filter(|wrestle| wrestle.is_pushing)?;
        Some((1.0 - wrestle.effort) * self.knobs[Knob::Effort as usize])
    }

    /// The gap is a rule, not a force: a force would let a flick through and stop a slow push.
    pub(super) fn close_gap(&mut self) {
        let Some(Wrestle { first, effort, .. }) = self.hands.wrestle else { return };
        let Some(second) = self.hands.held else { return };
        self.part(first, second, WIDEST_GAP - (WIDEST_GAP - SNAP_GAP) * effort, [1.0; 2]);
        let pair = Segment(self.motes[first].at, self.motes[second].at);
        if effort >= 1.0 && pair.0.distance(pair.1) <= SNAP_GAP + SNAP_SLACK {
            self.snap(first, second, pair);
        }
    }

    fn snap(&mut self, first: usize, second: usize, pair: Segment) {
        let seam = pair.at(0.5);
        self.blast(seam, SNAP_WAVE.0, SNAP_WAVE.1);
        self.hands = Hands { was_down: true, is_spent: true, ..Hands::default() };
        self.bonds.push([first, second]);
        self.snaps = self.snaps.wrapping_add(1);
        let ring = (pair.heading() + pair.heading().perp()) * SNAP_RING;
        self.motes[first].velocity = ring;
        self.motes[second].velocity = -ring;
        self.motes[MOLLY].velocity = way(seam, self.molly().at) * KNOCK_BACK;
        self.frozen = (self.knobs[Knob::Freeze as usize] / STEP).round() as u32;
        self.emit_at(Kind::Snap, second, seam);
        self.launch_raft([first, second]);
    }

    /// Drops whatever she holds: a pair springs apart, and one alone is thrown.
    pub(super) fn let_go(&mut self) {
        let Some(held) = self.hands.held.take() else { return };
        match self.hands.wrestle.take() {
            Some(Wrestle { first, .. }) => {
                let apart = way(self.motes[first].at, self.motes[held].at) * SPRING_APART;
                self.motes[first].velocity = -apart;
                self.motes[held].velocity = apart;
            }
            None => self.motes[held].velocity *= THROW_BOOST,
        }
        self.hands.is_spent = true;
        self.hands.slipping = 0.0;
        self.emit(Kind::Release, held);
    }
}
