//! A dialog of some words and buttons, which hands the choice to the screen beneath.

use glam::vec2;

use crate::kit::strings::Phrase;
use crate::kit::{
    About, Action, Button, Canvas, Dialog, Frame, GAP, Icon, Rect, Scene, Text, Transition, tr,
};

const ROW: f32 = 48.0 + GAP;

/// An action, the key of its label, and its icon.
pub(super) type Choice = (Action, &'static str, Icon);

/// The height of that many buttons in that many `columns`.
pub(super) fn height(count: usize, columns: usize) -> f32 {
    ROW * count.div_ceil(columns) as f32
}

/// Takes the room for them off the top of `body`.
pub(super) fn draw_buttons(
    canvas: &mut Canvas,
    body: &mut Rect,
    choices: &[Choice],
    columns: usize,
) {
    for row in choices.chunks(columns) {
        let places = body.cut_top(ROW).cut_top(ROW - GAP).inset_xy(GAP, 0.0).columns(columns, GAP);
        for (&(action, key, icon), rect) in row.iter().zip(places) {
            Button::new(action, rect, tr!(key)).with_icon(icon).draw(canvas);
        }
    }
}

pub(super) struct Choices {
    /// A key.
    pub(super) title: &'static str,
    pub(super) words: Phrase,
    pub(super) choices: &'static [Choice],
}

impl Choices {
    /// With the height of its words.
    fn dialog(&self, screen: Rect) -> (Dialog, f32) {
        let (words, widest) = (self.words.words(), Dialog::new(screen, vec2(440.0, 999.0)).body());
        let text = text(&words, Rect { h: 999.0, ..widest }).height() + 2.0 * GAP;
        let text = if words.is_empty() { 0.0 } else { text };
        (Dialog::new(screen, vec2(440.0, text + height(self.choices.len(), 2) + 2.0 * GAP)), text)
    }
}

fn text(words: &str, rect: Rect) -> Text<'_> {
    Text::new(words, rect.inset_xy(GAP, 0.0)).size(15.0).left().top()
}

impl Scene for Choices {
    fn update(&mut self, frame: &mut Frame) -> Transition {
        frame.introduce(|| tr!(self.title));
        if frame.is_first {
            frame.say(self.words.words());
        }
        match self.choices.iter().find(|choice| frame.has(choice.0)) {
            _ if self.dialog(frame.bounds()).0.is_dismissed(frame) || frame.has(Action::Menu) => {
                Transition::Pop
            }
            Some(choice) => Transition::PopWith(choice.0),
            None => Transition::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (dialog, words_height) = self.dialog(canvas.bounds());
        dialog.draw(canvas, &tr!(self.title));
        dialog.scroll(canvas, |canvas, body| {
            canvas.text(
                text(&self.words.words(), body.cut_top(words_height))
                    .color(canvas.theme().soft_ink),
            );
            draw_buttons(canvas, body, self.choices, 2);
        });
    }

    fn about(&self) -> About {
        About::overlay()
    }
}
