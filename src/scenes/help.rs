//! How to Play: a game's pictures, and the controls of the device in use.

use glam::vec2;

use crate::games::{Entry, Lesson};
use crate::kit::strings::sentences;
use crate::kit::{
    About, Action, Canvas, Device, Dialog, Frame, GAP, Rect, Scene, Text, Transition, tr,
};

const HEADING: f32 = 40.0;
const CONTROL_ROW: f32 = 34.0;
const CAPTION: f32 = 84.0;
/// The height of a lesson in a list, with its caption beside its picture.
const LESSON_ROW: f32 = 112.0;

pub(super) struct Help {
    game: &'static Entry,
}

impl Help {
    pub(super) fn new(game: &'static Entry) -> Self {
        Self { game }
    }

    /// The dialog, and if its pictures stand side by side, their height.
    fn dialog(&self, screen: Rect, device: Device) -> (Dialog, Option<f32>) {
        let (lessons, controls) =
            (self.game.lessons.len() as f32, self.game.controls(device).len());
        // Part of a row of pieces shows, as a sign that there is more to scroll to.
        let pieces = if self.game.pieces.is_empty() { 0.0 } else { HEADING + 1.4 * LESSON_ROW };
        if screen.w < 600.0 {
            let height = lessons * (LESSON_ROW + GAP) + controls_height(self.game, device);
            let height = height + pieces + 2.0 * GAP;
            // A card that would cut the bar behind it in half covers it.
            let height = if height > screen.h - 200.0 { screen.h } else { height };
            return (Dialog::new(screen, vec2(460.0, height)), None);
        }
        let width = (screen.w - 40.0).min(900.0);
        let picture = (width / lessons * 0.8).min(screen.h * 0.4);
        let height = (picture + CAPTION) * lessons.min(1.0)
            + HEADING
            + CONTROL_ROW * controls.div_ceil(2) as f32;
        (Dialog::new(screen, vec2(width, height + pieces + 2.0 * GAP)), Some(picture))
    }
}

impl Scene for Help {
    fn update(&mut self, frame: &mut Frame) -> Transition {
        if frame.is_first {
            let lessons = self.game.lessons.iter().map(|lesson| tr!(lesson.words));
            let pieces = self.game.pieces.iter().map(|piece| tr!(piece.words));
            let controls = self
                .game
                .controls(frame.device())
                .into_iter()
                .map(|c| format!("{}: {}", c.what, c.how));
            let all = lessons.chain(controls).chain(pieces);
            frame.say(sentences(std::iter::once(tr!("help.title")).chain(all)));
        }
        let is_done = self.dialog(frame.bounds(), frame.device()).0.is_dismissed(frame)
            || frame.has(Action::Help);
        if is_done { Transition::Pop } else { Transition::Stay }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let lessons = self.game.lessons;
        let (dialog, across) = self.dialog(canvas.bounds(), canvas.device());
        dialog.draw(canvas, &tr!("help.title"));
        dialog.scroll(canvas, |canvas, body| {
            let places: Vec<_> = match across.filter(|_| !lessons.is_empty()) {
                Some(height) => {
                    body.cut_top(height + CAPTION).columns(lessons.len(), 12.0).collect()
                }
                None => lessons
                    .iter()
                    .map(|_| body.cut_top(LESSON_ROW + GAP).cut_top(LESSON_ROW))
                    .collect(),
            };
            draw_lessons(canvas, lessons, &places, across);
            let columns = if across.is_some() { 2 } else { 1 };
            draw_controls(canvas, body, self.game, columns);
            let pieces = self.game.pieces;
            if !pieces.is_empty() {
                draw_heading(canvas, body, &tr!("help.pieces"));
            }
            let rows =
                pieces.chunks(columns).map(|_| body.cut_top(LESSON_ROW + GAP).cut_top(LESSON_ROW));
            let places: Vec<_> = rows.flat_map(|row| row.columns(columns, 12.0)).collect();
            draw_lessons(canvas, pieces, &places, None);
        });
    }

    fn about(&self) -> About {
        About::overlay()
    }
}

/// With each picture `above` its caption and that high, or else beside it.
fn draw_lessons(canvas: &mut Canvas, lessons: &[Lesson], places: &[Rect], above: Option<f32>) {
    let theme = canvas.theme();
    let mut captions = Vec::new();
    for (lesson, mut rest) in lessons.iter().zip(places.iter().copied()) {
        let picture = match above {
            Some(height) => rest.cut_top(height),
            None => rest.cut_left(LESSON_ROW * 1.25),
        };
        canvas.rect(picture, 16.0 * theme.roundness, theme.ground);
        if canvas.is_rendering() && canvas.shows(picture) {
            canvas
                .clipped(picture.inset(2.0), |canvas| (lesson.picture)(canvas, picture.inset(4.0)));
        }
        captions
            .push((tr!(lesson.words), rest.inset_xy(GAP, if above.is_some() { GAP } else { 0.0 })));
    }
    // All shrink alike, to suit the longest.
    let fitted =
        captions.iter().map(|(words, rect)| Text::new(words, *rect).size(15.0).fitted_size());
    let size = fitted.fold(f32::MAX, f32::min);
    for (words, rect) in &captions {
        let caption = Text::new(words, *rect).size(size);
        canvas.text(if above.is_some() { caption.top() } else { caption.left() });
    }
}

fn draw_heading(canvas: &mut Canvas, body: &mut Rect, words: &str) {
    let place = body.cut_top(HEADING).cut_bottom(30.0).inset_xy(GAP, 0.0);
    canvas.text(Text::new(words, place).size(17.0).left());
}

/// In one column.
pub(super) fn controls_height(game: &'static Entry, device: Device) -> f32 {
    HEADING + CONTROL_ROW * game.controls(device).len() as f32
}

/// Takes the room for the table off the top of `body`.
pub(super) fn draw_controls(
    canvas: &mut Canvas,
    body: &mut Rect,
    game: &'static Entry,
    columns: usize,
) {
    let (theme, device) = (canvas.theme(), canvas.device());
    let takes_both = game.is_real_time && matches!(device, Device::Mouse | Device::Keys);
    let held = if takes_both { "both" } else { device.keyword() };
    draw_heading(canvas, body, &tr!(&format!("help.{held}")));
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
