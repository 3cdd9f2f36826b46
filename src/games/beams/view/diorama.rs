//! The floating slab, with its figures and beams.

use glam::{Vec2, Vec3, vec2};

use super::camera::Camera;
use super::figure::Figure;
use super::painter::{Painter, SHADOW};
use super::show::{Show, Strand};
use crate::Direction;
use crate::games::beams::palette::THEME;
use crate::games::beams::rules::Floor;
use crate::kit::{Canvas, Color, ease};
use crate::puzzle::{Cell, spot};

/// The tiles of each group.
pub(crate) const TILES: [u32; 10] = [
    0x43567C, 0x39625C, 0x48546E, 0x375C74, 0x35506A, 0x58474F, 0x505266, 0x2F5F68, 0x3D5A66,
    0x39466E,
];
const TILE_HALF: f32 = 0.48;
const TILE_DEPTH: f32 = 0.2;
pub(super) const BEAM_HEIGHT: f32 = 0.25;
/// Half the widths of a beam's white core, its body and its halo.
const CORE: f32 = 0.016;
const BODY: f32 = 0.058;
const HALO: f32 = 0.3;
/// How many cells a second a beam's symbols drift.
const DRIFT: f32 = 0.9;
/// Seconds for the slab to assemble, and to fall away.
pub(super) const ASSEMBLY: f32 = 0.85;
pub(super) const COLLAPSE: f32 = 0.42;

/// A mark on the floor of a cell.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub(super) at: Vec2,
    pub(super) color: Color,
    /// How far its corner brackets are from its middle; 0 for a wash over the whole tile.
    pub(super) reach: f32,
}

pub(super) struct Diorama<'a> {
    pub(super) floor: &'a Floor,
    pub(super) group: usize,
    pub(super) figures: Vec<Figure>,
    pub(super) strands: Vec<Strand>,
    pub(super) marks: Vec<Mark>,
    /// Seconds since it began to assemble, to fall away, and to ripple with a win; or 0.
    pub(super) age: f32,
    pub(super) falling: f32,
    pub(super) cheering: f32,
}

impl<'a> Diorama<'a> {
    pub(super) fn new(floor: &'a Floor, show: &Show, time: f32) -> Self {
        Self {
            floor,
            group: 0,
            figures: show.figures(time),
            strands: show.strands(time),
            marks: Vec::new(),
            age: ASSEMBLY,
            falling: 0.0,
            cheering: 0.0,
        }
    }

    /// How far a cell is across the slab, from 0 at one corner to 1 at the other.
    fn across(&self, cell: Cell) -> f32 {
        (cell.x + cell.y) as f32 / (self.floor.grid.cols + self.floor.grid.rows) as f32
    }

    /// The height of a cell's tile, and its size from 0 to 1.
    fn lie(&self, cell: Cell) -> (f32, f32) {
        let (across, chance) = (self.across(cell), ease::scatter(self.floor.grid.index(cell)));
        let risen = ease::span(self.age - 0.35 * across - 0.06 * chance, 0.0, 0.32);
        let fallen = ease::span(self.falling - 0.14 * across - 0.08 * chance, 0.0, 0.24).powi(2);
        let wave = 0.16 * ease::hump((self.cheering - 0.45 * across) / 0.35);
        (wave - 1.4 * (1.0 - ease::pop(risen)) - 2.4 * fallen, ease::out(risen) * (1.0 - fallen))
    }

