//! What each event sets off: a sound, a shake, sparks, and an echo that is drawn while it lasts.

use glam::{Vec2, vec2};

use super::View;
use super::signs::draw_sign;
use crate::games::molly::palette::{CYAN, FLAME, GOLD, GREY, PINK};
use crate::games::molly::sim::room::Verb;
use crate::games::molly::sim::shape::way;
use crate::games::molly::sim::tuning::*;
use crate::games::molly::sim::{Event, Kind, MOLLY, World};
use crate::games::molly::sound;
use crate::kit::{Canvas, Color, Frame, Layer, ease};

pub(super) const ECHO_SECONDS: f32 = 1.0;
/// What happens of itself is heard and felt in full this near her, and not at all this far off.
const EARSHOT: (f32, f32) = (120.0, 800.0);

impl View {
    /// Starts the snap's sound ahead of the snap, so that it is heard with the flash.
    pub(crate) fn foresee_snap(&mut self, world: &World, frame: &mut Frame) {
        let is_near = world.snap_due().is_some_and(|seconds| seconds < frame.sound_delay());
        if is_near && !self.is_snap_heard {
            frame.play(sound::snap(world.snaps.wrapping_add(1)));
        }
        self.is_snap_heard = is_near;
    }

    pub(crate) fn answer(&mut self, event: Event, world: &World, frame: &mut Frame) {
        let Event { kind, mote, at } = event;
        let is_ambient = matches!(kind, Kind::Bounce | Kind::Cling | Kind::Zone | Kind::Pass);
        let distance = if is_ambient { at.distance(world.molly().at) } else { 0.0 };
        let nearness = ease::span(distance, EARSHOT.1, EARSHOT.0).powi(2);
        let is_heard = kind == Kind::Snap && self.is_snap_heard;
        if let Some(cue) = sound::answer(kind, world, mote).filter(|_| !is_heard) {
            frame.play_at(cue, nearness);
        }
        let color = [CYAN, GREY, PINK][(world.motes[mote].charge + 1) as usize];
        let (trauma, colors, count, speed): (_, &[Color], _, _) = match kind {
            Kind::Did(Verb::Give | Verb::Take | Verb::Light) | Kind::Zone => {
                self.bodies[mote].look.flash = 1.0;
                (CHARGE_TRAUMA, &[color], 10, 300.0)
            }
            Kind::Snap => {
                for &end in world.bonds.iter().rfind(|bond| bond[1] == mote).into_iter().flatten() {
                    self.bodies[end].look.flash = 0.5;
                }
                (SNAP_TRAUMA, &[PINK, CYAN], 48, 1400.0)
            }
            Kind::Did(Verb::Heat) => (HEAT_TRAUMA, &[FLAME, GOLD], 44, 900.0),
            Kind::Bounce => (BOUNCE_TRAUMA, &[color, Color::WHITE], 7, 320.0),
            Kind::Cling => (0.0, &[PINK, CYAN], 4, 200.0),
            Kind::Break => (0.0, &[FLAME], 3, 260.0),
            Kind::Pass => (0.0, &[Color::WHITE], 8, 130.0),
            Kind::Tear | Kind::Catch | Kind::Latch | Kind::Signal => (0.1, &[GOLD], 12, 340.0),
            Kind::Door | Kind::Raft | Kind::Exit => (0.2, &[GOLD, Color::WHITE], 24, 480.0),
            _ => (0.0, &[], 0, 0.0),
        };
        self.camera.shake(trauma * nearness);
        self.sparks.burst(frame, at, colors, count, speed);
        if !is_ambient || mote == MOLLY {
            self.rumble = self.rumble.max(2.0 * trauma);
        }
        self.echoes.push((event, 0.0));
    }
}

