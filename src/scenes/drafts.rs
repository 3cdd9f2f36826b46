//! The way into the workshop: a new level of each puzzle, and the drafts so far.

use std::rc::Rc;

use glam::vec2;

use super::Route;
use super::row::{self, Row, draw_picture};
use super::workshop::{Source, Workshop, name_of};
use crate::games::{self, Code, Entry, Model};
use crate::kit::{
    About, Action, Area, Button, Canvas, Dialog, Frame, GAP, Rect, Scene, Text, Transition, face,
    icons, tr,
};
use crate::save::SaveData;

const NEW_HEIGHT: f32 = 112.0;

struct Listed {
    id: String,
    code: Code,
    model: Box<dyn Model>,
    name: String,
    /// It was deleted here, and keeps its place so that it can be brought back.
    is_deleted: bool,
}

#[derive(Default)]
pub(super) struct Drafts {
    data: Rc<SaveData>,
    listed: Vec<Listed>,
}

impl Drafts {
    fn follow_save(&mut self, frame: &Frame) {
        if Rc::ptr_eq(&self.data, frame.save.data()) {
            return;
        }
        self.data = Rc::clone(frame.save.data());
        let read = |(id, code): (&str, &str)| {
            let code = Code::read(code)?;
            let model = code.model()?;
            Some(Listed {
                id: id.into(),
                name: name_of(&model.sheet()),
                code,
                model,
                is_deleted: false,
            })
        };
        self.listed = self.data.drafts().into_iter().filter_map(read).collect();
    }

    /// The list is left as it is, so that no other row comes under the finger.
    fn set_deleted(&mut self, nth: usize, is_deleted: bool, frame: &mut Frame) {
        let Some(draft) = self.listed.get_mut(nth) else { return };
        draft.is_deleted = is_deleted;
        if is_deleted {
            frame.save.delete_draft(&draft.id);
        } else {
            frame.save.keep_draft(Some(&draft.id), &draft.code.text);
        }
        frame
            .say(tr!(if is_deleted { "edit.deleted" } else { "edit.restored" }, name = draft.name));
        self.data = Rc::clone(frame.save.data());
    }

    fn dialog(&self, screen: Rect) -> Dialog {
        let list = (row::HEIGHT * self.listed.len() as f32).clamp(48.0, 400.0);
        Dialog::new(screen, vec2(480.0, NEW_HEIGHT + 34.0 + list + 2.0 * GAP))
    }
}

fn edit(game: &'static Entry, source: Source) -> Transition {
    Transition::Push(Box::new(Workshop::new(game, source)))
}

impl Scene for Drafts {
    fn update(&mut self, frame: &mut Frame) -> Transition {
        frame.introduce(|| tr!("edit.title"));
        self.follow_save(frame);
        let deleted = self.listed.iter().position(|draft| draft.is_deleted);
        match frame.actions().last() {
            _ if self.dialog(frame.bounds()).is_dismissed(frame) => return Transition::Pop,
            Some(&Action::Press("new", nth)) => {
                return games::puzzles()
                    .nth(nth)
                    .map_or(Transition::Stay, |game| edit(game, Source::New));
            }
            Some(&Action::Press("draft", nth)) if nth < self.listed.len() => {
                let Listed { id, code, model, .. } = &self.listed[nth];
                return edit(code.game, Source::Draft(id.clone(), model.sheet()));
            }
            Some(&Action::Press(name, nth)) => self.set_deleted(nth, name == "delete", frame),
            Some(Action::Undo) => {
                deleted.into_iter().for_each(|nth| self.set_deleted(nth, false, frame))
            }
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        let dialog = self.dialog(canvas.bounds());
        dialog.draw(canvas, &tr!("edit.title"));
        dialog.scroll(canvas, |canvas, body| {
            let places =
                body.cut_top(NEW_HEIGHT).inset(GAP / 2.0).columns(games::puzzles().count(), 6.0);
            games::puzzles()
                .zip(places)
                .enumerate()
                .for_each(|(nth, (game, rect))| draw_new(canvas, nth, game, rect));
            let if_empty = self.listed.is_empty().then(|| tr!("edit.no-drafts"));
            row::draw_heading(canvas, body, &tr!("edit.drafts"), if_empty);
            for (nth, Listed { code, model, name, is_deleted, .. }) in
                self.listed.iter().enumerate()
            {
                let mut place = body.cut_top(row::HEIGHT);
                if *is_deleted {
                    let undo = place.cut_right(124.0).at_most(116.0, 48.0);
                    canvas.text(
                        Text::new(&tr!("edit.deleted", name = name), place.inset(GAP))
                            .size(15.0)
                            .left(),
                    );
                    Button::new(Action::Press("restore", nth), undo, tr!("button.undo"))
                        .with_icon(icons::undo)
                        .draw(canvas);
                    continue;
                }
                let extra = Some((
                    Action::Press("delete", nth),
                    icons::bin as icons::Icon,
                    tr!("edit.delete", name = name),
                ));
                let (action, detail) = (Action::Press("draft", nth), &code.game.words("name"));
                Row {
                    action,
                    game: code.game,
                    model: Some(&**model),
                    title: name,
                    detail,
                    is_won: false,
                    extra,
                }
                .draw(canvas, place);
            }
        });
    }

    fn about(&self) -> About {
        About { address: Some(Route::Drafts.address()), ..About::overlay() }
    }
}

fn draw_new(canvas: &mut Canvas, nth: usize, game: &'static Entry, rect: Rect) {
    let (theme, name) = (canvas.theme(), game.words("name"));
    let look =
        canvas.area(Area::new(Action::Press("new", nth), rect, tr!("edit.new", name = name)));
    canvas.with(look.layer(rect), |canvas| {
        face(canvas, rect, 16.0, theme.button, look);
        canvas.rect(rect.inset(1.5), 15.0, theme.button);
        canvas.focus_ring(rect, 16.0, look);
        let mut picture = rect.inset(6.0);
        let caption = picture.cut_bottom(34.0);
        draw_picture(canvas, game, None, picture, theme.button, 1.0);
        canvas.circle(picture.at(0.88, 0.14), 11.0, theme.accent);
        canvas.icon(icons::plus, picture.at(0.88, 0.14), 15.0, theme.on_accent);
        canvas.text(Text::new(&name, caption.inset_xy(-3.0, 0.0).moved(vec2(0.0, 3.0))).size(12.0));
    });
}
