//! An entity as it looks at one moment.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, PI};

use glam::{Affine3A, Quat, Vec2, Vec3, vec2, vec3};

use super::models::Model;
use super::painter::{Livery, Painter, SHADOW};
use super::voxel::VOXELS;
use crate::games::beams::entity::{Entity, Hue, Kind};
use crate::kit::{Color, Rect, Text, ease, icons};
use crate::puzzle::spot;

const EMPTY: Color = Color::hex(0x2A2E48);
/// The lightning on an empty capacitor.
const BOLT: [[(f32, f32); 4]; 2] = [
    [(0.3, -1.1), (0.15, -0.2), (0.1, 0.2), (-0.7, 0.2)],
    [(-0.3, 1.1), (-0.15, 0.2), (-0.1, -0.2), (0.7, -0.2)],
];
/// Pairs of portals take these in turn, which are paler than any beam. Each also wears its number.
const PORTALS: [Color; 3] = [Color::hex(0xE9A8E4), Color::hex(0xF2B896), Color::hex(0x9FDDE0)];
/// The height at which symbols lie, just above the models that wear them.
const SYMBOL_HEIGHT: f32 = 7.2 / VOXELS as f32;
const DOG_SCALE: f32 = 0.86;

#[derive(Clone, Copy)]
pub(super) struct Figure {
    pub(super) entity: Entity,
    pub(super) at: Vec3,
    /// Its facing, in quarter turns clockwise from north.
    pub(super) turns: f32,
    pub(super) scale: f32,
    /// Above 0 it is flattened, and below 0 stretched.
    pub(super) squash: f32,
    /// Each from 0 to 1: how far it is on, lit or charged; how much it is pointed at; how solid.
    pub(super) power: f32,
    pub(super) shine: f32,
    pub(super) alpha: f32,
    /// For a dog: from -1, frightened, to 1, delighted; and a point that it is watching.
    pub(super) mood: f32,
    pub(super) watching: Option<Vec2>,
}

impl Figure {
    pub(super) fn new(entity: Entity) -> Self {
        Self {
            entity,
            at: spot(entity.cell).extend(0.0),
            turns: f32::from(entity.facing as u8),
            scale: 1.0,
            squash: 0.0,
            power: f32::from(entity.power.is_some()),
            shine: 0.0,
            alpha: 1.0,
            mood: 0.0,
            watching: None,
        }
    }

    /// The colour with which it glows when it is powered.
    pub(super) fn hue(&self) -> Option<Hue> {
        self.entity.kind.hue().or(self.entity.power)
    }

    fn pose(&self, angle: f32) -> Affine3A {
        let wide = 1.0 + 0.5 * self.squash;
        let scale = vec3(wide, wide, 1.0 - self.squash) * self.scale;
        Affine3A::from_scale_rotation_translation(scale, Quat::from_rotation_z(angle), self.at)
    }

    pub(super) fn paint(&self, painter: &mut Painter, time: f32) {
        let glowing = |hue: Hue| hue.color().mix(SHADOW, 0.2 * (1.0 - self.power));
        let front = self.hue().map_or(EMPTY, glowing);
        let mut livery = Livery {
            front,
            back: front,
            lamp: front.mix(SHADOW, 0.3).mix(front.lighter(0.75), self.power),
            is_blinking: false,
            shine: self.shine,
            alpha: self.alpha,
        };
        // Each symbol, and how many voxels behind the middle it lies.
        let mut symbols = [self.entity.kind.hue().map(|hue| (hue, 3.0)), None];
        let model = match self.entity.kind {
            Kind::Dog => return self.paint_dog(painter, livery, time),
            Kind::Mirror => Model::Mirror,
            Kind::TwoSidedMirror => Model::TwoSidedMirror,
            Kind::Wall => Model::Wall,
            Kind::Bridge => Model::Bridge,
            Kind::CrossBridge => Model::CrossBridge,
            Kind::Splitter => Model::Splitter,
            Kind::Emitter(_) => Model::Emitter,
            Kind::Receiver(_) => Model::Receiver,
            Kind::Filter(front, back) => {
                livery.front = front.color();
                livery.back = back.color();
                symbols = [Some((front, -4.0)), Some((back, 4.0))];
                Model::Filter
            }
            Kind::Capacitor => {
                livery.front = EMPTY.mix(front, self.power);
                symbols[0] = self.entity.power.filter(|_| self.power > 0.5).map(|hue| (hue, 0.5));
                Model::Capacitor
            }
            Kind::Portal(pair) => {
                livery.front = PORTALS[usize::from(pair) % PORTALS.len()];
                livery.lamp = livery.front.lighter(0.62 + 0.15 * (time * 3.0).sin());
                Model::Portal
            }
        };
        let diagonal = if self.entity.kind.is_mirror() { FRAC_PI_4 } else { 0.0 };
        let pose = self.pose(self.turns * FRAC_PI_2 + diagonal);
        painter.model(model, pose, &livery);
        for (hue, behind) in symbols.into_iter().flatten() {
            let at = pose.transform_point3(vec3(0.0, behind / VOXELS as f32, SYMBOL_HEIGHT));
            painter.symbol(hue, at, 0.19 * self.scale, SHADOW.alpha(self.alpha));
        }
        self.paint_signs(painter, pose, &livery, time);
    }

