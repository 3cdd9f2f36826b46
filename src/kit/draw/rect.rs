//! Rectangles, and cutting them up for layout.

use glam::{Vec2, vec2};

/// An upright rectangle. `y` grows downward.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub(crate) x: f32,
    pub(crate) y: f32,
    pub(crate) w: f32,
    pub(crate) h: f32,
}

impl Rect {
    /// From its top left corner and its size.
    pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Self {
        Self { x, y, w, h }
    }

    /// From its centre and its size.
    pub fn around(center: Vec2, size: Vec2) -> Self {
        Self::new(center.x - size.x / 2.0, center.y - size.y / 2.0, size.x, size.y)
    }

    pub(crate) fn square(center: Vec2, side: f32) -> Self {
        Self::around(center, Vec2::splat(side))
    }

    pub(crate) fn between(min: Vec2, max: Vec2) -> Self {
        Self::new(min.x, min.y, (max.x - min.x).max(0.0), (max.y - min.y).max(0.0))
    }

    /// The smallest that holds every point.
    pub(crate) fn holding(points: impl IntoIterator<Item = Vec2>) -> Self {
        let grow = |(min, max): (Vec2, Vec2), point| (min.min(point), max.max(point));
        let (min, max) = points.into_iter().fold((Vec2::MAX, Vec2::MIN), grow);
        Self::between(min, max)
    }

    /// Its middle.
    pub fn center(self) -> Vec2 {
        self.at(0.5, 0.5)
    }

    /// Its width and height.
    pub fn size(self) -> Vec2 {
        vec2(self.w, self.h)
    }

    /// The point that share of the way across it, and that share of the way down.
    pub fn at(self, across: f32, down: f32) -> Vec2 {
        vec2(self.x + self.w * across, self.y + self.h * down)
    }

    /// Whether the point is inside.
    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min()).all() && point.cmplt(self.max()).all()
    }

    pub(crate) fn min(self) -> Vec2 {
        vec2(self.x, self.y)
    }

    pub(crate) fn max(self) -> Vec2 {
        vec2(self.right(), self.bottom())
    }

    pub(crate) fn right(self) -> f32 {
        self.x + self.w
    }

    pub(crate) fn bottom(self) -> f32 {
        self.y + self.h
    }

    pub(crate) fn is_empty(self) -> bool {
        self.w <= 0.0 || self.h <= 0.0
    }

    /// Smaller by `by` on every side; larger if that is negative.
    pub(crate) fn inset(self, by: f32) -> Self {
        self.inset_xy(by, by)
    }

    pub(crate) fn inset_xy(self, x: f32, y: f32) -> Self {
        Self::around(self.center(), (self.size() - 2.0 * vec2(x, y)).max(Vec2::ZERO))
    }

    pub(crate) fn moved(self, by: Vec2) -> Self {
        Self { x: self.x + by.x, y: self.y + by.y, ..self }
    }

    /// No larger than `w` by `h`, about the same centre.
    pub(crate) fn at_most(self, w: f32, h: f32) -> Self {
        Self::around(self.center(), self.size().min(vec2(w, h)))
    }

    /// A strip with no end, to cut rows from: from this one's top, `margin` from its sides, and no
    /// wider than `widest`.
    pub(crate) fn strip(self, margin: f32, widest: f32) -> Self {
        Self { y: self.y, h: 1e5, ..self.inset_xy(margin, 0.0).at_most(widest, 0.0) }
    }

    pub(crate) fn overlap(self, other: Self) -> Self {
        Self::between(self.min().max(other.min()), self.max().min(other.max()))
    }

    /// Takes a strip off the top, and gives it. So do the other three, from their sides.
    pub(crate) fn cut_top(&mut self, h: f32) -> Self {
        let strip = Self { h: h.min(self.h), ..*self };
        self.y += strip.h;
        self.h -= strip.h;
        strip
    }

    pub(crate) fn cut_bottom(&mut self, h: f32) -> Self {
        let h = h.min(self.h);
        self.h -= h;
        Self { y: self.bottom(), h, ..*self }
    }

    pub(crate) fn cut_left(&mut self, w: f32) -> Self {
        let strip = Self { w: w.min(self.w), ..*self };
        self.x += strip.w;
        self.w -= strip.w;
        strip
    }

    pub(crate) fn cut_right(&mut self, w: f32) -> Self {
        let w = w.min(self.w);
        self.w -= w;
        Self { x: self.right(), w, ..*self }
    }

    /// `count` equal columns, `gap` apart.
    pub(crate) fn columns(self, count: usize, gap: f32) -> impl Iterator<Item = Self> {
        let step = (self.w + gap) / count as f32;
        (0..count).map(move |n| Self { x: self.x + step * n as f32, w: step - gap, ..self })
    }

    pub(crate) fn rows(self, count: usize, gap: f32) -> impl Iterator<Item = Self> {
        let step = (self.h + gap) / count as f32;
        (0..count).map(move |n| Self { y: self.y + step * n as f32, h: step - gap, ..self })
    }
}
