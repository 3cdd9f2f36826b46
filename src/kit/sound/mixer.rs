//! Decides what the speakers play, and how loud. quad-snd has no limiter, so this keeps the sum of
//! everything that is playing below full scale.

use super::Cue;
use super::synth::Render;
use crate::kit::ease;
use crate::platform::SoundCommand;

/// The frames of a loop that are rendered in one frame of the game: under a millisecond's work.
const SLICE: usize = 6144;
const CEILING: f32 = 0.98;
/// The most of that which loops may take, so that an effect always has room.
const LOOP_SHARE: f32 = 0.45;
/// A sound may start this much later than it was ordered.
const LATENCY: f32 = 0.2;
/// The most effects that are kept, in tenths of a second. Each takes 35 KB in the speakers.
const MOST_KEPT: usize = 450;
/// The half-lives of a change in a tune's volume, and in a held sound's.
const TUNE_FADE: f32 = 0.3;
const HELD_FADE: f32 = 0.03;

/// What the scenes want to hear in one frame.
#[derive(Default)]
pub(crate) struct Wanted {
    pub(crate) effects: Vec<(Cue, f32)>,
    /// Loops that sound for as long as they are asked for.
    pub(crate) held: Vec<(Cue, f32)>,
    pub(crate) tune: Option<Cue>,
    /// Effects that will soon be wanted.
    pub(crate) coming: Vec<Cue>,
}

struct Sound {
    cue: Cue,
    clip: u32,
    /// Until it is whole.
    render: Option<Box<Render>>,
    /// For each tenth of a second, the loudest sample from there on.
    peaks: Vec<f32>,
    is_loop: bool,
    is_tune: bool,
    /// As a loop: its eased volume, and what the speakers were last told.
    volume: f32,
    sent: f32,
}

impl Sound {
    fn peak_from(&self, seconds: f32) -> f32 {
        self.peaks.get((seconds.max(0.0) * 10.0) as usize).copied().unwrap_or(0.0)
    }

    fn advance(&mut self, frames: usize, commands: &mut Vec<SoundCommand>) {
        if let Some(clip) = self.render.as_mut().and_then(|render| render.advance(frames)) {
            (self.render, self.peaks) = (None, clip.peaks);
            (1..self.peaks.len())
                .rev()
                .for_each(|n| self.peaks[n - 1] = self.peaks[n - 1].max(self.peaks[n]));
            commands.push(SoundCommand::Load { clip: self.clip, wav: clip.wav });
        }
    }
}

struct Playing {
    cue: Cue,
    volume: f32,
    age: f32,
}

#[derive(Default)]
pub(crate) struct Mixer {
    sounds: Vec<Sound>,
    playing: Vec<Playing>,
    /// Effects to make ready, a slice at a time, the next one last.
    coming: Vec<Cue>,
    clips: u32,
    is_busy: bool,
}

impl Mixer {
    /// Whether it needs more frames, to finish a tune or a fade.
    pub(crate) fn is_busy(&self) -> bool {
        self.is_busy
    }

    /// Takes note of effects to come. It can be told before there is any sound to be had.
    pub(crate) fn expect(&mut self, cues: &[Cue]) {
        if !cues.is_empty() {
            self.coming = cues.iter().rev().copied().collect();
        }
    }

    /// `gains` are the player's volumes for music and for effects.
    pub(crate) fn update(
        &mut self,
        wanted: &Wanted,
        [music, effects]: [f32; 2],
        dt: f32,
    ) -> Vec<SoundCommand> {
        let mut commands = Vec::new();
        self.playing.retain_mut(|playing| {
            playing.age += dt;
            playing.age < 10.0
        });
        let tune = wanted.tune.filter(|_| music > 0.0);
        if let Some(tune) = tune {
            self.sound(tune).is_tune = true;
        }
        let held = wanted.held.iter().map(|&(cue, volume)| (cue, volume * effects));
        let targets: Vec<_> = held.chain(tune.map(|tune| (tune, music))).collect();
        self.expect(&wanted.coming);
        // One slice a frame, and effects before loops, because an effect can't wait.
        let next = self.coming.last().copied().filter(|_| effects > 0.0);
        let unfinished = next.or_else(|| {
            targets.iter().map(|target| target.0).find(|&cue| self.sound(cue).render.is_some())
        });
        self.is_busy = unfinished.is_some();
        if let Some(cue) = unfinished {
            let sound = self.sound(cue);
            sound.advance(SLICE, &mut commands);
            if sound.render.is_none() && next.is_some() {
                self.coming.pop();
            }
        }
        self.update_loops(&targets, dt, &mut commands);
        for &(cue, volume) in wanted.effects.iter().filter(|_| effects > 0.0) {
            self.start(cue, volume * effects, &mut commands);
        }
        self.forget_oldest(&mut commands);
        commands
    }

