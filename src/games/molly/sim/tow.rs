//! Towing: the line between opposites that a wall parts.

use glam::Vec2;

use super::shape::{Segment, way};
use super::tuning::*;
use super::{MOLLY, World};

impl World {
    /// The nearest opposite that pulls on `mote`, if a wall is between them.
    pub(crate) fn linked(&self, mote: usize) -> Option<usize> {
        let body = &self.motes[mote];
        let other = self.mote_near(body.at, CHARGE_RANGE, |n| self.motes[n].opposes(body))?;
        let is_walled = !self.chart.is_clear(Segment(body.at, self.motes[other].at));
        (is_walled && body.seat.is_none()).then_some(other)
    }

    /// Charge alone can't keep up with her, so a stretched line hands some of her thrust to the mote.
    pub(super) fn tow(&mut self, swim: Vec2) {
        let Some(mote) = self.linked(MOLLY).filter(|&n| self.motes[n].is_loose()) else { return };
        let (from, to) = (self.motes[mote].at, self.molly().at);
        let taut = ((from.distance(to) - TOW_LINE.0) / (TOW_LINE.1 - TOW_LINE.0)).clamp(0.0, 1.0);
        let out = way(from, to);
        let pull = out * swim.dot(out).max(0.0) * THRUST * TOW_TAKES * taut;
        self.motes[MOLLY].push -= pull;
        self.motes[mote].push += pull;
    }
}
