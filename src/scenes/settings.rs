//! Settings.

use glam::vec2;

use super::licences::Licences;
use super::open::Open;
use super::reset::Reset;
use super::share::Share;
use crate::kit::sound::common;
use crate::kit::strings::{self, Language};
use crate::kit::{
    About, Action, Button, Canvas, Dialog, Frame, GAP, Icon, Rect, Request, Scene, TARGET, Text,
    Transition, icons, tr,
};
use crate::platform::{EXPORT_STEM, SystemState};
use crate::save::{self, Volume};

const ROW: f32 = 52.0;
const ROWS: f32 = 10.0;
/// Each language under its own name, so that it can be found from any other.
const LANGUAGES: [(Language, &str); 2] =
    [(Language::English, "English"), (Language::Japanese, "日本語")];
/// The keys of the two volumes' labels, which also name their sliders.
const VOLUMES: [&str; 2] = ["settings.music", "settings.effects"];

#[derive(Default)]
pub(super) struct Settings {
    shown: save::Settings,
    system: SystemState,
}

fn dialog(screen: Rect) -> Dialog {
    Dialog::new(screen, vec2(440.0, ROW * ROWS + 3.0 * GAP))
}

fn volume(settings: &mut save::Settings, index: usize) -> &mut Volume {
    if index == 0 { &mut settings.music } else { &mut settings.effects }
}

fn say_switch(frame: &mut Frame, key: &str, is_on: bool) {
    frame.say(tr!(if is_on { "widget.on" } else { "widget.off" }, name = tr!(key)));
}

impl Settings {
    fn handle(&mut self, action: Action, frame: &mut Frame) -> Option<Box<dyn Scene>> {
        match action {
            Action::Slide(name, value) => {
                let (index, percent) =
                    (usize::from(name == VOLUMES[1]), (value * 20.0).round() as u8 * 5);
                if volume(&mut self.shown, index).percent != percent {
                    frame.save.edit_settings(|s| {
                        volume(s, index).percent = percent;
                        volume(s, index).set_muted(false);
                    });
                    frame.play(common::PRESS);
                    frame.say(tr!("widget.slider", name = tr!(name), n = percent));
                }
            }
            Action::Press("mute", index) => {
                let was_muted = volume(&mut self.shown, index).muted;
                frame.save.edit_settings(|settings| volume(settings, index).set_muted(!was_muted));
                say_switch(frame, VOLUMES[index], was_muted);
            }
            Action::Press("calm", _) => {
                let is_calm = !frame.is_calm();
                frame.save.edit_settings(|settings| settings.reduced_motion = Some(is_calm));
                say_switch(frame, "settings.calm", is_calm);
            }
            Action::Press("open-all", _) => {
                let is_open = !self.shown.open_all;
                frame.save.edit_settings(|settings| settings.open_all = is_open);
                say_switch(frame, "settings.open-all", is_open);
            }
            Action::Press("language", index) => {
                frame.save.edit_settings(|settings| {
                    settings.language = Some(LANGUAGES[index].0.code().into())
                });
                frame.say(LANGUAGES[index].1);
            }
            Action::Press("warn", _) => {
                frame.save.edit_settings(|settings| settings.hides_lost = !self.shown.hides_lost);
                say_switch(frame, "settings.warn", self.shown.hides_lost);
            }
            Action::Press("export", _) => frame.request(Request::SaveFile {
                stem: EXPORT_STEM.into(),
                text: frame.save.data().text(),
            }),
            Action::Press("copy", _) => {
                let text = save::text::to_text(frame.save.data());
                return Some(Box::new(Share::new("settings.copy", text, Request::Copy)));
            }
            Action::Press("paste", _) => return Some(Box::new(Open::new())),
            Action::Press("import", _) => frame.request(Request::Import),
            Action::Press("reset", _) => return Some(Box::<Reset>::default()),
            Action::Press("licences", _) => return Some(Box::new(Licences::new())),
            _ => {}
        }
        None
    }
}

impl Scene for Settings {
    fn update(&mut self, frame: &mut Frame) -> Transition {
        frame.introduce(|| tr!("settings.title"));
        let opened =
            frame.actions().to_vec().into_iter().find_map(|action| self.handle(action, frame));
        self.shown = frame.save.data().settings.clone();
        self.system = frame.system;
        match opened {
            Some(scene) => Transition::Push(scene),
            None if dialog(frame.bounds()).is_dismissed(frame) => Transition::Pop,
            None => Transition::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let dialog = dialog(canvas.bounds());
        dialog.draw(canvas, &tr!("settings.title"));
        dialog.scroll(canvas, |canvas, body| {
            let mut next_row = || body.cut_top(ROW).at_most(f32::MAX, TARGET);
            // First, so that a player who can't read the rest needn't scroll for it.
            draw_languages(canvas, next_row().inset_xy(GAP, 0.0));
            for (index, volume) in [&self.shown.music, &self.shown.effects].into_iter().enumerate()
            {
                let (mut row, name) = (next_row().inset_xy(GAP, 0.0), tr!(VOLUMES[index]));
                canvas.text(Text::new(&name, row.cut_left(80.0)).left());
                let mute = row.cut_right(TARGET + GAP).cut_right(TARGET);
                canvas.slider(VOLUMES[index], row, &name, f32::from(volume.percent) / 100.0);
                let (key, icon) = if volume.muted {
                    ("settings.unmute", icons::muted as Icon)
                } else {
                    ("settings.mute", icons::sound as Icon)
                };
                Button::icon(Action::Press("mute", index), mute, tr!(key, name = name), icon)
                    .dimmed(volume.muted)
                    .draw(canvas);
            }
            canvas.switch(
                Action::Press("calm", 0),
                next_row(),
                &tr!("settings.calm"),
                canvas.is_calm(),
            );
            if !self.system.lacks_fullscreen {
                let label = tr!("settings.fullscreen");
                canvas.switch(Action::Fullscreen, next_row(), &label, self.system.fullscreen);
            }
            canvas.switch(
                Action::Press("open-all", 0),
                next_row(),
                &tr!("settings.open-all"),
                self.shown.open_all,
            );

            canvas.switch(
                Action::Press("warn", 0),
                next_row(),
                &tr!("settings.warn"),
                !self.shown.hides_lost,
            );

            body.cut_top(GAP);
            for pair in [["export", "import"], ["copy", "paste"], ["reset", "licences"]] {
                for (name, rect) in
                    pair.into_iter().zip(body.cut_top(ROW).inset_xy(GAP, 4.0).columns(2, GAP))
                {
                    canvas.button(Action::Press(name, 0), rect, &tr!(&format!("settings.{name}")));
                }
            }
            if self.system.may_forget {
                let (words, place) = (tr!("save.at-risk"), body.cut_top(ROW).inset_xy(GAP, 0.0));
                canvas.text(
                    Text::new(&words, place).size(13.0).color(canvas.theme().soft_ink).left(),
                );
            }
        });
    }

    fn about(&self) -> About {
        About::overlay()
    }
}

fn draw_languages(canvas: &mut Canvas, mut row: Rect) {
    let label = row.cut_left((row.w - 240.0).max(88.0));
    canvas.text(Text::new(&tr!("settings.language"), label).left());
    for (index, ((language, name), rect)) in
        LANGUAGES.into_iter().zip(row.columns(2, GAP)).enumerate()
    {
        let button = Button::new(Action::Press("language", index), rect, name.into());
        let is_chosen = language == strings::language();
        (if is_chosen { button.with_icon(icons::check) } else { button.dimmed(true) }).draw(canvas);
    }
}
