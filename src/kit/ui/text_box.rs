//! A box of text to type in or to copy from. A screen has one at most.

use crate::kit::{Canvas, Frame, Rect, Text};
use crate::level::plain;
use crate::platform::{HAS_OWN_TEXT_BOX, TextBoxState, Typing};

/// Safari zooms in on a box with smaller text.
const SIZE: f32 = 16.0;
/// No more of a long text than this is laid out.
const MOST_SHOWN: usize = 320;

pub(crate) struct TextBox {
    pub(crate) text: String,
    /// The most characters that may be typed. With none, it can only be read.
    limit: Option<usize>,
}

impl TextBox {
    pub(crate) fn new(text: String, limit: usize) -> Self {
        Self { text, limit: Some(limit) }
    }

    pub(crate) fn read_only(text: String) -> Self {
        Self { text, limit: None }
    }

    /// Takes in what was typed, and says whether there was any.
    pub(crate) fn update(&mut self, frame: &mut Frame) -> bool {
        let Some(limit) = self.limit.filter(|_| !frame.typed.is_empty()) else { return false };
        for typing in frame.typed.drain(..) {
            match typing {
                Typing::Letter(letter) => self.text.push(letter),
                Typing::Backspace => _ = self.text.pop(),
                Typing::Whole(text) => self.text = text,
            }
        }
        self.text = plain(&self.text).chars().take(limit).collect();
        true
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, rect: Rect, label: &str) {
        let (theme, inside) = (canvas.theme(), rect.inset_xy(12.0, 10.0));
        let rim = if self.limit.is_some() { theme.accent } else { theme.ink.alpha(0.15) };
        canvas.rect(rect, 14.0 * theme.roundness, theme.ground);
        canvas.rect(rect, 14.0 * theme.roundness, rim.stroke(2.0));
        let (text, label, ink) = (self.text.clone(), label.to_owned(), theme.ink.bytes(1.0));
        canvas.text_box(
            inside,
            SIZE,
            TextBoxState { text, label: label.clone(), limit: self.limit, place: [0; 5], ink },
        );
        if HAS_OWN_TEXT_BOX {
            return;
        }
        let shown: String = self.text.chars().take(MOST_SHOWN).collect();
        let caret = if self.limit.is_some() { "|" } else { "" };
        let (words, color) = if shown.is_empty() {
            (format!("{caret} {label}"), theme.soft_ink)
        } else {
            (shown + caret, theme.ink)
        };
        canvas.text(Text::new(&words, inside).size(SIZE).color(color).left().top());
    }
}
