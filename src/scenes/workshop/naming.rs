//! The dialog in which a draft's name or tip is typed.

use std::cell::RefCell;
use std::rc::Rc;

use glam::vec2;

use crate::kit::{
    About, Action, Button, Canvas, Dialog, Frame, GAP, Rect, Scene, TextBox, Transition, icons, tr,
};
use crate::level::{MAX_NAME, MAX_TIP, Sheet};

const DONE: Action = Action::Press("done", 0);

#[derive(Clone, Copy)]
pub(super) enum Caption {
    Name,
    Tip,
}

impl Caption {
    pub(super) fn of(self, sheet: &mut Sheet) -> &mut Option<String> {
        match self {
            Self::Name => &mut sheet.name,
            Self::Tip => &mut sheet.tip,
        }
    }
}

pub(super) struct Naming {
    key: &'static str,
    text_box: TextBox,
    /// The workshop reads this every frame, so that each letter is saved.
    text: Rc<RefCell<String>>,
}

impl Naming {
    pub(super) fn new(caption: Caption, text: Rc<RefCell<String>>) -> Self {
        let (key, limit) = [("edit.name", MAX_NAME), ("edit.tip", MAX_TIP)][caption as usize];
        let text_box = TextBox::new(text.borrow().clone(), limit);
        Self { key, text_box, text }
    }
}

/// High on the screen, clear of a phone's keyboard.
fn dialog(screen: Rect) -> Dialog {
    Dialog::new(Rect { h: (0.55 * screen.h).max(260.0), ..screen }, vec2(460.0, 156.0))
}

impl Scene for Naming {
    fn update(&mut self, frame: &mut Frame) -> Transition {
        frame.introduce(|| tr!(self.key));
        if self.text_box.update(frame) {
            self.text.replace(self.text_box.text.clone());
        }
        if frame.has(DONE) || dialog(frame.bounds()).is_dismissed(frame) {
            Transition::Pop
        } else {
            Transition::Stay
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let dialog = dialog(canvas.bounds());
        dialog.draw(canvas, &tr!(self.key));
        let mut body = dialog.body().inset_xy(GAP, 0.0);
        let done = body.cut_bottom(48.0 + 1.5 * GAP).cut_bottom(48.0).at_most(220.0, 48.0);
        self.text_box.draw(canvas, body, &tr!(&format!("{}.prompt", self.key)));
        Button::new(DONE, done, tr!("edit.done"))
            .with_icon(icons::check)
            .primary(true)
            .draw(canvas);
    }

    fn about(&self) -> About {
        About::overlay()
    }
}
