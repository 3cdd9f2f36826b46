//! Wordless pictures of buttons, which pulse where a verb matters until the player has found it.

use glam::{Vec2, vec2};

use super::answer::ripple;
use super::mote::{Look, Pose};
use super::signs::{draw_button, draw_chevron, icon, icon_color};
use super::{Camera, GOLD, THEME, View};
use crate::games::molly::controls::{BUTTON, buttons, stick_home};
use crate::games::molly::sim::room::{Hook, Verb};
use crate::games::molly::sim::shape::{wave, way};
use crate::games::molly::sim::task::Task;
use crate::games::molly::sim::tuning::*;
use crate::games::molly::sim::{Input, Kind, MOLLY, World};
use crate::kit::{Canvas, Color, Device, Layer, Rect, TARGET, ease};

/// The seconds before a prompt shows: for a verb that the room teaches, and for a player who is stuck.
const TEACHING: f32 = 1.2;
const STUCK: f32 = 6.0;
/// The seconds of swimming after which she has clearly learned to.
const SWUM: f32 = 0.4;

#[derive(Default)]
pub(crate) struct Prompts {
    /// For each verb, whether it has been used in this room.
    found: [bool; 5],
    swum: f32,
    /// A verb, or none for swimming, and the mote that it is for.
    wanted: Option<(Option<Verb>, usize)>,
    waited: f32,
    /// Where she is wanted next.
    site: Option<Vec2>,
}

impl Prompts {
    /// Called after each step.
    pub(crate) fn notice(&mut self, world: &World, input: &Input) {
        self.swum += STEP * input.swim.length();
        for event in &world.events {
            match event.kind {
                // Taking hold is only half of Grab, and a charge only counts where it was wanted.
                Kind::Snap => self.found[Verb::Grab as usize] = true,
                Kind::Did(verb)
                    if verb != Verb::Grab
                        && (event.mote != MOLLY || self.wanted == Some((Some(verb), MOLLY))) =>
                {
                    (self.found[verb as usize], self.waited) = (true, 0.0)
                }
                _ => {}
            }
        }
    }

