//! What grows on a room's walls.

use glam::Vec2;

use super::water::Tint;
use crate::games::molly::sim::room::Growth;
use crate::games::molly::sim::shape::{wave, way};
use crate::kit::{Canvas, ease};

/// Soft things lean away from Molly within this distance.
const SHYNESS: f32 = 80.0;

/// One thing that grows.
#[derive(Clone, Copy)]
pub(super) struct Sprout {
    pub(super) root: Vec2,
    /// The way to its tip.
    pub(super) reach: Vec2,
    pub(super) seed: usize,
}

impl Sprout {
    pub(super) fn draw(
        self,
        canvas: &mut Canvas,
        kind: Growth,
        tint: Tint,
        time: f32,
        molly: Vec2,
    ) {
        let Self { root, reach, seed } = self;
        let is_tall = reach.length_squared() > 20.0 * 20.0;
        let phase = time * if is_tall { 0.22 } else { 0.7 } - 0.09 * seed as f32;
        let shy =
            way(molly, root + reach) * (1.0 - molly.distance(root + reach) / SHYNESS).max(0.0);
        let point = |share: f32| {
            let sway = reach.perp() * 0.3 * wave(phase - 0.45 * share) + shy * 26.0;
            root + reach * share + sway * share * share
        };
        let color = tint.flesh.mix(tint.light, 0.35);
        match kind {
            Growth::Crystals => self.draw_crystal(canvas, tint, time),
            Growth::Coral if is_tall => {
                let fork = point(0.4);
                canvas.line(root, fork, 5.0, color.alpha(0.55));
                for (side, share) in [(-0.32, 0.75), (0.04, 1.0), (0.36, 0.68)] {
                    let tip = point(share) + reach.perp() * side;
                    let elbow = fork.lerp(tip, 0.5) + reach.perp() * side * 0.3;
                    canvas.path(&[fork, elbow, tip], 3.2, color.alpha(0.5));
                    canvas.circle(tip, 2.6, tint.light.alpha(0.5 + 0.2 * wave(2.0 * phase)));
                }
            }
            Growth::Coral => canvas.circle(
                root,
                0.25 * reach.length() + 4.0 * ease::scatter(seed),
                color.alpha(0.5),
            ),
            Growth::Villi => {
                let finger = [0.0, 0.25, 0.5, 0.7].map(point);
                let width = if is_tall { 13.0 } else { 7.0 };
                canvas.path(&finger, width, color.alpha(0.34));
                canvas.circle(finger[3], 0.2 * width, tint.light.alpha(0.45));
            }
            Growth::Fronds if is_tall => {
                let stalk = [0.0, 0.2, 0.4, 0.6, 0.8, 1.0].map(point);
                canvas.path(&stalk, 2.6, color.alpha(0.7).along(root, stalk[5], color.alpha(0.25)));
                let light = tint.light.alpha(0.3 + 0.2 * wave(phase * 2.0));
                canvas.glow(stalk[5], 9.0, light.glowing());
                canvas.circle(stalk[5], 1.6, tint.light.alpha(0.8));
            }
            Growth::Fronds => canvas.line(root, point(1.0), 1.4, tint.light.alpha(0.3)),
        }
    }

    /// It can't sway, so light moves through it instead.
    fn draw_crystal(self, canvas: &mut Canvas, tint: Tint, time: f32) {
        let Self { root, reach, seed } = self;
        let slant = 0.75 * reach + reach.perp() * 0.7 * (ease::scatter(seed + 3) - 0.5);
        let side = slant.normalize_or_zero().perp() * (2.5 + 0.09 * slant.length());
        let (shoulder, tip) = (root + 0.72 * slant, root + slant);
        let gleam = 0.2 + 0.12 * wave(0.25 * time - 0.07 * seed as f32);
        for (side, share) in [(side, 1.4), (-side, 0.6)] {
            let facet = [root, root + 0.7 * side, shoulder + side, tip];
            canvas.polygon(&facet, tint.light.alpha(gleam * share));
        }
    }
}
