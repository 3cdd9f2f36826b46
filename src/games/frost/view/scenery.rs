//! The night beyond the window, and the pane on which the frost grows.

use glam::Vec2;

use super::crystal::draw_barbs;
use crate::games::frost::palette::{GOLD, ICE, NIGHT, ROSE, TINTS};
use crate::kit::{Canvas, Color, Rect, ease};

/// The width of the pane's frame, in cells.
pub(super) const RIM: f32 = 0.2;
const LAMP: Color = Color::hex(0xFF9A2E);
/// The three triangles of a fir of height 1.
#[rustfmt::skip]
const TIERS: [(f32, f32); 9] = [
    (-0.32, 0.08), (0.0, -0.48), (0.32, 0.08),
    (-0.24, -0.24), (0.0, -0.8), (0.24, -0.24),
    (-0.16, -0.52), (0.0, -1.08), (0.16, -0.52),
];

/// A far village under snow, all out of focus, and frost in the corners of the glass. It is dark
/// enough for text to be read over.
pub(crate) fn draw_night(canvas: &mut Canvas, view: Rect) {
    if !canvas.is_rendering() {
        return;
    }
    let time = canvas.sway_time();
    let unit = (view.w * view.h).sqrt() / 100.0;
    canvas.rect(view.inset(-30.0), 0.0, Color::hex(0x070C20).down_to(Color::hex(0x1D2C5A)));
    for (nth, height) in [0.72, 0.86].into_iter().enumerate() {
        draw_wood(canvas, view, nth, height, Color::hex([0x111C40, 0x0B1330][nth]));
    }
    for nth in 0..26 {
        let chance = |salt: usize| ease::scatter(nth * 8 + salt + 700);
        let at = view.at((nth as f32 + chance(0)) / 26.0, 0.97 - 0.3 * chance(1).powi(2));
        let (radius, color) =
            (unit * (1.0 + 2.4 * chance(2).powi(2)), [LAMP, GOLD, ROSE, LAMP, TINTS[0]][nth % 5]);
        let glow = (0.27 - 0.15 * chance(2))
            * (0.6 + 0.4 * chance(3))
            * (1.0 + 0.35 * ease::noise(nth, time * 0.35));
        canvas.circle(at, radius, color.glowing().alpha(glow).blur(radius * 0.35));
    }
    for nth in 0..44 {
        let near = ease::scatter(nth + 100);
        let fallen = (ease::scatter(nth + 200) + time * (0.012 + 0.022 * near)).fract();
        let at = view.at(ease::scatter(nth + 400) + 0.02 * ease::noise(nth, time * 0.25), fallen);
        let color = Color::WHITE.alpha((0.3 - 0.17 * near) * ease::hump(fallen).sqrt());
        canvas.glow(at, unit * (0.25 + 0.6 * near * near), color);
    }
    let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)];
    for (nth, (across, down)) in corners.into_iter().enumerate() {
        let (corner, size) = (view.at(across, down), unit * (17.0 + 7.0 * down));
        canvas.glow(corner, size * 1.5, TINTS[0].glowing().alpha(0.09));
        for (fan, share) in [(0.12, 1.0), (0.72, 0.7), (1.4, 0.88)] {
            let angle = std::f32::consts::FRAC_PI_2 * nth as f32 + fan;
            draw_fern(canvas, corner, angle, 0.5 * (0.9 - fan), size * share);
        }
    }
}

/// The sun, that far `risen` from 0 to 1, coming up behind the village.
pub(crate) fn draw_dawn(canvas: &mut Canvas, view: Rect, risen: f32) {
    let (sky, sun) = (ROSE.glowing(), view.at(0.5, 1.25 - 0.25 * risen));
    canvas.rect(view, 0.0, TINTS[0].glowing().alpha(0.1 * risen).down_to(sky.alpha(0.26 * risen)));
    canvas.glow(sun, view.size().max_element() * 0.62, LAMP.glowing().alpha(0.6 * risen));
}

