//! Living pictures for the cards and How to Play. Each is a function of the clock alone.

use glam::{Vec2, vec2};

use super::answer::{draw_seam, draw_snap, ripple};
use super::barriers::{Touch, draw_membrane};
use super::hands::{draw_arm, draw_strain};
use super::mote::{Look, Pose, draw_bond};
use super::{CYAN, PINK};
use crate::games::molly::sim::shape::{Segment, wave, way};
use crate::games::molly::sim::tuning::*;
use crate::kit::{Canvas, Layer, Rect, ease};

/// Runs `draw` on a stage about 190 across, with the seconds into a loop of `period`. With reduced
/// motion it stays at `still`.
fn stage(
    canvas: &mut Canvas,
    rect: Rect,
    [period, still]: [f32; 2],
    draw: &dyn Fn(&mut Canvas, f32),
) {
    let time = if canvas.is_calm() { still } else { (canvas.time() + still) % period };
    let layer = Layer::at(rect.center()).scale((rect.size() / vec2(190.0, 160.0)).min_element());
    if canvas.is_seen() {
        canvas.with(layer.alpha(time.min(period - time) / 0.25), |canvas| draw(canvas, time));
    }
}

fn shiver(seed: usize, time: f32) -> Vec2 {
    vec2(ease::noise(seed, 3.0 * time), ease::noise(seed + 9, 3.0 * time))
}

/// A charge that goes from `from` to `to` at the moment `at`.
fn turning(from: f32, to: f32, at: f32, time: f32) -> Look {
    let flash = if time < at { 0.0 } else { 0.6 - 0.6 * ease::span(time, at, at + 0.25) };
    Look { charge: ease::mix(from, to, ease::span(time, at, at + MORPH_SECONDS)), flash, seed: 2 }
}

fn draw_mote(canvas: &mut Canvas, look: Look, at: Vec2, time: f32) {
    look.draw_halo(canvas, at, MOTE_RADIUS, time);
    look.draw(canvas, at, MOTE_RADIUS, time);
}

pub(crate) fn charge(canvas: &mut Canvas, rect: Rect) {
    stage(canvas, rect, [4.0, 1.7], &|canvas, time| {
        let (molly, gap) =
            (vec2(0.0, 42.0), ease::mix(60.0, 10.0, ease::span(time, 1.8, 2.2).powi(2)));
        for (side, at, color) in [(-1.0, 0.8, PINK), (1.0, 1.6, CYAN)] {
            let place = vec2(side * gap, -28.0) + shiver(1, time) * 2.5;
            let zap = ease::hump(ease::span(time, at - 0.05, at + 0.3));
            canvas.line(molly, place, 3.0, color.alpha(zap).glowing().blur(3.0));
            ripple(canvas, place, 44.0, (time - at) / 0.4, color);
            draw_mote(canvas, turning(0.0, -side, at, time), place, time);
        }
        let gaze = vec2(ease::mix(-0.7, 0.7, ease::span(time, 1.1, 1.3)) * gap / 60.0, -0.7);
        let pose = Pose { heading: Vec2::NEG_Y, gaze, ..Pose::default() };
        Look::new(1, 0).draw_molly(canvas, molly + shiver(3, time), pose, time);
    });
}

pub(crate) fn snap(canvas: &mut Canvas, rect: Rect) {
    const SNAP: f32 = 2.3;
    stage(canvas, rect, [3.9, 1.8], &|canvas, time| {
        let (effort, age) = (ease::span(time, 1.2, SNAP), time - SNAP);
        let gap = ease::mix(SWING + 20.0, WIDEST_GAP, ease::smooth(ease::span(time, 0.5, 1.2)))
            - (WIDEST_GAP - SNAP_GAP) * effort
            + 9.0 * ease::wobble(age / 0.7, 4.0).abs();
        let (seam, is_held) = (vec2(0.0, -32.0), age < 0.0);
        let buck = if is_held { 1.5 + 2.0 * effort } else { 0.0 };
        let axis = Vec2::from_angle(0.5 * ease::out(age / 1.8) - 0.15);
        let pair = [-1.0, 1.0].map(|side| {
            seam + axis * side * gap / 2.0 + shiver((side + 2.0) as usize, 5.0 * time) * buck
        });
        let molly = vec2(-6.0, 40.0 + 12.0 * ease::out(age / 0.4)) + shiver(5, time) * 1.5;
        if is_held {
            draw_arm(canvas, molly, pair[0], -0.8, PINK, time);
            draw_arm(canvas, molly, pair[1], 0.8, PINK, time);
            draw_strain(canvas, pair, effort, time);
        } else {
            canvas.with(Layer::zoom(seam, 0.45), |canvas| draw_snap(canvas, seam, axis, age));
            draw_bond(canvas, (pair[0], PINK), (pair[1], CYAN));
        }
        draw_mote(canvas, turning(1.0, 1.0, SNAP, time), pair[0], time);
        draw_mote(canvas, turning(-1.0, -1.0, SNAP, time), pair[1], time);
        let strain = effort * f32::from(is_held);
        let pose = Pose { heading: vec2(0.8, -0.6), gaze: way(molly, seam), pace: 0.0, strain };
        Look::new(1, 0).draw_molly(canvas, molly, pose, time);
        if !is_held {
            draw_seam(canvas, pair, age);
        }
    });
}

pub(crate) fn membrane(canvas: &mut Canvas, rect: Rect) {
    stage(canvas, rect, [4.4, 2.9], &|canvas, time| {
        let part = |from, to| ease::span(time, from, to);
        let x = -70.0 + 58.0 * part(0.2, 0.9).powi(2) - 44.0 * ease::out(part(0.9, 1.5))
            + 126.0 * ease::smooth(part(2.2, 3.8));
        let touches = [(0.9, Vec2::X), (3.0, Vec2::ZERO)].map(|(at, push)| Touch {
            at: vec2(10.0, 0.0),
            push,
            age: if time < at { 1.0 } else { time - at },
        });
        draw_membrane(canvas, Segment(vec2(10.0, -130.0), vec2(10.0, 130.0)), &touches, time);
        let pose = Pose { heading: Vec2::X, gaze: Vec2::X, pace: 0.6, strain: 0.0 };
        turning(1.0, 0.0, 1.8, time).draw_molly(
            canvas,
            vec2(x, 3.0 * wave(0.5 * time)),
            pose,
            time,
        );
    });
}
