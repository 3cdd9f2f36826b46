//! A level file or an address that can't be opened, and why.

use glam::vec2;

use crate::kit::{
    About, Action, Button, Canvas, Dialog, Frame, GAP, Scene, Text, Transition, icons, tr,
};
use crate::platform::SceneKind;

pub(super) struct ErrorScreen {
    message: String,
}

impl ErrorScreen {
    pub(super) fn new(message: String) -> Self {
        Self { message }
    }
}

impl Scene for ErrorScreen {
    fn update(&mut self, frame: &mut Frame) -> Transition {
        if frame.is_first {
            frame.say(tr!("error.title"));
            frame.say(&self.message);
        }
        if frame.has(Action::Back) || frame.has(Action::Press("back", 0)) {
            Transition::Pop
        } else {
            Transition::Stay
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let text = |rect| Text::new(&self.message, rect).left().top();
        let tallest = Dialog::new(canvas.bounds(), vec2(520.0, 600.0)).body().inset_xy(GAP, 0.0);
        let dialog = Dialog::new(canvas.bounds(), vec2(520.0, text(tallest).height() + 76.0));
        dialog.draw(canvas, &tr!("error.title"));
        let mut body = dialog.body();
        let button = body.cut_bottom(48.0).at_most(220.0, 48.0);
        canvas.text(text(body.inset(GAP)));
        Button::new(Action::Press("back", 0), button, tr!("button.back"))
            .with_icon(icons::back)
            .primary(true)
            .draw(canvas);
    }

    fn about(&self) -> About {
        About { kind: SceneKind::Error, ..About::overlay() }
    }
}
