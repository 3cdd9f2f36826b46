//! The end of an act: the view pulls back in layers, from a room to a droplet to thousands, and to
//! the card. After act one the huge thing is far off. After act two she is in the middle of it.

use glam::{Vec2, vec2};

use super::water::Tint;
use super::{Camera, View, demo, heart};
use crate::games::molly::palette::{CYAN, GOLD, PINK, THEME};
use crate::games::molly::sim::World;
use crate::games::molly::sim::room::{Hook, Room};
use crate::kit::{Action, Button, Canvas, Color, Layer, Rect, Text, ease, tr};

/// The seconds at which the card is whole.
pub(crate) const CARD: f32 = 21.0;
/// Each pull: when it begins and ends, and how many times it halves the scale.
const PULLS: [(f32, f32, f32); 3] = [(0.3, 4.0, 1.7), (4.6, 9.0, 2.6), (9.6, 15.5, 2.55)];
/// The first heartbeat, and the time between them: from far off, and once her snap has quickened it.
const BEAT: (f32, f32) = (9.5, heart::PERIOD);
const QUICKENED: (f32, f32) = (1.5, 1.05);
const DROPLETS: usize = 2400;

/// The seconds at which the huge thing beats.
pub(crate) fn beats(room: &Room) -> impl Iterator<Item = f32> {
    let (first, period) = if is_at_heart(room) { QUICKENED } else { BEAT };
    (0..).map(move |n: u8| first + period * f32::from(n)).take_while(|&at| at < CARD - 2.0)
}

fn is_at_heart(room: &Room) -> bool {
    room.hook == Some(Hook::Heart)
}

/// The card's title, and its words.
pub(crate) fn words(room: &Room) -> [String; 2] {
    if is_at_heart(room) {
        [tr!("molly.heart"), tr!("molly.heart.words")]
    } else {
        [tr!("molly.end"), tr!("molly.end.words")]
    }
}

pub(crate) fn draw(canvas: &mut Canvas, view: &View, world: &World, seconds: f32, onward: &str) {
    let screen = canvas.bounds();
    if canvas.is_rendering() && seconds < CARD {
        canvas.clipped(screen, |canvas| draw_scale(canvas, view, world, seconds));
    }
    let shown = ease::smooth(ease::span(seconds, CARD - 2.5, CARD));
    canvas.rect(screen, 0.0, THEME.ground.alpha(shown));
    if seconds >= CARD {
        canvas.with(Layer::faded(seconds - CARD), |canvas| draw_card(canvas, &world.room, onward));
    }
}

fn draw_scale(canvas: &mut Canvas, view: &View, world: &World, seconds: f32) {
    let (screen, tint) = (canvas.bounds(), view.tint(world));
    // With reduced motion each pull is a cut, under a short dip to dark.
    let pulled = |&(from, to, _): &(f32, f32, f32)| ease::span(seconds, from, to);
    let is_calm = canvas.is_calm();
    let eased = |share: f32| if is_calm { share.round() } else { ease::smooth(share) };
    let halvings: f32 = PULLS.iter().map(|pull| pull.2 * eased(pulled(pull))).sum();
    let [min, max] = world.room.bounds();
    let (middle, radius) = ((min + max) / 2.0, min.distance(max) / 2.0 + 150.0);
    let (scale, unit) = ((-halvings).exp2(), view.camera.scale(screen));
    let focus = view.camera.middle().lerp(middle, eased(pulled(&PULLS[0])));
    let far = ease::span(halvings, 3.2, 6.6);
    let beat =
        |lag: f32| beats(&world.room).map(|at| heart::throb(seconds - at - lag)).sum::<f32>();
    let is_within = is_at_heart(&world.room);
    // How much shows, before any pull, from the window's middle to the screen's furthest edge.
    let span = (2.0 * screen.size() - Camera::window(screen).size()).max_element() / unit + 120.0;
    canvas.with(Layer::at(Camera::window(screen).center()).scale(unit), |canvas| {
        let inward = Layer::zoom(Vec2::ZERO, scale).turn(Camera::angle(screen)).shift(-focus);
        let detail = ease::span(halvings, 3.8, 2.6);
        if detail > 0.0 {
            let near = Rect::between(min, max).inset(-360.0 - f32::from(is_within) * 240.0);
            canvas.with(inward, |canvas| {
                canvas.clipped(near, |canvas| view.draw_room(canvas, world, near));
                canvas.rect(near.inset(-20.0), 0.0, THEME.ground.alpha(1.0 - detail));
            });
        }
        let haze = tint.water.alpha(0.5 * ease::span(halvings, 0.8, 2.5)).glowing();
        canvas.rect(Rect::square(Vec2::ZERO, span), 0.0, haze);
        let (heart, size, shown) = if is_within {
            (Vec2::ZERO, 1.25 + 0.6 * (7.0 - halvings), ease::span(halvings, 1.0, 4.0))
        } else {
            (vec2(250.0, -190.0) * (1.0 + 1.5 * (1.0 - far)), 1.9 - 0.9 * far, far)
        };
        let beating = Layer::at(heart).scale(size + 0.035 * beat(0.0)).alpha(shown);
        canvas.with(beating, |canvas| heart::draw(canvas, seconds, beat(0.0)));
        canvas.with(inward, |canvas| {
            let seen = Rect::square(focus, span / scale);
            for n in 1..DROPLETS {
                // A sunflower's spiral packs them with no two touching.
                let out = (n as f32 + 0.8).sqrt() * 1.9 + n as f32 * 0.008;
                let stray = (ease::scatter_point(n) - 0.5) * (0.8 + out * 0.04);
                let at = middle + (Vec2::from_angle(n as f32 * 2.399_963) * out + stray) * radius;
                let size = radius * (0.3 + 0.7 * ease::scatter(n + 9));
                if seen.inset(-size).contains(at) {
                    let lag = Camera::way_on(screen, (at - focus) * scale).distance(heart) / 700.0;
                    draw_droplet(canvas, at, size, n, size * scale, shown * beat(lag));
                }
            }
            let across = if detail > 0.5 { f32::MAX } else { radius * scale };
            draw_droplet(canvas, middle, radius, 0, across, 0.0);
            canvas.glow(middle, 16.0 / scale, PINK.lighter(0.3).alpha(1.0 - detail).glowing());
            canvas.circle(middle, 2.2 / scale, Color::WHITE.alpha(1.0 - detail));
        });
    });
    if is_calm {
        let dip: f32 =
            PULLS.iter().map(|pull| ease::hump(ease::span(pulled(pull), 0.35, 0.65))).sum();
        canvas.rect(screen, 0.0, THEME.ground.alpha(dip));
    }
}

