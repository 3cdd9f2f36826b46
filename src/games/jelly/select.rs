//! The level select: a shelf of jellies for each chapter.

use std::f32::consts::PI;

use glam::{Vec2, vec2};

use super::level::Level;
use super::palette::{GOLD, crown};
use super::tally::{CHAPTER, Tally};
use super::view::{RASPBERRY, ROOMS, pips};
use crate::games::{LevelMap, Tile};
use crate::kit::{Canvas, Color, GAP, Layer, Rect, Text, ease, face, icons, text_width, tr};

const TILE: Vec2 = vec2(56.0, 60.0);
const ROW_HEIGHT: f32 = 74.0;

/// A few slow bubbles, as if all were seen from inside a jelly.
pub(super) fn draw_backdrop(canvas: &mut Canvas) {
    if !canvas.is_rendering() {
        return;
    }
    let (screen, time) = (canvas.bounds(), canvas.sway_time());
    for bubble in 0..16 {
        let rise = (ease::scatter(bubble) + time * 0.01).fract();
        let at = screen.at(ease::scatter(bubble + 30), 1.1 - 1.2 * rise);
        canvas.circle(at, 10.0 + 40.0 * ease::scatter(bubble + 60), RASPBERRY.alpha(0.06));
    }
}

pub(super) fn draw(canvas: &mut Canvas, viewport: Rect, map: &LevelMap) -> f32 {
    let mut rest = viewport.strip(GAP, 1120.0);
    let fits = |across: &usize| *across as f32 * (TILE.x + GAP) + 2.0 * GAP <= rest.w;
    let across = [CHAPTER, 8].into_iter().find(fits).unwrap_or(5);
    let heading = if across == CHAPTER { 34.0 } else { 54.0 };
    for (chapter, room) in ROOMS.iter().enumerate() {
        let height = heading + ROW_HEIGHT * CHAPTER.div_ceil(across) as f32 + 2.0;
        let card = rest.cut_top(height + 7.0).cut_top(height);
        canvas.rect(card, 20.0, room.air[0].down_to(room.air[0].mix(room.air[1], 0.6)));
        canvas.rect(card, 20.0, Color::WHITE.alpha(0.12).stroke(1.0));
        let mut inside = card.inset_xy(GAP, 0.0);
        draw_heading(canvas, inside.cut_top(heading).inset_xy(GAP, 3.0), chapter, map);
        let rows = inside.rows(CHAPTER.div_ceil(across), 0.0);
        let places = rows.flat_map(|row| row.columns(across, 0.0));
        for (index, place) in (chapter * CHAPTER..).zip(places.take(CHAPTER)) {
            let tile = map.tile(canvas, index, Rect::around(place.center(), TILE));
            let layer = Layer::at(place.center()).scale(tile.look.scale().powi(2));
            canvas.with(layer, |canvas| draw_level(canvas, index, &tile));
        }
    }
    rest.y - viewport.y
}

fn draw_heading(canvas: &mut Canvas, mut rect: Rect, chapter: usize, map: &LevelMap) {
    let (theme, tally) = (canvas.theme(), Tally::of_chapter(chapter, map.progress()));
    let under = (rect.h > 40.0).then(|| rect.cut_bottom(20.0));
    let mut counts = vec![(icons::check as icons::Icon, tally.wins, CHAPTER)];
    if rect.w > 500.0 {
        counts.push((icons::star, tally.stars, 3 * CHAPTER));
        counts.push((crown, tally.crowns, CHAPTER));
    }
    for (icon, count, of) in counts.into_iter().rev() {
        let words = format!("{count} / {of}");
        canvas.icon_and_text(rect.cut_right(86.0), (icon, GOLD), &words, 14.0, theme.ink);
    }
    let name = tr!("level.named", n = chapter + 1, name = super::words::chapter_name(chapter));
    let place = rect.cut_left(text_width(&name) * 18.0 + 16.0);
    canvas.text(Text::new(&name, place).size(18.0).left());
    let line = tr!(&format!("jelly.chapter.{}.line", chapter + 1));
    canvas.text(Text::new(&line, under.unwrap_or(rect)).size(13.0).color(theme.soft_ink).left());
}

fn draw_level(canvas: &mut Canvas, index: usize, tile: &Tile) {
    let (theme, level, room) = (canvas.theme(), &Level::shipped()[index], &ROOMS[index / CHAPTER]);
    let (rect, number) = (Rect::around(Vec2::ZERO, TILE - 2.0), (index + 1).to_string());
    let is_rendering = canvas.is_rendering() && canvas.shows(rect.inset(-16.0));
    let ink = if tile.is_open { theme.on_accent } else { theme.soft_ink };
    if !tile.is_open {
        canvas.rect(rect, 14.0, Color::BLACK.alpha(0.22));
        canvas.icon(icons::lock, vec2(0.0, -11.0), 14.0, theme.soft_ink.alpha(0.55));
    } else if is_rendering {
        let time = if tile.is_next { canvas.sway_time() } else { 0.0 };
        let wobble = 0.04 * (time * 5.0).sin();
        let fill = if tile.is_next { theme.accent } else { room.cloth[1] };
        let squeezed = Layer::at(Vec2::Y * 29.0).stretch(vec2(1.0, 1.0 + wobble));
        canvas.with(squeezed.shift(Vec2::Y * -29.0), |canvas| {
            face(canvas, rect, 14.0, fill, tile.look);
        });
        let ribbon = Rect::new(rect.x + 2.0, 10.0, rect.w - 4.0, rect.bottom() - 12.0);
        canvas.rect_corners(ribbon, [3.0, 3.0, 12.0, 12.0], theme.on_accent.mix(room.air[1], 0.7));
        let (stars, has_crown) = tile.score.map_or((0, false), |score| (score.stars, score.crown));
        for (nth, x) in (0..).zip([-16.5, -6.0, 4.5, 16.0]) {
            let at = vec2(x, 18.0);
            match nth {
                3 if has_crown => canvas.icon(crown, at, 10.0, GOLD),
                0..3 if nth < stars => canvas.icon(tiny_star, at, 10.5, GOLD),
                _ => canvas.circle(at, 1.6, Color::WHITE.alpha(0.4)),
            }
        }
    }
    let (down, size) = if tile.is_open { (-7.0, 20.0) } else { (10.0, 16.0) };
    canvas.text(Text::at(&number, vec2(0.0, down), size).color(ink));
    canvas.focus_ring(rect, 14.0, tile.look);

    let is_new = Level::taught_by(index).is_some();
    if tile.is_open && tile.score.is_none() && is_new {
        let badge = Rect::around(vec2(-11.0, -28.0), vec2(36.0, 15.0));
        canvas.rect(badge, 7.5, GOLD);
        canvas.text(Text::new(&tr!("jelly.new"), badge).size(10.0).color(theme.on_accent));
    }
    if let Some(element) = level.element.filter(|_| is_rendering) {
        let layer = Layer::at(vec2(22.0, -25.0)).scale(if is_new { 11.0 } else { 7.5 });
        canvas.with(layer, |canvas| pips::draw_element(canvas, element));
    }
    tile.draw_hint_mark(canvas, vec2(-23.0, -24.0));
}

/// Too small for round corners to show, and a full select has 225 of them.
fn tiny_star(canvas: &mut Canvas, color: Color) {
    let corner = |n: usize| Vec2::from_angle(PI * (n as f32 / 5.0 - 0.5)) * [1.05, 0.52][n % 2];
    canvas.polygon(&std::array::from_fn::<_, 10, _>(corner), color);
}
