//! Scrolling by wheel, drag and keys.

use crate::kit::{Rect, ease};

/// A flung list glides as far as it would have gone in this many seconds.
const FLING: f32 = 0.22;
/// With this far still to go, it is plainly on the move.
const GLIDING: f32 = 12.0;
/// The room kept between a focused thing and the edge.
const MARGIN: f32 = 56.0;

#[derive(Default)]
pub(super) struct Scroll {
    pub(super) offset: f32,
    target: f32,
    most: f32,
    viewport: Rect,
    /// The offset at which the last drawing was made.
    drawn_at: f32,
    /// Where the dragging finger last was.
    dragged_from: Option<f32>,
    speed: f32,
    last_offset: f32,
}

impl Scroll {
    pub(super) fn fit(&mut self, region: Option<(Rect, f32)>) {
        let (viewport, height) = region.unwrap_or_default();
        self.viewport = viewport;
        self.most = (height - viewport.h).max(0.0);
        self.drawn_at = self.offset;
        self.offset = self.offset.min(self.most);
        self.by(0.0);
    }

    pub(super) fn is_needed(&self) -> bool {
        self.most > 1.0
    }

    pub(super) fn by(&mut self, distance: f32) {
        self.target = (self.target + distance).clamp(0.0, self.most);
    }

    /// Jumps so that `rect` is in the middle, unless it is well in sight already.
    pub(super) fn center(&mut self, rect: Rect) {
        if rect.y < self.viewport.y || rect.bottom() + MARGIN > self.viewport.bottom() {
            self.target = self.drawn_at;
            self.by(rect.center().y - self.viewport.center().y);
            self.offset = self.target;
        }
    }

    /// Glides just far enough to show `rect`.
    pub(super) fn reveal(&mut self, rect: Rect) {
        let margin = MARGIN.min((self.viewport.h - rect.h) / 2.0);
        let least = self.drawn_at + rect.bottom() + margin - self.viewport.bottom();
        let most = self.drawn_at + rect.y - margin - self.viewport.y;
        self.target = self.target.max(least).min(most);
        self.by(0.0);
    }

    pub(super) fn stop(&mut self) {
        self.target = self.offset;
    }

    pub(super) fn is_gliding(&self) -> bool {
        (self.target - self.offset).abs() > GLIDING
    }

    pub(super) fn is_dragged(&self) -> bool {
        self.dragged_from.is_some()
    }

    pub(super) fn drag(&mut self, y: f32) {
        let from = self.dragged_from.replace(y).unwrap_or(y);
        self.by(from - y);
        self.offset = self.target;
    }

    pub(super) fn release(&mut self) {
        if self.dragged_from.take().is_some() {
            self.by(self.speed * FLING);
        }
    }

    pub(super) fn update(&mut self, dt: f32) {
        if dt > 0.0 {
            let speed = if self.is_dragged() { (self.offset - self.last_offset) / dt } else { 0.0 };
            self.speed = ease::mix(self.speed, speed, ease::chase(dt, 0.03));
            self.offset = ease::mix(self.offset, self.target, ease::chase(dt, 0.07));
            self.last_offset = self.offset;
        }
    }
}
