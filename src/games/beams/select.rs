//! The level select: a card for each group, with a beam that runs as far as the player has got.

use glam::{Vec2, vec2};

use super::entity::Hue;
use super::groups::{GROUPS, group_name, wins_wanted};
use super::level::{GROUP, Level};
use super::view::{TILES, demo};
use crate::games::{LevelMap, Tile};
use crate::kit::{Canvas, Color, GAP, Layer, Rect, Text, face, icons, tr};

/// The groups' won levels take these in turn. Red would look like failure.
const WON: [Hue; 3] = [Hue::Green, Hue::Blue, Hue::Yellow];
const CARD_HEIGHT: f32 = 114.0;
/// From this width there are two cards abreast.
const TWO_ABREAST: f32 = 760.0;

pub(super) fn draw(canvas: &mut Canvas, viewport: Rect, map: &LevelMap) -> f32 {
    let groups = Level::shipped().len() / GROUP;
    let abreast = if viewport.w >= TWO_ABREAST { 2 } else { 1 };
    let mut strip = viewport.strip(GAP + 2.0, 560.0 * abreast as f32);
    let mut cards = Vec::new();
    while cards.len() < groups {
        cards.extend(strip.cut_top(CARD_HEIGHT).cut_top(CARD_HEIGHT - GAP).columns(abreast, GAP));
    }
    let mut mascots = Vec::new();
    for (group, &card) in cards[..groups].iter().enumerate() {
        let (place, is_open) = (draw_card(canvas, card, group, map), map.is_open(group * GROUP));
        if canvas.is_rendering() && canvas.shows(card) {
            mascots.push((GROUPS[group].1, place, is_open));
        }
    }
    demo::mascots(canvas, &mascots);
    strip.y - viewport.y
}

/// Gives the place for the group's mascot.
fn draw_card(canvas: &mut Canvas, card: Rect, group: usize, map: &LevelMap) -> Rect {
    let (theme, first) = (canvas.theme(), group * GROUP);
    let (is_open, hue) = (map.is_open(first), WON[group % WON.len()].color());
    canvas.rect(card, 0.0, theme.panel);
    let mut rest = card;
    // A narrow card has its mascot beside the name, and its levels right across.
    let is_roomy = card.w > 450.0;
    let beside = is_roomy.then(|| rest.cut_left(card.h));
    let mut heading = rest.cut_top(44.0);
    let mascot = beside.unwrap_or_else(|| heading.cut_left(52.0).inset(4.0).moved(vec2(2.0, 0.0)));
    let ground = Color::hex(TILES[group]).mix(theme.panel, if is_open { 0.25 } else { 0.75 });
    canvas.rect(mascot, 0.0, ground);
    heading = heading.inset_xy(if is_roomy { 14.0 } else { 6.0 }, 4.0);
    heading.cut_right(if is_roomy { 0.0 } else { 6.0 });

    let wins = (first..first + GROUP).filter(|&index| map.score(index).is_some()).count();
    let note = match wins_wanted(group, map.game.wins(map.progress())) {
        wanted if !is_open => tr!("beams.more-wins", n = wanted),
        _ => format!("{wins} / {GROUP}"),
    };
    let corner = heading.cut_right(if is_open { 50.0 } else { 116.0 });
    canvas.text(Text::new(&note, corner).size(14.0).color(theme.soft_ink).right());
    let ink = if is_open { theme.ink } else { theme.soft_ink };
    canvas.text(Text::new(&group_name(group), heading).size(18.0).color(ink).left());

    rest.cut_bottom(GAP + 2.0);
    let row = rest.inset_xy(if is_roomy { 4.0 } else { 2.0 }, 0.0);
    let tiles: Vec<_> = row.columns(GROUP, 0.0).map(|cell| cell.at_most(48.0, 48.0)).collect();
    for (index, pair) in (first..).zip(tiles.windows(2)) {
        let gap = Rect::between(pair[0].at(1.0, 0.47), pair[1].at(0.0, 0.53));
        if map.score(index).is_some() {
            canvas.rect(gap.inset(-3.0), 0.0, hue.glowing().alpha(0.6).blur(9.0));
            canvas.rect(gap, 0.0, hue.lighter(0.5));
        } else {
            canvas.rect(gap, 0.0, theme.ink.alpha(0.08));
        }
    }
    for (index, &rect) in (first..).zip(&tiles) {
        let tile = map.tile(canvas, index, rect);
        let layer = Layer::at(rect.center()).scale(tile.look.scale().powi(2));
        canvas.with(layer, |canvas| draw_level(canvas, index, &tile, hue));
        tile.draw_hint_mark(canvas, rect.at(0.92, 0.08));
    }
    mascot
}

fn draw_level(canvas: &mut Canvas, index: usize, tile: &Tile, hue: Color) {
    let (theme, square) = (canvas.theme(), Rect::square(Vec2::ZERO, 46.0));
    let (fill, ink) = match (tile.score, tile.is_next) {
        (Some(_), _) => (hue.lighter(0.2), theme.ground),
        (None, true) => (theme.ink, theme.ground),
        (None, false) if tile.is_open => (theme.button, theme.on_button),
        _ => (theme.ground, theme.soft_ink),
    };
    tile.draw_beckoning(canvas, square, 0.0);
    if tile.is_open {
        face(canvas, square, 0.0, fill, tile.look)
    } else {
        canvas.rect(square, 0.0, fill)
    }
    let number = (index + 1).to_string();
    if tile.is_open && tile.score.is_none() {
        canvas.text(Text::at(&number, Vec2::ZERO, 21.0).color(ink));
    } else {
        let icon = if tile.is_open { icons::check } else { icons::lock };
        canvas.icon(icon, vec2(0.0, -10.0), 13.0, ink.alpha(0.75));
        canvas.text(Text::at(&number, vec2(0.0, 9.0), 16.0).color(ink));
    }
    canvas.focus_ring(square, 0.0, tile.look);
}
