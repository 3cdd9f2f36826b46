//! A room being played: devices in, the simulation stepped, its events answered.

use std::sync::Arc;

use super::coach::Coach;
use super::controls::Controls;
use super::ghost::Ghost;
use super::restart::Restart;
use super::sim::chart::Chart;
use super::sim::player::Player;
use super::sim::room::{Hook, Room};
use super::sim::survey::Survey;
use super::sim::tuning::Knob;
use super::sim::{Clock, Input, Kind, World};
use super::sound;
use super::view::{View, ghost, hud, prompts, reveal};
use crate::Status;
use crate::games::Playable;
use crate::kit::{
    Action, Canvas, Control, Device, Frame, Game, Icon, PadButton, Readout, Vec2, icons, strings,
    tr,
};
use crate::puzzle::LevelContext;
use crate::save::{LevelResult, Progress};

pub(super) const STRINGS: &str = include_str!("../../../assets/strings/molly.json");
/// The seconds from reaching the exit to the next room, and to the start of one that has no next.
const LEAVING: f32 = 0.75;
const LINGERING: f32 = 1.2;
/// The work that a frame gives to charting a room. It is enough for any shipped one.
pub(super) const SURVEY_SLICE: u64 = 2_500_000;

/// One room, with all of its sound and light, for a scene to hold. Finished, it begins again.
pub struct Play {
    context: LevelContext,
    world: World,
    /// While there is one, the world is on a blank chart and stands still.
    survey: Option<Survey>,
    clock: Clock,
    controls: Controls,
    /// It takes the controls' place when the room plays itself.
    player: Option<Player>,
    view: View,
    coach: Coach,
    ghost: Ghost,
    /// She has asked for the ghost.
    is_hinted: bool,
    restart: Restart,
    /// The seconds since she reached the exit.
    out: Option<f32>,
    goes_on: bool,
    verbs_done: usize,
}

impl Play {
    /// It records nothing.
    pub fn new(room: &Room) -> Self {
        strings::load(STRINGS);
        Self::begin(room, LevelContext::default())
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

    fn begin(room: &Room, context: LevelContext) -> Self {
        let mut survey = Survey::new(room);
        let chart = survey.job.advance(SURVEY_SLICE);
        let survey = chart.is_none().then_some(survey);
        let chart = chart.unwrap_or_else(|| Arc::new(Chart::blank([room.start; 2])));
        let world = World::on_chart(room, chart, 0);
        Self {
            player: context.watch.then(|| Player::new(0)),
            context,
            clock: Clock::default(),
            controls: Controls::default(),
            view: View::new(&world),
            coach: Coach::new(&world),
            ghost: Ghost::default(),
            is_hinted: false,
            restart: Restart::default(),
            survey,
            world,
            out: None,
            goes_on: false,
            verbs_done: 0,
        }
    }

    fn restart(&mut self) {
        let (knobs, is_hinted) = (self.world.knobs, self.is_hinted);
        *self = Self::begin(&self.world.room, self.context.clone());
        self.world.knobs = knobs;
        self.is_hinted = is_hinted;
        self.view.waking = 0.0;
    }

    fn chart_some(&mut self, frame: &mut Frame) {
        frame.mark_busy();
        // Opening the room has already taken this frame's share.
        if frame.is_first {
            return;
        }
        if let Some(chart) = self.survey.as_mut().and_then(|s| s.job.advance(SURVEY_SLICE)) {
            self.survey = None;
            self.world.chart = chart;
            self.view = View::new(&self.world);
            self.view.update(&self.world, 0.0, frame);
        }
    }

    fn step(&mut self, frame: &mut Frame) {
        let mut input = match &mut self.player {
            Some(player) => player.input(&self.world),
            None => self.controls.input(&self.world),
        };
        if self.out.is_some() {
            let swim = (self.world.room.exit - self.world.molly().at) / 40.0;
            input = Input::swimming(swim);
        }
        let was_sound = self.world.spoiled().is_none();
        self.world.step(&input);
        if was_sound && self.world.spoiled().is_some() {
            frame.play(sound::SPOILED);
            frame.say(tr!("molly.say.spoiled"));
        }
        if self.player.is_none() {
            self.ghost.step(&self.world);
        }
        self.view.reticle = input.aim;
        self.coach.notice(&self.world, &input);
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
        self.view.foresee_snap(&self.world, frame);
    }

    fn record(&self, frame: &mut Frame) {
        if let Some(id) = &self.context.key {
            let mut result = LevelResult::new(0, false);
            result.unaided = !self.is_hinted;
            frame.save.edit_progress(self.context.game, |progress| progress.record(id, result));
        }
    }

    /// The seconds since the view began to pull back.
    fn revealing(&self) -> Option<f32> {
        self.out.filter(|_| matches!(self.world.room.hook, Some(Hook::Reveal | Hook::Heart)))
    }

    fn leads_on(&self) -> bool {
        (self.context.campaign_index.is_some() || self.context.onward.is_some())
            && !self.context.watch
    }

    fn go_on(&mut self, frame: &mut Frame) {
        let Some(before) = self.out else { return };
        let out = before + frame.dt();
        self.out = Some(out);
        let passes = |moment: f32| before < moment && moment <= out;
        if self.revealing().is_some() {
            if reveal::beats(&self.world.room).any(passes) {
                frame.play(sound::HEARTBEAT);
                frame.rumble(0.6);
            }
            if passes(reveal::CARD) {
                frame.say(strings::sentences(reveal::words(&self.world.room)));
            }
        } else if self.leads_on() {
            self.goes_on |= out > LEAVING;
        } else if before > LINGERING {
            self.restart();
        }
    }

    fn draw_room(&self, canvas: &mut Canvas) {
        self.view.draw(canvas, &self.world);
        if let Some(act) = &self.ghost.act {
            ghost::draw(canvas, act, &self.view, &self.world);
        }
        if self.player.is_none() {
            prompts::draw(canvas, &self.coach, &self.view, &self.world);
            hud::draw_touch(canvas, &self.controls.fingers, &self.view, &self.world);
            if !self.world.room.solution.is_empty() && canvas.device() != Device::Touch {
                hud::draw_badges(canvas, &self.world);
            }
            if let Some(why) = self.world.spoiled().filter(|_| self.out.is_none()) {
                hud::draw_spoiled(canvas, &self.view, why);
            }
            hud::draw_hint(canvas);
        }
        hud::draw_pause(canvas);
        if self.out.is_some() && self.leads_on() {
            hud::offer_exit(canvas, &self.view, &self.world, &self.context.onward().1);
        }
    }
}

/// A pad's usual Hint is Give here, so Y asks instead.
fn asks_for_hint(frame: &Frame) -> bool {
    (frame.has(Action::Hint) && frame.device() != Device::Pad)
        || frame.presses().contains(&Control::Pad(PadButton::Y))
}

impl Playable for Play {
    type Level = Room;

