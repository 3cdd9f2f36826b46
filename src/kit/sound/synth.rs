//! A small additive synthesizer. A sound is a list of notes, rendered a slice at a time.

use wide::{f32x4, i32x4};

use super::block::{BLOCK, Block, SILENCE, all, frames_mut, limit, sine};
use super::reverb::Reverb;
use crate::platform::Wav;

pub(crate) const RATE: f32 = Wav::RATE as f32;
/// On the desktop, quad-snd's loop glitches at each rewind unless its length is a multiple of this.
const LOOP_UNIT: usize = 4096;
/// How long the reverb is heard after an effect, and how long it takes to die away altogether.
const TAIL_SECONDS: f32 = 0.7;
const RING_SECONDS: f32 = 3.0;
const MOST_PARTIALS: usize = 8;

/// An instrument.
#[derive(Clone, Copy)]
pub(crate) struct Voice {
    /// Up to eight sines: each one's multiple of the pitch, its loudness, and its half-life in
    /// seconds, which may be infinite.
    pub(crate) partials: &'static [(f32, f32, f32)],
    pub(crate) attack: f32,
    /// How long it takes to fade once the note ends.
    pub(crate) release: f32,
    /// Noise, filtered about the pitch: its loudness, half-life and narrowness (from 0.5).
    pub(crate) noise: (f32, f32, f32),
    /// Its depth as a share of the pitch, and its rate.
    pub(crate) vibrato: (f32, f32),
}

impl Voice {
    /// A plain steady tone, from which to make others.
    pub(crate) const SINE: Self = Self {
        partials: &[(1.0, 1.0, f32::INFINITY)],
        attack: 0.004,
        release: 0.05,
        noise: (0.0, 1.0, 1.0),
        vibrato: (0.0, 0.0),
    };
}

#[derive(Clone, Copy)]
pub(crate) struct Note {
    voice: &'static Voice,
    at: f32,
    length: f32,
    /// At its start and at its end.
    hz: [f32; 2],
    gain: f32,
    pan: f32,
}

impl Note {
    pub(crate) fn gain(&mut self, gain: f32) -> &mut Self {
        self.gain = gain;
        self
    }

    /// From -1, left, to 1.
    pub(crate) fn pan(&mut self, pan: f32) -> &mut Self {
        self.pan = pan;
        self
    }

    pub(crate) fn glide_to(&mut self, hz: f32) -> &mut Self {
        self.hz[1] = hz;
        self
    }

    fn end(&self) -> f32 {
        self.at + self.length + self.voice.release
    }
}

/// The frequency of a MIDI note: 60 is middle C, and 69 is 440 Hz.
pub(crate) fn hz(midi: i32) -> f32 {
    440.0 * ((midi - 69) as f32 / 12.0).exp2()
}

/// The MIDI note `step` steps up a scale from `root`. `scale` lists one octave's semitones.
pub(crate) fn degree(root: i32, scale: &[i32], step: i32) -> i32 {
    let count = scale.len() as i32;
    root + 12 * step.div_euclid(count) + scale[step.rem_euclid(count) as usize]
}

/// Everything that one sound or tune plays.
#[derive(Clone, Default)]
pub(crate) struct Score {
    notes: Vec<Note>,
    reverb: f32,
    loop_seconds: Option<f32>,
}

impl Score {
    /// `reverb` is how much of the room is heard, from 0 to about 0.5.
    pub(crate) fn once(reverb: f32) -> Self {
        Self { reverb, ..Self::default() }
    }

    /// Notes and reverb that run past its end are heard at its start, so it has no seam. A note as
    /// long as the loop is a drone: it never starts or stops, and its noise is left out.
    pub(crate) fn looping(seconds: f32, reverb: f32) -> Self {
        Self { loop_seconds: Some(seconds), ..Self::once(reverb) }
    }

    /// With one more note, at its start, that slides from one pitch to another.
    pub(crate) fn glide(
        mut self,
        voice: &'static Voice,
        seconds: f32,
        [from, to]: [f32; 2],
        gain: f32,
    ) -> Self {
        self.note(voice, 0.0, seconds, from).glide_to(to).gain(gain);
        self
    }

    /// With notes one after another from its start, `apart` and `length` in seconds. They cross
    /// gently from left to right.
    pub(crate) fn run(
        mut self,
        voice: &'static Voice,
        pitches: &[f32],
        [apart, length]: [f32; 2],
        gain: f32,
    ) -> Self {
        let middle = (pitches.len() as f32 - 1.0) / 2.0;
        for (n, &pitch) in pitches.iter().enumerate() {
            let n = n as f32;
            self.note(voice, apart * n, length, pitch).gain(gain).pan(0.12 * (n - middle));
        }
        self
    }

    pub(super) fn is_loop(&self) -> bool {
        self.loop_seconds.is_some()
    }

