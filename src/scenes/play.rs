//! The screen on which any game's level is played.

use super::ending::Ending;
use super::help::Help;
use super::menu::Menu;
use super::{Route, Start};
use crate::Status;
use crate::games::{Draft, Entry, Standing};
use crate::kit::{About, Action, Canvas, Frame, Game, Request, Scene, Transition, icons, tr};
use crate::puzzle::Opening;

pub(super) enum Source {
    Shipped(usize),
    File(Draft),
}

pub(super) struct Play {
    entry: &'static dyn Entry,
    index: Option<usize>,
    watch: bool,
    /// The level waits here until the first frame brings the save.
    source: Option<Source>,
    game: Option<Box<dyn Game>>,
    status: Status,
    /// It is the one level of a puzzle's campaign that was still to win when it was opened.
    is_finale: bool,
}

impl Play {
    pub(super) fn new(entry: &'static dyn Entry, source: Source, watch: bool) -> Self {
        let index = if let Source::Shipped(index) = source { Some(index) } else { None };
        let (source, status) = (Some(source), Status::Playing);
        Self { entry, index, watch, source, game: None, status, is_finale: false }
    }

    fn open(&mut self, source: Source, frame: &mut Frame) -> Box<dyn Game> {
        let (entry, watch) = (self.entry, self.watch);
        let onward = self.index.and_then(|index| entry.next(index)).map(|(_, label)| label);
        let mut opening = Opening {
            game: entry.id(),
            index: self.index,
            onward,
            watch,
            today: frame.around.today,
            ..Opening::default()
        };
        match source {
            Source::Shipped(index) => {
                let is_locked = Standing::lock(entry, frame.save.document(), index).is_some();
                (opening.title, opening.records) = (entry.title(index), !is_locked && !watch);
                if opening.records {
                    frame.save.set_place(entry.id(), entry.shelf().id(index));
                    let progress = frame.save.document().progress(entry.id());
                    let unwon =
                        (0..entry.campaign_length()).filter(|&n| !entry.is_won(n, progress));
                    // A real-time game has an ending of its own.
                    self.is_finale = unwon.eq([index]) && !entry.is_real_time();
                }
                if self.is_finale {
                    opening.onward = Some(tr!("button.finish"));
                }
                frame.say(&opening.title);
                entry.shelf().open(index, opening, frame.save.document().progress(entry.id()))
            }
            Source::File(Draft { name, warnings, open }) => {
                opening.title = name.unwrap_or_else(|| entry.words("name"));
                frame.say(&opening.title);
                warnings.into_iter().take(3).for_each(|warning| frame.toast(icons::help, warning));
                open(opening)
            }
        }
    }
}

impl Scene for Play {
    fn update(&mut self, frame: &mut Frame) -> Transition {
        if let Some(source) = self.source.take() {
            self.game = Some(self.open(source, frame));
        }
        let (Some(game), entry) = (&mut self.game, self.entry) else { return Transition::Stay };
        self.status = game.update(frame);
        if game.readout().is_finished {
            frame.request(Request::Finished);
        }
        if frame.has(Action::Next) && self.is_finale {
            let mut scenes = Start { route: Route::Select(entry), watch: false }.scenes();
            scenes.push(Box::new(Ending::new(entry, frame)));
            Transition::Reset(scenes)
        } else if frame.has(Action::Next) {
            let next = self.index.and_then(|index| entry.next(index));
            next.map_or(Route::Select(entry), |(index, _)| Route::Level(entry, index)).go()
        } else if frame.has(Action::Menu) || (frame.has(Action::Back) && entry.is_real_time()) {
            Transition::Push(Box::new(Menu::new(entry, self.index)))
        } else if frame.has(Action::Back) {
            Route::Select(entry).go()
        } else if frame.has(Action::Help) {
            Transition::Push(Box::new(Help::new(entry)))
        } else {
            Transition::Stay
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.entry.draw_backdrop(canvas);
        if let Some(game) = &self.game {
            game.draw(canvas);
        }
    }

    fn about(&self) -> About {
        let readout = self.game.as_ref().map(|game| game.readout()).unwrap_or_default();
        let mut data = vec![
            ("game", self.entry.id().to_owned()),
            ("status", self.status.keyword().to_owned()),
            ("moves", readout.moves.to_string()),
            ("busy", readout.is_busy.to_string()),
        ];
        data.extend(self.index.map(|index| ("level", (index + 1).to_string())));
        data.extend(readout.focus.map(|cell| ("focus", cell)));
        About {
            kind: "play",
            data,
            address: self.index.map(|index| Route::Level(self.entry, index).address()),
            theme: Some(self.entry.theme()),
            tune: self.entry.tune(self.index),
            is_real_time: self.entry.is_real_time(),
            is_overlay: false,
        }
    }
}