    pub(crate) fn update(&mut self, world: &World, dt: f32) {
        let (task, molly) = (world.task(), world.molly().at);
        self.site = Some(world.site(task));
        let ahead = molly + way(molly, world.site(task)) * REACH;
        let is_swimming =
            matches!(task, Task::Swim(_)) || !world.is_in_sight(molly, world.site(task));
        let is_clotted = |first: &Task| matches!(first, Task::Press(Verb::Heat, _));
        let may_swim_through = world.room.grilles.is_empty() && is_swimming;
        let task = world
            .obstacle(ahead)
            .filter(|first| may_swim_through || is_clotted(first))
            .unwrap_or(task);
        let wanted = match task {
            _ if self.swum < SWUM && world.room.hook == Some(Hook::Wake) => Some((None, MOLLY)),
            Task::Press(verb, mote) => Some((Some(verb), mote)),
            Task::Join(..) if world.hands.effort() > 0.0 => None,
            Task::Join(a, b) => Some((Some(Verb::Grab), if world.hands.holds(a) { b } else { a })),
            Task::Carry(mote, _) => world.allows(Verb::Grab).then_some((Some(Verb::Grab), mote)),
            Task::Swim(_) | Task::Watch(_) => None,
        };
        let is_near = |mote: usize| world.motes[mote].at.distance(molly) < 2.0 * REACH;
        let wanted = wanted
            .filter(|&(_, mote)| is_near(mote) && world.is_in_sight(molly, world.motes[mote].at));
        let verb = |wanted: Option<(Option<Verb>, usize)>| wanted.map(|wanted| wanted.0);
        self.waited = if verb(wanted) == verb(self.wanted) { self.waited + dt } else { 0.0 };
        self.wanted = wanted;
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, view: &View, world: &World) {
        if let Some(site) = self.site.filter(|_| view.waking <= 0.0 && !world.is_finished) {
            draw_pointer(canvas, view.camera.to_screen(canvas.bounds(), site), view.time);
        }
        let Some((verb, mote)) = self.wanted.filter(|_| view.waking < 1.0 && !world.is_finished)
        else {
            return;
        };
        let is_new =
            verb.is_none_or(|v| world.room.teaches.contains(&v) && !self.found[v as usize]);
        let delay = if is_new { TEACHING } else { STUCK };
        let shown = ease::span(self.waited, delay, delay + 0.3);
        if shown == 0.0 || !canvas.is_seen() {
            return;
        }
        let (screen, time) = (canvas.bounds(), view.time);
        let place = |mote: usize| view.camera.to_screen(screen, view.bodies[mote].at);
        let (at, pulse) = (place(mote), 0.5 + 0.5 * wave(1.1 * time));
        let scale = view.camera.scale(screen).max(0.75);
        canvas.with(Layer::faded(shown), |canvas| {
            if verb.is_some() {
                ripple(canvas, at, 54.0 * scale, (1.1 * time).fract(), Color::WHITE);
            }
            // A ghost goes from one place to another, again and again.
            let share = (0.5 * time).fract();
            let gone = ease::smooth(ease::span(share, 0.15, 0.75));
            let ghost = THEME.ink.alpha(ease::hump(share).sqrt());
            if let (Some(Verb::Grab), Task::Join(a, b)) = (verb, world.task()) {
                // One is carried to the other, or in a wrestle the second is pushed onto the first.
                let (from, to) = match (world.hands.wrestle, world.hands.held) {
                    (Some(wrestle), Some(second)) => (second, wrestle.first),
                    _ if world.hands.holds(b) => (b, a),
                    _ => (a, b),
                };
                let hand = place(from).lerp(place(to), gone) + 14.0 * scale;
                canvas.icon(icon(Verb::Grab), hand, 32.0 * scale, ghost);
            }
            if canvas.device() == Device::Touch {
                let button = buttons(screen, world).find(|&(had, _)| Some(had) == verb);
                let stick = verb.is_none().then(|| stick_home(screen));
                if let Some(button) = button.map(|(_, at)| at).or(stick) {
                    let ring = Color::WHITE.alpha(0.4 + 0.6 * pulse).stroke(3.0);
                    canvas.circle(button, BUTTON + 5.0 + 5.0 * pulse, ring);
                    ripple(canvas, button, 2.4 * BUTTON, (1.1 * time).fract(), Color::WHITE);
                }
                return;
            }
            // The bubble stands beside her, away from its subject, so that it hides neither.
            let side = if at.y < place(MOLLY).y - 30.0 * scale { 76.0 } else { -76.0 };
            let window = Camera::window(screen).inset(90.0 * scale);
            let bubble =
                (place(MOLLY) + Vec2::Y * side * scale).max(window.min()).min(window.max());
            if mote != MOLLY && verb != Some(Verb::Grab) {
                canvas.circle(bubble.lerp(at, gone), 8.0 * scale, ghost.stroke(2.4));
            }
            let herself = (mote == MOLLY && verb.is_some()).then_some(view.bodies[MOLLY].look);
            let layer = Layer::at(bubble).scale(scale * (1.0 + 0.04 * pulse));
            canvas.with(layer, |canvas| draw_bubble(canvas, verb, herself, pulse));
        });
    }
}

/// A golden arrow at the edge of the view, toward a `goal` that lies beyond it.
fn draw_pointer(canvas: &mut Canvas, goal: Vec2, time: f32) {
    let window = Camera::window(canvas.bounds());
    let mut inner = window.inset(20.0);
    // It keeps below the pause button.
    inner.cut_top(TARGET);
    let at = goal.max(inner.min()).min(inner.max());
    let beyond = goal.distance(goal.max(window.min()).min(window.max()));
    if beyond == 0.0 {
        return;
    }
    let (out, shown) = (way(at, goal), ease::span(beyond, 0.0, 50.0));
    let tip = at + out * 4.0 * wave(0.8 * time);
    canvas.glow(at, 44.0, GOLD.alpha(0.35 * shown).glowing());
    draw_chevron(canvas, tip, out * -10.0, GOLD.alpha(shown));
}

/// A button, what it does, and her own face if it is to be done to `herself`.
fn draw_bubble(canvas: &mut Canvas, verb: Option<Verb>, herself: Option<Look>, pulse: f32) {
    let signs = f32::from(verb.is_some()) + f32::from(herself.is_some());
    let bubble = Rect::around(Vec2::ZERO, vec2(92.0 + 36.0 * signs, 62.0));
    canvas.rect(bubble, 20.0, THEME.ground.alpha(0.86));
    canvas.rect(bubble, 20.0, THEME.ink.alpha(0.3).stroke(1.2));
    let place = |x: f32| Vec2::X * (bubble.x + x);
    canvas.with(Layer::at(place(46.0)), |canvas| draw_button(canvas, verb, pulse));
    if let Some(verb) = verb {
        canvas.icon(icon(verb), place(101.0), 26.0, icon_color(verb));
    }
    if let Some(look) = herself {
        canvas.with(Layer::at(place(137.0)).scale(0.65), |canvas| {
            look.draw_molly(canvas, Vec2::ZERO, Pose::default(), 0.0)
        });
    }
}