    pub(super) fn draw(mut self, canvas: &mut Canvas, camera: Camera) {
        let time = canvas.sway_time();
        let mut figures = std::mem::take(&mut self.figures);
        for figure in &mut figures {
            let (cell, (height, size)) = (figure.entity.cell, self.lie(figure.entity.cell));
            let landed = ease::span(self.age - 0.3 * self.across(cell), 0.3, 0.55);
            figure.at.z += height + 1.2 * (1.0 - landed * landed);
            figure.scale *= size * ease::out(2.0 * landed);
        }
        figures.retain(|figure| figure.scale > 0.01);
        let left = 1.0 - ease::span(self.falling, 0.0, 0.08);
        self.strands.iter_mut().for_each(|strand| strand.strength *= left);
        self.strands.retain(|strand| strand.strength > 0.0);
        canvas.in_depth(|canvas| {
            let painter = &mut Painter::new(canvas, camera);
            self.floor.tiles().for_each(|cell| self.paint_tile(painter, cell));
            self.marks.iter().enumerate().for_each(|(nth, mark)| paint_mark(painter, mark, nth));
            painter.flush();
            let is_over_tile =
                |at: Vec3| self.floor.is_tile(Cell::new(at.x.round() as i32, at.y.round() as i32));
            figures.iter().filter(|f| is_over_tile(f.at)).for_each(|f| f.draw_shadow(painter));
            // Whatever can be seen through comes after all that it might be in front of.
            figures.iter().filter(|f| f.alpha >= 1.0).for_each(|f| f.paint(painter, time));
            self.strands.iter().for_each(|strand| self.paint_beam(painter, strand));
            for heading in Direction::ALL {
                let strands = self.strands.iter().filter(|strand| strand.ray.heading == heading);
                strands.for_each(|strand| self.paint_halo(painter, strand));
            }
            self.strands
                .iter()
                .for_each(|strand| self.paint_pattern(painter, strand, time, &figures));
            figures.iter().filter(|f| f.alpha < 1.0).for_each(|f| f.paint(painter, time));
            painter.flush();
            figures.iter().for_each(|figure| figure.draw_over(painter));
            self.strands.iter().for_each(|strand| draw_spark(painter, strand, time));
        });
    }

    fn paint_tile(&self, painter: &mut Painter, cell: Cell) {
        let (height, size) = self.lie(cell);
        if size == 0.0 {
            return;
        }
        let chance = ease::scatter(self.floor.grid.index(cell) + 300);
        let plain = Color::hex(TILES[self.group % TILES.len()]);
        let color = plain.lighter(0.07 * ((cell.x + cell.y) % 2) as f32 + 0.02 * chance);
        let top = spot(cell).extend(height);
        let half = Vec2::splat(TILE_HALF * size);
        let side = plain.mix(SHADOW, 0.15);
        painter.block(top, half, TILE_DEPTH, [color.lighter(0.1), side, side.mix(SHADOW, 0.4)]);
        painter.patch(top + Vec3::new(0.012, 0.014, 0.004), half - 0.014, color);
        // The rock beneath shows only at an edge, or while the tiles are apart.
        let edges = [Direction::Right, Direction::Down].map(|way| cell.step(way));
        if height != 0.0 || edges.into_iter().any(|next| !self.floor.is_tile(next)) {
            let rock = plain.mix(SHADOW, 0.45);
            let (top, colors) =
                (top - Vec3::Z * TILE_DEPTH, [rock, rock, rock.mix(THEME.ground, 0.8)]);
            painter.block(top, half * 0.9, (0.22 + 0.5 * chance) * size, colors);
        }
    }

    /// A strand's two ends, and its strength at each. Off the board it fades away.
    fn ends(&self, strand: &Strand) -> ([Vec3; 2], [f32; 2]) {
        let Strand { ray, reach, strength, is_stopped } = *strand;
        let (from, reach) = (spot(ray.from), reach.min(if is_stopped { 0.8 } else { 1.0 }));
        let left = if self.floor.grid.contains(ray.ahead()) { 1.0 } else { 1.0 - reach };
        let ends = [from, from + ray.heading.vector() * reach].map(|end| end.extend(BEAM_HEIGHT));
        (ends, [strength, strength * left])
    }

