//! A room's walls and currents, sampled once on a grid, so that a step never walks its tubes.

use glam::{Vec2, vec2};

use super::room::Room;
use super::shape::Segment;
use super::tuning::*;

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
    pub(super) fn new(room: &Room) -> Self {
        let [min, max] = room.bounds();
        let size = ((max - min + 2.0 * MARGIN) / PITCH).ceil() + 1.0;
        let (origin, columns) = (min - MARGIN, size.x as usize);
        let mut chart = Self { origin, columns, nodes: Vec::new(), last: size - 1.001 };
        let count = columns * size.y as usize;
        chart.nodes = (0..count).map(|index| survey(room, chart.place(index))).collect();
        // However many hollows melt together, the cave stays closed.
        for (index, node) in chart.nodes.iter_mut().enumerate() {
            if index < columns || index + columns >= count || (index + 1) % columns < 2 {
                node.clearance = node.clearance.min(-PITCH);
            }
        }
        chart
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

fn survey(room: &Room, point: Vec2) -> Node {
    let mut node = Node { clearance: room.clearance(point), ..Node::default() };
    for current in room.currents.iter().filter(|_| node.clearance > -PITCH) {
        let bearing = current.tube.bearing(point);
        let strength = (bearing.depth / CURRENT_EDGE).clamp(0.0, 1.0);
        let along = bearing.stretch.heading();
        if current.is_torrent {
            node.torrent += strength * (along * TORRENT + along.perp() * TORRENT_WASH);
        } else {
            let inward = (bearing.middle.truncate() - point) / bearing.middle.z;
            node.current += strength * CURRENT * (along + inward * CURRENT_GATHERS);
        }
    }
    node.current = node.current.clamp_length_max(1.2 * CURRENT);
    node
}
