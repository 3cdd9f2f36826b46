//! A pane on which nothing grows, and its things one by one.

use super::crystal::Detail;
use super::growth::Growth;
use super::picture::{Moment, Picture};
use super::scenery::{RIM, draw_pane};
use crate::games::frost::level::Level;
use crate::kit::{Canvas, Layer, Rect};
use crate::puzzle::{Board, Cell, Puzzle, extent, spot};

pub(crate) fn board(level: &Level, area: Rect) -> Board {
    Board::fit(level.grid, area, RIM + 0.08)
}

/// With `marks` over it.
pub(crate) fn still(
    canvas: &mut Canvas,
    area: Rect,
    level: &Level,
    seeds: &[(Cell, f32)],
    marks: impl FnOnce(&mut Canvas),
) {
    board(level, area).draw(canvas, |canvas| {
        draw_pane(canvas, extent(level.grid), |canvas| draw_things(canvas, area, level, seeds));
        marks(canvas);
    });
}

pub(crate) fn draw_without_pane(canvas: &mut Canvas, area: Rect, level: &Level) {
    Board::fit(level.grid, area, 0.0).draw(canvas, |canvas| draw_things(canvas, area, level, &[]));
}

fn draw_things(canvas: &mut Canvas, area: Rect, level: &Level, seeds: &[(Cell, f32)]) {
    let (growth, detail) = (&Growth::new(level, &level.start(), &[]), Detail::of(level.grid, area));
    let picture = Picture { level, growth, moment: Moment::default(), detail, seeds };
    picture.draw(canvas, &|cell| Layer::at(spot(cell)));
}
