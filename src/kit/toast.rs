//! Short messages that slide in, one at a time, and take no focus.

use std::collections::VecDeque;

use glam::vec2;

use super::{Canvas, GAP, Icon, Layer, Rect, TARGET, Text, ease, text_width};

const SLIDE: f32 = 0.3;

#[derive(Default)]
pub(super) struct Toasts {
    queue: VecDeque<(Icon, String)>,
    age: f32,
}

/// Long enough to read.
fn lifetime(words: &str) -> f32 {
    (1.4 + text_width(words) * 0.11).min(9.0)
}

impl Toasts {
    pub(super) fn is_showing(&self) -> bool {
        !self.queue.is_empty()
    }

    pub(super) fn update(&mut self, dt: f32, new: impl IntoIterator<Item = (Icon, String)>) {
        self.age += dt;
        if self.queue.front().is_none_or(|(_, words)| self.age > lifetime(words)) {
            self.queue.pop_front();
            self.age = 0.0;
        }
        self.queue.extend(new);
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let Some((icon, words)) = self.queue.front() else { return };
        let (theme, screen) = (canvas.theme(), canvas.bounds());
        let (is_short, is_wide) = (screen.h < 480.0, screen.w > screen.h);
        // It keeps clear of the top buttons, the board and the panel of a win. Upright it takes the
        // place of a level's goal, and on a short screen that of its tip.
        let (x, y, width, size, padding) = match (is_wide, is_short) {
            (false, _) => {
                let width = (screen.w - 2.0 * GAP).min(560.0);
                ((screen.w - width) / 2.0, TARGET + 1.6 * GAP, width, 15.0, 17.0)
            }
            (true, true) => {
                let x = 3.0 * (TARGET + GAP) + GAP;
                (x, GAP / 2.0, (screen.w - x - 232.0).max(200.0), 13.0, 12.0)
            }
            (true, false) => (screen.w - 2.0 * GAP - 280.0, 80.0, 280.0, 15.0, 26.0),
        };
        let text = |rect| Text::new(words, rect).size(size).left().color(theme.on_button);
        let height = text(Rect::new(0.0, 0.0, width - 68.0, 140.0)).height() + padding;
        let mut rect = Rect::new(x, y, width, height.max(36.0));
        let shown = ease::out(self.age.min(lifetime(words) - self.age) / SLIDE);
        let rise = if canvas.is_calm() { 0.0 } else { 24.0 * (1.0 - shown) };
        canvas.with(Layer::at(vec2(0.0, -rise)).alpha(shown), |canvas| {
            let radius = 22.0 * theme.roundness;
            canvas.rect(
                rect.moved(vec2(0.0, 5.0)),
                radius,
                theme.ground.darker(0.8).alpha(0.4).blur(20.0),
            );
            canvas.rect(rect, radius, theme.button);
            canvas.rect(rect, radius, theme.on_button.alpha(0.35).stroke(1.5));
            canvas.icon(*icon, rect.cut_left(54.0).at(0.55, 0.5), 24.0, theme.on_button);
            rect.cut_right(14.0);
            canvas.text(text(rect));
        });
    }
}
