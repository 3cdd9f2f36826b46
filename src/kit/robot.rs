//! Plays a stage on a fixed clock, through the same events as a person. Tests and tours use it.

use std::time::{Duration, Instant};

use glam::{Vec2, vec2};

use super::draw::Mesher;
use super::sound::{Cue, Mixer};
use super::{Request, Stage, strings};
use crate::platform::{
    Event, Key, KeyPress, PadButton, PadState, Phase, Pointer, SystemState, Typing,
};

pub(crate) const FRAME_SECONDS: f32 = 1.0 / 60.0;

/// Called after each frame.
type Observer = Box<dyn FnMut(&mut Stage)>;

/// Times all of our own work in each frame: updating, making triangles and synthesizing.
#[derive(Default)]
pub(crate) struct Stopwatch {
    mesher: Mesher,
    mixer: Mixer,
    pub(crate) frames: Vec<Duration>,
}

pub(crate) struct Robot {
    pub(crate) stage: Stage,
    pub(crate) system: SystemState,
    pub(crate) observer: Option<Observer>,
    pub(crate) stopwatch: Option<Stopwatch>,
    /// The last thing said to a screen reader.
    pub(crate) speech: String,
    /// Each sound and request so far, once, and the strongest rumble.
    pub(crate) cues: Vec<Cue>,
    pub(crate) requests: Vec<Request>,
    pub(crate) rumble: f32,
    pad: PadState,
}

impl Robot {
    pub(crate) fn new(stage: Stage, system: SystemState) -> Self {
        let (observer, stopwatch, speech, cues, requests, rumble, pad) = Default::default();
        let mut robot =
            Self { stage, system, observer, stopwatch, speech, cues, requests, rumble, pad };
        robot.send(&[]);
        robot
    }

    /// Runs one frame.
    pub(crate) fn send(&mut self, events: &[Event]) {
        let began = Instant::now();
        let outbox = self.stage.update(FRAME_SECONDS, self.system, events);
        if let Some(Stopwatch { mesher, mixer, frames }) = &mut self.stopwatch {
            self.stage.draw(mesher);
            mixer.update(&outbox.sounds, [1.0; 2], true, FRAME_SECONDS);
            frames.push(began.elapsed());
        }
        self.stage.record();
        if !outbox.speech.is_empty() {
            self.speech = strings::sentences(outbox.speech);
        }
        let sounds = outbox.sounds;
        add_new(
            &mut self.cues,
            sounds.effects.into_iter().chain(sounds.held).map(|(cue, _)| cue).chain(sounds.tune),
        );
        add_new(&mut self.requests, outbox.requests);
        self.rumble = self.rumble.max(outbox.rumble);
        if let Some(observer) = &mut self.observer {
            observer(&mut self.stage);
        }
    }

    pub(crate) fn wait(&mut self, seconds: f32) {
        (0..(seconds / FRAME_SECONDS).round() as u32).for_each(|_| self.send(&[]));
    }

    /// Waits until no move or change of screen is being shown. False if that never comes.
    pub(crate) fn settle(&mut self) -> bool {
        (0..3600).any(|_| {
            self.send(&[]);
            !self.stage.is_changing() && self.data("busy") != "true"
        })
    }

    /// One of the `data-` attributes that the page would show, or nothing.
    pub(crate) fn data(&self, key: &str) -> String {
        self.stage
            .page()
            .attributes()
            .into_iter()
            .find(|(name, _)| *name == key)
            .map(|(_, value)| value)
            .unwrap_or_default()
    }

    /// The logical pixel that `target` names: `120,48`, a landmark such as `@2,3`, or the beginning
    /// of a button's label.
    pub(crate) fn find(&self, target: &str) -> Result<Vec2, String> {
        let recording = self.stage.recording();
        let found = match (target.strip_prefix('@'), numbers(target).as_deref()) {
            (_, Ok(&[x, y])) => return Ok(vec2(x, y)),
            (Some(name), _) => {
                recording.landmarks.iter().find(|(known, _)| known == name).map(|&(_, at)| at)
            }
            _ => recording
                .areas
                .iter()
                .find(|area| area.label.starts_with(target))
                .map(|area| area.rect.center()),
        };
        let found =
            found.ok_or_else(|| format!("there is nothing called {target} on this screen"))?;
        Ok(found * self.stage.density() / self.system.ratio)
    }

    /// One event of the mouse, or of a finger, at a logical pixel.
    pub(crate) fn point(&mut self, finger: Option<u64>, phase: Phase, at: Vec2) {
        self.send(&[Event::Pointer(Pointer {
            finger,
            phase,
            at: at * self.system.ratio,
            secondary: false,
        })]);
    }

