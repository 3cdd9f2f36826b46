//! A stretch of a winning beam, worked back from where it ends, for the first step of a hint.

use std::cmp::Reverse;

use super::entity::{Entity, Kind, Ray};
use super::rules::{Floor, Move, Position};
use super::trace::Leg;
use crate::Status;

pub(super) struct Stretch {
    /// From the end backward.
    pub(super) rays: Vec<Ray>,
    /// It ends at a capacitor that must be charged before anything else.
    pub(super) charges: bool,
    /// It goes back as far as a mirror that isn't in place, and shows the ray into that.
    /// Otherwise it goes back to its source.
    pub(super) lacks_mirror: bool,
}

fn is_in_place(mirror: &Entity, at: &Position) -> bool {
    let period = if mirror.kind == Kind::Mirror { 4 } else { 2 };
    let facing = |entity: &Entity| entity.facing as usize % period;
    at.at(mirror.cell).is_some_and(|now| now.kind == mirror.kind && facing(now) == facing(mirror))
}

impl Stretch {
    /// Of the beams as they are when `win` next charges a capacitor, or else when it ends.
    pub(super) fn of(floor: &Floor, from: &Position, win: &[Move]) -> Option<Self> {
        let is_aim = |at: &Position| at.status == Status::Won || at.charges() != from.charges();
        let (aim, trace) = floor.follow(from, win).find(|(at, _)| is_aim(at))?;
        let charges = aim.status != Status::Won;
        let lit = floor.trace(from).lit;
        let is_end = |leg: &&Leg| {
            let cell = leg.ray.ahead();
            match aim.at(cell) {
                Some(end) if charges && end.kind == Kind::Capacitor => {
                    from.at(cell) != Some(end) && leg.ray.heading == end.facing
                }
                _ => !charges && !leg.is_stopped && trace.lit.contains(&cell),
            }
        };
        let work_back = |end: &Leg| {
            let mut stretch = Self { rays: Vec::new(), charges, lacks_mirror: false };
            for leg in std::iter::successors(Some(end), |leg| Some(&trace.legs[leg.after?])) {
                stretch.rays.push(leg.ray);
                if stretch.lacks_mirror {
                    break;
                }
                let mirror = aim.at(leg.ray.from).filter(|entity| entity.kind.is_mirror());
                stretch.lacks_mirror = mirror.is_some_and(|mirror| !is_in_place(mirror, from));
            }
            stretch
        };
        // Best is one that tells the player something new, and that the hint's move goes on with.
        let [_, next] = win.first()?.cells();
        let rank = |Self { rays, lacks_mirror, .. }: &Self| {
            let has_next = rays.iter().any(|ray| ray.ahead() == next);
            (!lacks_mirror, lit.contains(&rays[0].ahead()), !has_next, Reverse(rays.len()))
        };
        trace.legs.iter().filter(is_end).map(work_back).min_by_key(rank)
    }
}
