//! Adds the playing sounds together.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::platform::{SoundCommand, Wav};

/// The most that a loop's volume changes from one frame to the next. A step would click.
const RAMP: f32 = 50.0 / Wav::RATE as f32;

struct Voice {
    wav: Rc<Wav>,
    next_frame: usize,
    volume: f32,
    wanted: f32,
    /// If it is a loop, its clip.
    looping: Option<u32>,
}

impl Voice {
    /// False once it has no more to add.
    fn add_to(&mut self, out: &mut [[f32; 2]]) -> bool {
        let (frames, _) = self.wav.get(Wav::HEADER..).unwrap_or_default().as_chunks::<4>();
        for [left, right] in out {
            if self.looping.is_some() && self.next_frame == frames.len() {
                self.next_frame = 0;
            }
            let Some(&[a, b, c, d]) = frames.get(self.next_frame) else { return false };
            self.next_frame += 1;
            self.volume = self.wanted.clamp(self.volume - RAMP, self.volume + RAMP);
            let heard = |bytes| f32::from(i16::from_le_bytes(bytes)) / 32768.0 * self.volume;
            *left += heard([a, b]);
            *right += heard([c, d]);
        }
        self.volume > 0.0
    }
}

#[derive(Default)]
pub(super) struct Voices {
    clips: FxHashMap<u32, Rc<Wav>>,
    playing: Vec<Voice>,
}

impl Voices {
    pub(super) fn obey(&mut self, command: SoundCommand) {
        match command {
            SoundCommand::Load { clip, wav } => drop(self.clips.insert(clip, Rc::new(wav))),
            SoundCommand::Play { clip, volume } => self.start(clip, volume, false),
            SoundCommand::Loop { clip, volume } => match self.loop_of(clip) {
                Some(voice) => voice.wanted = volume,
                None => self.start(clip, volume, true),
            },
            SoundCommand::EndLoop { clip } => self.end_loop(clip),
            SoundCommand::Unload { clip } => {
                self.end_loop(clip);
                self.clips.remove(&clip);
            }
        }
    }

    fn start(&mut self, clip: u32, wanted: f32, is_loop: bool) {
        let (volume, looping) = if is_loop { (0.0, Some(clip)) } else { (wanted, None) };
        let voice = |wav| Voice { wav, next_frame: 0, volume, wanted, looping };
        self.playing.extend(self.clips.get(&clip).cloned().map(voice));
    }

    fn loop_of(&mut self, clip: u32) -> Option<&mut Voice> {
        self.playing.iter_mut().find(|voice| voice.looping == Some(clip))
    }

    fn end_loop(&mut self, clip: u32) {
        if let Some(voice) = self.loop_of(clip) {
            voice.wanted = 0.0;
        }
    }

    pub(super) fn fill(&mut self, out: &mut [[f32; 2]]) {
        out.fill([0.0; 2]);
        self.playing.retain_mut(|voice| voice.add_to(out));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Clip 1 is three frames: a half, a quarter and a half on the left, and minus a half on the right.
    fn after(commands: impl IntoIterator<Item = SoundCommand>) -> Voices {
        let mut wav = Wav::default();
        wav.resize(Wav::HEADER, 0);
        wav.extend(
            [16384_i16, -16384, 8192, -16384, 16384, -16384].map(i16::to_le_bytes).as_flattened(),
        );
        let mut voices = Voices::default();
        voices.obey(SoundCommand::Load { clip: 1, wav });
        commands.into_iter().for_each(|command| voices.obey(command));
        voices
    }

    fn heard(voices: &mut Voices, frames: usize) -> Vec<[f32; 2]> {
        let mut out = vec![[9.0; 2]; frames];
        out.chunks_mut(2).for_each(|period| voices.fill(period));
        out
    }

    #[test]
    fn effects_add_up_and_are_heard_once() {
        let mut voices = after([0.25, 0.25].map(|volume| SoundCommand::Play { clip: 1, volume }));
        assert_eq!(heard(&mut voices, 4), [[0.25, -0.25], [0.125, -0.25], [0.25, -0.25], [0.0; 2]]);
        assert!(voices.playing.is_empty());
    }

    #[test]
    fn a_loop_fades_in_goes_round_with_no_gap_and_fades_out_when_it_is_unloaded() {
        let mut voices = after([0.5, 1.0].map(|volume| SoundCommand::Loop { clip: 1, volume }));
        let mut out = heard(&mut voices, 1203);
        assert_eq!(out[1199..], [[0.5, -0.5], [0.5, -0.5], [0.25, -0.5], [0.5, -0.5]]);
        voices.obey(SoundCommand::Unload { clip: 1 });
        out.extend(heard(&mut voices, 1200));
        out.insert(0, [0.0; 2]);
        assert!(out.windows(2).all(|pair| (pair[1][1] - pair[0][1]).abs() < 0.001), "it clicks");
        assert!(voices.playing.is_empty() && voices.clips.is_empty());
    }
}