    /// Sounds are kept in the order they were last played, so the first idle one can best be spared.
    fn forget_oldest(&mut self, commands: &mut Vec<SoundCommand>) {
        let is_idle =
            |sound: &Sound| !sound.is_loop && self.playing.iter().all(|p| p.cue != sound.cue);
        let kept: usize =
            self.sounds.iter().filter(|sound| !sound.is_loop).map(|sound| sound.peaks.len()).sum();
        if let Some(oldest) = self.sounds.iter().position(is_idle).filter(|_| kept > MOST_KEPT) {
            commands.push(SoundCommand::Unload { clip: self.sounds.remove(oldest).clip });
        }
    }

    fn sound(&mut self, cue: Cue) -> &mut Sound {
        let index = self.sounds.iter().position(|sound| sound.cue == cue).unwrap_or_else(|| {
            self.clips += 1;
            let score = cue.score();
            let (is_loop, render) = (score.is_loop(), Some(Box::new(Render::new(score))));
            self.sounds.push(Sound {
                cue,
                clip: self.clips,
                render,
                peaks: Vec::new(),
                is_loop,
                is_tune: false,
                volume: 0.0,
                sent: 0.0,
            });
            self.sounds.len() - 1
        });
        &mut self.sounds[index]
    }

    fn update_loops(&mut self, targets: &[(Cue, f32)], dt: f32, commands: &mut Vec<SoundCommand>) {
        let target_of = |cue| targets.iter().find(|target| target.0 == cue).map(|target| target.1);
        for sound in self.sounds.iter_mut().filter(|sound| sound.render.is_none()) {
            let target = target_of(sound.cue).unwrap_or(0.0);
            let eased = ease::mix(
                sound.volume,
                target,
                ease::chase(dt, if sound.is_tune { TUNE_FADE } else { HELD_FADE }),
            );
            sound.volume = if (eased - target).abs() < 0.003 { target } else { eased };
            self.is_busy |= sound.volume != target;
        }
        let load: f32 = self.sounds.iter().map(|sound| sound.volume * sound.peak_from(0.0)).sum();
        let squeeze =
            (LOOP_SHARE.min(CEILING - self.effects_load()).max(0.0) / load.max(1e-6)).min(1.0);
        self.sounds.retain_mut(|sound| {
            let (clip, volume) = (sound.clip, sound.volume * squeeze);
            if std::mem::replace(&mut sound.sent, volume) != volume {
                commands.push(if volume > 0.0 {
                    SoundCommand::Loop { clip, volume }
                } else {
                    SoundCommand::EndLoop { clip }
                });
            }
            // A tune is many megabytes, so only the one in use is kept.
            let is_done = sound.is_tune && sound.volume == 0.0 && target_of(sound.cue).is_none();
            commands.extend(is_done.then_some(SoundCommand::Unload { clip }));
            !is_done
        });
    }

    /// The most that the effects now playing can yet add up to.
    fn effects_load(&self) -> f32 {
        let load = |playing: &Playing| {
            let sound = self.sounds.iter().find(|sound| sound.cue == playing.cue)?;
            Some(playing.volume * sound.peak_from(playing.age - LATENCY))
        };
        self.playing.iter().filter_map(load).sum()
    }

    fn start(&mut self, cue: Cue, volume: f32, commands: &mut Vec<SoundCommand>) {
        // Twice at once is only louder.
        if self.playing.iter().any(|playing| playing.cue == cue && playing.age < 0.02) {
            return;
        }
        self.sound(cue).advance(usize::MAX, commands);
        if let Some(index) = self.sounds.iter().position(|sound| sound.cue == cue) {
            let latest = self.sounds.remove(index);
            self.sounds.push(latest);
        }
        let loops: f32 = self.sounds.iter().map(|sound| sound.sent * sound.peak_from(0.0)).sum();
        let room = CEILING - loops - self.effects_load();
        let sound = self.sound(cue);
        // Taking only part of what is left keeps the next sound from being shut out altogether.
        let (clip, volume) = (sound.clip, volume.min(0.8 * room / sound.peak_from(0.0).max(1e-6)));
        if volume > 0.005 {
            commands.push(SoundCommand::Play { clip, volume });
            self.playing.push(Playing { cue, volume, age: 0.0 });
        }
    }
}
