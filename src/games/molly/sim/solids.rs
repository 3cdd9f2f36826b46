//! What stops a mote: other motes, walls, doors, grilles and membranes.

use glam::Vec2;

use super::room::{Room, Tag};
use super::shape::{Segment, way};
use super::tuning::*;
use super::{Kind, MOLLY, Mote, World};

/// Opposites that meet this fast are heard to.
const CLING_SPEED: f32 = 220.0;

impl World {
    /// How readily `mote` gives way to `other`.
    fn yields(&self, mote: usize, other: usize) -> f32 {
        let body = &self.motes[mote];
        let bars_her = body.is_rooted(Tag::Plug) || body.is_rooted(Tag::Clot);
        match mote {
            MOLLY => MOLLY_YIELDS,
            _ if body.is_fixed || (other == MOLLY && bars_her) => 0.0,
            _ if self.hands.holds(mote) => HELD_YIELDS,
            _ => 1.0,
        }
    }

    pub(super) fn collide(&mut self) {
        for nth in 0..self.neighbours.len() {
            let [a, b] = self.neighbours[nth];
            let (first, second) = (&self.motes[a], &self.motes[b]);
            let touching = first.radius + second.radius;
            let is_apart = first.at.distance_squared(second.at) >= touching * touching;
            // What she holds passes over her, or she could row herself along with it.
            if is_apart || (a == MOLLY && self.hands.holds(b)) {
                continue;
            }
            let is_news = first.opposes(second) && second.hushed == 0.0;
            let closing = self.part(a, b, touching, [self.yields(a, b), self.yields(b, a)]);
            if is_news && closing > CLING_SPEED {
                self.motes[b].hushed = BOUNCE_REST;
                self.emit_at(Kind::Cling, b, (self.motes[a].at + self.motes[b].at) / 2.0);
            }
        }
    }

    /// Sets two motes at least `gap` apart, with no bounce. Gives the speed at which they met.
    pub(super) fn part(&mut self, a: usize, b: usize, gap: f32, yields: [f32; 2]) -> f32 {
        let (first, second) = (&self.motes[a], &self.motes[b]);
        let (overlap, both) = (gap - first.at.distance(second.at), yields[0] + yields[1]);
        if overlap <= 0.0 || both == 0.0 {
            return 0.0;
        }
        let along = way(first.at, second.at);
        let closing = (first.velocity - second.velocity).dot(along).max(0.0);
        for (mote, share) in [(a, -yields[0] / both), (b, yields[1] / both)] {
            self.motes[mote].at += along * overlap * share;
            self.motes[mote].velocity += along * closing * share;
        }
        closing
    }

    pub(crate) fn shut_doors(&self) -> impl Iterator<Item = Segment> + Clone {
        let doors = self.room.doors.iter().zip(&self.latches);
        doors.filter(|(_, latch)| !latch.is_open).map(|(door, _)| door.span)
    }

    pub(super) fn meet_walls(&mut self) {
        for index in 0..self.motes.len() {
            let mut mote = self.motes[index];
            if mote.is_loose() {
                let news = self.confine(&mut mote, index == MOLLY);
                if let Some((kind, at)) = news.filter(|n| n.0 == Kind::Pass || mote.hushed == 0.0) {
                    mote.hushed = BOUNCE_REST;
                    self.emit_at(kind, index, at);
                }
                self.motes[index] = mote;
            }
        }
    }

    /// Keeps a mote on its own side of all that stops it. Gives what it did at a membrane, and where.
    fn confine(&self, mote: &mut Mote, is_molly: bool) -> Option<(Kind, Vec2)> {
        let Room { membranes, grilles, .. } = &*self.room;
        let solids = self.shut_doors().chain(grilles.iter().copied().filter(|_| is_molly));
        let repellers = if mote.charge == 0 { &[] } else { &membranes[..] };
        let mut bounce = None;
        for &membrane in repellers {
            if let Some(out) = mote.keep_off(membrane, 0.0) {
                let speed = mote.velocity.dot(out);
                mote.velocity +=
                    out * ((-speed * BOUNCE_KEEPS).max(BOUNCE_LEAST.max(speed)) - speed);
                bounce = Some((Kind::Bounce, membrane.nearest(mote.at)));
            }
        }
        let bow = if self.room.tows && mote.tag == Some(Tag::Key) { KEY_BOW } else { 0.0 };
        for solid in solids.clone() {
            if let Some(out) = mote.keep_off(solid, bow) {
                mote.stop_against(out);
            }
        }
        let (clearance, slope) = self.chart.wall(mote.at);
        if clearance < mote.radius {
            let out = slope.normalize_or_zero();
            mote.at += out * (mote.radius - clearance);
            mote.stop_against(out);
        }
        // In a corner, one thing may push it through another. It stays put instead.
        let path = Segment(mote.was, mote.at);
        let is_buried = clearance < 0.0 && self.chart.clearance(mote.at) < 0.0;
        if is_buried || solids.chain(repellers.iter().copied()).any(|line| line.crosses(path)) {
            mote.at = mote.was;
        } else if membranes.iter().any(|membrane| membrane.crosses(path)) {
            return Some((Kind::Pass, mote.at));
        }
        bounce
    }
}

impl Mote {
    /// If it has run into `barrier`, puts it back on the side it came from, and gives the way out.
    fn keep_off(&mut self, barrier: Segment, margin: f32) -> Option<Vec2> {
        let clear = self.radius + BARRIER_HALF_WIDTH + margin;
        let nearest = barrier.nearest(self.at);
        if nearest.distance_squared(self.at) >= clear * clear
            && !barrier.crosses(Segment(self.was, self.at))
        {
            return None;
        }
        let before = self.was - barrier.nearest(self.was);
        let side = if barrier.is_on_right(self.was) { 1.0 } else { -1.0 };
        let out = if before.length() > 0.1 {
            before.normalize()
        } else {
            barrier.heading().perp() * side
        };
        let wanted = clear.min(before.length() + SQUEEZE_SPEED * STEP);
        self.at += out * (wanted - (self.at - nearest).dot(out)).max(0.0);
        Some(out)
    }

    fn stop_against(&mut self, out: Vec2) {
        self.velocity -= out * self.velocity.dot(out).min(0.0);
    }
}