    fn open(room: Room, context: LevelContext, _: &Progress) -> Self {
        Self::begin(&room, context)
    }
}

impl Game for Play {
    fn update(&mut self, frame: &mut Frame) -> Status {
        if frame.is_first {
            frame.prepare(sound::effects());
        }
        if self.survey.is_some() {
            self.chart_some(frame);
            return Status::Playing;
        }
        if self.restart.is_due(frame, self.world.spoiled().is_some()) {
            self.restart();
        }
        if asks_for_hint(frame) && self.player.is_none() {
            self.ghost.call(&self.world);
            if self.ghost.act.is_some() {
                self.is_hinted = true;
                frame.play(sound::GHOST);
            }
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
            self.view.aims_by_keys = self.controls.aims_by_keys();
            self.coach.update(&self.world, self.world.target(self.view.reticle), frame.dt());
        }
        self.view.update(&self.world, self.clock.blend(), frame);
        self.goes_on |= frame.has(Action::Next);
        self.go_on(frame);
        #[cfg(test)]
        super::tests::glimpse(&self.world, self.view.reticle);
        if self.out.is_some() { Status::Won } else { Status::Playing }
    }

    fn draw(&self, canvas: &mut Canvas) {
        if let Some(survey) = &self.survey {
            canvas.rect(canvas.bounds(), 0.0, canvas.theme().ground);
            let speck: Icon = |canvas, color| canvas.circle(Vec2::ZERO, 0.5, color);
            hud::draw_ring(canvas, speck, survey.share.get());
            return hud::draw_pause(canvas);
        }
        if let Some(seconds) = self.revealing() {
            reveal::draw(canvas, &self.view, &self.world, seconds, &self.context.onward().1);
        } else {
            self.draw_room(canvas);
        }
        if let Some(share) = self.restart.share() {
            hud::draw_ring(canvas, icons::restart, share);
        }
    }

    fn readout(&self) -> Readout {
        let end = if self.revealing().is_some() { reveal::CARD + 3.0 } else { LINGERING };
        Readout {
            moves: self.verbs_done,
            is_busy: self.survey.is_some(),
            is_finished: self.context.watch && self.out > Some(end),
            goes_on: self.goes_on,
            focus: None,
        }
    }
}