    /// Adds a note, `at` seconds in and `length` seconds long.
    pub(crate) fn note(
        &mut self,
        voice: &'static Voice,
        at: f32,
        length: f32,
        hz: f32,
    ) -> &mut Note {
        self.notes.push_mut(Note { voice, at, length, hz: [hz; 2], gain: 0.2, pan: 0.0 })
    }
}

/// A note being played.
struct Sounding {
    note: Note,
    /// Blocks since it began.
    age: u32,
    /// For a drone, the length of its loop, which each partial must fit a whole number of times.
    drone: Option<f32>,
    phases: [f64; MOST_PARTIALS],
    filter: (f32, f32),
    rng: fastrand::Rng,
}

impl Sounding {
    fn envelope(&self, time: f32) -> f32 {
        if self.drone.is_some() {
            return 1.0;
        }
        let Note { voice, length, .. } = self.note;
        let fade = 1.0 - crate::kit::ease::smooth((time - length) / voice.release.max(0.003));
        crate::kit::ease::smooth(time / voice.attack.max(0.001)) * fade
    }

    /// Adds its next block to `mix`. False once it has ended.
    fn render(&mut self, mix: &mut [Block; 2]) -> bool {
        let Note { voice, length, hz: [from, to], gain, pan, .. } = self.note;
        let [now, next] = [self.age, self.age + 1].map(|age| (age as usize * BLOCK) as f32 / RATE);
        let vibrato = 1.0 + voice.vibrato.0 * sine(all(now * voice.vibrato.1)).to_array()[0];
        let glide =
            if to == from { 1.0 } else { (to / from).powf((now / length.max(0.001)).min(1.0)) };
        let pitch = from * glide * vibrato;
        let mut block = SILENCE;
        let (first, last) = (gain * self.envelope(now), gain * self.envelope(next));
        let is_drone = self.drone.is_some();
        let ramp = |loudness: f32, half_life: f32| {
            let fade =
                |time: f32| if is_drone { loudness } else { loudness * (-time / half_life).exp2() };
            let (start, end) = (first * fade(now), last * fade(next));
            (start.max(end) > 2e-5).then_some((start, (end - start) / BLOCK as f32))
        };
        for (index, &(multiple, loudness, half_life)) in
            voice.partials.iter().take(MOST_PARTIALS).enumerate()
        {
            let hz = self.drone.map_or(f64::from(pitch * multiple), |seconds| {
                f64::from((from * multiple * seconds).round()) / f64::from(seconds)
            });
            let (phase, step) = (self.phases[index], hz / f64::from(RATE));
            self.phases[index] = (phase + step * BLOCK as f64).fract();
            if let Some((level, slope)) = ramp(loudness, half_life).filter(|_| hz < 18_000.0) {
                let (phase, step) = (all(phase as f32), all(step as f32));
                let mut n = f32x4::from_array([0.0, 1.0, 2.0, 3.0]);
                for lane in &mut block {
                    *lane += sine(n * step + phase) * (n * all(slope) + all(level));
                    n += all(4.0);
                }
            }
        }
        let (loudness, half_life, narrowness) = voice.noise;
        if let Some((level, slope)) = ramp(loudness, half_life).filter(|_| !is_drone) {
            // A state-variable band-pass, in the form that is stable at any pitch.
            let (g, k) =
                ((std::f32::consts::PI * pitch.min(18_000.0) / RATE).tan(), 1.0 / narrowness);
            let (a, makeup) = (1.0 / (1.0 + g * (g + k)), (k / g).sqrt() * 0.6);
            let (mut band, mut low) = self.filter;
            for (sample, n) in frames_mut(&mut block).iter_mut().zip(0_i32..) {
                let passed = a * (band + g * (self.rng.f32() * 2.0 - 1.0 - low));
                band = 2.0 * passed - band;
                low += 2.0 * g * passed;
                *sample += passed * makeup * (level + slope * n as f32);
            }
            self.filter = (band, low);
        }
        for (side, share) in mix.iter_mut().zip([1.0 - pan.max(0.0), 1.0 + pan.min(0.0)]) {
            for n in 0..block.len() {
                side[n] += block[n] * all(share);
            }
        }
        self.age += 1;
        self.drone.is_some() || next < length + voice.release
    }
}

/// A finished sound.
pub(crate) struct Clip {
    /// Sixteen-bit stereo.
    pub(crate) wav: Wav,
    /// The loudest sample of each tenth of a second.
    pub(crate) peaks: Vec<f32>,
}

/// A score being rendered.
pub(crate) struct Render {
    /// Notes yet to begin, each with its first block, the earliest last.
    waiting: Vec<(i32, Note)>,
    sounding: Vec<Sounding>,
    reverb: Option<Reverb>,
    loop_seconds: Option<f32>,
    /// A loop begins below zero, unheard, so that its start holds the ring of its end.
    block: i32,
    blocks: i32,
    clip: Clip,
}

