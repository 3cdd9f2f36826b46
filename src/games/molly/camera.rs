//! The letterboxed view, which follows Molly and shakes. Rooms are long and low, so on an upright
//! screen it turns them to run from the bottom to the top.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, vec2};

use super::sim::World;
use super::sim::room::Hook;
use super::sim::tuning::*;
use crate::kit::{Canvas, Frame, Layer, Rect, ease};

const WIDE: Vec2 = vec2(1280.0, 720.0);
/// How much wall may show beyond the room's furthest hollow.
const MARGIN: f32 = 70.0;
/// How much more shows behind the start when upright, so that she doesn't begin under the thumbs.
const THUMB_ROOM: f32 = 110.0;
/// How far in from a letterbox the picture fades, in units of the screen.
const FRINGE: f32 = 48.0;
/// The view leans toward a vault from this near, by up to this share of the way.
const LINGER: (f32, f32) = (700.0, 0.5);

pub(crate) struct Camera {
    /// The middle of the view. It is none until the first frame.
    at: Option<Vec2>,
    bounds: Rect,
    trauma: f32,
    /// How far it has leant in, and on what.
    zoom: f32,
    focus: Vec2,
}

fn is_upright(screen: Rect) -> bool {
    screen.h > screen.w
}

impl Camera {
    pub(super) fn new(world: &World) -> Self {
        let [min, max] = world.room.bounds();
        let bounds = Rect::between(min, max).inset(-MARGIN);
        Self { at: None, bounds, trauma: 0.0, zoom: 0.0, focus: Vec2::ZERO }
    }

    /// A `way` through the room, as it points on the screen.
    pub(super) fn way_on(screen: Rect, way: Vec2) -> Vec2 {
        if is_upright(screen) { -way.perp() } else { way }
    }

    /// A `way` across the screen, as it points in the room.
    pub(crate) fn way_from(screen: Rect, way: Vec2) -> Vec2 {
        if is_upright(screen) { way.perp() } else { way }
    }

    /// The room's turn on the screen, in radians.
    pub(super) fn angle(screen: Rect) -> f32 {
        if is_upright(screen) { -FRAC_PI_2 } else { 0.0 }
    }

    /// Draws a sign or a face in the room the right way up, by turning it back about `pivot`.
    pub(super) fn level(canvas: &mut Canvas, pivot: Vec2, draw: &dyn Fn(&mut Canvas)) {
        if is_upright(canvas.bounds()) {
            canvas.with(Layer::at(pivot).turn(FRAC_PI_2).shift(-pivot), draw);
        } else {
            draw(canvas);
        }
    }

    fn size(screen: Rect) -> Vec2 {
        Self::way_on(screen, WIDE).abs()
    }

    /// The part of the screen that shows the room. Upright, any spare height goes under the thumbs.
    pub(super) fn window(screen: Rect) -> Rect {
        let size = Self::size(screen);
        let window = Rect::around(screen.center(), size * (screen.size() / size).min_element());
        if is_upright(screen) { Rect { y: screen.y, ..window } } else { window }
    }

    /// Fades the picture into the letterbox, on each side that has one.
    pub(super) fn draw_fringes(canvas: &mut Canvas) {
        let (screen, ground) = (canvas.bounds(), canvas.theme().ground);
        let window = Self::window(screen);
        for out in [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y] {
            let edge = |rect: Rect| rect.center() + out * rect.size() / 2.0;
            let depth = (edge(screen) - edge(window)).dot(out).min(FRINGE);
            if depth > 1.0 {
                let (outer, along) = (edge(window) + out, out.perp() * window.size() / 2.0);
                let inner = outer - out * depth;
                let fringe = Rect::holding([inner - along, outer + along]);
                canvas.rect(fringe, 0.0, ground.alpha(0.0).along(inner, outer, ground));
            }
        }
    }

    /// Units of the screen to a pixel of the room.
    pub(crate) fn scale(&self, screen: Rect) -> f32 {
        (screen.size() / Self::size(screen)).min_element().max(1e-3)
    }

    pub(super) fn seen(&self) -> Rect {
        Rect::around(self.at.unwrap_or_default(), WIDE)
    }

    /// Neither this nor its inverse heeds shake or zoom, so neither can move the reticle.
    pub(crate) fn to_room(&self, screen: Rect, point: Vec2) -> Vec2 {
        self.seen().center()
            + Self::way_from(screen, point - Self::window(screen).center()) / self.scale(screen)
    }

    pub(super) fn to_screen(&self, screen: Rect, point: Vec2) -> Vec2 {
        Self::window(screen).center()
            + Self::way_on(screen, point - self.seen().center()) * self.scale(screen)
    }

    pub(super) fn shake(&mut self, trauma: f32) {
        self.trauma = (self.trauma + trauma).min(1.0);
    }

    pub(super) fn tremble(&mut self, least: f32) {
        self.trauma = self.trauma.max(least);
    }

    pub(super) fn follow(&mut self, world: &World, molly: Vec2, frame: &Frame) {
        let (dt, mut wanted) = (frame.dt(), molly);
        let vault = world.room.doors.iter().find(|door| door.is_shown_only);
        if let (Some(vault), Some(Hook::Vault)) = (vault, world.room.hook) {
            let sight = world.source(vault.cause);
            let below = ease::span(molly.y - sight.y, LINGER.0, 0.75 * LINGER.0);
            wanted.y += (sight.y - molly.y) * LINGER.1 * ease::smooth(below);
        }
        let behind = Vec2::X * THUMB_ROOM * f32::from(is_upright(frame.bounds()));
        let bounds = Rect::between(self.bounds.min() - behind, self.bounds.max());
        let play = ((bounds.size() - WIDE) / 2.0).max(Vec2::ZERO);
        let wanted = wanted.clamp(bounds.center() - play, bounds.center() + play);
        self.at = Some(self.at.unwrap_or(wanted).lerp(wanted, ease::chase(dt, CAMERA_HALF_LIFE)));
        self.trauma = (self.trauma - TRAUMA_FADES * dt).max(0.0);
        if let Some(wrestle) = world.hands.wrestle {
            self.focus = wrestle.anchor;
        }
        // It holds through the hit-stop, and lets go with the knock-back.
        if world.molly().was != world.molly().at {
            let lean = EFFORT_ZOOM * world.hands.effort().powi(2);
            self.zoom = ease::mix(self.zoom, lean, ease::chase(dt, 0.06));
        }
    }

    /// From the room to the screen.
    pub(super) fn layer(&self, screen: Rect, time: f32, is_calm: bool) -> Layer {
        let (shake, zoom) = if is_calm { (0.0, 0.0) } else { (self.trauma.powi(2), self.zoom) };
        let noise = |seed| shake * ease::noise(seed, time * SHAKE_RATE);
        Layer::at(Self::window(screen).center())
            .scale(self.scale(screen))
            .turn(Self::angle(screen) + SHAKE_DEGREES.to_radians() * noise(1))
            .shift(SHAKE_PIXELS * vec2(noise(2), noise(3)) - self.seen().center())
            .shift(-self.focus * zoom)
            .scale(1.0 + zoom)
    }
}
