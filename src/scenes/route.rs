//! From an address or a file to a stack of screens.

use std::rc::Rc;

use super::address;
use super::error::ErrorScreen;
use super::play::Play;
use super::select::Select;
use super::title::Title;
use crate::games::{self, AuthorPack, Entry, LevelId, Origin};
use crate::kit::{Frame, Scene, Transition, icons, tr};
use crate::level::{LevelError, LevelJson};
use crate::platform::{Event, FileRole, PageState, SceneKind, Transfer};
use crate::save::{self, MAX_KEPT_BYTES, Unreadable};

/// A place in the collection.
#[derive(Clone, Default)]
pub(crate) enum Route {
    #[default]
    Title,
    Select(&'static Entry),
    Level(LevelId),
    /// Why something can't be opened, and the game that it was meant for.
    Refused(Option<&'static Entry>, String),
}

impl Route {
    /// The first level of an author's file, or the reason that it can't be opened.
    pub(crate) fn file(game: &'static Entry, file: Result<LevelJson, LevelError>) -> Self {
        let read = |file: LevelJson| {
            (game.shelf.read)(&file).map_err(|refusal| games::explain(game, &file, refusal))
        };
        match file.and_then(read) {
            Ok(pack) => Self::Level(LevelId { game, origin: Origin::File(Rc::new(pack), 0) }),
            Err(error) => Self::Refused(Some(game), error.to_string()),
        }
    }

    pub(crate) fn pack(&self) -> Option<&AuthorPack> {
        match self {
            Self::Level(LevelId { origin: Origin::File(pack, _), .. }) => Some(pack),
            _ => None,
        }
    }

    fn game(&self) -> Option<&'static Entry> {
        match *self {
            Self::Title => None,
            Self::Select(game) | Self::Level(LevelId { game, .. }) => Some(game),
            Self::Refused(game, _) => game,
        }
    }

    pub(super) fn address(&self) -> String {
        match self {
            Self::Level(level) => level.address(),
            _ => self.game().map_or("", |game| game.id).to_owned(),
        }
    }

    pub(super) fn go(self) -> Transition {
        Transition::Reset(Start { route: self, watch: false }.scenes())
    }
}

/// How the program was started.
#[derive(Clone, Default)]
pub(crate) struct Start {
    pub(crate) route: Route,
    pub(crate) watch: bool,
}

impl Start {
    /// The screens that a player would have come through, so that Back always has somewhere to go.
    pub(super) fn scenes(&self) -> Vec<Box<dyn Scene>> {
        let mut scenes: Vec<Box<dyn Scene>> = vec![Box::new(Title::default())];
        if let Some(game) = self.route.game() {
            scenes.push(Box::new(Select::new(game)));
        }
        match self.route.clone() {
            Route::Level(level) => scenes.push(Box::new(Play::new(level, self.watch))),
            Route::Refused(_, why) => scenes.push(Box::new(ErrorScreen::new(why))),
            _ => {}
        }
        scenes
    }

    /// Answers the events that don't belong to any one screen.
    pub(super) fn answer(&self, event: &Event, page: &PageState, frame: &mut Frame) -> Transition {
        match event {
            Event::Address(text) => return open_address(text, page, frame),
            Event::Pasted(text) => {
                let is_asked = page.kind == SceneKind::Open;
                return open_text(
                    text,
                    if is_asked { Transition::Pop } else { Transition::Stay },
                    frame,
                );
            }
            Event::Transferred(transfer) => tell_of(transfer, frame),
            Event::File { role, name, bytes } => {
                let bytes = bytes.as_deref().map_err(|cause| LevelError::new(name, cause));
                let file = bytes.clone().and_then(|bytes| LevelJson::parse(name, bytes));
                let is_save = file.as_ref().is_ok_and(|file| file.likeness(&["games"]) == 1);
                match (role, self.route.game()) {
                    (FileRole::Reloaded, Some(game)) => {
                        return self.reload(game, file, page, frame);
                    }
                    (FileRole::Dropped, _) if !is_save => return open_dropped(file, page, frame),
                    _ => import(bytes, frame),
                }
            }
            _ => {}
        }
        Transition::Stay
    }

