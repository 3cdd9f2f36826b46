//! A nudge's marks: a string of beads between the blobs that should meet, or rings round a piece.

use std::f32::consts::{FRAC_PI_4, TAU};

use glam::{Vec2, vec2};

use super::body::{Body, Mood, RASPBERRY, SHADE};
use crate::games::jelly::palette::GOLD;
use crate::kit::{Canvas, Color, Layer, Rect, ease};
use crate::puzzle::{Cell, spot};

/// The distance between beads, in cells.
const PITCH: f32 = 0.24;

/// Blobs that should meet have eyes only for each other.
pub(super) fn pose(body: &mut Body, marks: &[Vec<Cell>]) {
    if let Some(nth) = marks.iter().position(|cells| *cells == body.cells)
        && marks.len() > 1
        && body.mood != Mood::Asleep
    {
        body.mood = Mood::Eager;
        body.watches = Some(spot(marks[(nth + 1) % marks.len()][0]));
    }
}

/// They have been on show for `age` seconds.
pub(super) fn draw(canvas: &mut Canvas, marks: &[Vec<Cell>], age: f32) {
    let age = if canvas.is_calm() { 1.0 } else { age };
    if let [piece] = marks {
        return piece.iter().for_each(|&cell| draw_ring(canvas, spot(cell), age));
    }
    for cells in marks {
        Body::new(cells.clone(), [false; 4]).draw_outline(canvas, GOLD, ease::out(age / 0.2));
    }
    for pair in marks.windows(2) {
        let ends = pair[0].iter().flat_map(|&a| pair[1].iter().map(move |&b| (a, b)));
        if let Some((a, b)) = ends.min_by_key(|&(a, b)| a.distance(b)) {
            draw_link(canvas, spot(a), spot(b), age);
        }
    }
}

/// It is bowed, so that it can't be taken for the way to flick.
fn draw_link(canvas: &mut Canvas, from: Vec2, to: Vec2, age: f32) {
    let (time, length) = (canvas.sway_time(), from.distance(to));
    let aside = (to - from).perp() / length;
    let bow = aside * if aside.y > 0.0 { -0.5 } else { 0.5 };
    let at = |share: f32| from.lerp(to, share) + bow * 4.0 * share * (1.0 - share);
    let count = (length / PITCH).ceil();
    for share in (0..count as i32).map(|nth| (nth as f32 + 0.5) / count) {
        // Beads run in from both ends, and leave the faces clear.
        let inward = share.min(1.0 - share);
        if at(share).distance(from).min(at(share).distance(to)) > 0.62 {
            let swell = 1.0 + 0.2 * (time * 5.0 - inward * length * 4.0).sin();
            let size = 0.055 * swell * ease::pop((age - 0.6 * inward) / 0.2);
            canvas.circle(at(share), 1.45 * size, SHADE);
            canvas.circle(at(share), size, GOLD);
        }
    }
    let size = ease::pop((age - 0.3) / 0.3) * (1.0 + 0.06 * (time * 5.0).sin());
    canvas.with(Layer::at(at(0.5)).scale(size).turn(FRAC_PI_4), |canvas| {
        for (rim, color) in [(0.075, SHADE), (0.045, Color::WHITE), (0.0, RASPBERRY)] {
            for lobe in [Rect::new(-0.19, -0.07, 0.33, 0.21), Rect::new(-0.07, -0.19, 0.21, 0.33)] {
                let round = 0.105 + rim;
                let (left, top) = if lobe.w > lobe.h { (round, rim) } else { (rim, round) };
                canvas.rect_corners(lobe.inset(-rim), [round, top, rim, left], color);
            }
        }
        canvas.circle(vec2(-0.11, 0.04), 0.03, Color::WHITE.alpha(0.8));
    });
}

fn draw_ring(canvas: &mut Canvas, at: Vec2, age: f32) {
    let (shown, turn) = (ease::out(age / 0.3), canvas.sway_time() * 0.7);
    for (width, color) in [(0.16, SHADE), (0.095, GOLD)] {
        for dash in 0..6 {
            let from = turn + TAU * dash as f32 / 6.0;
            canvas.arc(at, 1.0 - 0.38 * shown, from..from + 0.66, width, color.alpha(shown));
        }
    }
}
