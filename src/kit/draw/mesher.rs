//! Turns shapes into triangles.
//!
//! Every vertex carries a rounded box and its own place in it, measured in widths of the soft edge.
//! From those the shader finds its distance to the outline, so curves are exact at any size, and
//! edges, shadows, glows and text all go out in one batch.

use earcut::Earcut;
use glam::{Affine2, Vec2, Vec3, Vec4, vec2, vec4};
use macroquad::models::{Mesh, Vertex};

use super::glyphs::Atlas;
use super::{Color, Paint, Rect};

/// The size of one draw call. A larger shape is left out.
pub(crate) const MAX_VERTICES: usize = 16_000;
pub(crate) const MAX_INDICES: usize = 40_000;

/// The width in pixels of a sharp shape's soft edge.
const EDGE: f32 = 1.4;
/// An outline with an empty middle this many pixels to each side leaves that unshaded.
const HOLLOW_FROM: f32 = 24.0;
/// A half-width that no point reaches, for shapes that fade along one axis only.
const ENDLESS: f32 = 1000.0;
/// How many scenes in depth one frame may hold, each in front of the last.
const DEPTH_SLICES: f32 = 8.0;

/// Where shapes go and how they are veiled.
#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub(super) to_pixels: Affine2,
    /// Pixels to a unit.
    pub(super) scale: f32,
    pub(super) opacity: f32,
    /// In pixels.
    pub(super) clip: Rect,
}

pub(crate) struct Batch {
    pub(crate) mesh: Mesh,
    pub(crate) clip: Rect,
    pub(crate) has_depth: bool,
}

#[derive(Default)]
pub(crate) struct Mesher {
    /// Kept from frame to frame for their memory; only the first `used` count.
    batches: Vec<Batch>,
    used: usize,
    pub(super) pixels: Vec2,
    depth_slices: f32,
    earcut: Earcut<f32>,
    triangles: Vec<u16>,
    pub(super) ground: [u8; 4],
    pub(crate) atlas: Atlas,
}

/// Adds one shape's vertices to a batch.
struct Writer<'a> {
    mesh: &'a mut Mesh,
    base: u16,
    to_clip_space: Affine2,
}

impl Writer<'_> {
    fn vertex(&mut self, at: Vec2, uv: Vec2, shape: Vec4, color: [u8; 4]) {
        let position = self.to_clip_space.transform_point2(at).extend(0.0);
        self.mesh.vertices.push(Vertex { position, uv, color, normal: shape });
    }

    /// Two triangles over the pairs `a`, `a + 1` and `b`, `b + 1`.
    fn quad(&mut self, a: usize, b: usize) {
        let (a, b) = (self.base + a as u16, self.base + b as u16);
        self.mesh.indices.extend([a, a + 1, b, b, a + 1, b + 1]);
    }
}

/// A paint's colour at each point of one shape.
fn shader(paint: &Paint, bounds: Rect, opacity: f32) -> impl Fn(Vec2) -> [u8; 4] {
    let solid = paint.solid().map(|color| color.bytes(opacity));
    move |point| solid.unwrap_or_else(|| paint.at(point, bounds).bytes(opacity))
}

impl Mesher {
    pub(crate) fn begin(&mut self, pixels: Vec2, ground: Color) {
        (self.pixels, self.ground, self.used, self.depth_slices) =
            (pixels, ground.bytes(1.0), 0, 0.0);
    }

    pub(crate) fn batches(&mut self) -> &mut [Batch] {
        &mut self.batches[..self.used]
    }

