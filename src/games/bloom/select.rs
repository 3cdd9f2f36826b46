//! The level select: one vine through the three acts, in flower as far as the player has got.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::level::Level;
use super::palette::{CORAL, GOLD, LEAF, MOSS};
use super::view::{draw_leaf, draw_petal};
use crate::games::{LevelMap, Tile};
use crate::kit::{Canvas, Color, Layer, Rect, Text, ease, face, icons, tr};

const ACT: usize = 6;
/// Each act's flowers, at the tip of a petal and at its root.
const PETALS: [[Color; 2]; 3] = [
    [CORAL, GOLD],
    [Color::hex(0xF0508F), Color::hex(0xFFD0E0)],
    [Color::hex(0x8468F0), Color::hex(0xD9CCFF)],
];
const HEADING: f32 = 40.0;
const RADIUS: f32 = 26.0;
/// The points of the vine from one level to the next.
const BENDS: usize = 14;

pub(super) fn draw(canvas: &mut Canvas, viewport: Rect, map: &LevelMap) -> f32 {
    let (theme, count) = (canvas.theme(), Level::shipped().len());
    let (acts, across) = (count.div_ceil(ACT), if viewport.w < 600.0 { 3 } else { ACT });
    let rows = ACT / across;
    let act_height = (viewport.h / acts as f32)
        .clamp(HEADING + 116.0 * rows as f32, HEADING + 170.0 * rows as f32);
    let bed = viewport.strip(12.0, 1120.0);

    let mut places = Vec::new();
    for act in 0..acts {
        let mut card = Rect { y: bed.y + act_height * act as f32, h: act_height - 10.0, ..bed };
        canvas.rect(card, 24.0, theme.panel.alpha(0.8));
        canvas.rect(card, 24.0, theme.ink.alpha(0.1).stroke(1.0));
        let number = tr!("bloom.act", n = act + 1);
        let name = tr!(&format!("bloom.act.{}", act + 1));
        let heading = card.cut_top(HEADING).inset_xy(70.0, 0.0);
        canvas.text(Text::new(&format!("{number} · {name}"), heading).color(theme.soft_ink));
        for (row, strip) in card.inset_xy(card.w * 0.03, 0.0).rows(rows, 0.0).enumerate() {
            let cells = strip.columns(across, 0.0).zip([-0.05, 0.05].into_iter().cycle());
            let mut spots: Vec<_> = cells.map(|(cell, sway)| cell.at(0.5, 0.38 + sway)).collect();
            if (act * rows + row) % 2 == 1 {
                spots.reverse();
            }
            places.extend(spots);
        }
    }
    for (index, pair) in places[..count].windows(2).enumerate() {
        draw_vine(canvas, pair[0], pair[1], viewport.center().x, map.score(index).is_some());
    }
    let scale = ease::mix(1.0, 1.25, ease::span(act_height / rows as f32, 150.0, 200.0));
    for (index, &at) in places[..count].iter().enumerate() {
        let tile = map.tile(canvas, index, Rect::square(at, 76.0 * scale));
        canvas.with(Layer::at(at).scale(scale), |canvas| draw_level(canvas, index, &tile));
    }
    act_height * acts as f32
}

/// From one level to the next. Between rows it loops out, away from the `middle` of the screen.
fn draw_vine(canvas: &mut Canvas, from: Vec2, to: Vec2, middle: f32, is_grown: bool) {
    let turns = (to.x - from.x).abs() < 1.0;
    let leave = if turns { 68.0 * (from.x - middle).signum() } else { 0.5 * (to.x - from.x) };
    let arrive = if turns { leave } else { -leave };
    let (pull, push) = (from + Vec2::X * leave, to + Vec2::X * arrive);
    let point = |t: f32| {
        let between = pull.lerp(push, t);
        from.lerp(pull, t).lerp(between, t).lerp(between.lerp(push.lerp(to, t), t), t)
    };
    if !is_grown {
        let dots = (from.distance(to) / 13.0) as usize + if turns { 4 } else { 0 };
        return (1..dots)
            .for_each(|n| canvas.circle(point(n as f32 / dots as f32), 2.2, MOSS.alpha(0.3)));
    }
    let points: Vec<_> = (0..=BENDS).map(|n| point(n as f32 / BENDS as f32)).collect();
    canvas.path(&points, 4.5, LEAF.darker(0.2));
    for (share, side) in [(0.42, -1.0), (0.56, 1.0)] {
        let heading = point(share + 0.02) - point(share);
        let sway = 0.1 * ease::noise(from.x as usize, canvas.sway_time() * 0.5);
        draw_leaf(canvas, point(share), heading.y.atan2(heading.x) + side * 0.9 + sway, 21.0, LEAF);
    }
}

fn draw_level(canvas: &mut Canvas, index: usize, tile: &Tile) {
    let theme = canvas.theme();
    canvas.with(Layer::zoom(Vec2::ZERO, tile.look.scale().powi(2)), |canvas| {
        if tile.score.is_some() {
            let [tip, root] = PETALS[index / ACT % PETALS.len()];
            for petal in 0..8 {
                let angle = TAU * petal as f32 / 8.0 + 0.2 * tile.look.lit() + index as f32;
                let layer = Layer::at(Vec2::ZERO).turn(angle).shift(vec2(0.0, -8.0)).scale(70.0);
                canvas.with(layer, |canvas| draw_petal(canvas, &[tip.down_to(root)]));
            }
        }
        tile.draw_beckoning(canvas, Rect::square(Vec2::ZERO, 2.0 * RADIUS), RADIUS);
        let radius = if tile.score.is_some() { RADIUS - 5.0 } else { RADIUS };
        let disc = Rect::square(Vec2::ZERO, 2.0 * radius);
        let number = (index + 1).to_string();
        if tile.is_open {
            let (fill, ink) = if tile.is_next {
                (theme.accent, theme.on_accent)
            } else {
                (theme.button, theme.on_button)
            };
            face(canvas, disc, RADIUS, fill, tile.look);
            canvas.text(Text::at(&number, Vec2::ZERO, 21.0).color(ink));
        } else {
            canvas.rect(disc, RADIUS, Color::hex(0xE9E5D2));
            canvas.icon(icons::lock, vec2(0.0, -8.0), 16.0, theme.soft_ink.alpha(0.75));
            canvas.text(Text::at(&number, vec2(0.0, 11.0), 14.0).color(theme.soft_ink));
        }
        let ring = disc.inset(if tile.score.is_some() { -13.0 } else { -1.0 });
        canvas.focus_ring(ring, 40.0, tile.look);
    });
    if let Some(score) = tile.score {
        canvas.stars(vec2(0.0, RADIUS + 22.0), 16.0, score.stars, 3);
    }
    tile.draw_hint_mark(canvas, vec2(RADIUS, -RADIUS));
}
