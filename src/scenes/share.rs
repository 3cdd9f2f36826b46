//! Hands some text to the system, and shows it too, in case that is denied.

use glam::vec2;

use crate::kit::{
    About, Action, Button, Canvas, Dialog, Frame, GAP, Rect, Request, Scene, Text, TextBox,
    Transition, icons, tr,
};

const COPY: Action = Action::Press("copy", 0);

pub(super) struct Share {
    /// The key of its title. With `.words` after it, that of what to do with the text.
    key: &'static str,
    text_box: TextBox,
    request: fn(String) -> Request,
}

impl Share {
    pub(super) fn new(key: &'static str, text: String, request: fn(String) -> Request) -> Self {
        Self { key, text_box: TextBox::read_only(text), request }
    }
}

fn dialog(screen: Rect) -> Dialog {
    Dialog::new(screen, vec2(460.0, 236.0))
}

impl Scene for Share {
    fn update(&mut self, frame: &mut Frame) -> Transition {
        frame.introduce(|| tr!(self.key));
        if frame.is_first {
            frame.request((self.request)(self.text_box.text.clone()));
        } else if frame.has(COPY) {
            frame.request(Request::Copy(self.text_box.text.clone()));
        }
        if dialog(frame.bounds()).is_dismissed(frame) { Transition::Pop } else { Transition::Stay }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let dialog = dialog(canvas.bounds());
        dialog.draw(canvas, &tr!(self.key));
        let mut body = dialog.body().inset_xy(GAP, 0.0);
        let words = tr!(&format!("{}.words", self.key));
        let soft_ink = canvas.theme().soft_ink;
        canvas.text(Text::new(&words, body.cut_top(52.0)).size(15.0).color(soft_ink).left().top());
        let button = body.cut_bottom(48.0 + 1.5 * GAP).cut_bottom(48.0).at_most(220.0, 48.0);
        self.text_box.draw(canvas, body, &tr!(self.key));
        Button::new(COPY, button, tr!("button.copy"))
            .with_icon(icons::copy)
            .primary(true)
            .draw(canvas);
    }

    fn about(&self) -> About {
        About::overlay()
    }
}
