//! The fixed, tilted camera, and picking by ray.
//!
//! The world is measured in tiles. `x` and `y` are the board's, and `z` is up from the tiles' tops.

use glam::{Vec2, Vec3, vec2, vec3};

use crate::games::beams::rules::Position;
use crate::kit::{Rect, ease};
use crate::puzzle::{Cell, Grid, extent, spot};

/// In radians: how far it looks down, and how far round to the east it stands. An upright screen
/// is short of width and has height to spare, so it takes the second of each.
const PITCH: [f32; 2] = [1.0, 1.13];
const YAW: [f32; 2] = [0.11, 0.045];
/// Its distance, in lengths of the board's longer side.
const DISTANCE: f32 = 3.4;
/// The heights that are kept in the picture.
const LOWEST: f32 = -0.75;
const HIGHEST: f32 = 0.85;
/// However much room there is, a tile is drawn no larger than this.
const LARGEST_TILE: f32 = 116.0;
/// The box by which an entity is picked. It is too low to cover the middle of the tile behind.
const PICKED_HALF: f32 = 0.4;
const PICKED_HEIGHT: f32 = 0.48;

#[derive(Clone, Copy)]
pub(super) struct Camera {
    grid: Grid,
    pub(super) eye: Vec3,
    right: Vec3,
    down: Vec3,
    forward: Vec3,
    /// Where its axis meets the screen, and the screen's units to a unit of slope.
    center: Vec2,
    focal: f32,
    /// One over the nearest and the farthest distance that it tells apart.
    nearness: (f32, f32),
    /// The width on the screen of a tile in the middle of the board.
    pub(super) tile: f32,
}

impl Camera {
    /// Shows a board as large as fits in `area`.
    pub(super) fn fit(grid: Grid, area: Rect) -> Self {
        Self::new(grid, area, 0.0)
    }

    /// The same, but from higher up if that makes the tiles easier to touch.
    pub(super) fn for_play(grid: Grid, area: Rect) -> Self {
        Self::new(grid, area, ease::span(area.h / area.w.max(1.0), 0.92, 1.0))
    }

    fn new(grid: Grid, area: Rect, upright: f32) -> Self {
        let (floor, side) = (extent(grid), grid.cols.max(grid.rows) as f32);
        let [pitch, yaw] = [PITCH, YAW].map(|[wide, tall]| ease::mix(wide, tall, upright));
        let back = vec3(yaw.sin() * pitch.cos(), yaw.cos() * pitch.cos(), pitch.sin());
        let (right, distance) = (vec3(yaw.cos(), -yaw.sin(), 0.0), DISTANCE * (side + 1.0));
        let depth = 0.7 * side + 2.5;
        let mut camera = Self {
            grid,
            eye: floor.center().extend(0.0) + back * distance,
            right,
            down: back.cross(right),
            forward: -back,
            center: Vec2::ZERO,
            focal: 1.0,
            nearness: (1.0 / (distance - depth), 1.0 / (distance + depth)),
            tile: 0.0,
        };
        let corners = [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)]
            .map(|(x, y)| [LOWEST, HIGHEST].map(|z| floor.inset(-0.06).at(x, y).extend(z)));
        let seen = Rect::holding(corners.as_flattened().iter().map(|&at| camera.point(at)));
        camera.focal =
            (area.size() / seen.size()).min_element().clamp(1.0, LARGEST_TILE * distance);
        camera.center = area.center() - seen.center() * camera.focal;
        camera.tile = camera.focal / distance;
        camera
    }

    /// Where a point appears, and its depth from 0 to 1.
    pub(super) fn project(&self, point: Vec3) -> Vec3 {
        let from_eye = point - self.eye;
        let nearness = 1.0 / from_eye.dot(self.forward).max(0.1);
        let slope = vec2(from_eye.dot(self.right), from_eye.dot(self.down)) * nearness;
        let depth = (nearness - self.nearness.0) / (self.nearness.1 - self.nearness.0);
        (self.center + slope * self.focal).extend(depth)
    }

    pub(super) fn point(&self, point: Vec3) -> Vec2 {
        self.project(point).truncate()
    }

    /// How far down the screen the slab reaches.
    pub(super) fn foot(&self) -> f32 {
        self.point(extent(self.grid).max().extend(LOWEST)).y
    }

    fn ray(&self, screen: Vec2) -> Vec3 {
        let slope = (screen - self.center) / self.focal;
        self.forward + self.right * slope.x + self.down * slope.y
    }

    /// Where the ray through a point of the screen meets the level of the tiles, kept near the board.
    pub(super) fn ground(&self, screen: Vec2) -> Vec2 {
        let (ray, near) = (self.ray(screen), extent(self.grid).inset(-1.5));
        let met = self.eye + ray * (self.eye.z / (-ray.z).max(0.05));
        met.truncate().clamp(near.min(), near.max())
    }

    /// The cell whose floor is at a point of the screen.
    pub(super) fn floor_cell(&self, screen: Vec2) -> Option<Cell> {
        let at = self.ground(screen).round();
        Some(Cell::new(at.x as i32, at.y as i32)).filter(|&cell| self.grid.contains(cell))
    }

    /// The cell of the first entity that the ray meets, or else of the floor.
    pub(super) fn pick(&self, screen: Vec2, position: &Position) -> Option<Cell> {
        let per_unit = self.ray(screen).recip();
        let distance = |cell: Cell| {
            let low = ((spot(cell) - PICKED_HALF).extend(0.0) - self.eye) * per_unit;
            let high = ((spot(cell) + PICKED_HALF).extend(PICKED_HEIGHT) - self.eye) * per_unit;
            let (enters, leaves) = (low.min(high).max_element(), low.max(high).min_element());
            (enters <= leaves).then_some((enters, cell))
        };
        let met = position.entities.iter().filter_map(|entity| distance(entity.cell));
        met.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, cell)| cell).or(self.floor_cell(screen))
    }
}
