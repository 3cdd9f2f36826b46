//! A growth as time passes: it plays once, and after a loss it can be stepped through.

use std::ops::RangeInclusive;

use super::crystal::CROSSING;
use super::growth::{Fate, Growth};
use super::picture::Moment;
use crate::Status;
use crate::games::frost::level::{Level, Thing};
use crate::games::frost::palette::{GOLD, ICE};
use crate::games::frost::rules::{Position, Step};
use crate::games::frost::{sound, words};
use crate::kit::sound::common;
use crate::kit::strings::sentences;
use crate::kit::{Burst, Color, Frame, Particles, Speck, ease, tr};
use crate::puzzle::{Cell, Puzzle, spot};

/// Seconds for a step, unless the whole growth would then take longer than that.
const STEP: f32 = 0.4;
const LONGEST_GROWTH: f32 = 3.6;
/// Seconds for a melt: a small one, and one that crosses a large board.
const MELT: [f32; 2] = [0.9, 1.8];
/// Seconds to step through a melt again, and to wipe the glass after Undo.
const REMELT: f32 = 0.9;
const WIPE: f32 = 0.2;
/// How many times faster it runs after a tap.
const HURRY: f32 = 6.0;
/// Ticks closer together than this many seconds would only buzz.
const TICK_GAP: f32 = 0.07;

const SPARKS: Burst = Burst {
    speck: Speck::Dot,
    count: 9,
    colors: &[GOLD, Color::WHITE],
    size: 0.04,
    speed: 3.6,
    variety: 0.4,
    gravity: 0.0,
    seconds: 0.6,
};
const DIAMOND_DUST: Burst = Burst {
    speck: Speck::Chip,
    count: 16,
    colors: &[Color::WHITE, ICE, GOLD],
    size: 0.05,
    speed: 7.0,
    variety: 0.95,
    gravity: 2.2,
    seconds: 2.0,
};

pub(super) struct Show {
    pub(super) growth: Growth,
    pub(super) moment: Moment,
    status: Status,
    /// It is playing for the first time, at this many times its usual speed.
    pace: Option<f32>,
    /// The step that the player has asked to see.
    pub(super) step: usize,
    is_wiped: bool,
    /// The step that its sounds have got to. They start early, so as to be heard on time.
    heard: f32,
    since_tick: f32,
}

impl Show {
    pub(super) fn playing(level: &Level, end: &Position, steps: &[Step]) -> Self {
        let growth = Growth::new(level, end, steps);
        Self {
            step: growth.end(),
            growth,
            moment: Moment { step: -1.0, spotlight: 1.0, ..Moment::default() },
            status: level.status(end),
            pace: (!steps.is_empty()).then_some(1.0),
            is_wiped: false,
            heard: -1.0,
            since_tick: TICK_GAP,
        }
    }

    /// As it stands once it has been seen out.
    pub(super) fn ended(level: &Level, end: &Position) -> Self {
        let is_over = level.status(end) != Status::Playing;
        let steps = if is_over { level.grow(end.seeds.clone()).events } else { Vec::new() };
        let show = Self::playing(level, end, &steps);
        let (step, melt) = (show.step as f32, f32::from(show.growth.melts()));
        Self { moment: Moment { step, melt, ..Moment::default() }, pace: None, ..show }
    }

    pub(super) fn is_playing(&self) -> bool {
        self.pace.is_some()
    }

    pub(super) fn can_be_stepped(&self) -> bool {
        self.status == Status::Lost && !self.is_playing() && !self.is_wiped
    }

    pub(super) fn hurry(&mut self) {
        self.pace = self.pace.map(|_| HURRY);
    }

    pub(super) fn wipe(&mut self) {
        self.is_wiped = true;
        self.pace = None;
        self.moment.won = 0.0;
    }

    /// The stars that are seen to be frozen.
    pub(super) fn stars_frozen(&self, level: &Level) -> usize {
        let seen = self.moment.step + 1.0 - CROSSING;
        let is_frozen = |&star: &Cell| matches!(self.growth.fate(star), Fate::Frozen(step) if step as f32 <= seen);
        let is_gone = self.is_wiped || self.moment.melt > 0.5;
        if is_gone { 0 } else { level.all(Thing::Star).into_iter().filter(is_frozen).count() }
    }

    fn meeting(&self, cells: Vec<Cell>, fate: Fate) -> Vec<Cell> {
        cells.into_iter().filter(|&cell| self.growth.fate(cell) == fate).collect()
    }