    /// The arrows that show the way in or through, and whatever else lies on top of a model.
    fn paint_signs(&self, painter: &mut Painter, pose: Affine3A, livery: &Livery, time: f32) {
        let place = |at: Vec2, height| pose.transform_point3((at / VOXELS as f32).extend(height));
        // Where each arrow lies and points, in voxels.
        let (arrows, height, ink): (&[[f32; 4]], _, _) = match self.entity.kind {
            Kind::Receiver(_) => (&[[0.0, -5.0, 0.0, 3.2]], 0.05, livery.front.lighter(0.45)),
            Kind::Splitter => {
                let arrows = &[[0.0, -1.8, 0.0, 2.2], [4.6, 1.0, 2.2, 0.0], [-4.6, 1.0, -2.2, 0.0]];
                (arrows, SYMBOL_HEIGHT, Color::WHITE)
            }
            Kind::Capacitor => {
                let size = 0.18 * self.scale * f32::from(self.power <= 0.5);
                painter.shape(&BOLT, place(vec2(0.0, 0.5), SYMBOL_HEIGHT), size, Color::WHITE);
                (&[[0.0, -4.5, 0.0, -1.8]], SYMBOL_HEIGHT, SHADOW)
            }
            Kind::Portal(_) => {
                // Specks spiral down into it.
                for n in 0..10_u8 {
                    let sunk = (0.4 * time + 0.1 * f32::from(n)).fract();
                    let at = Vec2::from_angle(2.5 * f32::from(n) + 3.0 * sunk) * (4.6 - 1.8 * sunk);
                    let half = Vec2::splat(0.035 * self.scale * ease::hump(sunk));
                    painter.patch(place(at + vec2(0.0, 0.5), 0.39), half, livery.front);
                }
                return;
            }
            _ => return,
        };
        for &[x, y, across, down] in arrows {
            let heading = pose.transform_vector3(vec3(across, down, 0.0) / VOXELS as f32);
            painter.chevron(place(vec2(x, y), height), heading.truncate(), ink);
        }
    }

    fn paint_dog(&self, painter: &mut Painter, mut livery: Livery, time: f32) {
        let seed = (self.entity.cell.x + 17 * self.entity.cell.y) as usize;
        let (own_time, fright) = (time + 7.0 * ease::scatter(seed), (-self.mood).max(0.0));
        let side = if seed.is_multiple_of(2) { 1.0 } else { -1.0 };
        let body = Self { scale: self.scale * DOG_SCALE, ..*self }.pose(PI + 1.15 * side - 0.13);
        let joint =
            |at: Vec3, turn| body * Affine3A::from_rotation_translation(turn, at / VOXELS as f32);
        livery.is_blinking = self.mood.abs() > 0.5 || (time > 0.0 && own_time % 3.7 < 0.14);
        painter.model(Model::DogBody, body, &livery);

        let wag = (own_time * 8.0).sin() * 0.4 + (own_time * 26.0).sin() * 0.5 * self.mood.max(0.0);
        let tail = Quat::from_rotation_z(wag * (1.0 - fright)) * Quat::from_rotation_x(-fright);
        painter.model(Model::DogTail, joint(vec3(0.0, 5.0, 5.5), tail), &livery);

        // It looks up at the player, and round at whatever they are doing.
        let glance = self.watching.map_or(0.0, |at| (0.16 * (self.at.x - at.x)).clamp(-0.4, 0.4));
        let head = Quat::from_rotation_z(glance - 0.95 * side + 0.3 * fright * (time * 40.0).sin())
            * Quat::from_rotation_x(-0.5)
            * Quat::from_rotation_y(0.22 * ease::noise(seed, own_time * 0.5));
        let breath = 0.25 * (own_time * 3.0).sin();
        painter.model(Model::DogHead, joint(vec3(0.0, -2.5, 6.5 + breath), head), &livery);
    }

    /// Its soft shadow on the tiles, as a flat shape.
    pub(super) fn draw_shadow(&self, painter: &mut Painter) {
        let at = painter.camera.point((self.at.truncate() + vec2(0.05, 0.02)).extend(0.0));
        let radius = painter.camera.tile * self.scale * (0.4 - 0.1 * self.at.z).max(0.0);
        let shadow = SHADOW.alpha(0.45 * self.alpha * (1.0 - 0.5 * self.at.z.abs()));
        painter.canvas.ellipse(at, vec2(1.0, 0.84) * radius, shadow.blur(0.6 * radius));
    }

    /// What goes over all the models: its glow, a lit receiver's tick, or a portal's number.
    pub(super) fn draw_over(&self, painter: &mut Painter) {
        let (camera, size) = (painter.camera, painter.camera.tile * self.scale);
        if let Some(hue) = self.hue().filter(|_| self.power > 0.0) {
            let strength = if self.entity.power.is_some() { 0.18 } else { 0.4 };
            let glow = hue.color().glowing().alpha(strength * self.power * self.alpha);
            painter.canvas.glow(camera.point(self.at + Vec3::Z * 0.4), 0.85 * size, glow);
        }
        if matches!(self.entity.kind, Kind::Receiver(_)) && self.power > 0.0 {
            let at = camera.point(self.at + vec3(0.36, -0.3, 0.4 + 0.3 * self.power));
            let side = 0.34 * size * ease::pop(self.power);
            painter.canvas.rect(Rect::square(at, 1.16 * side), 0.0, SHADOW);
            painter.canvas.rect(Rect::square(at, side), 0.0, Color::WHITE);
            painter.canvas.icon(icons::check, at, 0.75 * side, SHADOW);
        }
        if let (Kind::Portal(pair), true) = (self.entity.kind, self.scale > 0.9) {
            let at = self.pose(self.turns * FRAC_PI_2).transform_point3(vec3(0.0, 0.03, 0.38));
            let (number, size) =
                ((usize::from(pair) + 1).to_string(), (0.32 * camera.tile).round());
            painter.canvas.text(Text::at(&number, camera.point(at), size).color(Color::WHITE));
        }
    }
}
