//! Each chapter's room, its table and its walls.

use std::f32::consts::{FRAC_PI_4, PI};

use glam::{Vec2, vec2};

use super::body::SHADE;
use super::outline::{Fit, Outline};
use crate::Direction;
use crate::games::jelly::level::{Level, List};
use crate::kit::{Canvas, Color, Layer, Rect, ease, icons};
use crate::puzzle::{Cell, Grid, extent, spot};

pub(super) const HAZARD: Color = Color::hex(0xF0604F);
/// The room round the table, in cells, in which a blob can be seen to fall.
pub(super) const RIM: f32 = 0.4;
/// The depth of the table's front edge, in cells.
const THICKNESS: f32 = 0.18;

/// What a room's walls are made of.
#[derive(Clone, Copy)]
enum Stack {
    Tubs,
    Chocolate,
    Tins,
    Plates,
}

use Stack::*;

pub(crate) struct Room {
    /// At the top of the screen and at its foot. Both are dark enough for text.
    pub(crate) air: [Color; 2],
    pub(crate) cloth: [Color; 2],
    edge: Color,
    wall: Color,
    stack: Stack,
    decorate: fn(&mut Canvas, Rect),
}

impl Room {
    const fn new(colors: [u32; 6], stack: Stack, decorate: fn(&mut Canvas, Rect)) -> Self {
        Self {
            air: [Color::hex(colors[0]), Color::hex(colors[1])],
            cloth: [Color::hex(colors[2]), Color::hex(colors[3])],
            edge: Color::hex(colors[4]),
            wall: Color::hex(colors[5]),
            stack,
            decorate,
        }
    }
}

pub(crate) static ROOMS: [Room; 5] = [
    Room::new([0x1F4A78, 0x14284E, 0xF2F7FC, 0xE1ECF7, 0x8FA9C9, 0x6486C0], Tubs, icicles),
    Room::new([0x14585C, 0x0D353F, 0xFFF9EC, 0xF5EAD2, 0xC2A57A, 0x80523A], Chocolate, tiles),
    Room::new([0x5A3824, 0x33201B, 0xFBE9C6, 0xF3DBAE, 0xB9824A, 0x4A8476], Tins, shelves),
    Room::new([0x6B1F3E, 0x3A142E, 0xFFF6F1, 0xF9E2DE, 0xC98F98, 0x57729C], Plates, wallpaper),
    Room::new([0x15153F, 0x2D1F5C, 0xE6E2FB, 0xD6D0F4, 0x8478C2, 0x7A5240], Chocolate, night),
];

/// The faint white in which every room is decorated, so that text can be read over it.
const PALE: Color = Color::WHITE.alpha(0.06);

/// The points of a pattern `pitch` apart that covers the screen, each with its column and row.
fn lattice(screen: Rect, pitch: Vec2) -> impl Iterator<Item = (Vec2, Cell)> {
    let counts = (screen.size() / pitch + 2.0).min(Vec2::splat(40.0));
    Grid::new(counts.x as i32, counts.y as i32).cells().map(move |cell| (spot(cell) * pitch, cell))
}

fn icicles(canvas: &mut Canvas, screen: Rect) {
    for (at, cell) in lattice(Rect { h: 0.0, ..screen }, vec2(46.0, 1.0)).filter(|(_, c)| c.y == 0)
    {
        let length = 30.0 + 90.0 * ease::scatter(cell.x as usize).powi(2);
        let corners = [vec2(-23.0, -12.0), vec2(23.0, -12.0), vec2(0.0, length)].map(|c| at + c);
        canvas.polygon(&icons::rounded(&corners, 10.0), PALE);
    }
    let time = canvas.sway_time();
    for flake in 0..22 {
        let fall = (ease::scatter(flake) + time * 0.014).fract();
        let at = screen.at(ease::scatter(flake + 40) + 0.01 * ease::noise(flake, time * 0.3), fall);
        let size = 5.0 + 9.0 * ease::scatter(flake + 80);
        for arm in 0..3 {
            let arm = Vec2::from_angle(PI * arm as f32 / 3.0 + fall * 9.0) * size;
            canvas.line(at - arm, at + arm, 2.0, PALE.alpha(3.0 * ease::hump(fall)));
        }
    }
}

fn tiles(canvas: &mut Canvas, screen: Rect) {
    for (at, cell) in lattice(screen, vec2(124.0, 64.0)) {
        let tile = Rect::around(at - Vec2::X * 62.0 * (cell.y % 2) as f32, vec2(118.0, 58.0));
        canvas.rect(tile, 9.0, PALE.alpha(0.8).down_to(PALE.alpha(0.25)));
    }
}

fn shelves(canvas: &mut Canvas, screen: Rect) {
    for (at, cell) in lattice(screen, vec2(86.0, 176.0)).filter(|(_, cell)| cell.y > 0) {
        let seed = (cell.x + 50 * cell.y) as usize;
        let size = vec2(42.0 + 24.0 * ease::scatter(seed), 52.0 + 56.0 * ease::scatter(seed + 7));
        let jar = Rect::around(at - Vec2::Y * size.y / 2.0, size);
        canvas.rect(Rect::new(at.x - 43.0, at.y + 1.0, 86.0, 12.0), 0.0, Color::BLACK.alpha(0.16));
        canvas.rect(jar, 13.0, PALE.alpha(0.75));
        canvas.rect(Rect::new(jar.x + 7.0, jar.y - 11.0, jar.w - 14.0, 10.0), 3.0, PALE);
        canvas.rect(jar.inset_xy(9.0, jar.h * 0.34), 4.0, Color::BLACK.alpha(0.08));
    }
}