    fn paint_beam(&self, painter: &mut Painter, strand: &Strand) {
        let (([from, to], [near, far]), color) = (self.ends(strand), strand.ray.hue.color());
        let side = strand.ray.heading.vector().perp().extend(0.0);
        for (half, lift, color) in [(BODY, 0.0, color), (CORE, 0.006, color.lighter(0.8))] {
            let (side, lift) = (side * half, Vec3::Z * lift);
            let corners = [from - side, from + side, to + side, to - side].map(|at| at + lift);
            painter.quad(corners, [near, near, far, far].map(|alpha| color.alpha(alpha)));
        }
    }

    /// Each heading has its own height, so that halos add up where they cross.
    fn paint_halo(&self, painter: &mut Painter, strand: &Strand) {
        let (ends, strengths) = self.ends(strand);
        let lift = Vec3::Z * 0.01 * (f32::from(strand.ray.heading as u8) - 5.0);
        let [from, to] = ends.map(|end| end + lift);
        let glow = strand.ray.hue.color().glowing();
        let [near, far] = strengths.map(|strength| glow.alpha(0.42 * strength));
        let clear = glow.alpha(0.0);
        for sign in [-1.0, 1.0] {
            let side = strand.ray.heading.vector().perp().extend(0.0) * HALO * sign;
            painter.quad([from, to, to + side, from + side], [near, far, clear, clear]);
        }
    }

    /// The colour's symbol rides the beam, which also shows the way that it runs.
    fn paint_pattern(&self, painter: &mut Painter, strand: &Strand, time: f32, figures: &[Figure]) {
        let ([from, to], [near, far]) = self.ends(strand);
        let hue = strand.ray.hue;
        let (along, length) = ((0.5 + time * DRIFT).fract(), from.distance(to));
        // It shrinks away as it nears an entity, so as not to show through it.
        let room = |cell: Cell, distance: f32| {
            let is_taken = figures.iter().any(|figure| figure.entity.cell == cell);
            if is_taken { ease::span(distance, 0.25, 0.5) } else { 1.0 }
        };
        if along < length {
            let at = from.lerp(to, along / length) + Vec3::Z * 0.02;
            let room = room(strand.ray.from, along).min(room(strand.ray.ahead(), 1.0 - along));
            let size = room * ease::out(ease::mix(near, far, along / length));
            let edge = hue.color().mix(SHADOW, 0.45);
            painter.symbol(hue, at, 0.165 * size, edge);
            // Or the beam would show through blue's square, and make it a pause sign.
            painter.patch(at, Vec2::splat(0.065 * size), edge);
            painter.symbol(hue, at + Vec3::Z * 0.008, 0.125 * size, hue.color().lighter(0.7));
        }
    }
}

/// Later marks lie a little higher.
fn paint_mark(painter: &mut Painter, mark: &Mark, nth: usize) {
    const ARM: f32 = 0.13;
    const THICKNESS: f32 = 0.032;
    let height = 0.012 + 0.004 * nth as f32;
    if mark.reach == 0.0 {
        return painter.patch(mark.at.extend(height), Vec2::splat(TILE_HALF), mark.color);
    }
    for corner in [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)] {
        for half in [vec2(ARM, THICKNESS), vec2(THICKNESS, ARM)] {
            let middle = mark.at + corner * (mark.reach - half);
            painter.patch(middle.extend(height), half, mark.color);
        }
    }
}

/// The bright point at the head of a running beam, or where something stops it.
fn draw_spark(painter: &mut Painter, strand: &Strand, time: f32) {
    let Strand { ray, reach, strength, is_stopped } = *strand;
    if reach < 1.0 || is_stopped {
        let at =
            spot(ray.from) + ray.heading.vector() * reach.min(if is_stopped { 0.56 } else { 1.0 });
        let at = painter.camera.point(at.extend(BEAM_HEIGHT));
        let radius =
            painter.camera.tile * (0.24 + 0.04 * ease::noise(ray.from.x as usize, time * 9.0));
        painter.canvas.glow(at, radius, ray.hue.color().lighter(0.4).glowing().alpha(strength));
    }
}