    fn writer(
        &mut self,
        pen: &Pen,
        has_depth: bool,
        vertices: usize,
        indices: usize,
    ) -> Option<Writer<'_>> {
        let fits = |mesh: &Mesh| {
            mesh.vertices.len() + vertices < MAX_VERTICES
                && mesh.indices.len() + indices < MAX_INDICES
        };
        let last = self.batches().last();
        if !last.is_some_and(|b| b.clip == pen.clip && b.has_depth == has_depth && fits(&b.mesh)) {
            if self.used == self.batches.len() {
                let mesh = Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None };
                self.batches.push(Batch { mesh, clip: pen.clip, has_depth });
            }
            let batch = &mut self.batches[self.used];
            (batch.clip, batch.has_depth) = (pen.clip, has_depth);
            batch.mesh.vertices.clear();
            batch.mesh.indices.clear();
            self.used += 1;
        }
        let squeeze = vec2(2.0, -2.0) / self.pixels;
        let Affine2 { matrix2, translation } = pen.to_pixels;
        let to_clip_space = Affine2::from_cols(
            matrix2.x_axis * squeeze,
            matrix2.y_axis * squeeze,
            translation * squeeze + vec2(-1.0, 1.0),
        );
        let mesh = &mut self.batches[self.used - 1].mesh;
        fits(mesh).then_some(Writer { base: mesh.vertices.len() as u16, mesh, to_clip_space })
    }

    /// A box with a radius for each corner, clockwise from the top left. `stretch` then scales it
    /// about its centre, which makes a circle an ellipse.
    pub(super) fn rounded(
        &mut self,
        pen: &Pen,
        rect: Rect,
        radii: [f32; 4],
        stretch: Vec2,
        paint: &Paint,
    ) {
        let feather = paint.blur.max(EDGE / pen.scale);
        let (stroke, faintness) = paint.stroke.map_or((0.0, 1.0), |width| hairline(pen, width));
        let (center, half) = (rect.center(), rect.size() / 2.0);
        let reach = half + (stroke + feather) / 2.0;
        let color =
            shader(paint, Rect::around(center, rect.size() * stretch), pen.opacity * faintness);
        let mut patch = |from: Vec2, to: Vec2, radius: f32| {
            let Some(mut writer) = self.writer(pen, false, 4, 6) else { return };
            let shape =
                vec4(half.x, half.y, radius.clamp(0.0, half.min_element().max(0.0)), stroke / 2.0)
                    / feather;
            for corner in [from, vec2(to.x, from.y), vec2(from.x, to.y), to] {
                let at = center + corner * stretch;
                writer.vertex(at, corner / feather, shape, color(at));
            }
            writer.quad(0, 2);
        };
        let is_even = radii.iter().all(|&radius| radius == radii[0]);
        // A corner cuts less than a third of its radius into the box.
        let hollow = half - 0.3 * radii[0].min(half.min_element()) - (stroke + feather);
        if is_even && stroke > 0.0 && hollow.min_element() * pen.scale > HOLLOW_FROM {
            for side in [-1.0, 1.0] {
                patch(vec2(-reach.x, hollow.y * side), vec2(reach.x, reach.y * side), radii[0]);
                patch(vec2(hollow.x * side, -hollow.y), vec2(reach.x * side, hollow.y), radii[0]);
            }
        } else if is_even {
            patch(-reach, reach, radii[0]);
        } else {
            let corners = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];
            corners
                .into_iter()
                .zip(radii)
                .for_each(|(way, radius)| patch(Vec2::ZERO, way * reach, radius));
        }
    }

    /// A line through `points`, with round ends unless it is `closed`.
    pub(super) fn ribbon(
        &mut self,
        pen: &Pen,
        points: &[Vec2],
        closed: bool,
        width: f32,
        paint: &Paint,
    ) {
        let count = points.len();
        if count < 2 {
            return;
        }
        let feather = paint.blur.max(EDGE / pen.scale);
        let (width, faintness) = hairline(pen, width);
        let (radius, reach) = (width / 2.0, (width + feather) / 2.0);
        let color = shader(paint, Rect::holding(points.iter().copied()), pen.opacity * faintness);
        let Some(mut writer) = self.writer(pen, false, 2 * count + 4, 6 * count + 6) else {
            return;
        };
        // Unrolled, it is one long box, whose corners are the round ends.
        let shape = vec4(radius + feather, radius, radius, 0.0) / feather;
        let mut rung = |at: Vec2, side: Vec2, along: f32| {
            for sign in [-1.0, 1.0] {
                let corner = at + side * reach * sign;
                writer.vertex(corner, vec2(along, reach * sign) / feather, shape, color(corner));
            }
        };
        let heading =
            |from: usize, to: usize| (points[to] - points[from]).try_normalize().unwrap_or(Vec2::X);
        let (first, last) = (heading(0, 1), heading(count - 2, count - 1));
        if !closed {
            rung(points[0] - first * reach, first.perp(), feather + reach);
        }
        for (index, &point) in points.iter().enumerate() {
            let side = match index {
                0 if !closed => first.perp(),
                _ if !closed && index == count - 1 => last.perp(),
                _ => miter(points, index),
            };
            rung(point, side, feather);
        }
        if closed {
            (0..count).for_each(|n| writer.quad(2 * n, 2 * ((n + 1) % count)));
        } else {
            rung(points[count - 1] + last * reach, last.perp(), feather + reach);
            (0..=count).for_each(|n| writer.quad(2 * n, 2 * n + 2));
        }
    }

    /// The first ring filled, less the others.
    pub(super) fn polygon(&mut self, pen: &Pen, rings: &[&[Vec2]], paint: &Paint) {
        let points = || rings.iter().flat_map(|ring| ring.iter().copied());
        let count = points().count();
        if rings.iter().any(|ring| ring.len() < 3)
            || count > MAX_VERTICES / 2
            || !points().all(|p| p.is_finite())
        {
            return;
        }
        let holes: Vec<u16> = (1..rings.len())
            .map(|n| rings[..n].iter().map(|r| r.len() as u16).sum::<u16>())
            .collect();
        let mut triangles = std::mem::take(&mut self.triangles);
        self.earcut.earcut(points().map(Vec2::into), &holes, &mut triangles);
        let inward = EDGE / pen.scale / 2.0;
        let outward = paint.blur.max(inward);
        let color = shader(paint, Rect::holding(points()), pen.opacity);
        if let Some(mut writer) = self.writer(pen, false, 2 * count, 6 * count + triangles.len()) {
            let (shape, mut start) = (vec4(ENDLESS, 0.5, 0.0, 0.0), 0);
            for (nth, ring) in rings.iter().enumerate() {
                let next = |index: usize| (index + 1) % ring.len();
                let area: f32 = (0..ring.len()).map(|n| ring[n].perp_dot(ring[next(n)])).sum();
                let out = if (area > 0.0) == (nth == 0) { -1.0 } else { 1.0 };
                for (index, &point) in ring.iter().enumerate() {
                    let (normal, color) = (miter(ring, index) * out, color(point));
                    writer.vertex(point - normal * inward, Vec2::ZERO, shape, color);
                    writer.vertex(point + normal * outward, Vec2::Y, shape, color);
                    writer.quad(2 * (start + index), 2 * (start + next(index)));
                }
                start += ring.len();
            }
            let base = writer.base;
            writer.mesh.indices.extend(triangles.iter().map(|index| base + 2 * index));
        }
        self.triangles = triangles;
    }

    /// Puts the triangles that follow in front of all that came before.
    pub(super) fn next_depth_slice(&mut self) {
        self.depth_slices = (self.depth_slices + 1.0).min(DEPTH_SLICES);
    }

    pub(super) fn triangles(
        &mut self,
        pen: &Pen,
        has_depth: bool,
        vertices: impl ExactSizeIterator<Item = (Vec3, Color)>,
        indices: &[u16],
    ) {
        let slice = self.depth_slices;
        let Some(writer) = self.writer(pen, has_depth, vertices.len(), indices.len()) else {
            return;
        };
        writer.mesh.vertices.extend(vertices.map(|(at, color)| {
            let depth = 1.0 - 1.99 * (slice - at.z.clamp(0.0, 1.0)).max(0.0) / DEPTH_SLICES;
            let position =
                writer.to_clip_space.transform_point2(at.truncate()).extend(depth - 0.005);
            let normal = vec4(ENDLESS, ENDLESS, 0.0, 0.0);
            Vertex { position, uv: Vec2::ZERO, color: color.bytes(pen.opacity), normal }
        }));
        writer.mesh.indices.extend(indices.iter().map(|index| writer.base + index));
    }

    /// One letter, from the start of its baseline. False if the font lacks it.
    pub(super) fn glyph(
        &mut self,
        pen: &Pen,
        letter: char,
        mut at: Vec2,
        size: f32,
        color: Color,
    ) -> bool {
        let Some(glyph) = self.atlas.glyph(letter, size * pen.scale) else { return false };
        let Affine2 { matrix2, translation } = pen.to_pixels;
        let mut units = size / glyph.pixels;
        // Upright text of about the size it was drawn at is set on whole pixels, to stay sharp.
        if matrix2.x_axis.y == 0.0 && matrix2.x_axis.x == matrix2.y_axis.y && glyph.is_exact {
            at = (pen.to_pixels.transform_point2(at).round() - translation) / matrix2.x_axis.x;
            units = 1.0 / pen.scale;
        }
        if let Some(mut writer) = self.writer(pen, false, 4, 6) {
            for (x, y) in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
                let corner = at + glyph.bounds.at(x, y) * units;
                writer.vertex(corner, glyph.uv.at(x, y), Vec4::NEG_X, color.bytes(pen.opacity));
            }
            writer.quad(0, 2);
        }
        true
    }
}

/// A line thinner than a pixel is drawn a pixel wide and fainter: its width, and its opacity.
fn hairline(pen: &Pen, width: f32) -> (f32, f32) {
    let drawn = width.max(1.0 / pen.scale);
    (drawn, (width / drawn).max(0.0))
}

/// The way to one side at a corner of a ring, long enough to keep a line's width round the bend.
fn miter(ring: &[Vec2], index: usize) -> Vec2 {
    let (before, after) = (
        ring[index.checked_sub(1).unwrap_or(ring.len() - 1)],
        *ring.get(index + 1).unwrap_or(&ring[0]),
    );
    let (into, out) =
        ((ring[index] - before).normalize_or_zero(), (after - ring[index]).normalize_or_zero());
    let mean =
        if into == Vec2::ZERO || out == Vec2::ZERO { into + out } else { (into + out) / 2.0 };
    mean.perp() / mean.length_squared().max(0.25)
}
