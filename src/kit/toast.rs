//! A short message that slides in, and takes no focus.

use std::collections::VecDeque;

use glam::vec2;

use super::{Canvas, GAP, Icon, Layer, Rect, TARGET, Text, ease, text_width};

const SLIDE: f32 = 0.3;
/// The seconds after which it counts as seen.
const SEEN: f32 = 1.0;
const TEXT_SIZE: f32 = 15.0;
/// The room for its icon, and after its words.
const LEAD: f32 = 38.0;
const TRAIL: f32 = 10.0;

#[derive(Default)]
pub(super) struct Toasts {
    /// Those that came together, which take turns.
    queue: VecDeque<(Icon, String)>,
    age: f32,
}

/// Long enough to read.
fn lifetime(words: &str) -> f32 {
    (1.4 + text_width(words) * 0.11).min(9.0)
}

fn text(words: &str, mut pill: Rect) -> Text<'_> {
    pill.cut_left(LEAD);
    pill.cut_right(TRAIL);
    Text::new(words, pill.inset_xy(0.0, 3.0)).size(TEXT_SIZE).left()
}

impl Toasts {
    pub(super) fn is_showing(&self) -> bool {
        !self.queue.is_empty()
    }

    /// Any `new` ones take the place of all the old, which they may have made untrue.
    pub(super) fn update(&mut self, dt: f32, new: Vec<(Icon, String)>) {
        self.age += dt;
        if !new.is_empty() {
            self.queue = new.into();
            self.age = 0.0;
        } else if self.queue.front().is_some_and(|(_, words)| self.age > lifetime(words)) {
            self.queue.pop_front();
            self.age = 0.0;
        }
    }

    /// The player is going to another screen, where one that has been seen would be out of place.
    pub(super) fn dismiss(&mut self) {
        if let Some((_, words)) = self.queue.front().filter(|_| self.age > SEEN) {
            self.age = lifetime(words);
        }
    }

    /// Its words, and where it lies: in the screen's `slot`, or else under the top buttons.
    pub(super) fn shown(&self, screen: Rect, slot: Option<Rect>) -> Option<(&str, Rect)> {
        let (_, words) = self.queue.front()?;
        let usual = Rect::new(GAP, TARGET + 2.0 * GAP, screen.w - 2.0 * GAP, 56.0);
        let width = (text_width(words) * TEXT_SIZE * 1.02 + LEAD + TRAIL + 4.0).min(560.0);
        let mut room = slot.unwrap_or(usual).at_most(width, f32::MAX);
        // It is better to hide something else for a moment than to be cut short.
        while !text(words, room).fits() && room.h < screen.h {
            room = room.inset_xy(0.0, -4.0);
        }
        let mut pill = room.at_most(room.w, (text(words, room).height() + 16.0).max(36.0));
        pill.y = pill.y.min(screen.h - pill.h).max(0.0);
        Some((words, pill))
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, slot: Option<Rect>) {
        let Some((words, pill)) = self.shown(canvas.bounds(), slot) else { return };
        let theme = canvas.theme();
        let shown = ease::out(self.age.min(lifetime(words) - self.age) / SLIDE);
        let rise = if canvas.is_calm() { 0.0 } else { 10.0 * (1.0 - shown) };
        canvas.with(Layer::at(vec2(0.0, rise)).alpha(shown), |canvas| {
            let radius = 18.0 * theme.roundness;
            let shadow = theme.ground.darker(0.8).alpha(0.4).blur(14.0);
            canvas.rect(pill.moved(vec2(0.0, 3.0)), radius, shadow);
            canvas.rect(pill, radius, theme.button);
            canvas.rect(pill, radius, theme.on_button.alpha(0.35).stroke(1.5));
            let icon_at = vec2(pill.x + 0.55 * LEAD, pill.center().y);
            canvas.icon(self.queue[0].0, icon_at, 20.0, theme.on_button);
            canvas.text(text(words, pill).color(theme.on_button));
        });
    }
}
