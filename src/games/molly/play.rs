//! A room being played: devices in, the simulation stepped, its events answered.

use super::controls::Controls;
use super::entry::STRINGS;
use super::sim::player::Player;
use super::sim::room::{Hook, Room};
use super::sim::tuning::Knob;
use super::sim::{Clock, Input, Kind, World};
use super::sound;
use super::view::{Prompts, View, hud, reveal};
use crate::Status;
use crate::kit::{Action, Canvas, Frame, Game, Readout, strings, tr};
use crate::puzzle::Opening;
use crate::save::Score;

/// The seconds from reaching the exit to the next room, and to the start of one that has no next.
const LEAVING: f32 = 0.75;
const LINGERING: f32 = 1.2;

/// One room, with all of its sound and light, for a scene to hold. Finished, it begins again.
pub struct Play {
    opening: Opening,
    world: World,
    clock: Clock,
    controls: Controls,
    /// It takes the controls' place when the room plays itself.
    player: Option<Player>,
    view: View,
    prompts: Prompts,
    /// The seconds since she reached the exit.
    out: Option<f32>,
    verbs_done: usize,
}

impl Play {
    /// It records nothing.
    pub fn new(room: &Room) -> Self {
        strings::load(STRINGS);
        Self::open(room, Opening::default())
    }

    /// One of the snap's tuning values.
    pub fn knob(&self, knob: Knob) -> f32 {
        self.world.knobs[knob as usize]
    }

    /// Changes one of the snap's tuning values. It is kept between 0.001 and 100,000.
    pub fn set_knob(&mut self, knob: Knob, value: f32) {
        if !value.is_nan() {
            self.world.knobs[knob as usize] = value.clamp(1e-3, 1e5);
        }
    }

    pub(super) fn open(room: &Room, opening: Opening) -> Self {
        let world = World::new(room, 0);
        Self {
            player: opening.watch.then(|| Player::new(0)),
            opening,
            clock: Clock::default(),
            controls: Controls::default(),
            view: View::new(&world),
            prompts: Prompts::default(),
            world,
            out: None,
            verbs_done: 0,
        }
    }

    fn restart(&mut self) {
        let knobs = self.world.knobs;
        *self = Self::open(&self.world.room, self.opening.clone());
        self.world.knobs = knobs;
        self.view.skip_opening();
    }

    fn step(&mut self, frame: &mut Frame) {
        let mut input = match &mut self.player {
            Some(player) => player.input(&self.world),
            None => self.controls.input(&self.world),
        };
        if self.out.is_some() {
            let swim = (self.world.room.exit - self.world.molly().at) / 40.0;
            input = Input { swim, ..Default::default() };
        }
        self.world.step(&input);
        self.view.reticle = input.aim;
        self.prompts.notice(&self.world, &input);
        for &event in &self.world.events {
            self.view.answer(event, &self.world, frame);
            match event.kind {
                Kind::Did(_) => self.verbs_done += 1,
                Kind::Snap => frame.say(tr!("molly.say.snap")),
                Kind::Door => frame.say(tr!("molly.say.door")),
                Kind::Exit => {
                    self.out = Some(0.0);
                    frame.say(tr!("molly.done"));
                    self.record(frame);
                }
                _ => {}
            }
        }
    }

    fn record(&self, frame: &mut Frame) {
        if let Some(id) = &self.opening.key {
            frame.save.edit_progress(self.opening.game, |progress| {
                progress.record(id, Score::new(0, false))
            });
        }
    }

    /// The seconds since the view began to pull back.
    fn revealing(&self) -> Option<f32> {
        self.out.filter(|_| self.world.room.hook == Some(Hook::Reveal))
    }

    fn leads_on(&self) -> bool {
        (self.opening.index.is_some() || self.opening.onward.is_some()) && !self.opening.watch
    }

    fn go_on(&mut self, frame: &mut Frame) {
        let Some(before) = self.out else { return };
        let out = before + frame.dt();
        self.out = Some(out);
        let passes = |moment: f32| before < moment && moment <= out;
        if self.revealing().is_some() {
            if reveal::beats().any(passes) {
                frame.play(sound::HEARTBEAT);
                frame.rumble(0.6);
            }
            if passes(reveal::CARD) {
                frame.say(strings::sentences([tr!("molly.end"), tr!("molly.end.words")]));
            }
        } else if self.leads_on() {
            // Twice would skip a room, and once under a menu that is opening would be lost.
            if out > LEAVING && !frame.has(Action::Next) {
                frame.defer(Action::Next);
            }
        } else if before > LINGERING {
            self.restart();
        }
    }
}

impl Game for Play {
    fn update(&mut self, frame: &mut Frame) -> Status {
        if frame.is_first {
            frame.prepare(sound::effects());
        }
        if frame.has(Action::Restart) {
            self.restart();
        }
        if self.revealing() < Some(reveal::CARD + LINGERING) {
            frame.stay_awake();
        }
        self.controls.read(frame, &self.world, &self.view.camera);
        for _ in 0..self.clock.steps_in(frame.dt()) {
            self.step(frame);
        }
        if self.player.is_none() && self.out.is_none() {
            self.view.reticle = self.controls.reticle(&self.world);
            self.prompts.update(&self.world, frame.dt());
        }
        self.view.update(&self.world, self.clock.blend(), frame);
        self.go_on(frame);
        #[cfg(test)]
        super::tests::glimpse(&self.world);
        if self.out.is_some() { Status::Won } else { Status::Playing }
    }

    fn draw(&self, canvas: &mut Canvas) {
        if let Some(seconds) = self.revealing() {
            return reveal::draw(
                canvas,
                &self.view,
                &self.world,
                seconds,
                &self.opening.onward().1,
            );
        }
        self.view.draw(canvas, &self.world);
        if self.player.is_none() {
            self.prompts.draw(canvas, &self.view, &self.world);
        }
        hud::draw(canvas, &self.controls, &self.world);
        if self.out.is_some() && self.leads_on() {
            hud::offer_exit(canvas, &self.view, &self.world, &self.opening.onward().1);
        }
    }

    fn readout(&self) -> Readout {
        let end = if self.revealing().is_some() { reveal::CARD + 3.0 } else { LINGERING };
        Readout {
            moves: self.verbs_done,
            is_finished: self.opening.watch && self.out > Some(end),
            ..Readout::default()
        }
    }
}
