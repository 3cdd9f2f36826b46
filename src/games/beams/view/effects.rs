//! The sounds and bursts of a move, each as its beams get that far.

use glam::Vec3;

use super::{BoardView, camera, overlay};
use crate::Status;
use crate::games::beams::entity::{Hue, Kind};
use crate::games::beams::level::Level;
use crate::games::beams::sound;
use crate::games::beams::trace::Mishap;
use crate::kit::{Burst, Color, Frame, Speck};
use crate::puzzle::{PuzzleState, spot};

/// In tiles, like everything that bursts.
const CHIPS: Burst = Burst {
    speck: Speck::Chip,
    count: 12,
    colors: &[Color::WHITE],
    size: 0.06,
    speed: 5.5,
    variety: 0.8,
    gravity: 2.5,
    seconds: 0.9,
};

impl BoardView {
    fn burst(&mut self, puzzle: &PuzzleState<Level>, at: Vec3, burst: Burst, frame: &Frame) {
        let camera = camera(puzzle);
        self.particles.burst(frame, (camera.point(at) - puzzle.area.center()) / camera.tile, burst);
    }

    /// The sounds and bursts of whatever the beams have just reached.
    pub(super) fn sound_beams(&mut self, puzzle: &PuzzleState<Level>, frame: &mut Frame) {
        let passed = self.time..self.time + frame.dt();
        let (heard, mut bounces, mut reached) = (frame.heard(&passed), 0, Vec::new());
        for (leg, &arrival) in self.show.trace.legs.iter().zip(&self.show.arrivals) {
            let met = puzzle.position.at(leg.ray.ahead()).filter(|_| !leg.is_stopped);
            let Some(entity) = met else { continue };
            bounces += u8::from(entity.kind.is_mirror() && bounces < 7);
            reached.extend(passed.contains(&arrival).then_some((*entity, leg.ray.hue.color())));
            let cue = match entity.kind {
                _ if !heard.contains(&arrival) => continue,
                Kind::Mirror | Kind::TwoSidedMirror => sound::BOUNCE.variant(bounces),
                Kind::Bridge | Kind::CrossBridge => sound::TUNNEL,
                Kind::Portal(_) => sound::WARP,
                Kind::Filter(..) => sound::TINT,
                Kind::Splitter => sound::FORK,
                Kind::Capacitor => sound::CHARGE,
                Kind::Receiver(_) => sound::LIGHT.variant(self.show.lit(arrival).min(7) as u8),
                Kind::Emitter(_) | Kind::Wall | Kind::Dog => continue,
            };
            frame.play(cue);
        }
        for (entity, color) in reached {
            if matches!(entity.kind, Kind::Receiver(_) | Kind::Capacitor) {
                let burst = Burst { colors: &[color, color.lighter(0.6)], ..CHIPS };
                self.burst(puzzle, spot(entity.cell).extend(0.5), burst, frame);
            }
        }
    }

    pub(super) fn sound_ending(&mut self, puzzle: &PuzzleState<Level>, frame: &mut Frame) {
        let passed = self.time..self.time + frame.dt();
        let (heard, cheer) = (frame.heard(&passed), self.show.ending() + 0.1);
        if puzzle.status == Status::Won && heard.contains(&cheer) {
            frame.play(sound::WIN);
        }
        if let Some((mishap, time)) = self.show.mishap() {
            if heard.contains(&time) {
                frame.play(if matches!(mishap, Mishap::Dog(_)) { sound::YIP } else { sound::ZAP });
            }
            if passed.contains(&time) {
                let sparks = Burst { speck: Speck::Streak, size: 0.04, speed: 8.0, ..CHIPS };
                self.burst(puzzle, overlay::scene_of(mishap), sparks, frame);
            }
            frame.rumble(0.5 * f32::from((time..time + 0.25).contains(&passed.end)));
        } else if puzzle.status == Status::Won && passed.contains(&cheer) {
            let colors = Hue::ALL.map(|hue| hue.color());
            let confetti = Burst { colors: &colors, count: 26, speed: 11.0, seconds: 1.7, ..CHIPS };
            for receiver in puzzle.position.receivers().take(6) {
                self.burst(puzzle, spot(receiver.cell).extend(0.6), confetti, frame);
            }
        }
    }
}
