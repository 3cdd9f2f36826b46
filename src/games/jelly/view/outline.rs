//! One smooth outline round a group of cells, for jelly, slime and walls alike.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::Vec2;

use crate::Direction;
use crate::kit::{Canvas, Paint};
use crate::puzzle::{Cell, spot};

/// How an outline sits on its cells, in units of one cell.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    /// From a cell's centre to its side; under a half, so that corners never touch.
    pub(super) reach: f32,
    pub(super) radius: f32,
    /// How far it pinches in between two cells.
    pub(super) waist: f32,
}

/// The outer ring, then any holes. Each point comes with the way out from it.
pub(super) struct Outline(Vec<Vec<(Vec2, Vec2)>>);

impl Outline {
    /// Round `cells`, which are joined and in reading order. It walks clockwise from side to side,
    /// with a hand on the cells.
    pub(super) fn trace(cells: &[Cell], fit: Fit) -> Self {
        let sides = cells.iter().flat_map(|&cell| Direction::ALL.map(|side| (cell, side)));
        let mut open: Vec<_> = sides.filter(|&(c, side)| !cells.contains(&c.step(side))).collect();
        let mut rings = Vec::new();
        while let Some(&(mut cell, mut side)) = open.first() {
            let mut ring = Vec::new();
            while let Some(nth) = open.iter().position(|&known| known == (cell, side)) {
                open.remove(nth);
                let ahead = side.clockwise();
                let (at, out, on) = (spot(cell), side.vector(), ahead.vector());
                let (next, across) = (cell.step(ahead), cell.step(ahead).step(side));
                if !cells.contains(&next) {
                    let center = at + (out + on) * (fit.reach - fit.radius);
                    bend(&mut ring, center, out, on, fit.radius);
                    side = ahead;
                } else if cells.contains(&across) {
                    let radius = 0.5 * fit.radius + (0.46 - fit.reach).max(0.0);
                    let center = at + out * (fit.reach + radius) + on * (1.0 - fit.reach - radius);
                    bend(&mut ring, center, out, -on, -radius);
                    cell = across;
                    side = ahead.opposite();
                } else {
                    let shares = if fit.waist > 0.0 { 1..8 } else { 0..0 }.map(|n| n as f32 / 8.0);
                    let pinched = |t: f32| fit.reach - fit.waist * (PI * t).sin().powi(4);
                    ring.extend(shares.map(|t| (at + on * t + out * pinched(t), out)));
                    cell = next;
                }
            }
            rings.push(ring);
        }
        Self(rings)
    }

    pub(super) fn warped(mut self, warp: &dyn Fn(Vec2) -> Vec2) -> Self {
        self.0.iter_mut().flatten().for_each(|(point, _)| *point = warp(*point));
        self
    }

    /// One coat, `inset` from the edge and moved `by`.
    pub(super) fn draw(&self, canvas: &mut Canvas, inset: f32, by: Vec2, paint: Paint) {
        let placed = |ring: &Vec<_>| {
            ring.iter().map(|&(at, out): &(Vec2, Vec2)| at + by - out * inset).collect()
        };
        let rings: Vec<Vec<_>> = self.0.iter().map(placed).collect();
        canvas.polygon_with_holes(&rings.iter().map(Vec::as_slice).collect::<Vec<_>>(), paint);
    }
}

/// A quarter of a circle, over which the way out turns `from` one `to` another. A hollow corner has
/// a negative radius.
fn bend(ring: &mut Vec<(Vec2, Vec2)>, center: Vec2, from: Vec2, to: Vec2, radius: f32) {
    let steps = if radius > 0.25 { 8 } else { 4 };
    for n in 0..=steps {
        let (sin, cos) = (FRAC_PI_2 * n as f32 / steps as f32).sin_cos();
        let out = from * cos + to * sin;
        ring.push((center + out * radius, out));
    }
}
