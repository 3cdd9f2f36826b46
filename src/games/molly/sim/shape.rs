//! Segments, tubes, and the cave that tubes add up to. It uses no sine or power, whose last bits
//! differ between machines.

use glam::{Vec2, Vec3, vec2};

use super::room::Room;

/// Hollows that come this near each other melt together, and rocks into walls.
const BLEND: f32 = 56.0;
/// How far a wall strays from its tubes.
const RIPPLE: f32 = 4.5;
/// The depth inside no tubes at all.
pub(super) const NOWHERE: f32 = -1e5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Segment(pub(crate) Vec2, pub(crate) Vec2);

impl Segment {
    /// How far along it the nearest point to `point` is, from 0 to 1.
    pub(crate) fn share(self, point: Vec2) -> f32 {
        let run = self.1 - self.0;
        ((point - self.0).dot(run) / run.length_squared().max(1e-6)).clamp(0.0, 1.0)
    }

    pub(crate) fn at(self, share: f32) -> Vec2 {
        self.0 + (self.1 - self.0) * share
    }

    pub(crate) fn nearest(self, point: Vec2) -> Vec2 {
        self.at(self.share(point))
    }

    pub(crate) fn distance(self, point: Vec2) -> f32 {
        self.nearest(point).distance(point)
    }

    pub(crate) fn heading(self) -> Vec2 {
        way(self.0, self.1)
    }

    pub(crate) fn is_on_right(self, point: Vec2) -> bool {
        (self.1 - self.0).perp_dot(point - self.0) > 0.0
    }

    pub(crate) fn crosses(self, other: Self) -> bool {
        self.is_on_right(other.0) != self.is_on_right(other.1)
            && other.is_on_right(self.0) != other.is_on_right(self.1)
    }
}

/// The unit vector from one point to another, or any if they are the same.
pub(crate) fn way(from: Vec2, to: Vec2) -> Vec2 {
    (to - from).try_normalize().unwrap_or(Vec2::X)
}

/// Much like the sine of a number of turns.
pub(crate) fn wave(turns: f32) -> f32 {
    let x = 2.0 * (turns - turns.floor()) - 1.0;
    4.0 * x * (x.abs() - 1.0)
}

/// A curve with a thickness: `z` is its radius at each knot. One knot makes a disc.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tube {
    pub(crate) knots: Vec<Vec3>,
    /// The knots with their corners cut off. There are always at least two.
    pub(crate) spine: Vec<Vec3>,
}

impl Tube {
    pub(crate) fn new(knots: Vec<Vec3>) -> Self {
        let (first, last) = (knots[0], knots[knots.len() - 1]);
        let mut spine = vec![first];
        for bend in knots.windows(3) {
            let (from, to) = (bend[0].lerp(bend[1], 0.5), bend[1].lerp(bend[2], 0.5));
            let curve = |t: f32| from.lerp(bend[1], t).lerp(bend[1].lerp(to, t), t);
            spine.extend([0.125, 0.375, 0.625, 0.875].map(curve));
        }
        spine.push(last);
        Self { knots, spine }
    }

    /// How far inside it `point` is; negative outside.
    fn depth(&self, point: Vec2) -> f32 {
        let within = |pair: &[Vec3]| {
            let stretch = Segment(pair[0].truncate(), pair[1].truncate());
            let middle = pair[0].lerp(pair[1], stretch.share(point));
            middle.z - middle.truncate().distance(point)
        };
        self.spine.windows(2).map(within).fold(f32::MIN, f32::max)
    }
}

/// The larger of two depths, with the crease between them filled in.
pub(super) fn melt(a: f32, b: f32) -> f32 {
    let near = (BLEND - (a - b).abs()).max(0.0);
    a.max(b) + near * near / (4.0 * BLEND)
}

/// How far `point` is from the nearest wall, given how deep it is in the hollows and in the rocks.
pub(super) fn clearance(point: Vec2, hollows: f32, rocks: f32) -> f32 {
    let ripple = wave(point.dot(vec2(0.0043, 0.0021))) * wave(point.dot(vec2(-0.0017, 0.0052)))
        + 0.5 * wave(point.dot(vec2(0.0071, -0.0064)));
    RIPPLE * ripple - melt(-hollows, rocks)
}

impl Room {
    /// How far `point` is from the nearest wall; negative inside one.
    pub(crate) fn clearance(&self, point: Vec2) -> f32 {
        let depth = |tubes: &[Tube]| tubes.iter().map(|t| t.depth(point)).fold(NOWHERE, melt);
        clearance(point, depth(&self.hollows), depth(&self.rocks))
    }

    /// The corners of a box round all its hollows.
    pub(crate) fn bounds(&self) -> [Vec2; 2] {
        let knots = self.hollows.iter().flat_map(|tube| &tube.spine);
        knots.fold([Vec2::MAX, Vec2::MIN], |[min, max], knot| {
            [min.min(knot.truncate() - knot.z), max.max(knot.truncate() + knot.z)]
        })
    }
}