    /// Opens the command line's file again, at the level of it that is being played.
    fn reload(
        &self,
        game: &'static Entry,
        file: Result<LevelJson, LevelError>,
        page: &PageState,
        frame: &Frame,
    ) -> Transition {
        let here = page.addresses.last().map_or("", String::as_str);
        let index = match address::parse(here, frame.save.data(), frame.system.today) {
            Route::Level(LevelId { origin: Origin::File(_, index), .. }) => index,
            _ => 0,
        };
        let mut route = Route::file(game, file);
        if let Route::Level(level) = &mut route {
            let onward = std::iter::successors(Some(level.clone()), LevelId::next);
            *level = onward.take(index + 1).last().unwrap_or(level.clone());
        }
        Transition::Reset(Self { route, watch: self.watch }.scenes())
    }
}

fn open_address(text: &str, page: &PageState, frame: &mut Frame) -> Transition {
    match address::parse(text, frame.save.data(), frame.system.today) {
        // It may be a portal's own, so it stops nobody from playing.
        Route::Refused(None, why) => {
            frame.toast(icons::help, why);
            Route::Title.go()
        }
        route @ Route::Refused(..) => route.go(),
        route if page.addresses.last() == Some(&route.address()) => Transition::Pop,
        route => route.go(),
    }
}

/// Opens whatever was pasted or typed. If that is progress, it is imported, and `then` follows.
pub(super) fn open_text(text: &str, then: Transition, frame: &mut Frame) -> Transition {
    match save::text::from_text(text) {
        Some(Ok(json)) => {
            import(Ok(&json), frame);
            return then;
        }
        Some(Err(_)) => {
            frame.toast(icons::close, tr!("settings.not-imported", why = tr!("settings.cut-text")))
        }
        None => frame.toast(icons::help, tr!("open.nothing")),
    }
    Transition::Stay
}

fn tell_of(transfer: &Transfer, frame: &mut Frame) {
    match transfer {
        Transfer::Saved(Ok(place)) => {
            frame.toast(icons::check, tr!("transfer.saved", name = place))
        }
        Transfer::Saved(Err(why)) => {
            frame.toast(icons::close, tr!("transfer.not-saved", why = why))
        }
        Transfer::Downloading(name) => {
            frame.toast(icons::help, tr!("transfer.downloading", name = name))
        }
        Transfer::Copied => frame.toast(icons::check, tr!("transfer.copied")),
        Transfer::NotCopied => frame.toast(icons::help, tr!("transfer.not-copied")),
        Transfer::NotPasted => frame.toast(icons::help, tr!("transfer.not-pasted")),
    }
}

fn open_dropped(
    file: Result<LevelJson, LevelError>,
    page: &PageState,
    frame: &mut Frame,
) -> Transition {
    let route = file.and_then(|file| match games::guess(&file) {
        Some(game) => Ok(Route::file(game, Ok(file))),
        None => Err(LevelError::new(file.name(), "it is no level of any of these games")),
    });
    let route = route.unwrap_or_else(|error| Route::Refused(None, error.to_string()));
    if route.pack().is_some_and(|pack| pack.json.len() > MAX_KEPT_BYTES) {
        frame.toast(icons::help, tr!("file.too-large"));
    }
    match route {
        Route::Level(first) => {
            let progress = frame.save.data().progress(first.game.id);
            Route::Level(first.clone().first_waiting(progress).unwrap_or(first)).go()
        }
        Route::Refused(_, why) if page.kind == SceneKind::Error => {
            Transition::Replace(Box::new(ErrorScreen::new(why)))
        }
        Route::Refused(_, why) => Transition::Push(Box::new(ErrorScreen::new(why))),
        route => route.go(),
    }
}

fn import(bytes: Result<&[u8], LevelError>, frame: &mut Frame) {
    let result = bytes.map_err(|error| error.to_string()).and_then(|bytes| {
        frame.save.import(bytes).map_err(|why| match why {
            Unreadable::Broken => tr!("settings.not-a-save"),
            Unreadable::Newer => tr!("settings.newer-save"),
        })
    });
    match result {
        Ok(true) => frame.toast(icons::check, tr!("settings.imported")),
        Ok(false) => frame.toast(icons::check, tr!("settings.imported-mended")),
        Err(why) => frame.toast(icons::close, tr!("settings.not-imported", why = why)),
    }
}
