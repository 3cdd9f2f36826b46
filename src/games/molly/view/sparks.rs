//! Sparks of added light, some in bursts and some sputtering from a wrestle.

use glam::Vec2;

use crate::games::molly::palette::{CYAN, PINK};
use crate::kit::{Burst, Color, Frame, Particles, Speck};

#[derive(Default)]
pub(super) struct Sparks {
    pub(super) particles: Particles,
    /// The part of a spark that sputtering has yet to throw, and how many it has thrown.
    owed: f32,
    thrown: usize,
}

impl Sparks {
    /// Streaks, and half as many slow embers.
    pub(super) fn burst(
        &mut self,
        frame: &Frame,
        at: Vec2,
        colors: &[Color],
        count: usize,
        speed: f32,
    ) {
        let colors: Vec<_> =
            colors.iter().map(|color| color.lighter(0.1).alpha(0.9).glowing()).collect();
        let streaks = Burst {
            speck: Speck::Streak,
            count,
            colors: &colors,
            size: 1.8 + speed / 900.0,
            speed,
            variety: 0.9,
            gravity: 0.0,
            seconds: 0.3 + speed / 2500.0,
        };
        self.particles.burst(frame, at, streaks);
        let embers = Burst {
            speck: Speck::Dot,
            count: count / 2,
            seconds: 2.6 * streaks.seconds,
            speed: 0.55 * speed,
            gravity: -70.0,
            ..streaks
        };
        self.particles.burst(frame, at, embers);
    }

    /// Throws `rate` sparks a second from either side of a seam.
    pub(super) fn sputter(&mut self, frame: &Frame, seam: Vec2, across: Vec2, rate: f32) {
        self.owed += rate * frame.dt();
        while self.owed >= 1.0 {
            self.owed -= 1.0;
            self.thrown += 1;
            let (side, color) = [(6.0, PINK), (-6.0, CYAN), (0.0, Color::WHITE)][self.thrown % 3];
            self.burst(frame, seam + across * side, &[color], 1, 330.0);
        }
    }
}