/// A ring that spreads to `radius` and fades, as `share` goes from 0 to 1.
pub(super) fn ripple(canvas: &mut Canvas, at: Vec2, radius: f32, share: f32, color: Color) {
    if (0.0..1.0).contains(&share) {
        let (left, width) = (1.0 - share, 1.0 + radius * 0.05 * (1.0 - share).powi(2));
        let ring = color.alpha(left * left).glowing().stroke(width).blur(width);
        canvas.circle(at, radius * ease::out(share), ring);
    }
}

pub(super) fn draw(canvas: &mut Canvas, view: &View, world: &World) {
    let molly = view.bodies[MOLLY].at;
    for &(Event { kind, mote, at }, age) in &view.echoes {
        let (body, left) = (&view.bodies[mote], |seconds| ease::span(age, seconds, 0.0));
        match kind {
            Kind::Did(verb @ (Verb::Give | Verb::Take)) => {
                // A bead runs from her to the mote, or from the mote to her.
                let (gone, color) =
                    (ease::out(age / 0.2), if verb == Verb::Give { PINK } else { CYAN });
                let bead = molly.lerp(body.at, if verb == Verb::Give { gone } else { 1.0 - gone });
                canvas.line(molly, body.at, 3.0, color.alpha(0.7 * left(0.2)).glowing().blur(3.0));
                canvas.glow(bead, 16.0, color.lighter(0.4).alpha(left(0.25)).glowing());
                ripple(canvas, body.at, 46.0, age / 0.35, color);
            }
            Kind::Did(Verb::Light) => draw_light(canvas, molly, body.at, age),
            Kind::Did(Verb::Heat) => draw_heat(canvas, at, age),
            Kind::Snap => draw_snap(canvas, at, way(at, body.at), age),
            Kind::Miss => draw_miss(canvas, world, molly, at, age),
            Kind::Dud => ripple(canvas, at, 30.0, age / 0.3, GREY.alpha(0.6)),
            Kind::Zone | Kind::Wrestle | Kind::Did(Verb::Grab) => {
                ripple(canvas, body.at, 42.0, age / 0.35, body.look.color())
            }
            Kind::Exit => {
                let swell = ease::hump(age / ECHO_SECONDS) * f32::from(!canvas.is_calm());
                canvas.glow(molly, 700.0 * ease::out(age), GOLD.alpha(0.6 * swell).glowing());
                for (n, color) in [GOLD, PINK, CYAN].into_iter().enumerate() {
                    ripple(canvas, molly, 300.0, (age - 0.1 * n as f32) / 0.75, color);
                }
            }
            Kind::Door | Kind::Raft | Kind::Signal | Kind::Latch => {
                ripple(canvas, at, 130.0, age / 0.8, GOLD)
            }
            _ => {}
        }
    }
}

/// Her reach runs out toward `at`, and is stopped by what is in the way, or by its own length.
fn draw_miss(canvas: &mut Canvas, world: &World, molly: Vec2, at: Vec2, age: f32) {
    let (toward, length) = (way(molly, at), molly.distance(at).min(REACH));
    let mut places = (0..length as usize).step_by(5).map(|gone| molly + toward * gone as f32);
    let barred = places.find(|&place| !world.is_in_sight(molly, place));
    let ink = Color::WHITE.alpha(ease::span(age, ECHO_SECONDS, 0.5));
    let end = barred.unwrap_or(molly + toward * length);
    canvas.line(molly, molly.lerp(end, ease::out(age / 0.12)), 4.0, ink.alpha(0.7));
    if barred.is_some() {
        let across = toward.perp() * 28.0 * ease::pop(age / 0.25);
        canvas.glow(end, 60.0, FLAME.alpha(0.7 * ease::span(age, ECHO_SECONDS, 0.0)).glowing());
        canvas.line(end - across, end + across, 7.0, ink);
    } else {
        canvas.circle(molly, REACH, ink.alpha(0.4).stroke(2.0));
    }
    let cross = at + Vec2::X * 5.0 * ease::wobble(age / 0.4, 3.0);
    for arm in [vec2(22.0, 22.0), vec2(22.0, -22.0)] {
        canvas.line(cross - arm, cross + arm, 3.0, ink);
    }
}