fn wallpaper(canvas: &mut Canvas, screen: Rect) {
    for (at, cell) in lattice(screen, vec2(96.0, 96.0)) {
        if cell.y == 0 {
            canvas.rect(Rect::new(at.x + 42.0, 0.0, 12.0, screen.h), 0.0, PALE.alpha(0.5));
        }
        let layer = Layer::at(at + Vec2::Y * 48.0 * (cell.x % 2) as f32).stretch(vec2(0.7, 1.0));
        canvas.with(layer.turn(FRAC_PI_4), |canvas| {
            canvas.rect(Rect::square(Vec2::ZERO, 34.0), 6.0, PALE.stroke(3.0));
            canvas.circle(Vec2::ZERO, 7.0, PALE);
        });
    }
}

fn night(canvas: &mut Canvas, screen: Rect) {
    let (time, moon) = (canvas.sway_time(), screen.at(0.9, 0.13));
    let moonlight = Color::hex(0x8C96FF);
    canvas.glow(moon, 170.0, moonlight.alpha(0.14));
    canvas.circle(moon, 52.0, moonlight.alpha(0.24));
    for (x, y, radius) in [(-16.0, -12.0, 11.0), (18.0, 8.0, 8.0), (-4.0, 24.0, 6.0)] {
        canvas.circle(moon + vec2(x, y), radius, Color::BLACK.alpha(0.1));
    }
    for star in 0..36 {
        let at = screen.at(ease::scatter(star), ease::scatter(star + 100));
        let glint = Color::hex(0xFFE9A8).alpha(0.26 + 0.1 * ease::noise(star, time * 0.7));
        let size = 1.2 + 1.8 * ease::scatter(star + 200).powi(3);
        canvas.circle(at, size, glint);
    }
}

impl Room {
    pub(super) fn draw_air(&self, canvas: &mut Canvas) {
        let screen = canvas.bounds();
        canvas.rect(screen.inset(-30.0), 0.0, self.air[0].down_to(self.air[1]));
        (self.decorate)(canvas, screen);
    }

    /// In units of one cell.
    pub(super) fn draw_table(&self, canvas: &mut Canvas, level: &Level) {
        let grid = level.grid;
        let top = extent(grid).inset(-0.1);
        let slab = Rect { h: top.h + THICKNESS, ..top };
        canvas.rect(slab.moved(vec2(0.0, 0.14)), 0.3, Color::BLACK.alpha(0.4).blur(0.5));
        canvas.rect(slab, 0.24, self.edge.darker(0.25));
        canvas.rect(Rect { h: slab.h - 0.06, ..slab }, 0.24, self.edge);
        canvas.rect(top, 0.22, self.cloth[0]);
        for cell in grid.cells().filter(|cell| (cell.x + cell.y) % 2 == 0) {
            canvas.rect(Rect::square(spot(cell), 0.97), 0.17, self.cloth[1]);
        }
        // Hazard stripes, wherever a blob could go over the edge.
        for cell in level.cells(level.reachable(level[List::Walls] | level[List::Springs])) {
            for way in Direction::ALL.into_iter().filter(|&way| !grid.contains(cell.step(way))) {
                let (out, along) = (way.vector(), way.vector().perp());
                for share in [-0.333, 0.0, 0.333] {
                    let (at, slant) =
                        (spot(cell) + out * 0.545 + along * share, (out + along * 2.2) * 0.022);
                    canvas.line(at - slant, at + slant, 0.055, HAZARD);
                }
            }
        }
    }

    /// Some walls that are joined.
    pub(super) fn draw_walls(&self, canvas: &mut Canvas, cells: &[Cell]) {
        let outline = Outline::trace(cells, Fit { reach: 0.47, radius: 0.17, waist: 0.0 });
        let mut coat = |y: f32, paint| outline.draw(canvas, 0.0, Vec2::Y * y, paint);
        coat(0.04, SHADE.alpha(0.25).blur(0.1));
        coat(0.02, self.wall.darker(0.38).into());
        coat(-0.06, self.wall.into());
        let lit = self.wall.lighter(0.2);
        let dim = self.wall.darker(0.2);
        let radius = if matches!(self.stack, Tins | Plates) { 0.35 } else { 0.12 };
        for &cell in cells {
            let top = Rect::square(spot(cell) - Vec2::Y * 0.07, 0.7);
            canvas.rect(top.moved(Vec2::Y * 0.035), radius, dim);
            canvas.rect(top, radius, lit.down_to(self.wall.lighter(0.08)));
            match self.stack {
                Tubs => canvas.rect(top.inset(0.1), 0.07, self.wall.stroke(0.035)),
                Tins => {
                    canvas.rect(top.inset(0.07), radius, self.wall.stroke(0.03));
                    canvas.circle(top.at(0.5, 0.36), 0.07, self.wall.stroke(0.04));
                }
                Plates => canvas.rect(top.inset(0.14), radius, self.wall.down_to(lit)),
                Chocolate => {}
            }
        }
    }
}