    /// Does one step of a tour, as `docs/commands.md` lists them.
    pub(crate) fn step(&mut self, step: &str) -> Result<(), String> {
        let (verb, what) = step.split_once(':').unwrap_or((step, ""));
        let finger = matches!(verb, "tap" | "swipe" | "touch" | "slide" | "lift").then_some(0);
        match verb {
            "key" | "hold" => {
                let press = key_press(what)?;
                self.send(&[Event::KeyDown(press)]);
                self.send((verb == "key").then_some(Event::KeyUp(press.key)).as_slice());
            }
            "release" => self.send(&[Event::KeyUp(key_press(what)?.key)]),
            "pad" => {
                let button =
                    PadButton::ALL.into_iter().find(|button| format!("{button:?}") == what);
                let buttons = button.ok_or_else(|| format!("a pad has no button {what}"))?.bit();
                self.send(&[Event::Pad(PadState { buttons, ..self.pad })]);
                self.send(&[Event::Pad(self.pad)]);
            }
            "sticks" => {
                let [x, y, aim_x, aim_y] = exactly(what)?;
                self.pad.sticks = [vec2(x, y), vec2(aim_x, aim_y)];
                self.send(&[Event::Pad(self.pad)]);
            }
            "hover" | "slide" => self.point(finger, Phase::Move, self.find(what)?),
            "press" | "touch" => self.point(finger, Phase::Down, self.find(what)?),
            "unpress" | "lift" => self.point(finger, Phase::Up, self.find(what)?),
            "click" | "tap" | "right-click" => {
                let (at, secondary) = (self.find(what)? * self.system.ratio, verb == "right-click");
                for phase in [Phase::Down, Phase::Up] {
                    self.send(&[Event::Pointer(Pointer { finger, phase, at, secondary })]);
                }
            }
            "drag" | "swipe" => {
                let (from, to) = what.split_once('~').ok_or("a drag is written FROM~TO")?;
                let (from, to) = (self.find(from)?, self.find(to)?);
                self.point(finger, Phase::Down, from);
                (1..=8)
                    .for_each(|n| self.point(finger, Phase::Move, from.lerp(to, n as f32 / 8.0)));
                self.point(finger, Phase::Up, to);
            }
            "wheel" => self.send(&[Event::Wheel(exactly::<1>(what)?[0])]),
            "open" => self.send(&[Event::Address(what.to_owned())]),
            "type" => {
                self.send(&what.chars().map(Typing::Letter).map(Event::Typed).collect::<Vec<_>>())
            }
            "paste" => self.send(&[Event::Pasted(what.to_owned())]),
            "wait" => self.wait(exactly::<1>(what)?[0].min(600.0)),
            "settle" if self.settle() => {}
            "settle" => return Err("the screen never settled".into()),
            _ => return Err(format!("there is no step called {verb}")),
        }
        Ok(())
    }
}

fn add_new<T: PartialEq>(list: &mut Vec<T>, items: impl IntoIterator<Item = T>) {
    for item in items {
        if !list.contains(&item) {
            list.push(item);
        }
    }
}

fn numbers(text: &str) -> Result<Vec<f32>, String> {
    let number = |part: &str| part.parse().ok().filter(|number: &f32| number.is_finite());
    text.split(',')
        .map(|part| number(part).ok_or_else(|| format!("\"{part}\" is not a number")))
        .collect()
}

fn exactly<const N: usize>(text: &str) -> Result<[f32; N], String> {
    numbers(text)?.try_into().map_err(|_| format!("it takes {N} numbers, with commas between"))
}

/// From a name such as `Enter`, `u` or `ctrl+z`.
fn key_press(name: &str) -> Result<KeyPress, String> {
    let last = name.rsplit('+').next().unwrap_or(name);
    let named = [Key::Up, Key::Right, Key::Down, Key::Left, Key::Enter, Key::Space, Key::Escape];
    let (key, letter) =
        match (named.into_iter().find(|key| format!("{key:?}") == last), last.parse::<char>()) {
            (Some(key), _) => (key, None),
            _ if last == "Delete" => (Key::Other, Some(KeyPress::ERASE)),
            (_, Ok(letter @ 'a'..='z')) => (Key::Letter(letter), Some(letter)),
            (_, Ok(letter)) => (Key::Other, Some(letter)),
            _ => return Err(format!("there is no key called {name}")),
        };
    Ok(KeyPress {
        key,
        letter,
        ctrl: name.contains("ctrl+"),
        shift: name.contains("shift+"),
        repeat: false,
    })
}
