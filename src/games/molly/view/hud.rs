//! The pause button, the controls of a touch screen, and each verb's picture.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::{CYAN, FLAME, PINK, THEME, View};
use crate::games::molly::controls::{BUTTON, Controls, buttons, stick_home};
use crate::games::molly::sim::World;
use crate::games::molly::sim::room::Verb;
use crate::games::molly::sim::tuning::THUMB_THROW;
use crate::kit::{Action, Area, Canvas, Color, Device, GAP, Icon, Rect, TARGET, ease, icons, tr};

pub(crate) fn icon(verb: Verb) -> Icon {
    [give, take, grab, heat, light][verb as usize]
}

pub(crate) fn icon_color(verb: Verb) -> Color {
    [PINK.lighter(0.2), CYAN, THEME.ink, FLAME, Color::hex(0xFFF6C8)][verb as usize]
}

fn take(canvas: &mut Canvas, color: Color) {
    canvas.line(vec2(-0.7, 0.0), vec2(0.7, 0.0), 0.36, color);
}

fn give(canvas: &mut Canvas, color: Color) {
    take(canvas, color);
    canvas.line(vec2(0.0, -0.7), vec2(0.0, 0.7), 0.36, color);
}

fn grab(canvas: &mut Canvas, color: Color) {
    canvas.rect(Rect::new(-0.52, -0.1, 1.22, 1.0), 0.42, color);
    for (x, top) in [(-0.38, -0.6), (-0.06, -0.8), (0.25, -0.72), (0.56, -0.45)] {
        canvas.line(vec2(x, 0.2), vec2(x, top), 0.26, color);
    }
    canvas.line(vec2(-0.3, 0.6), vec2(-0.82, 0.05), 0.28, color);
}

fn heat(canvas: &mut Canvas, color: Color) {
    let flame = [
        (0.1, -1.1),
        (0.75, 0.1),
        (0.6, 0.9),
        (-0.6, 0.9),
        (-0.75, 0.1),
        (-0.45, -0.5),
        (-0.2, -0.1),
    ];
    canvas.polygon(&icons::rounded(&flame.map(Vec2::from), 0.3), color);
}

fn light(canvas: &mut Canvas, color: Color) {
    canvas.circle(Vec2::ZERO, 0.38, color);
    for ray in (0..8).map(|n| Vec2::from_angle(TAU * n as f32 / 8.0)) {
        canvas.line(ray * 0.64, ray * 0.9, 0.16, color);
    }
}

/// Once she is out, the exit is a button. That lets her hurry on, and the change of screen spreads
/// from it.
pub(crate) fn offer_exit(canvas: &mut Canvas, view: &View, world: &World, label: &str) {
    let (screen, side) = (canvas.bounds(), TARGET);
    let inner = screen.inset(GAP + 1.5 * side);
    let at = view.camera.to_screen(screen, world.room.exit).max(inner.min()).min(inner.max());
    canvas.area(Area::new(Action::Next, Rect::square(at, side), label.to_owned()));
}

pub(crate) fn draw(canvas: &mut Canvas, controls: &Controls, world: &World) {
    let screen = canvas.bounds();
    let pause = Rect::new(screen.right() - TARGET - GAP, GAP, TARGET, TARGET);
    let look = canvas.area(Area::new(Action::Menu, pause, tr!("button.menu")).unfocusable());
    canvas.circle(pause.center(), 19.0 * look.scale(), THEME.panel.alpha(0.7));
    for side in [-4.5, 4.5] {
        let bar = Rect::around(pause.center() + Vec2::X * side, vec2(4.5, 15.0));
        canvas.rect(bar, 2.0, THEME.ink.alpha(0.55 + 0.45 * look.lit()));
    }
    // They are no areas: those answer when a finger lifts, and to only one finger at a time.
    buttons(screen, world).for_each(|(verb, at)| canvas.landmark(verb.keyword(), at));
    if canvas.device() != Device::Touch {
        return;
    }
    for (verb, at) in buttons(screen, world) {
        let touched = controls.touched.filter(|&(touched, _)| touched == verb);
        let dip = touched.map_or(0.0, |(_, age)| 1.0 - ease::out(age / 0.25));
        let (radius, color) = (BUTTON * (1.0 - 0.14 * dip), icon_color(verb));
        canvas.circle(at, radius, THEME.panel.mix(color, 0.1 + 0.5 * dip).alpha(0.72));
        canvas.circle(at, radius, color.alpha(0.7).stroke(2.0));
        canvas.icon(icon(verb), at, radius, color);
    }
    let home = stick_home(screen);
    let (base, knob, shown) =
        controls.thumb.map_or((home, home, 0.6), |thumb| (thumb.began, thumb.at, 1.0));
    canvas.circle(base, THUMB_THROW + 8.0, THEME.panel.alpha(0.45 * shown));
    canvas.circle(base, THUMB_THROW + 8.0, THEME.ink.alpha(0.4 * shown).stroke(2.0));
    canvas.circle(
        base + (knob - base).clamp_length_max(THUMB_THROW),
        21.0,
        THEME.ink.alpha(0.45 * shown),
    );
}
