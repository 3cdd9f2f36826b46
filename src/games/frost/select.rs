//! The level select: ten windows of twenty panes, where each win leaves a snowflake of its own. A
//! trail joins those on the path, and the rest lie under it.

use glam::{Vec2, vec2};

use super::daily::{self, CAMPAIGN, OPENS_AFTER};
use super::palette::{GOLD, ICE, NIGHT, TINTS};
use super::path::{WINDOW, is_optional};
use super::view::draw_snowflake;
use crate::games::{LEVEL, LevelMap, Tile, date};
use crate::kit::strings::sentences;
use crate::kit::{Action, Area, Canvas, Color, GAP, Layer, Rect, TARGET, Text, face, icons, tr};

const HEADING: f32 = 36.0;
/// The bars between panes, and the frame round them.
const BAR: f32 = 4.0;
const FRAME: f32 = 7.0;
/// The heights of a row of the path, of the words over the optional panes, and of a row of those.
const STRIDE: f32 = 82.0;
const CAPTION: f32 = 24.0;
const PANE: f32 = 54.0;
/// The side of a pane on the path.
const STEP: f32 = 62.0;
/// The days that the card of Today's Frost looks back over.
const WEEK: i32 = 7;

pub(super) fn draw(canvas: &mut Canvas, viewport: Rect, map: &LevelMap) -> f32 {
    let (theme, mut wall) = (canvas.theme(), viewport.strip(12.0, 800.0));
    let fits = |across: &usize| *across as f32 * (TARGET + BAR) + 2.0 * FRAME <= wall.w;
    let across = [16, 8].into_iter().find(fits).unwrap_or(6);
    let steps_across = if wall.w < 600.0 { 4 } else { 7 };
    for first in (0..CAMPAIGN).step_by(WINDOW) {
        let (optional, path): (Vec<_>, Vec<_>) =
            (first..first + WINDOW).partition(|&index| is_optional(index));
        let (strides, rows) = (path.len().div_ceil(steps_across), optional.len().div_ceil(across));
        let heading = wall.cut_top(HEADING).inset_xy(FRAME, 0.0);
        let (trail, panes) = (STRIDE * strides as f32, PANE * rows as f32 - BAR);
        let window = wall.cut_top(trail + CAPTION + panes + 2.0 * FRAME);
        wall.cut_top(GAP);
        if canvas.shows(heading) {
            let won = (first..first + WINDOW).filter(|&n| map.score(n).is_some()).count();
            let name = tr!(&format!("frost.window.{}", first / WINDOW + 1));
            canvas.text(Text::new(&name, heading).size(17.0).left());
            let tally = format!("{won} / {WINDOW}");
            canvas.text(Text::new(&tally, heading).size(14.0).color(theme.soft_ink).right());
        }
        if canvas.shows(window) {
            canvas.rect(window, 16.0, theme.panel.alpha(0.8));
            canvas.rect(window, 16.0, ICE.alpha(0.22).down_to(ICE.alpha(0.06)).stroke(1.0));
        }
        let mut inside = window.inset(FRAME);
        draw_path(canvas, inside.cut_top(trail), &path, steps_across.min(path.len()), map);
        let caption = inside.cut_top(CAPTION).inset_xy(BAR, 0.0);
        if canvas.shows(caption) {
            let words = tr!("frost.optional.heading");
            canvas.text(Text::new(&words, caption).size(13.0).color(theme.soft_ink).left());
        }
        let panes = inside.rows(rows, BAR).flat_map(|row| row.columns(across, BAR));
        panes.zip(optional).for_each(|(rect, index)| draw_tile(canvas, rect, index, map));
    }
    wall.y + GAP - viewport.y
}

