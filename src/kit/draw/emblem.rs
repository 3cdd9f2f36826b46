//! The window's icon: a knock, and the ring that spreads from it.

use glam::vec2;

use crate::kit::{Theme, ease};

/// A square of RGBA pixels that fills `BYTES`.
pub(crate) fn emblem<const BYTES: usize>() -> [u8; BYTES] {
    let side = (BYTES / 4).isqrt();
    let mut bytes = [0; BYTES];
    for (index, pixel) in bytes.as_chunks_mut().0.iter_mut().enumerate() {
        let at = (vec2((index % side) as f32, (index / side) as f32) + 0.5) / side as f32;
        let radius = (at - 0.5).length() * 2.0;
        let within = |distance: f32| ease::span(-distance * side as f32, -1.0, 1.0);
        let mark = within(radius - 0.28).max(within((radius - 0.62).abs() - 0.09));
        let [r, g, b, _] = Theme::SHELL.ground.mix(Theme::SHELL.accent, mark).bytes(1.0);
        *pixel = [r, g, b, (within(radius - 0.97) * 255.0) as u8];
    }
    bytes
}
