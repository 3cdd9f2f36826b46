//! A room's walls and currents, sampled once on a grid, so that a step never walks its tubes.

use glam::{Vec2, vec2};

use super::shape::Segment;

pub(crate) const PITCH: f32 = 14.0;
/// The chart runs this far past the hollows, so that its rim is all wall.
const MARGIN: f32 = 8.0 * PITCH;

#[derive(Clone, Copy, Default)]
pub(crate) struct Node {
    pub(crate) clearance: f32,
    /// The push on a loose mote, and that on Molly too.
    pub(crate) current: Vec2,
    pub(crate) torrent: Vec2,
}

pub(crate) struct Chart {
    origin: Vec2,
    pub(crate) columns: usize,
    pub(crate) nodes: Vec<Node>,
    /// The last column and row that have another after them.
    last: Vec2,
}

impl Chart {
    /// One with no water yet, round a box.
    pub(crate) fn blank([min, max]: [Vec2; 2]) -> Self {
        let size = ((max - min + 2.0 * MARGIN) / PITCH).ceil() + 1.0;
        let columns = size.x as usize;
        let nodes = vec![Node::default(); columns * size.y as usize];
        Self { origin: min - MARGIN, columns, nodes, last: size - 1.001 }
    }

    /// With a wall round its rim, so that however many hollows melt together the cave is closed.
    pub(super) fn closed(mut self) -> Self {
        let columns = self.columns;
        let count = self.nodes.len();
        let sides = (columns..count).step_by(columns).flat_map(|first| [first - 1, first]);
        for index in (0..columns).chain(count - columns..count).chain(sides) {
            self.nodes[index].clearance = self.nodes[index].clearance.min(-PITCH);
        }
        self
    }

    pub(super) fn rows(&self) -> usize {
        self.nodes.len() / self.columns
    }

    pub(crate) fn place(&self, index: usize) -> Vec2 {
        self.origin + PITCH * vec2((index % self.columns) as f32, (index / self.columns) as f32)
    }

    fn on_grid(&self, point: Vec2) -> Vec2 {
        ((point - self.origin) / PITCH).max(Vec2::ZERO).min(self.last)
    }

    /// The node nearest to `point`.
    pub(crate) fn index(&self, point: Vec2) -> usize {
        let at = (self.on_grid(point) + 0.5).as_ivec2();
        at.y as usize * self.columns + at.x as usize
    }

    pub(crate) fn node(&self, point: Vec2) -> &Node {
        &self.nodes[self.index(point)]
    }

    /// The distance to the nearest wall, and a vector that points away from it.
    pub(crate) fn wall(&self, point: Vec2) -> (f32, Vec2) {
        let at = self.on_grid(point);
        let corner = at.as_ivec2();
        let (part, first) =
            (at - corner.as_vec2(), corner.y as usize * self.columns + corner.x as usize);
        let [a, b, c, d] =
            [0, 1, self.columns, self.columns + 1].map(|n| self.nodes[first + n].clearance);
        let (top, bottom) = (a + (b - a) * part.x, c + (d - c) * part.x);
        let slope = vec2((b - a) + (d - c - b + a) * part.y, bottom - top);
        (top + (bottom - top) * part.y, slope)
    }

    pub(crate) fn clearance(&self, point: Vec2) -> f32 {
        self.wall(point).0
    }

    /// Whether no wall stands on `line`.
    pub(crate) fn is_clear(&self, line: Segment) -> bool {
        let (length, mut gone) = (line.0.distance(line.1), 0.0);
        while gone < length {
            let clearance = self.clearance(line.at(gone / length));
            if clearance < 0.0 {
                return false;
            }
            gone += clearance.max(4.0);
        }
        true
    }
}