/// A window's share of the path, which winds to and fro. The trail is beads until it is walked.
fn draw_path(canvas: &mut Canvas, room: Rect, path: &[usize], across: usize, map: &LevelMap) {
    let place = |nth: usize| {
        let (row, along) = (nth / across, nth % across);
        let column = if row % 2 == 0 { along } else { across - 1 - along };
        let x = room.w * (column as f32 + 0.5) / across as f32;
        room.min() + vec2(x, STRIDE * (row as f32 + 0.5))
    };
    let is_seen = canvas.shows(room);
    for nth in (1..path.len()).filter(|_| is_seen) {
        let way = (place(nth) - place(nth - 1)).normalize() * (STEP / 2.0 + 1.0);
        let (from, to) = (place(nth - 1) + way, place(nth) - way);
        if map.score(path[nth - 1]).is_some() {
            canvas.line(from, to, 9.0, GOLD.glowing().alpha(0.3).blur(8.0));
            canvas.line(from, to, 3.0, GOLD);
        } else {
            let beads = (from.distance(to) / 9.0).round().max(2.0);
            for share in (0..beads as i32).map(|bead| (bead as f32 + 0.5) / beads) {
                canvas.circle(from.lerp(to, share), 1.9, GOLD.alpha(0.7));
            }
        }
    }
    for (nth, &index) in path.iter().enumerate() {
        draw_tile(canvas, Rect::square(place(nth), STEP), index, map);
    }
}

fn draw_tile(canvas: &mut Canvas, rect: Rect, index: usize, map: &LevelMap) {
    let tile = map.tile(canvas, index, rect);
    if canvas.shows(rect) {
        let layer = Layer::zoom(rect.center(), tile.look.scale());
        canvas.with(layer, |canvas| draw_level(canvas, rect, index, &tile));
    }
}

fn draw_level(canvas: &mut Canvas, rect: Rect, index: usize, tile: &Tile) {
    const CORNER: f32 = 10.0;
    let (theme, time) = (canvas.theme(), canvas.sway_time());
    let (number, tint) = ((index + 1).to_string(), TINTS[index / WINDOW % TINTS.len()]);
    let caption = Text::at(&number, rect.at(0.5, 1.0) - Vec2::Y * 10.0, 12.0);
    if tile.score.is_some() {
        let (at, lit) = (rect.center() - Vec2::Y * 7.0, tile.look.lit());
        canvas.rect(rect, CORNER, NIGHT.mix(tint, 0.1).down_to(NIGHT.mix(tint, 0.24 + 0.1 * lit)));
        canvas.glow(at, rect.w * 0.5, tint.glowing().alpha(0.2));
        let layer = Layer::at(at).turn(0.5 * lit).scale((rect.h - 27.0) / 2.0);
        canvas.with(layer, |canvas| draw_snowflake(canvas, index, 0.055, tint.lighter(0.5)));
        canvas.text(caption);
    } else if tile.is_open {
        let (fill, ink) = if tile.is_next {
            (theme.accent, theme.on_accent)
        } else if is_optional(index) {
            (theme.button.mix(theme.panel, 0.45), theme.soft_ink)
        } else {
            (theme.button, theme.on_button)
        };
        if tile.is_next {
            let halo = ICE.glowing().alpha(0.45 + 0.2 * (time * 2.0).sin());
            canvas.rect(rect, CORNER, halo.blur(20.0));
        }
        face(canvas, rect, CORNER, fill, tile.look);
        let size = if is_optional(index) { 17.0 } else { 22.0 };
        canvas.text(Text::at(&number, rect.center(), size).color(ink));
    } else {
        canvas.rect(rect, CORNER, NIGHT.alpha(0.75));
        let dim = NIGHT.mix(theme.soft_ink, 0.4);
        canvas.icon(icons::lock, rect.center() - Vec2::Y * 6.0, 15.0, dim);
        canvas.text(caption.color(theme.soft_ink.darker(0.15)));
    }
    if !is_optional(index) && !tile.is_next {
        canvas.rect(rect, CORNER, GOLD.alpha(if tile.is_open { 0.85 } else { 0.4 }).stroke(1.5));
    }
    canvas.focus_ring(rect.inset(2.0), CORNER - 2.0, tile.look);
    tile.draw_hint_mark(canvas, rect.at(1.0, 0.0) + vec2(-9.0, 9.0));
}

