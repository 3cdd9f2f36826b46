//! How to Play: a game's pictures, and the controls of the device in use.

use glam::vec2;

use crate::games::Entry;
use crate::kit::strings::sentences;
use crate::kit::{
    About, Action, Canvas, Device, Dialog, Frame, GAP, Rect, Scene, Text, Transition, tr,
};

const CONTROLS_HEADING: f32 = 40.0;
const CONTROL_ROW: f32 = 34.0;
const CAPTION: f32 = 84.0;
/// The height of a lesson in a list, with its caption beside its picture.
const LESSON_ROW: f32 = 112.0;

pub(super) struct Help {
    game: &'static dyn Entry,
}

impl Help {
    pub(super) fn new(game: &'static dyn Entry) -> Self {
        Self { game }
    }

    /// The dialog, and if its pictures stand side by side, their height.
    fn dialog(&self, screen: Rect, device: Device) -> (Dialog, Option<f32>) {
        let (lessons, controls) =
            (self.game.lessons().len() as f32, self.game.controls(device).len());
        if screen.w < 600.0 {
            let height = lessons * (LESSON_ROW + GAP) + controls_height(self.game, device);
            return (Dialog::new(screen, vec2(460.0, height + 2.0 * GAP)), None);
        }
        let width = (screen.w - 40.0).min(900.0);
        let picture = (width / lessons * 0.8).min(screen.h * 0.4);
        let height =
            picture + CAPTION + CONTROLS_HEADING + CONTROL_ROW * controls.div_ceil(2) as f32;
        (Dialog::new(screen, vec2(width, height + 2.0 * GAP)), Some(picture))
    }
}

impl Scene for Help {
    fn update(&mut self, frame: &mut Frame) -> Transition {
        if frame.is_first {
            let lessons = self.game.lessons().iter().map(|lesson| tr!(lesson.words));
            let controls = self
                .game
                .controls(frame.device())
                .into_iter()
                .map(|c| format!("{}: {}", c.what, c.how));
            frame.say(sentences(std::iter::once(tr!("help.title")).chain(lessons).chain(controls)));
        }
        let is_done = self.dialog(frame.bounds(), frame.device()).0.is_dismissed(frame)
            || frame.has(Action::Help);
        if is_done { Transition::Pop } else { Transition::Stay }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (theme, lessons) = (canvas.theme(), self.game.lessons());
        let (dialog, across) = self.dialog(canvas.bounds(), canvas.device());
        dialog.draw(canvas, &tr!("help.title"));
        dialog.scroll(canvas, |canvas, body| {
            let places: Vec<_> = match across {
                Some(height) => {
                    body.cut_top(height + CAPTION).columns(lessons.len(), 12.0).collect()
                }
                None => lessons
                    .iter()
                    .map(|_| body.cut_top(LESSON_ROW + GAP).cut_top(LESSON_ROW))
                    .collect(),
            };
            for (lesson, mut rest) in lessons.iter().zip(places) {
                let picture = if let Some(height) = across {
                    rest.cut_top(height)
                } else {
                    rest.cut_left(LESSON_ROW * 1.25)
                };
                canvas.rect(picture, 16.0 * theme.roundness, theme.ground);
                if canvas.is_seen() {
                    canvas.clipped(picture.inset(2.0), |canvas| {
                        (lesson.picture)(canvas, picture.inset(4.0))
                    });
                }
                let words = tr!(lesson.words);
                let caption = Text::new(&words, rest.inset(GAP)).size(15.0);
                canvas.text(if across.is_some() { caption.top() } else { caption.left() });
            }
            draw_controls(canvas, body, self.game, if across.is_some() { 2 } else { 1 });
        });
    }

    fn about(&self) -> About {
        About::overlay()
    }
}

/// In one column.
pub(super) fn controls_height(game: &'static dyn Entry, device: Device) -> f32 {
    CONTROLS_HEADING + CONTROL_ROW * game.controls(device).len() as f32
}

/// Takes the room for the table off the top of `body`.
pub(super) fn draw_controls(
    canvas: &mut Canvas,
    body: &mut Rect,
    game: &'static dyn Entry,
    columns: usize,
) {
    let (theme, device) = (canvas.theme(), canvas.device());
    let heading = body.cut_top(CONTROLS_HEADING).cut_bottom(30.0).inset_xy(GAP, 0.0);
    canvas.text(Text::new(&tr!(&format!("help.{}", device.keyword())), heading).size(17.0).left());
    for row in game.controls(device).chunks(columns) {
        for (control, rect) in row.iter().zip(body.cut_top(CONTROL_ROW).columns(columns, 12.0)) {
            canvas.rect(rect.inset_xy(0.0, 1.5), 9.0 * theme.roundness, theme.ink.alpha(0.06));
            let mut how = rect.inset_xy(10.0, 2.0);
            let what = how
                .cut_left((crate::kit::text_width(&control.what) * 14.0 + 12.0).min(how.w * 0.5));
            canvas.text(Text::new(&control.what, what).size(14.0).color(theme.soft_ink).left());
            canvas.text(Text::new(&control.how, how).size(14.0).right());
        }
    }
}
