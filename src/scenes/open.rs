//! Open: takes pasted text.

use glam::vec2;

use super::route::open_text;
use crate::kit::{
    About, Action, Button, Canvas, Dialog, Frame, GAP, Rect, Request, Scene, TextBox, Transition,
    icons, tr,
};
use crate::platform::{MAX_FILE_BYTES, SceneKind};

const OPEN: Action = Action::Press("open", 0);
const PASTE: Action = Action::Press("paste", 0);

pub(super) struct Open {
    text_box: TextBox,
}

impl Open {
    pub(super) fn new() -> Self {
        Self { text_box: TextBox::new(String::new(), MAX_FILE_BYTES) }
    }
}

fn dialog(screen: Rect) -> Dialog {
    Dialog::new(screen, vec2(460.0, 170.0))
}

impl Scene for Open {
    fn update(&mut self, frame: &mut Frame) -> Transition {
        frame.introduce(|| tr!("settings.paste"));
        self.text_box.update(frame);
        if frame.has(PASTE) {
            frame.request(Request::Paste);
        } else if frame.has(OPEN) {
            return open_text(&self.text_box.text, Transition::Pop, frame);
        }
        if dialog(frame.bounds()).is_dismissed(frame) { Transition::Pop } else { Transition::Stay }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let dialog = dialog(canvas.bounds());
        dialog.draw(canvas, &tr!("settings.paste"));
        let mut body = dialog.body().inset_xy(GAP, 0.0);
        let mut buttons = body.cut_bottom(48.0 + 1.5 * GAP).cut_bottom(48.0).columns(2, GAP);
        self.text_box.draw(canvas, body, &tr!("open.prompt"));
        let mut place = || buttons.next().unwrap_or_default();
        Button::new(PASTE, place(), tr!("button.paste")).with_icon(icons::copy).draw(canvas);
        Button::new(OPEN, place(), tr!("button.open")).primary(true).draw(canvas);
    }

    fn about(&self) -> About {
        About { kind: SceneKind::Open, ..About::overlay() }
    }
}
