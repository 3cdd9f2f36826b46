//! The greenhouse, and the tray that stands in it.

use std::f32::consts::{FRAC_PI_4, PI, TAU};

use glam::{Vec2, vec2};

use crate::games::bloom::palette::{DEEP, LEAF, MOSS};
use crate::kit::{Canvas, Color, Layer, Rect, ease};

/// The width of the tray's frame, in cells.
pub(super) const RIM: f32 = 0.2;

/// A leaf `length` long, whose stalk is at `at`.
pub(crate) fn draw_leaf(canvas: &mut Canvas, at: Vec2, angle: f32, length: f32, color: Color) {
    let blade = Layer::at(at).turn(angle).stretch(vec2(length, length * 0.6));
    let layer = blade.shift(vec2(0.5, 0.0)).turn(FRAC_PI_4);
    let side = std::f32::consts::FRAC_1_SQRT_2;
    canvas.with(layer, |canvas| {
        canvas.rect_corners(Rect::square(Vec2::ZERO, side), [side, 0.02, side, 0.02], color)
    });
}

/// A fern's frond that rises from `root`, and bends over as it goes.
fn draw_frond(canvas: &mut Canvas, root: Vec2, lean: f32, length: f32, color: Color) {
    const PAIRS: usize = 9;
    let (mut at, mut stem) = (root, vec![root]);
    for pair in 1..=PAIRS {
        let share = pair as f32 / PAIRS as f32;
        let angle = -TAU / 4.0 + lean * (0.5 + share);
        at += Vec2::from_angle(angle) * length / PAIRS as f32;
        stem.push(at);
        let size = length * (0.24 - 0.14 * share);
        let sides: &[f32] = if pair == PAIRS { &[-0.9, 0.0, 0.9] } else { &[-1.0, 1.0] };
        sides.iter().for_each(|side| draw_leaf(canvas, at, angle + side * 0.95, size, color));
    }
    canvas.path(&stem, length * 0.008, color);
}

/// Morning light through a fanlight of glazing bars, and ferns in the corners. All of it is pale
/// enough for text to be read over.
pub(crate) fn draw_greenhouse(canvas: &mut Canvas) {
    if !canvas.is_rendering() {
        return;
    }
    let (screen, time) = (canvas.bounds(), canvas.sway_time());
    let (hub, reach) = (screen.at(0.5, 1.05), screen.size().length());
    canvas.rect(screen.inset(-30.0), 0.0, Color::hex(0xFFFAEC).down_to(Color::hex(0xEFEDD6)));
    let bar = Color::hex(0xE9E6D0);
    for arch in 1..=4 {
        canvas.arc(hub, reach * (0.12 + 0.15 * arch as f32), PI..TAU, 3.0, bar);
    }
    for rib in 1..12 {
        let way = Vec2::from_angle(PI + PI * rib as f32 / 12.0);
        canvas.line(hub + way * reach * 0.27, hub + way * reach, 2.0, bar);
    }
    let height = screen.size().min_element() * 0.46;
    let fronds = [
        (0.1, 0.62, 0.62, 0.2),
        (-0.01, 0.42, 1.0, 0.27),
        (0.9, -0.66, 0.58, 0.2),
        (1.01, -0.4, 0.95, 0.27),
    ];
    for (seed, (across, lean, size, shade)) in fronds.into_iter().enumerate() {
        let sway = 0.05 * ease::noise(seed, time * 0.3);
        let color = Color::hex(0xEFEDD6).mix(LEAF, shade);
        draw_frond(canvas, screen.at(across, 1.02), lean + sway, height * size, color);
    }
    for mote in 0..14 {
        let rise = (ease::scatter(mote) + time * 0.012).fract();
        let at =
            screen.at(ease::scatter(mote + 50) + 0.02 * ease::noise(mote, time * 0.2), 1.0 - rise);
        let pollen = Color::hex(0xF5C451).alpha(0.4 * ease::hump(rise));
        canvas.glow(at, 5.0 + 5.0 * ease::scatter(mote + 99), pollen);
    }
}

/// The bed of moss round `cells`, in units of one cell.
pub(super) fn draw_tray(canvas: &mut Canvas, cells: Rect) {
    let (outer, inner) = (cells.inset(-RIM), cells.inset(-0.06));
    canvas.rect(outer.inset(0.05).moved(vec2(0.0, 0.1)), 0.4, DEEP.alpha(0.32).blur(0.4));
    canvas.rect(outer, 0.4, MOSS.lighter(0.16).down_to(MOSS.darker(0.05)));
    let shine = Color::WHITE.alpha(0.4).down_to(Color::WHITE.alpha(0.05));
    canvas.rect(outer.inset(0.02), 0.38, shine.stroke(0.025));
    canvas.rect(inner, 0.28, DEEP.down_to(DEEP.mix(MOSS, 0.45)));
    let lip = DEEP.darker(0.4).alpha(0.7).down_to(Color::WHITE.alpha(0.16));
    canvas.rect(inner, 0.28, lip.stroke(0.025));
}
