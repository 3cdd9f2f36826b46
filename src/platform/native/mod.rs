//! The desktop.

#[cfg(target_os = "linux")]
mod alsa;
mod display;
mod files;
mod folder;
mod pads;
mod replace;
mod speaker;
#[cfg(target_os = "linux")]
mod voices;
#[cfg(target_os = "linux")]
mod x11;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use chrono::{DateTime, Local, NaiveDate, TimeZone};
use glam::Vec2;
use macroquad::miniquad::window;
use rayon::prelude::*;

pub(crate) use display::open_window;
pub(crate) use files::{read_file, save_png, text_of};
pub(crate) use folder::storage;
#[cfg(target_os = "linux")]
use x11::has_events;

use super::devices::Devices;
use super::{Event, FileRole, PageState, SoundCommand, SystemState};

/// Where there is no vsync, this keeps the loop from burning a core.
const SHORTEST_FRAME: Duration = Duration::from_millis(6);
/// How often a dozing window looks for a reason to wake.
const DOZE_STEP: Duration = Duration::from_millis(12);
/// How long it dozes at most, where it can and can't see the window's events waiting.
const LONGEST_DOZE: Duration = Duration::from_secs(2);
const LONGEST_BLIND_DOZE: Duration = Duration::from_millis(80);

/// Maps `job` over `0..count` on every core, keeping the order.
pub(crate) fn parallel_map<T: Send>(
    count: usize,
    job: impl Fn(usize) -> T + Sync + Send,
) -> Vec<T> {
    (0..count).into_par_iter().with_max_len(1).map(job).collect()
}

pub(crate) struct Host {
    devices: Devices,
    #[cfg(target_os = "linux")]
    x11: Option<x11::Connection>,
    pads: pads::Pads,
    speaker: Option<speaker::Speaker>,
    watched: Option<files::Watch>,
    /// Events that didn't come through macroquad.
    waiting: Vec<Event>,
    japanese: bool,
    fullscreen: bool,
    frame_began: Instant,
}

impl Host {
    /// `watched` is a file to report whenever it is saved.
    pub(crate) fn new(watched: Option<PathBuf>) -> Self {
        Self {
            devices: Devices::new(),
            #[cfg(target_os = "linux")]
            x11: x11::Connection::open(),
            pads: pads::Pads::default(),
            speaker: None,
            watched: watched.map(files::Watch::new),
            waiting: Vec::new(),
            japanese: sys_locale::get_locale().is_some_and(|locale| locale.starts_with("ja")),
            fullscreen: false,
            frame_began: Instant::now(),
        }
    }

    pub(crate) fn system_state(&self) -> SystemState {
        SystemState {
            pixels: Vec2::from(window::screen_size()),
            ratio: window::dpi_scale(),
            today: today(),
            japanese: self.japanese,
            reduced_motion: false,
            touch_screen: false,
            fullscreen: self.fullscreen,
            sound_delay: 0.093,
        }
    }

    pub(crate) fn events(&mut self) -> Vec<Event> {
        self.frame_began = Instant::now();
        self.look_around();
        let mut events = self.devices.events();
        events.append(&mut self.waiting);
        let dropped = macroquad::input::get_dropped_files().into_iter().find_map(|file| file.path);
        events.extend(dropped.map(|path| files::file_event(FileRole::Dropped, &path)));
        events
    }

    fn look_around(&mut self) {
        #[cfg(target_os = "linux")]
        if let Some(x11) = &mut self.x11 {
            x11.poll(&mut self.waiting);
        }
        self.pads.poll(&mut self.waiting);
        self.waiting.extend(self.watched.as_mut().and_then(files::Watch::poll));
    }

    pub(crate) fn can_play_sound(&self) -> bool {
        speaker::is_working()
    }

    pub(crate) fn play(&mut self, commands: Vec<SoundCommand>) {
        if !commands.is_empty() {
            self.speaker.get_or_insert_with(speaker::Speaker::new).send(commands);
        }
    }

    pub(crate) fn rumble(&mut self, strength: f32) {
        self.pads.rumble(strength);
    }

    pub(crate) fn toggle_fullscreen(&mut self) {
        self.fullscreen = !self.fullscreen;
        window::set_fullscreen(self.fullscreen);
    }

    pub(crate) fn export(&mut self, text: &str) {
        self.waiting.push(Event::Exported(files::export(text)));
    }

    pub(crate) fn ask_for_import(&mut self) {
        self.waiting.push(files::newest_export());
    }

    /// A window has no address and no live region.
    pub(crate) fn show(&mut self, _page: &PageState, _speech: &str) {}

    /// Passes the time until the next frame. With nothing moving, that is until something happens.
    pub(crate) fn rest(&mut self, settled: bool) {
        let began = Instant::now();
        std::thread::sleep(SHORTEST_FRAME.saturating_sub(began - self.frame_began));
        while settled && self.waiting.is_empty() {
            let longest = match has_events() {
                Some(true) => return,
                Some(false) => LONGEST_DOZE,
                None => LONGEST_BLIND_DOZE,
            };
            if began.elapsed() > longest {
                return;
            }
            std::thread::sleep(DOZE_STEP);
            self.look_around();
        }
    }
}

/// Only X11 shows whether events are waiting.
#[cfg(not(target_os = "linux"))]
fn has_events() -> Option<bool> {
    None
}

/// The local date, in days since 1970-01-01.
pub(crate) fn today() -> i32 {
    day_number(&Local::now())
}

/// Counted from the date on the wall, never from elapsed seconds, so a short or long day is one day.
fn day_number(now: &DateTime<impl TimeZone>) -> i32 {
    (now.date_naive() - NaiveDate::default()).num_days() as i32
}

#[cfg(test)]
mod tests {
    use super::*;

    fn day(time: &str) -> i32 {
        day_number(&DateTime::parse_from_rfc3339(time).unwrap())
    }

    #[test]
    fn the_day_is_the_date_on_the_wall() {
        assert_eq!(day("1970-01-01T23:59:59-12:00"), 0);
        assert_eq!(day("2027-01-01T00:00:00+09:00"), day("2026-12-31T23:59:59+09:00") + 1);
        assert_eq!(day("2027-06-01T00:10:00+14:00"), day("2027-06-01T23:50:00-12:00"));
        assert_eq!(day("2028-03-01T12:00:00Z"), day("2028-02-28T12:00:00Z") + 2);
    }

    #[test]
    fn a_day_on_which_the_clocks_change_is_one_day() {
        assert_eq!(day("2027-03-15T00:00:00-04:00"), day("2027-03-14T00:00:00-05:00") + 1);
        assert_eq!(day("2027-11-07T23:59:00-05:00"), day("2027-11-07T00:00:00-04:00"));
    }
}