/// The last verb that she tried and doesn't have.
pub(super) fn draw_lack(canvas: &mut Canvas, view: &View) {
    let last = view.echoes.iter().rfind(|(event, _)| matches!(event.kind, Kind::Lack(_)));
    if let Some(&(Event { kind: Kind::Lack(verb), .. }, age)) = last {
        let her = view.bodies[MOLLY].at;
        let layer = Layer::zoom(her, view.stature(canvas.bounds()));
        canvas.with(layer.alpha(ease::span(age, ECHO_SECONDS, 0.7)), |canvas| {
            draw_sign(canvas, verb, her, age, true)
        });
    }
}

pub(super) fn draw_light(canvas: &mut Canvas, from: Vec2, at: Vec2, age: f32) {
    let left = |seconds| ease::span(age, seconds, 0.0);
    canvas.line(from, at, 12.0, Color::WHITE.alpha(0.3 * left(0.35)).glowing().blur(14.0));
    let reach = vec2(36.0, 80.0) * ease::out(left(0.5));
    canvas.with(Layer::at(at).turn(0.8), |canvas| canvas.glint(Vec2::ZERO, reach));
}

pub(super) fn draw_heat(canvas: &mut Canvas, at: Vec2, age: f32) {
    let left = |seconds| ease::span(age, seconds, 0.0);
    if !canvas.is_calm() {
        canvas.glow(at, 1.5 * HEAT_RADIUS, FLAME.alpha(0.85 * left(0.7).powi(2)).glowing());
        canvas.glow(at, 0.7 * HEAT_RADIUS, GOLD.alpha(left(0.25)).glowing());
    }
    ripple(canvas, at, HEAT_RADIUS, age / 0.45, FLAME.lighter(0.3));
}

pub(super) fn draw_snap(canvas: &mut Canvas, at: Vec2, axis: Vec2, age: f32) {
    let left = |seconds| ease::span(age, seconds, 0.0);
    if !canvas.is_calm() {
        canvas.glow(at, 420.0, Color::hex(0xD9B8FF).alpha(0.4 * left(0.2).powi(2)).glowing());
        canvas.glow(at, 60.0, Color::WHITE.alpha(left(0.1)).glowing());
        let reach = vec2(100.0, 230.0) * left(0.22).powi(2);
        canvas.with(Layer::at(at).turn(axis.to_angle()), |canvas| canvas.glint(Vec2::ZERO, reach));
        ripple(canvas, at, SNAP_WAVE.0, (age + 0.02) / 0.42, Color::WHITE);
        ripple(canvas, at, 0.8 * SNAP_WAVE.0, age / 0.55, CYAN);
        ripple(canvas, at, 0.6 * SNAP_WAVE.0, (age - 0.03) / 0.6, PINK);
    }
}

pub(super) fn draw_seams(canvas: &mut Canvas, view: &View, world: &World) {
    for (event, age) in view.echoes.iter().filter(|(event, _)| event.kind == Kind::Snap) {
        if let Some(bond) = world.bonds.iter().rfind(|bond| bond[1] == event.mote) {
            draw_seam(canvas, bond.map(|end| view.bodies[end].at), *age);
        }
    }
}

/// The weld between two motes, cooling.
pub(super) fn draw_seam(canvas: &mut Canvas, [a, b]: [Vec2; 2], age: f32) {
    let (seam, across) = ((a + b) / 2.0, way(a, b).perp() * 14.0);
    let glow = ease::out(1.0 - age / SEAM_SECONDS);
    canvas.ellipse(seam, Vec2::splat(9.0), GOLD.alpha(0.6 * glow).glowing().blur(16.0));
    canvas.line(seam - across, seam + across, 4.0, Color::WHITE.alpha(glow).blur(3.0));
}
