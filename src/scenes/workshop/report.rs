//! Findings: all that the live solver knows of a draft, in a dialog.

use std::cell::RefCell;
use std::rc::Rc;

use glam::vec2;

use super::actions::{HARDER, WATCH};
use super::picture::{IDLE, WRONG, draw_mark, mark_of};
use crate::games::Entry;
use crate::kit::strings::{listed, sentences};
use crate::kit::{
    About, Action, Canvas, Color, Dialog, Frame, GAP, Icon, Rect, Scene, Text, Transition, icons,
    tr,
};
use crate::puzzle::{Findings, Flaw, Proof, SHARE, place};
use crate::scenes::choices::{self, Choice};

const LINE: f32 = 54.0;
/// All but the first need a level that can be won.
const BUTTONS: &[Choice] = &[
    (SHARE, "button.share", icons::share),
    (WATCH, "proof.watch", icons::play),
    (HARDER, "proof.harder", icons::sparkle),
];

pub(super) struct Report {
    game: &'static Entry,
    findings: Rc<RefCell<Findings>>,
}

impl Report {
    pub(super) fn new(game: &'static Entry, findings: Rc<RefCell<Findings>>) -> Self {
        Self { game, findings }
    }

    fn lines(&self) -> Vec<((Icon, Color), String)> {
        let findings = self.findings.borrow();
        let placed = |flaw: &Flaw| match flaw.cells[..] {
            [cell] => sentences([flaw.words(), place(cell)]),
            _ => flaw.words(),
        };
        let figures =
            listed([findings.ways_in_words(), findings.grade_in_words()].into_iter().flatten());
        let verdict = findings
            .flaws
            .is_empty()
            .then(|| (mark_of(&findings), sentences([findings.headline(), figures])));
        let flaws =
            findings.flaws.iter().map(|flaw| ((icons::pencil as Icon, WRONG), placed(flaw)));
        let idle = findings.idle.iter().map(|flaw| ((icons::help as Icon, IDLE), placed(flaw)));
        let remedy = (findings.proof == Proof::Impossible)
            .then(|| ((icons::hint as Icon, IDLE), self.game.words("remedy")));
        let comfort = (findings.proof == Proof::Winnable && !findings.idle.is_empty())
            .then(|| ((icons::hint as Icon, IDLE), tr!("proof.only-notes")));
        verdict.into_iter().chain(remedy).chain(comfort).chain(flaws).chain(idle).collect()
    }
}

/// Of one size, so that its buttons stay where they are while findings come in.
fn dialog(screen: Rect) -> Dialog {
    Dialog::new(screen, vec2(520.0, 340.0))
}

impl Scene for Report {
    fn update(&mut self, frame: &mut Frame) -> Transition {
        frame.introduce(|| {
            sentences(
                std::iter::once(tr!("proof.title"))
                    .chain(self.lines().into_iter().map(|line| line.1)),
            )
        });
        match BUTTONS.iter().find(|button| frame.has(button.0)) {
            _ if dialog(frame.bounds()).is_dismissed(frame) || frame.has(Action::Hint) => {
                Transition::Pop
            }
            Some(button) => Transition::PopWith(button.0),
            None => Transition::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let dialog = dialog(canvas.bounds());
        let (mut body, columns) = (dialog.body(), if dialog.body().w < 480.0 { 2 } else { 3 });
        let mut buttons = body.cut_bottom(choices::height(BUTTONS.len(), columns));
        dialog.draw(canvas, &tr!("proof.title"));
        let count = if self.findings.borrow().proof == Proof::Winnable { BUTTONS.len() } else { 1 };
        choices::draw_buttons(canvas, &mut buttons, &BUTTONS[..count], columns);
        body.cut_bottom(GAP);
        canvas.scroll(body, |canvas| {
            let mut strip = Rect { h: 1e5, ..body };
            for (mark, words) in self.lines() {
                let mut line = strip.cut_top(LINE);
                draw_mark(canvas, line.cut_left(40.0).center(), 12.0, mark);
                canvas.text(Text::new(&words, line.inset_xy(4.0, 2.0)).size(15.0).left());
            }
            strip.y - body.y
        });
    }

    fn about(&self) -> About {
        About::overlay()
    }
}
