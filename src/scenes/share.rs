//! Hands some text to the system, and shows it too, in case that is denied.

use glam::vec2;

use crate::games::LevelId;
use crate::kit::strings::listed;
use crate::kit::{
    About, Action, Button, Canvas, Dialog, Frame, GAP, Rect, Request, Scene, Text, TextBox,
    Transition, icons, tr,
};
use crate::platform::link_to;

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

    pub(super) fn address(address: &str) -> Transition {
        Transition::Push(Box::new(Self::new("share.level", link_to(address), Request::Share)))
    }

    /// A level's link, and for a daily that has been won, the result with it.
    pub(super) fn level(level: &LevelId, frame: &mut Frame) -> Transition {
        let Some(address) = level.public_address() else {
            frame.toast(icons::help, tr!("code.too-large"));
            return Transition::Stay;
        };
        match result(level, frame) {
            Some(result) => {
                let text = format!("{result}\n{}", link_to(&address));
                Transition::Push(Box::new(Self::new("share.result", text, Request::Share)))
            }
            None => Self::address(&address),
        }
    }
}

/// Two lines that give nothing away.
fn result(level: &LevelId, frame: &Frame) -> Option<String> {
    let (date, progress) = (level.date()?, frame.save.data().progress(level.game.id));
    let score = progress.results.get(&level.key()).filter(|_| progress.has_won_daily(date))?;
    let par = level.code()?.sheet()?.par.filter(|_| level.game.editor().toolkit.has_par);
    let figures = [
        score.moves.map(|moves| tr!("share.moves", n = moves)),
        par.map(|par| tr!("share.par", n = par)),
        Some(tr!(if score.unaided { "share.unaided" } else { "share.hinted" })),
    ];
    let streak = tr!("daily.streak", n = progress.streak(frame.system.today));
    let title =
        tr!("share.daily", name = level.game.words("name"), date = crate::games::date::iso(date));
    Some(format!("{title}\n{} · {streak}", listed(figures.into_iter().flatten())))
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
