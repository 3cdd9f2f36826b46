//! Reset Progress: which game, and whether the player means it.

use std::rc::Rc;

use glam::vec2;

use crate::games::{self, Entry};
use crate::kit::{
    About, Action, Button, Canvas, Dialog, Frame, GAP, Rect, Scene, Text, Transition, icons, tr,
};
use crate::save::SaveData;

const ROW: f32 = 52.0;

/// Each game alone, and then all of them.
fn choices() -> impl Iterator<Item = (&'static [&'static Entry], String)> {
    games::all()
        .chunks(1)
        .map(|game| (game, game[0].words("name")))
        .chain([(games::all(), tr!("reset.all"))])
}

#[derive(Default)]
pub(super) struct Reset {
    data: Rc<SaveData>,
}

impl Reset {
    /// Two abreast on a short screen, so that none is out of sight.
    fn columns(screen: Rect) -> usize {
        if screen.h < 480.0 { 2 } else { 1 }
    }

    fn dialog(screen: Rect) -> Dialog {
        let columns = Self::columns(screen);
        let rows = choices().count().div_ceil(columns);
        Dialog::new(screen, vec2(360.0 * columns as f32, ROW * rows as f32 + 2.0 * GAP))
    }
}

impl Scene for Reset {
    fn update(&mut self, frame: &mut Frame) -> Transition {
        frame.introduce(|| tr!("settings.reset"));
        self.data = Rc::clone(frame.save.data());
        match frame.actions().last() {
            _ if Self::dialog(frame.bounds()).is_dismissed(frame) => Transition::Pop,
            Some(&Action::Press(_, index)) => {
                choices().nth(index).map_or(Transition::Stay, |(games, name)| {
                    let middle = frame.bounds().center().x;
                    let erases_on_left = frame.last_press.is_some_and(|at| at.x > middle);
                    Transition::Replace(Box::new(Confirm { games, name, erases_on_left }))
                })
            }
            _ => Transition::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let dialog = Self::dialog(canvas.bounds());
        dialog.draw(canvas, &tr!("settings.reset"));
        dialog.scroll(canvas, |canvas, body| {
            let columns = Self::columns(canvas.bounds());
            let rows = std::iter::repeat_with(|| body.cut_top(ROW).inset_xy(GAP, 4.0));
            let places = rows.flat_map(|row| row.columns(columns, GAP));
            for (index, ((games, name), rect)) in choices().zip(places).enumerate() {
                let label = match games {
                    [game] => {
                        let how_far = game.progress_words(self.data.progress(game.id));
                        tr!("select.label", name = name, what = how_far)
                    }
                    _ => name,
                };
                canvas.button(Action::Press("game", index), rect, &label);
            }
        });
    }

    fn about(&self) -> About {
        About::overlay()
    }
}

struct Confirm {
    games: &'static [&'static Entry],
    name: String,
    /// Erase keeps to the side away from the press that brought it up.
    erases_on_left: bool,
}

impl Confirm {
    const KEEP: Action = Action::Press("keep", 0);
    const ERASE: Action = Action::Press("erase", 0);

    fn dialog(screen: Rect) -> Dialog {
        Dialog::new(screen, vec2(360.0, 136.0))
    }
}

impl Scene for Confirm {
    fn update(&mut self, frame: &mut Frame) -> Transition {
        frame.introduce(|| tr!("reset.question", name = self.name));
        if frame.has(Self::ERASE) {
            self.games.iter().for_each(|game| frame.save.reset(game.id));
            frame.toast(icons::check, tr!("reset.done", name = self.name));
        }
        let is_answered = frame.has(Self::ERASE) || frame.has(Self::KEEP);
        if is_answered || Self::dialog(frame.bounds()).is_dismissed(frame) {
            Transition::Pop
        } else {
            Transition::Stay
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let dialog = Self::dialog(canvas.bounds());
        dialog.draw(canvas, &tr!("settings.reset"));
        let mut body = dialog.body();
        let mut keep = body.cut_bottom(48.0).inset_xy(GAP, 0.0);
        let width = keep.w * 0.38 + GAP;
        let erase = if self.erases_on_left {
            keep.cut_left(width).cut_left(width - GAP)
        } else {
            keep.cut_right(width).cut_right(width - GAP)
        };
        canvas.text(
            Text::new(&tr!("reset.question", name = self.name), body.inset(GAP)).left().top(),
        );
        Button::new(Self::KEEP, keep, tr!("reset.keep")).primary(true).draw(canvas);
        Button::new(Self::ERASE, erase, tr!("reset.erase")).with_icon(icons::close).draw(canvas);
    }

    fn about(&self) -> About {
        About::overlay()
    }
}
