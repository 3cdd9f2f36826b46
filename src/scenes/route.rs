//! A place in the collection, and the stack of screens that shows it.

use std::rc::Rc;

use super::drafts::Drafts;
use super::error::ErrorScreen;
use super::making::Making;
use super::play::Play;
use super::select::Select;
use super::title::Title;
use super::today::Today;
use super::workshop::{Source, Workshop};
use crate::games::{self, AuthorPack, Entry, LevelId, Occasion, Origin};
use crate::kit::{Scene, Transition};
use crate::level::{LevelError, LevelJson};
use crate::save::Progress;

#[derive(Clone, Default)]
pub(crate) enum Route {
    #[default]
    Title,
    /// The dailies of that date.
    Today(i32),
    Drafts,
    Select(&'static Entry),
    Level(LevelId),
    /// A level that has yet to be generated.
    Make(&'static Entry, Occasion),
    Edit(&'static Entry, Source),
    /// Why something can't be opened, and the game that it was meant for.
    Refused(Option<&'static Entry>, String),
    /// An address that is none of ours.
    Unknown(String),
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

    pub(super) fn daily(game: &'static Entry, date: i32, progress: &Progress) -> Self {
        LevelId::daily(game, date, progress)
            .map_or(Self::Make(game, Occasion::Daily(date)), Self::Level)
    }

    pub(crate) fn pack(&self) -> Option<&AuthorPack> {
        match self {
            Self::Level(LevelId { origin: Origin::File(pack, _), .. }) => Some(pack),
            _ => None,
        }
    }

    pub(crate) fn game(&self) -> Option<&'static Entry> {
        match *self {
            Self::Select(game)
            | Self::Level(LevelId { game, .. })
            | Self::Make(game, _)
            | Self::Edit(game, _) => Some(game),
            Self::Refused(game, _) => game,
            _ => None,
        }
    }

    pub(super) fn address(&self) -> String {
        match self {
            Self::Today(_) => "today".into(),
            Self::Drafts => "workshop".into(),
            Self::Level(level) => level.address(),
            Self::Make(game, occasion) => format!("{}/{}", game.id, occasion.path()),
            Self::Edit(game, source) => source.address(game),
            _ => self.game().map_or("", |game| game.id).to_owned(),
        }
    }

    /// Where Back leads.
    pub(super) fn parent(&self) -> Option<Self> {
        Some(match *self {
            Self::Title | Self::Unknown(_) => return None,
            Self::Level(LevelId { origin: Origin::Made(_, Occasion::Daily(date)), .. })
            | Self::Make(_, Occasion::Daily(date)) => Self::Today(date),
            Self::Edit(..) => Self::Drafts,
            Self::Select(_) => Self::Title,
            _ => self.game().map_or(Self::Title, Self::Select),
        })
    }

    pub(super) fn go(self) -> Transition {
        Transition::Reset(self.scenes(false))
    }

    /// The screens that a player would have come through, so that Back always has somewhere to go.
    pub(super) fn scenes(self, watch: bool) -> Vec<Box<dyn Scene>> {
        let mut scenes = self.parent().map_or(Vec::new(), |parent| parent.scenes(false));
        scenes.push(match self {
            Self::Title | Self::Unknown(_) => Box::<Title>::default(),
            Self::Today(date) => Box::new(Today::new(date)),
            Self::Drafts => Box::<Drafts>::default(),
            Self::Select(game) => Box::new(Select::new(game)),
            Self::Level(level) => Box::new(Play::new(level, watch)),
            Self::Make(game, occasion) => Box::new(Making::new(game, occasion, watch)),
            Self::Edit(game, source) => Box::new(Workshop::new(game, source)),
            Self::Refused(_, why) => Box::new(ErrorScreen::new(why)),
        });
        scenes
    }
}

/// How the program was started.
#[derive(Clone, Default)]
pub(crate) struct Start {
    pub(crate) route: Route,
    pub(crate) watch: bool,
}