/// The card of Today's Frost: above the levels on an upright screen, and beside them on a wide one.
pub(super) fn draw_today(canvas: &mut Canvas, viewport: &mut Rect, map: &LevelMap) {
    let (theme, today, won) = (canvas.theme(), map.today, &map.progress().dailies);
    let (index, is_done) = (daily::index(today), won.contains(&today));
    let is_beside = viewport.w > viewport.h * 1.3;
    let card = if is_beside {
        let spare = ((viewport.w - 1140.0) / 2.0).max(0.0);
        viewport.cut_left(spare + 12.0);
        let column = viewport.cut_left((viewport.w * 0.22).clamp(164.0, 240.0)).inset_xy(0.0, GAP);
        column.at_most(column.w, 340.0)
    } else {
        let strip = viewport.cut_top(76.0).cut_top(70.0);
        strip.inset_xy(12.0, 0.0).at_most(860.0, strip.h)
    };
    let (is_open, streak) = (map.is_open(index), map.progress().streak(today));
    let state = match (is_open, is_done) {
        (false, _) => tr!("frost.today.locked", n = OPENS_AFTER),
        (true, false) => tr!("frost.today.waiting", date = date::in_words(today)),
        (true, true) => tr!("frost.today.done", date = date::in_words(today)),
    };
    let streak = if is_open { tr!("daily.streak", n = streak) } else { String::new() };
    let label = sentences([tr!("frost.today"), state.clone(), streak.clone()]);
    let look = canvas.area(Area::new(Action::Press(LEVEL, index), card, label));

    canvas.with(look.layer(card), |canvas| {
        face(canvas, card, 18.0, if is_open { theme.button } else { theme.panel }, look);
        if is_open && !is_done {
            canvas.rect(card.inset(1.0), 17.0, GOLD.alpha(0.8).stroke(2.0));
        }
        canvas.focus_ring(card, 18.0, look);
        let mut inside = card.inset(if is_beside { 12.0 } else { GAP });
        let (emblem, mut days) = if is_beside {
            let days = inside.cut_bottom(if is_open { 56.0 } else { 12.0 });
            (inside.cut_top(inside.h - 60.0), days)
        } else {
            (inside.cut_left(inside.h + 6.0), inside.cut_right(if is_open { 112.0 } else { 0.0 }))
        };
        draw_emblem(canvas, emblem, index, is_open, is_done);
        let title = tr!("frost.today");
        let title_size = if is_beside { 21.0 } else { 18.0 };
        let lines = [
            Text::new(&title, inside.cut_top(inside.h * 0.55)).size(title_size),
            Text::new(&state, inside).size(14.0).color(theme.soft_ink).top(),
        ];
        for text in lines {
            canvas.text(if is_beside { text } else { text.left() });
        }
        if is_open {
            canvas.text(Text::new(&streak, days.cut_top(days.h / 2.0)).size(14.0).color(GOLD));
            let places = days.at_most(150.0, days.h).columns(WEEK as usize, 0.0);
            for (rect, ago) in places.zip((0..WEEK).rev()) {
                draw_day(canvas, rect, won.contains(&today.saturating_sub(ago)), ago == 0);
            }
        }
    });
}

fn draw_emblem(canvas: &mut Canvas, rect: Rect, index: usize, is_open: bool, is_done: bool) {
    let (theme, time) = (canvas.theme(), canvas.sway_time());
    let (at, radius) = (rect.center(), rect.size().min_element() * 0.44);
    let color = if is_open { Color::WHITE } else { theme.soft_ink.alpha(0.22) };
    canvas.glow(at, radius * 1.4, ICE.glowing().alpha(if is_open { 0.3 } else { 0.0 }));
    canvas.with(Layer::at(at).turn(0.08 * time).scale(radius), |canvas| {
        draw_snowflake(canvas, index, (1.4 / radius).max(0.024), color)
    });
    if !is_open {
        canvas.icon(icons::lock, at, 22.0, theme.soft_ink);
    } else if is_done {
        let badge = at + Vec2::splat(radius * 0.62);
        canvas.circle(badge, 11.0, GOLD);
        canvas.icon(icons::check, badge, 14.0, NIGHT);
    }
}

/// One day of the last week: a sparkle if its daily was won, and otherwise a dot, or today a ring.
fn draw_day(canvas: &mut Canvas, rect: Rect, is_won: bool, is_today: bool) {
    let ink = canvas.theme().soft_ink;
    match (is_won, is_today) {
        (true, _) => canvas.icon(icons::sparkle, rect.center(), rect.w * 0.85, GOLD),
        (false, true) => canvas.circle(rect.center(), 5.0, GOLD.stroke(1.5)),
        (false, false) => canvas.circle(rect.center(), 2.2, ink.alpha(0.6)),
    }
}
