//! The pause menu.

use glam::vec2;

use super::Route;
use super::help::{Help, controls_height, draw_controls};
use super::settings::Settings;
use crate::games::LevelId;
use crate::kit::{
    About, Action, Button, Canvas, Device, Dialog, Frame, GAP, Icon, Rect, Scene, Transition,
    icons, tr,
};

const RESUME: Action = Action::Press("resume", 0);
const SETTINGS: Action = Action::Press("settings", 0);
const LEVELS: Action = Action::Press("levels", 0);
const BUTTONS_HEIGHT: f32 = 4.0 * 56.0 - GAP;

pub(super) struct Menu {
    level: LevelId,
    is_muted: bool,
    has_fullscreen: bool,
}

impl Menu {
    pub(super) fn new(level: LevelId) -> Self {
        Self { level, is_muted: false, has_fullscreen: true }
    }

    /// A real-time game has no HUD to remind the player of its controls, so the menu does.
    fn dialog(&self, screen: Rect, device: Device) -> Dialog {
        let controls = if self.level.game.is_real_time {
            controls_height(self.level.game, device)
        } else {
            0.0
        };
        Dialog::new(screen, vec2(400.0, BUTTONS_HEIGHT + controls + 2.0 * GAP))
    }
}

impl Scene for Menu {
    fn update(&mut self, frame: &mut Frame) -> Transition {
        frame.introduce(|| tr!("menu.title"));
        self.is_muted = frame.save.data().settings.is_muted();
        self.has_fullscreen = !frame.system.lacks_fullscreen;
        match frame.actions().last() {
            _ if self.dialog(frame.bounds(), frame.device()).is_dismissed(frame) => Transition::Pop,
            Some(&RESUME | Action::Menu) => Transition::Pop,
            Some(Action::Restart) => Transition::PopWith(Action::Restart),
            Some(Action::Help) => Transition::Push(Box::new(Help::new(self.level.game))),
            Some(&SETTINGS) => Transition::Push(Box::new(Settings::default())),
            Some(&LEVELS) => Route::Select(self.level.game).go(),
            _ => Transition::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let dialog = self.dialog(canvas.bounds(), canvas.device());
        dialog.draw(canvas, &self.level.title());
        dialog.scroll(canvas, |canvas, body| {
            let mut buttons = body.cut_top(BUTTONS_HEIGHT).inset_xy(GAP, 0.0);
            Button::new(RESUME, buttons.cut_top(48.0), tr!("menu.resume"))
                .with_icon(icons::play)
                .primary(true)
                .draw(canvas);
            buttons.cut_top(GAP);
            let others = [
                (Action::Restart, "button.restart", icons::restart as Icon),
                (LEVELS, "button.levels", icons::levels),
                (Action::Help, "help.title", icons::help),
                (SETTINGS, "settings.title", icons::settings),
                (
                    Action::Mute,
                    if self.is_muted { "menu.unmute" } else { "menu.mute" },
                    if self.is_muted { icons::muted } else { icons::sound },
                ),
                (Action::Fullscreen, "settings.fullscreen", icons::fullscreen),
            ];
            let others = others
                .into_iter()
                .filter(|&(action, ..)| self.has_fullscreen || action != Action::Fullscreen);
            let places = buttons.rows(3, GAP).flat_map(|row| row.columns(2, GAP));
            for ((action, key, icon), rect) in others.zip(places) {
                Button::new(action, rect, tr!(key)).with_icon(icon).draw(canvas);
            }
            if self.level.game.is_real_time {
                draw_controls(canvas, body, self.level.game, 1);
            }
        });
    }

    fn about(&self) -> About {
        About::overlay()
    }
}