/// `across` is its radius on the screen, which decides how much of it is worth drawing.
fn draw_droplet(canvas: &mut Canvas, at: Vec2, radius: f32, seed: usize, across: f32, flush: f32) {
    use crate::games::molly::sim::room::Water::*;
    let tint = Tint::of([Azure, Teal, Indigo, Plum, Azure, Indigo, Moss][seed % 7]);
    let (light, detail) = (tint.light.mix(GOLD, flush).glowing(), ease::span(across, 6.0, 16.0));
    if across < f32::MAX {
        canvas.circle(at, radius, light.alpha(ease::mix(0.38 + 0.5 * flush, 0.1, detail)));
    }
    if detail > 0.0 {
        let skin = light.alpha(0.22 * detail).stroke(radius * 0.08).blur(radius * 0.12);
        canvas.circle(at, radius * 0.94, skin);
        canvas.circle(at, radius, light.alpha(0.7 * detail).stroke(radius * 0.025));
        let gleam = light.lighter(0.6).alpha(0.4 * detail).blur(radius * 0.03);
        canvas.arc(at, radius * 0.86, 3.6..4.3, radius * 0.05, gleam);
        for (n, color) in [PINK, CYAN, CYAN, PINK].into_iter().enumerate().filter(|_| seed > 0) {
            let mote = at + (ease::scatter_point(4 * seed + n) - 0.5) * radius;
            canvas.glow(mote, radius * 0.11, color.alpha(detail).glowing());
        }
    }
}

fn draw_card(canvas: &mut Canvas, room: &Room, onward: &str) {
    super::water::draw_still(canvas, canvas.bounds());
    let mut card = canvas.bounds().inset(16.0).at_most(520.0, 440.0);
    let button = card.cut_bottom(52.0).at_most(240.0, 52.0);
    let words = card.cut_bottom(84.0).cut_top(68.0);
    let title = card.cut_bottom(52.0);
    if is_at_heart(room) && canvas.is_rendering() {
        let time = canvas.sway_time();
        let beat = heart::throb(time % QUICKENED.1);
        let layer = Layer::at(card.center()).scale(card.h / 560.0 * (1.0 + 0.035 * beat));
        canvas.with(layer.alpha(0.6), |canvas| heart::draw(canvas, time, beat));
    }
    demo::snap(canvas, card.inset(10.0));
    let [heading, story] = self::words(room);
    canvas.text(Text::new(&heading, title).size(34.0));
    canvas.text(Text::new(&story, words).size(18.0).color(THEME.soft_ink));
    Button::new(Action::Next, button, onward.to_owned()).primary(true).draw(canvas);
}