impl Render {
    pub(crate) fn new(score: Score) -> Self {
        let to_blocks = |seconds: f32| (seconds * RATE / BLOCK as f32).round() as i32;
        let tail = if score.reverb > 0.0 { TAIL_SECONDS } else { 0.01 };
        let ring = if score.reverb > 0.0 { RING_SECONDS } else { 0.01 };
        let mut waiting = Vec::new();
        let (blocks, loop_seconds) = match score.loop_seconds {
            None => {
                waiting.extend(score.notes.iter().map(|&note| (to_blocks(note.at), note)));
                (to_blocks(score.notes.iter().map(Note::end).fold(0.0, f32::max) + tail), None)
            }
            Some(seconds) => {
                let frames = ((seconds * RATE) as usize).next_multiple_of(LOOP_UNIT);
                let (blocks, exact) = ((frames / BLOCK) as i32, frames as f32 / RATE);
                for &note in &score.notes {
                    let start = to_blocks(note.at * exact / seconds);
                    if note.length >= seconds {
                        waiting.push((-to_blocks(ring), Note { length: f32::INFINITY, ..note }));
                        continue;
                    }
                    let laps = (0..).take_while(|&lap| note.end() + ring > seconds * lap as f32);
                    waiting.extend(laps.map(|lap| (start - lap * blocks, note)));
                }
                (blocks, Some(exact))
            }
        };
        waiting.sort_by_key(|&(start, _)| -start);
        Self {
            block: waiting.last().map_or(0, |&(start, _)| start.min(0)),
            waiting,
            sounding: Vec::new(),
            reverb: (score.reverb > 0.0).then(|| Reverb::new(score.reverb)),
            loop_seconds,
            blocks,
            clip: Clip { wav: wav_header(blocks as usize * BLOCK), peaks: Vec::new() },
        }
    }

    /// Renders about `frames` more, and gives the clip when it is whole.
    pub(crate) fn advance(&mut self, frames: usize) -> Option<Clip> {
        let stop = self.blocks.min(self.block.saturating_add((frames / BLOCK).min(1 << 30) as i32));
        while self.block < stop {
            while let Some((_, note)) = self.waiting.pop_if(|(start, _)| *start <= self.block) {
                let drone = self.loop_seconds.filter(|_| note.length.is_infinite());
                let rng = fastrand::Rng::with_seed(note.at.to_bits().into());
                self.sounding.push(Sounding {
                    note,
                    age: 0,
                    drone,
                    phases: [0.0; MOST_PARTIALS],
                    filter: (0.0, 0.0),
                    rng,
                });
            }
            let mut mix = [SILENCE; 2];
            self.sounding.retain_mut(|note| note.render(&mut mix));
            if let Some(reverb) = &mut self.reverb {
                reverb.add_to(&mut mix);
            }
            if self.block >= 0 {
                self.write(&mix);
            }
            self.block += 1;
        }
        let take = |clip: &mut Clip| Clip {
            wav: std::mem::take(&mut clip.wav),
            peaks: std::mem::take(&mut clip.peaks),
        };
        (self.block >= self.blocks).then(|| take(&mut self.clip))
    }

    fn write(&mut self, mix: &[Block; 2]) {
        // The last of a sound's reverb is faded out, so that it can't end on a click.
        let left = (self.blocks - 1 - self.block) as f32;
        let level = if self.loop_seconds.is_none() && self.reverb.is_some() {
            (left / 200.0).min(1.0)
        } else {
            1.0
        };
        let (mut pairs, mut peak) = ([i32x4::ZERO; BLOCK / 4], f32x4::ZERO);
        for (n, pair) in pairs.iter_mut().enumerate() {
            let (left, right) = (limit(mix[0][n] * all(level)), limit(mix[1][n] * all(level)));
            peak = peak.fast_max(left.abs()).fast_max(right.abs());
            // Every target is little-endian, as a WAV file is, so the left sample goes in the low half.
            let (left, right) = (left * all(32767.0), right * all(32767.0));
            *pair = left.fast_trunc_int() & const { i32x4::splat(0xFFFF) }
                | right.fast_trunc_int() << 16;
        }
        self.clip.wav.extend_from_slice(bytemuck::cast_slice(&pairs));
        let tenth = self.block as usize * BLOCK * 10 / RATE as usize;
        self.clip.peaks.resize(tenth + 1, 0.0);
        self.clip.peaks[tenth] = peak.to_array().into_iter().fold(self.clip.peaks[tenth], f32::max);
    }
}

fn wav_header(frames: usize) -> Wav {
    let (rate, bytes) = (RATE as u32, frames as u32 * 4);
    // Plain samples in two channels, then four bytes a frame and sixteen bits a sample.
    let format = [16, 1 | 2 << 16, rate, rate * 4, 4 | 16 << 16].map(u32::to_le_bytes);
    let mut wav = Wav::with_capacity(Wav::HEADER + bytes as usize);
    let parts: [&[u8]; 6] = [
        b"RIFF",
        &(36 + bytes).to_le_bytes(),
        b"WAVEfmt ",
        format.as_flattened(),
        b"data",
        &bytes.to_le_bytes(),
    ];
    parts.into_iter().for_each(|part| wav.extend(part));
    wav
}
