//! The pause button, the controls of a touch screen, and the ring that fills during a wait.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::View;
use super::signs::{icon, icon_color};
use crate::games::molly::fingers::{BUTTON, Fingers, buttons, stick_home};
use crate::games::molly::palette::THEME;
use crate::games::molly::sim::World;
use crate::games::molly::sim::tuning::THUMB_THROW;
use crate::kit::{Action, Area, Canvas, Device, GAP, Icon, Rect, TARGET, ease, tr};

/// Once she is out, the exit is a button. That lets her hurry on, and the change of screen spreads
/// from it.
pub(crate) fn offer_exit(canvas: &mut Canvas, view: &View, world: &World, label: &str) {
    let (screen, side) = (canvas.bounds(), TARGET);
    let inner = screen.inset(GAP + 1.5 * side);
    let at = view.camera.to_screen(screen, world.room.exit).max(inner.min()).min(inner.max());
    canvas.area(Area::new(Action::Next, Rect::square(at, side), label.to_owned()));
}

/// A ring round an `icon`, filled by `share`.
pub(crate) fn draw_ring(canvas: &mut Canvas, icon: Icon, share: f32) {
    let at = canvas.bounds().at(0.5, 0.3);
    let top = -TAU / 4.0;
    canvas.circle(at, 40.0, THEME.ground.alpha(0.86));
    canvas.circle(at, 31.0, THEME.ink.alpha(0.2).stroke(5.0));
    canvas.arc(at, 31.0, top..top + TAU * share.min(1.0), 5.0, THEME.accent);
    canvas.icon(icon, at, 28.0, THEME.ink);
    canvas.landmark("ring", at);
}

pub(crate) fn draw_pause(canvas: &mut Canvas) {
    let screen = canvas.bounds();
    let pause = Rect::new(screen.right() - TARGET - GAP, GAP, TARGET, TARGET);
    let look = canvas.area(Area::new(Action::Menu, pause, tr!("button.menu")).unfocusable());
    canvas.circle(pause.center(), 19.0 * look.scale(), THEME.panel.alpha(0.7));
    canvas.circle(pause.center(), 19.0 * look.scale(), THEME.ink.alpha(0.3).stroke(1.2));
    for side in [-4.5, 4.5] {
        let bar = Rect::around(pause.center() + Vec2::X * side, vec2(4.5, 15.0));
        canvas.rect(bar, 2.0, THEME.ink.alpha(0.8 + 0.2 * look.lit()));
    }
}

pub(crate) fn draw_touch(canvas: &mut Canvas, fingers: &Fingers, world: &World) {
    let screen = canvas.bounds();
    // They are no areas: those answer when a finger lifts, and to only one finger at a time.
    buttons(screen, world).for_each(|(verb, at)| canvas.landmark(verb.keyword(), at));
    if canvas.device() != Device::Touch {
        return;
    }
    for (verb, at) in buttons(screen, world) {
        let touched = fingers.touched.filter(|&(touched, _)| touched == verb);
        let dip = touched.map_or(0.0, |(_, age)| 1.0 - ease::out(age / 0.25));
        let (radius, color) = (BUTTON * (1.0 - 0.14 * dip), icon_color(verb));
        canvas.circle(at, radius, THEME.panel.mix(color, 0.1 + 0.5 * dip).alpha(0.45 + 0.3 * dip));
        canvas.circle(at, radius, color.alpha(0.7).stroke(2.0));
        canvas.icon(icon(verb), at, radius, color);
    }
    let home = stick_home(screen);
    let (base, knob, shown) =
        fingers.thumb.map_or((home, home, 0.6), |thumb| (thumb.began, thumb.at, 1.0));
    canvas.circle(base, THUMB_THROW + 8.0, THEME.panel.alpha(0.45 * shown));
    canvas.circle(base, THUMB_THROW + 8.0, THEME.ink.alpha(0.4 * shown).stroke(2.0));
    let knob = base + (knob - base).clamp_length_max(THUMB_THROW);
    canvas.circle(knob, 21.0, THEME.ink.alpha(0.45 * shown));
}
