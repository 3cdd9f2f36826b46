//! The screen on which any game's level is played.

use super::Route;
use super::help::Help;
use super::menu::Menu;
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
    /// The campaign had levels still to win when this one was opened.
    is_unfinished: bool,
}

impl Play {
    pub(super) fn new(entry: &'static dyn Entry, source: Source, watch: bool) -> Self {
        let index = if let Source::Shipped(index) = source { Some(index) } else { None };
        let (source, status) = (Some(source), Status::Playing);
        Self { entry, index, watch, source, game: None, status, is_unfinished: false }
    }

    fn is_campaign_won(&self, frame: &Frame) -> bool {
        self.entry.is_finished(frame.save.document().progress(self.entry.id()))
    }

    fn open(&self, source: Source, frame: &mut Frame) -> Box<dyn Game> {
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
            self.is_unfinished = !self.is_campaign_won(frame);
        }
        let (Some(game), entry) = (&mut self.game, self.entry) else { return Transition::Stay };
        self.status = game.update(frame);
        if game.readout().is_finished {
            frame.request(Request::Finished);
        }
        // A real-time game has an ending of its own.
        let may_end = self.is_unfinished && self.status == Status::Won && !entry.is_real_time();
        if may_end && self.is_campaign_won(frame) {
            self.is_unfinished = false;
            frame.toast(icons::star, tr!("result.campaign", name = entry.words("name")));
        }
        if frame.has(Action::Next) {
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
