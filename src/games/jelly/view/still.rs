//! A table at its start, and its things one by one, for the workshop.

use super::picture::Picture;
use super::room::{RIM, ROOMS, Room};
use crate::games::jelly::level::Level;
use crate::kit::{Canvas, Rect};
use crate::puzzle::{Board, Puzzle};

/// Where a level that is in no chapter is played.
pub(super) const AUTHORS_ROOM: usize = 1;
static ROOM: &Room = &ROOMS[AUTHORS_ROOM];

pub(crate) fn board(level: &Level, area: Rect) -> Board {
    Board::fit(level.grid, area, RIM)
}

pub(crate) fn draw(canvas: &mut Canvas, level: &Level, area: Rect) {
    let picture = Picture::at_rest(level, &level.start().state);
    board(level, area).draw(canvas, |canvas| {
        picture.draw_table(canvas, level, ROOM);
        picture.draw_monsters(canvas, level);
    });
}

pub(crate) fn draw_on_cloth(canvas: &mut Canvas, level: &Level, area: Rect) {
    let picture = Picture::at_rest(level, &level.start().state);
    canvas.rect(area, 9.0, ROOM.cloth[0]);
    Board::fit(level.grid, area, 0.06).draw(canvas, |canvas| {
        picture.draw_things(canvas, level, ROOM);
        picture.draw_monsters(canvas, level);
    });
}
