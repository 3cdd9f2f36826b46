//! The licences of the game and of what it carries.

use glam::vec2;

use crate::kit::{About, Canvas, Dialog, Frame, GAP, Rect, Scene, Text, Transition, tr};

/// Each notice follows the string with this key.
const NOTICES: [(&str, &str); 3] = [
    ("licences.game", include_str!("../../LICENSE")),
    ("licences.font", include_str!("../../assets/licences/font.txt")),
    ("licences.loader", include_str!("../../assets/licences/loader.txt")),
];

pub(super) struct Licences {
    /// Each with whether it is a heading.
    paragraphs: Vec<(bool, String)>,
}

impl Licences {
    pub(super) fn new() -> Self {
        let mut paragraphs = Vec::new();
        for (key, notice) in NOTICES {
            paragraphs.push((true, tr!(key)));
            for paragraph in notice.replace('\r', "").split("\n\n") {
                let words: Vec<_> =
                    paragraph.split_whitespace().filter(|word| !word.starts_with("---")).collect();
                paragraphs.push((false, words.join(" ")));
            }
        }
        Self { paragraphs }
    }

    fn dialog(screen: Rect) -> Dialog {
        Dialog::new(screen, vec2(620.0, 900.0))
    }
}

impl Scene for Licences {
    fn update(&mut self, frame: &mut Frame) -> Transition {
        if frame.is_first {
            frame.say(tr!("settings.licences"));
            NOTICES.iter().for_each(|(key, _)| frame.say(tr!(key)));
        }
        if Self::dialog(frame.bounds()).is_dismissed(frame) {
            Transition::Pop
        } else {
            Transition::Stay
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (theme, dialog) = (canvas.theme(), Self::dialog(canvas.bounds()));
        dialog.draw(canvas, &tr!("settings.licences"));
        dialog.scroll(canvas, |canvas, body| {
            for (is_heading, words) in &self.paragraphs {
                let (size, color) =
                    if *is_heading { (17.0, theme.ink) } else { (13.0, theme.soft_ink) };
                let room = Rect { x: body.x + GAP, w: body.w - 2.0 * GAP, ..*body };
                let taken =
                    canvas.text(Text::new(words, room).size(size).color(color).left().top());
                body.cut_top(taken.h + 14.0);
            }
        });
    }

    fn about(&self) -> About {
        About::overlay()
    }
}
