//! Colours, and the ways a shape can be filled.

use glam::{Vec2, Vec3, vec3};

use super::Rect;

/// A colour, perhaps translucent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Color {
    rgb: Vec3,
    alpha: f32,
    /// How much of what is behind it hides: 1 for paint, 0 for light.
    body: f32,
}

impl Color {
    /// White.
    pub const WHITE: Self = Self::hex(0xFFFFFF);
    pub(crate) const BLACK: Self = Self::hex(0x000000);

    /// From `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self {
            rgb: vec3(r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0),
            alpha: 1.0,
            body: 1.0,
        }
    }

    /// This colour, with its opacity multiplied by `alpha`.
    pub const fn alpha(self, alpha: f32) -> Self {
        Self { alpha: self.alpha * alpha.clamp(0.0, 1.0), ..self }
    }

    /// The colour `share` of the way to `other`.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let share = share.clamp(0.0, 1.0);
        let mix = |a: f32, b: f32| a + (b - a) * share;
        let (alpha, body) = (mix(self.alpha, other.alpha), mix(self.body, other.body));
        Self { rgb: self.rgb.lerp(other.rgb, share), alpha, body }
    }

    /// As light: it adds to what is behind it.
    pub(crate) const fn glowing(self) -> Self {
        Self { body: 0.0, ..self }
    }

    pub(crate) fn lighter(self, share: f32) -> Self {
        self.mix(Self { rgb: Vec3::ONE, ..self }, share)
    }

    pub(crate) fn darker(self, share: f32) -> Self {
        self.mix(Self { rgb: Vec3::ZERO, ..self }, share)
    }

    /// With `share` of its colour drained to grey.
    pub(crate) fn drained(self, share: f32) -> Self {
        self.mix(Self { rgb: Vec3::splat(self.rgb.dot(LUMINANCE)), ..self }, share)
    }

    /// Multiplied through by its alpha, which lets paint and light share one blend mode.
    pub(crate) fn bytes(self, opacity: f32) -> [u8; 4] {
        let scale = self.alpha * opacity * 255.0;
        let byte = |part: f32| (part * scale + 0.5) as u8;
        [byte(self.rgb.x), byte(self.rgb.y), byte(self.rgb.z), byte(self.body)]
    }

    /// The contrast ratio of WCAG 2, from 1 to 21.
    #[cfg(test)]
    pub(crate) fn contrast(self, other: Self) -> f32 {
        let linear =
            |c: f32| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) };
        let [a, b] =
            [self, other].map(|c| Vec3::from(c.rgb.to_array().map(linear)).dot(LUMINANCE) + 0.05);
        a.max(b) / a.min(b)
    }

    /// A gradient from this at a shape's top to `bottom` at its foot.
    pub fn down_to(self, bottom: Self) -> Paint {
        Paint { fill: Fill::Across(Vec2::Y, [self, bottom]), ..self.into() }
    }

    /// A gradient from this at `from` to `end` at `to`. The shape should lie between the two.
    pub(crate) fn along(self, from: Vec2, to: Vec2, end: Self) -> Paint {
        let slope = (to - from) / (to - from).length_squared().max(1e-9);
        Paint { fill: Fill::Along { from, slope, colors: [self, end] }, ..self.into() }
    }

    /// Only the shape's outline, this wide.
    pub fn stroke(self, width: f32) -> Paint {
        Paint::from(self).stroke(width)
    }

    /// With an edge that fades over this distance, as for a shadow or a glow.
    pub fn blur(self, distance: f32) -> Paint {
        Paint::from(self).blur(distance)
    }
}

const LUMINANCE: Vec3 = vec3(0.2126, 0.7152, 0.0722);

#[derive(Clone, Copy, Debug)]
enum Fill {
    Solid(Color),
    /// From one side of the shape to the other, the way that the vector points.
    Across(Vec2, [Color; 2]),
    Along {
        from: Vec2,
        slope: Vec2,
        colors: [Color; 2],
    },
}

/// How a shape is drawn. A [`Color`] is one already.
#[derive(Clone, Copy, Debug)]
pub struct Paint {
    fill: Fill,
    pub(super) stroke: Option<f32>,
    pub(super) blur: f32,
}

impl Paint {
    pub(crate) fn stroke(self, width: f32) -> Self {
        Self { stroke: Some(width), ..self }
    }

    pub(crate) fn blur(self, blur: f32) -> Self {
        Self { blur, ..self }
    }

    /// With its top-to-bottom gradient turned clockwise.
    pub(crate) fn turned(mut self, angle: f32) -> Self {
        if let Fill::Across(way, _) = &mut self.fill {
            *way = Vec2::from_angle(angle).rotate(*way);
        }
        self
    }
}

/// A paint laid over one shape, ready to give the colour of each vertex.
pub(super) enum Shading<'a> {
    Even([u8; 4]),
    Graded { from: Vec2, slope: Vec2, colors: &'a [Color; 2], opacity: f32 },
}

impl<'a> Shading<'a> {
    /// Only one kind of gradient asks for the shape's `bounds`.
    pub(super) fn new(paint: &'a Paint, bounds: &dyn Fn() -> Rect, opacity: f32) -> Self {
        match &paint.fill {
            Fill::Solid(color) => Self::Even(color.bytes(opacity)),
            Fill::Along { from, slope, colors } => {
                Self::Graded { from: *from, slope: *slope, colors, opacity }
            }
            Fill::Across(way, colors) => {
                let bounds = bounds();
                let length = bounds.size().dot(way.abs()).max(1e-4);
                let from = bounds.center() - *way * length / 2.0;
                Self::Graded { from, slope: *way / length, colors, opacity }
            }
        }
    }

    pub(super) fn at(&self, point: Vec2) -> [u8; 4] {
        match *self {
            Self::Even(color) => color,
            Self::Graded { from, slope, colors: [a, b], opacity } => {
                a.mix(*b, (point - from).dot(slope)).bytes(opacity)
            }
        }
    }
}

impl From<Color> for Paint {
    fn from(color: Color) -> Self {
        Self { fill: Fill::Solid(color), stroke: None, blur: 0.0 }
    }
}