    /// Shows another step of a lost growth, and says what happened in it.
    pub(super) fn go_to(&mut self, level: &Level, step: Option<usize>, frame: &mut Frame) {
        let Some(step) = step else { return frame.play_at(common::REFUSE, 0.5) };
        if std::mem::replace(&mut self.step, step) == step {
            return;
        }
        let [frozen, choked] = [Fate::Frozen(step), Fate::Choked(step)];
        let count = |fate| self.meeting(level.grid.cells().collect(), fate).len();
        let lost = self.meeting(level.all(Thing::Star), choked);
        let news = if step > self.growth.last {
            frame.play_at(sound::MELT, 0.5);
            let embers: Vec<_> = self.growth.touches.iter().map(|touch| touch.1).collect();
            words::about("frost.at.touched", &embers)
        } else {
            let tick = sound::tick(step.saturating_sub(1));
            frame.play(if lost.is_empty() { tick } else { sound::CHOKE });
            tr!("frost.step.news", frozen = count(frozen), choked = count(choked))
        };
        let title = tr!("frost.step", n = step, of = self.growth.end());
        frame.say(sentences([title, news, words::about("frost.at.choked", &lost)]));
    }

    pub(super) fn update(&mut self, level: &Level, particles: &mut Particles, frame: &mut Frame) {
        let dt = frame.dt();
        if let Some(pace) = self.pace {
            return self.play(level, pace, particles, frame);
        }
        let (moment, is_at_end) = (&mut self.moment, self.step == self.growth.end());
        if self.is_wiped {
            return moment.wiped = (moment.wiped + dt / WIPE).min(1.0);
        }
        let apart = self.step as f32 - moment.step;
        let most = dt * (3.0 + 9.0 * apart.abs());
        moment.step += apart.clamp(-most, most);
        let is_melting = is_at_end && self.growth.melts() && apart < 0.1;
        moment.melt =
            (moment.melt + if is_melting { dt / REMELT } else { -dt / WIPE }).clamp(0.0, 1.0);
        let is_blamed = is_at_end && self.status == Status::Lost;
        moment.blame = ease::mix(moment.blame, f32::from(is_blamed), ease::chase(dt, 0.07));
        moment.spotlight = ease::mix(moment.spotlight, f32::from(!is_at_end), ease::chase(dt, 0.1));
        moment.won += if self.status == Status::Won { dt } else { 0.0 };
    }

    /// Moves the first showing on, with the sounds and bursts of whatever it passes.
    fn play(&mut self, level: &Level, pace: f32, particles: &mut Particles, frame: &mut Frame) {
        let (before, end, dt) = (self.moment.step, self.growth.end() as f32, frame.dt() * pace);
        let step_seconds = STEP.min(LONGEST_GROWTH / end);
        self.moment.step = (before + dt / step_seconds).min(end);
        self.sound_up_to(
            level,
            self.moment.step + frame.sound_delay() * pace / step_seconds,
            frame,
        );
        for step in self.arrivals(before, self.moment.step) {
            let frozen = self.meeting(level.all(Thing::Star), Fate::Frozen(step));
            frozen.iter().for_each(|&star| particles.burst(frame, spot(star), SPARKS));
        }
        if self.moment.step < end {
            return;
        }
        if self.growth.melts() {
            if self.moment.melt == 0.0 {
                frame.rumble(0.5);
            }
            let seconds =
                ease::mix(MELT[0], MELT[1], ease::span(self.growth.melt_radius, 2.0, 11.0));
            self.moment.melt = (self.moment.melt + (dt / seconds).max(f32::EPSILON)).min(1.0);
            self.pace = self.pace.filter(|_| self.moment.melt < 1.0);
            return;
        }
        self.pace = None;
        if self.status == Status::Won {
            let stars = level.all(Thing::Star);
            let count = (90 / stars.len()).min(30);
            stars.into_iter().for_each(|star| {
                particles.burst(frame, spot(star), Burst { count, ..DIAMOND_DUST })
            });
        }
    }

    /// The steps whose frost arrives between two moments.
    fn arrivals(&self, from: f32, to: f32) -> RangeInclusive<usize> {
        let arrived = |step: f32| (step + 1.0 - CROSSING).max(0.0) as usize;
        arrived(from) + 1..=arrived(to).min(self.growth.last)
    }

    fn sound_up_to(&mut self, level: &Level, step: f32, frame: &mut Frame) {
        let (before, end) = (std::mem::replace(&mut self.heard, step), self.growth.end() as f32);
        self.since_tick += frame.dt();
        self.arrivals(before, step).for_each(|step| self.sound_step(level, step, frame));
        if before < end && end <= step {
            frame.play(match self.status {
                _ if self.growth.melts() => sound::MELT,
                Status::Won => sound::WIN,
                _ => sound::MISS,
            });
        }
    }

    fn sound_step(&mut self, level: &Level, step: usize, frame: &mut Frame) {
        let stars = level.all(Thing::Star);
        if self.since_tick < TICK_GAP {
            return;
        }
        self.since_tick = 0.0;
        frame.play(sound::tick(step - 1));
        let freezing = |step| self.meeting(stars.clone(), Fate::Frozen(step)).len();
        if freezing(step) > 0 {
            frame.play(sound::star((0..=step).map(freezing).sum(), stars.len()));
        }
        if !self.meeting(stars, Fate::Choked(step)).is_empty() {
            frame.play(sound::CHOKE);
        }
    }
}
