//! From an address or a file to a stack of screens.

use std::rc::Rc;

use super::error::ErrorScreen;
use super::play::{Play, Source};
use super::select::Select;
use super::title::Title;
use crate::games::{self, Entry};
use crate::kit::{Frame, Scene, Transition, icons, tr};
use crate::level::{Document, LevelError};
use crate::platform::{Event, FileRole, PageState};
use crate::save::Unreadable;

/// A place in the collection.
#[derive(Clone, Default)]
pub(crate) enum Route {
    #[default]
    Title,
    Select(&'static dyn Entry),
    Level(&'static dyn Entry, usize),
    /// An author's file, or the reason that it can't be opened.
    File(&'static dyn Entry, Result<Rc<Document>, LevelError>),
}

impl Route {
    /// From `bloom` or `bloom/3`. An address that names nothing is the title's.
    pub(crate) fn parse(address: &str) -> Self {
        let (game, level) = address.split_once('/').unwrap_or((address, ""));
        match (games::find(game), level.parse::<usize>()) {
            (Some(game), _) if level.is_empty() => Self::Select(game),
            (Some(game), Ok(number @ 1..)) if number <= game.shelf().count() => {
                Self::Level(game, number - 1)
            }
            _ => Self::Title,
        }
    }

    pub(super) fn address(&self) -> String {
        match self {
            Self::Title => String::new(),
            Self::Select(game) | Self::File(game, _) => game.id().to_owned(),
            Self::Level(game, index) => format!("{}/{}", game.id(), index + 1),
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
        let (game, source) = match self.route.clone() {
            Route::Title => return vec![Box::new(Title::default())],
            Route::Select(game) => (game, None),
            Route::Level(game, index) => (game, Some(Ok(Source::Shipped(index)))),
            Route::File(game, file) => {
                (game, Some(file.and_then(|file| game.shelf().read(&file)).map(Source::File)))
            }
        };
        let mut scenes: Vec<Box<dyn Scene>> =
            vec![Box::new(Title::default()), Box::new(Select::new(game))];
        scenes.extend(source.map(|source| match source {
            Ok(source) => Box::new(Play::new(game, source, self.watch)) as Box<dyn Scene>,
            Err(error) => Box::new(ErrorScreen::new(&error)),
        }));
        scenes
    }

    /// Answers the events that don't belong to any one screen.
    pub(super) fn answer(&self, event: &Event, page: &PageState, frame: &mut Frame) -> Transition {
        match event {
            Event::Address(address) => {
                let route = Route::parse(address);
                let is_here = page.addresses.last() == Some(&route.address());
                // An author's level and an error have no address but that of the screen beneath.
                let is_named = page.kind() == "menu"
                    || page.addresses.iter().filter(|a| **a == route.address()).count() == 1;
                return if is_here && is_named { Transition::Pop } else { route.go() };
            }
            Event::Exported(Ok(place)) => {
                frame.toast(icons::check, tr!("settings.exported", name = place))
            }
            Event::Exported(Err(cause)) => {
                frame.toast(icons::close, tr!("settings.not-exported", why = cause))
            }
            Event::File { role, name, bytes } => {
                let bytes = bytes.as_deref().map_err(|cause| LevelError::new(name, cause));
                let file =
                    bytes.clone().and_then(|bytes| Document::parse(name, bytes)).map(Rc::new);
                let is_save =
                    file.as_ref().is_ok_and(|file| file.likeness(&["version", "games"]) == 2);
                match (role, &self.route) {
                    (FileRole::Reloaded, Route::File(game, _)) => {
                        return Transition::Reset(
                            Self { route: Route::File(*game, file), watch: self.watch }.scenes(),
                        );
                    }
                    (FileRole::Dropped, _) if !is_save => return open_dropped(name, file, page),
                    _ => import(bytes, frame),
                }
            }
            _ => {}
        }
        Transition::Stay
    }
}

fn open_dropped(
    name: &str,
    file: Result<Rc<Document>, LevelError>,
    page: &PageState,
) -> Transition {
    let route = file.and_then(|file| {
        let game = games::guess(&file)
            .ok_or_else(|| LevelError::new(name, "it is no level of any of these games"))?;
        game.shelf().read(&file)?;
        Ok(Route::File(game, Ok(file)))
    });
    match route {
        Ok(route) => route.go(),
        Err(error) if page.kind() == "error" => {
            Transition::Replace(Box::new(ErrorScreen::new(&error)))
        }
        Err(error) => Transition::Push(Box::new(ErrorScreen::new(&error))),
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
        Ok(()) => frame.toast(icons::check, tr!("settings.imported")),
        Err(why) => frame.toast(icons::close, tr!("settings.not-imported", why = why)),
    }
}
