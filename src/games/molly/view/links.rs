//! What joins two motes: a bond, or the pull of opposites through a wall.

use glam::Vec2;

use super::hands::strand;
use super::mote::draw_bond;
use crate::games::molly::palette::FLAME;
use crate::games::molly::sim::World;
use crate::games::molly::sim::tuning::{CHARGE_RANGE, TOW_LINE};
use crate::kit::{Canvas, Color, ease};

/// Where a mote is shown, and in what colour.
type Place<'a> = &'a dyn Fn(usize) -> (Vec2, Color);

/// Only in a room with a solution: those of act one have nothing to tow.
pub(super) fn draw_pulls(canvas: &mut Canvas, world: &World, place: Place, time: f32) {
    for mote in (0..world.motes.len()).filter(|_| !world.room.solution.is_empty()) {
        // A pair that names each other is drawn once.
        let is_new = |&other: &usize| mote < other || world.linked(other) != Some(mote);
        if let Some(other) = world.linked(mote).filter(is_new) {
            draw_pull(canvas, place(mote), place(other), time);
        }
    }
}

/// Two twined strands, which straighten, thin and fade as they are stretched.
pub(super) fn draw_pull(canvas: &mut Canvas, a: (Vec2, Color), b: (Vec2, Color), time: f32) {
    let strength = ease::span(a.0.distance(b.0), CHARGE_RANGE, TOW_LINE.0);
    let shown = ease::out(strength);
    canvas.line(a.0, b.0, 14.0, a.1.mix(b.1, 0.5).alpha(0.35 * shown).glowing().blur(14.0));
    for (side, color) in [(1.0, a.1), (-1.0, b.1)] {
        let thread = strand(a.0, b.0, side * (2.0 + 11.0 * strength), 4.0 * time);
        canvas.path(&thread, 1.8 + 2.4 * strength, color.lighter(0.4).alpha(shown));
    }
}

pub(super) fn draw_bonds(canvas: &mut Canvas, world: &World, place: Place) {
    for &bond in &world.bonds {
        let [a, b] = bond.map(place);
        if world.is_long(bond) {
            // It has a clot's colour, since Heat is what cuts it.
            canvas.line(a.0, b.0, 11.0, FLAME);
            canvas.line(a.0, b.0, 4.0, Color::WHITE);
        } else {
            draw_bond(canvas, a, b);
        }
    }
}