/// A ridge of firs, whose feet are that share of the way down the view.
fn draw_wood(canvas: &mut Canvas, view: Rect, ridge: usize, height: f32, color: Color) {
    let tall = view.h.min(view.w * 1.2) * (0.1 + 0.05 * ridge as f32);
    let firs = ((view.w / tall * 2.6) as usize).clamp(2, 48);
    let foot = |across: f32| view.at(across, height + 0.045 * ease::noise(ridge + 3, across * 2.5));
    let mut ground: Vec<_> = (0..=16).map(|n| foot(n as f32 / 16.0)).collect();
    ground.extend([view.at(1.0, 1.1), view.at(0.0, 1.1)]);
    canvas.polygon(&ground, color.blur(tall * 0.08));
    for nth in 0..firs {
        let chance = |salt: usize| ease::scatter((ridge * 50 + nth) * 2 + salt);
        let (at, size) =
            (foot((nth as f32 + chance(0)) / firs as f32), tall * (0.45 + 0.55 * chance(1)));
        // They are too dark for a hard edge to show, and there are scores of them.
        let tiers =
            TIERS.iter().map(|&corner| ((at + Vec2::from(corner) * size).extend(0.0), color));
        canvas.triangles(tiers, &[0, 1, 2, 3, 4, 5, 6, 7, 8]);
    }
}

/// A faint frond of old frost, which turns through `curl` radians as it goes.
fn draw_fern(canvas: &mut Canvas, root: Vec2, angle: f32, curl: f32, length: f32) {
    const PAIRS: usize = 13;
    let (color, mut stem) = (ICE.alpha(0.16), vec![root]);
    for pair in 1..=PAIRS {
        let share = pair as f32 / PAIRS as f32;
        let ahead = Vec2::from_angle(angle + curl * share);
        let at = stem[pair - 1] + ahead * length / PAIRS as f32;
        let barb = |side| {
            length * 0.2 * share.sqrt() * (1.08 - share) * (1.5 + ease::scatter(2 * pair + side))
        };
        draw_barbs(canvas, at, ahead, [0, 1].map(barb), length * 0.006, color);
        stem.push(at);
    }
    canvas.path(&stem, length * 0.008, color);
}

/// The dark glass behind `cells`, whatever `draw` puts on it, and its frame, in units of one cell.
pub(super) fn draw_pane(canvas: &mut Canvas, cells: Rect, draw: impl FnOnce(&mut Canvas)) {
    let (outer, glass) = (cells.inset(-RIM), cells.inset(-0.07));
    canvas.rect(outer, 0.36, TINTS[0].glowing().alpha(0.1).stroke(0.2).blur(0.6));
    canvas.rect(glass, 0.24, NIGHT.darker(0.2).alpha(0.9).down_to(NIGHT.alpha(0.72)));
    for (from, to) in [(0.18, 0.42), (0.48, 0.54)] {
        let corners = [(from, 0.0), (to, 0.0), (0.0, to * 1.5), (0.0, from * 1.5)];
        let sheen = corners.map(|(across, down)| glass.at(across, down));
        canvas.polygon(&sheen, ICE.alpha(0.035).down_to(ICE.alpha(0.008)));
    }
    let mist = ICE.alpha(0.05).down_to(ICE.alpha(0.13));
    canvas.rect(glass.inset(0.08), 0.2, mist.stroke(0.16).blur(0.3));
    draw(canvas);
    let frame = Color::hex(0x4A5F94).down_to(Color::hex(0x2A3966));
    canvas.rect(cells.inset(-0.135), 0.3, frame.stroke(0.13));
    let shine = Color::WHITE.alpha(0.45).down_to(Color::WHITE.alpha(0.1));
    canvas.rect(outer, 0.36, shine.stroke(0.018));
    canvas.rect(glass, 0.24, Color::BLACK.alpha(0.6).down_to(ICE.alpha(0.3)).stroke(0.018));
}
