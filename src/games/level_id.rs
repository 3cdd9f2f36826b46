//! Which level it is: one value that gives its address, its key in the save and its title.

use std::rc::Rc;

use super::{AuthorPack, Entry, date};
use crate::kit::strings::Phrase;
use crate::kit::{Game, tr};
use crate::level::LevelJson;
use crate::puzzle::LevelContext;
use crate::save::{Place, Progress};

/// Where a level came from.
#[derive(Clone)]
pub(crate) enum Origin {
    /// Its place in the campaign.
    Campaign(usize),
    /// Its date, and the place of its board among the shipped levels.
    Daily { date: i32, index: usize },
    /// An author's file, and its place there.
    File(Rc<AuthorPack>, usize),
}

#[derive(Clone)]
pub(crate) struct LevelId {
    pub(crate) game: &'static Entry,
    pub(crate) origin: Origin,
}

impl LevelId {
    /// A shipped level. A daily's board comes round again, and stands for the last date that had it,
    /// or for tomorrow, which has already begun further east.
    pub(crate) fn shipped(game: &'static Entry, index: usize, today: i32) -> Self {
        let mut dates = (0..game.shelf.count() as i32).map(|ago| today.saturating_add(1 - ago));
        let is_daily = index >= game.campaign_length();
        let date = is_daily.then(|| dates.find(|&date| game.daily(date) == Some(index))).flatten();
        let origin = date.map_or(Origin::Campaign(index), |date| Origin::Daily { date, index });
        Self { game, origin }
    }

    /// From what follows the game in an address, or else the reason that it names no level.
    pub(crate) fn parse(
        game: &'static Entry,
        path: &str,
        progress: &Progress,
        today: i32,
    ) -> Result<Self, String> {
        let unknown = || {
            let (name, count) = (game.words("name"), game.campaign_length());
            tr!("address.no-level", name = name, level = path, n = count)
        };
        let place = |number: &str, count| {
            number.parse().ok().filter(|n| (1..=count).contains(n)).map(|n: usize| n - 1)
        };
        let daily = |date| game.daily(date).map(|index| Origin::Daily { date, index });
        let origin = match path.split('/').collect::<Vec<_>>()[..] {
            ["daily"] => daily(today),
            ["daily", text] => {
                daily(date::from_iso(text).ok_or_else(|| tr!("address.no-date", date = text))?)
            }
            ["file", id, number] => {
                let json = progress.file(id).ok_or_else(|| tr!("address.no-file"))?;
                let pack =
                    LevelJson::parse(id, json.as_bytes()).and_then(|file| (game.shelf.read)(&file));
                let pack = pack.map_err(|error| error.to_string())?;
                place(number, pack.names.len()).map(|index| Origin::File(Rc::new(pack), index))
            }
            [number] => place(number, game.shelf.count())
                .map(|index| Self::shipped(game, index, today).origin),
            _ => None,
        };
        Ok(Self { game, origin: origin.ok_or_else(unknown)? })
    }

    /// The level where the player last was, if it is still to be had.
    pub(crate) fn from_place(
        game: &'static Entry,
        place: &Place,
        progress: &Progress,
        today: i32,
    ) -> Option<Self> {
        match game.shelf.ids().iter().position(|id| *id == place.level) {
            Some(index) => Some(Self::shipped(game, index, place.date.unwrap_or(today))),
            None => Self::parse(game, &place.level, progress, today).ok(),
        }
    }

    pub(crate) fn address(&self) -> String {
        let path = match &self.origin {
            Origin::Campaign(index) => (index + 1).to_string(),
            Origin::Daily { date, .. } => format!("daily/{}", date::iso(*date)),
            Origin::File(..) => self.key(),
        };
        format!("{}/{path}", self.game.id)
    }

    /// What the save keeps its result and its moves under.
    pub(crate) fn key(&self) -> String {
        match &self.origin {
            Origin::Campaign(index) | Origin::Daily { index, .. } => {
                self.game.shelf.id(*index).into()
            }
            Origin::File(pack, index) => format!("file/{}/{}", pack.id, index + 1),
        }
    }

    pub(crate) fn title(&self) -> String {
        match &self.origin {
            Origin::Campaign(index) => self.game.title(*index),
            Origin::Daily { date, .. } => {
                tr!(&format!("{}.daily", self.game.id), date = date::in_words(*date))
            }
            Origin::File(pack, index) => match (&pack.names[*index], pack.names.len()) {
                (Some(name), 1) => name.clone(),
                (None, 1) => self.game.words("name"),
                (Some(name), _) => tr!("level.named", n = index + 1, name = name),
                (None, _) => tr!("level.numbered", n = index + 1),
            },
        }
    }

    /// Its place among the shipped levels.
    pub(crate) fn index(&self) -> Option<usize> {
        match self.origin {
            Origin::Campaign(index) | Origin::Daily { index, .. } => Some(index),
            Origin::File(..) => None,
        }
    }

    /// The date whose daily it is.
    pub(crate) fn date(&self) -> Option<i32> {
        if let Origin::Daily { date, .. } = self.origin { Some(date) } else { None }
    }

    pub(crate) fn is_won(&self, progress: &Progress) -> bool {
        match self.origin {
            Origin::Daily { date, .. } if progress.dailies_begun.contains(&date) => {
                progress.dailies.contains(&date)
            }
            _ => progress.results.contains_key(&self.key()),
        }
    }

    /// The level that a win leads to.
    pub(crate) fn next(&self) -> Option<Self> {
        let origin = match &self.origin {
            // A level on the path leads along it, and one off it leads to the next beside it.
            &Origin::Campaign(index) if (self.game.is_optional)(index) => {
                let is_beside =
                    |&n: &usize| n < self.game.campaign_length() && (self.game.is_optional)(n);
                Origin::Campaign(Some(index + 1).filter(is_beside)?)
            }
            &Origin::Campaign(index) => Origin::Campaign(self.game.path().find(|&n| n > index)?),
            Origin::File(pack, index) if index + 1 < pack.names.len() => {
                Origin::File(Rc::clone(pack), index + 1)
            }
            _ => return None,
        };
        Some(Self { game: self.game, origin })
    }

    /// This level or the first after it that is begun or still to win, if there is one.
    pub(crate) fn first_waiting(self, progress: &Progress) -> Option<Self> {
        let mut onward = std::iter::successors(Some(self), Self::next);
        onward.find(|level| progress.is_begun(&level.key()) || !level.is_won(progress))
    }

    /// How it opens for a player whose moves are recorded.
    pub(crate) fn context(&self, today: i32) -> LevelContext {
        let level = self.clone();
        let label = |next: Self| match next.origin {
            Origin::Campaign(index) => Phrase::new(move || (next.game.onward_label)(index)),
            _ => Phrase::new(|| tr!("button.next")),
        };
        LevelContext {
            game: self.game.id,
            campaign_index: self.index().filter(|_| self.date().is_none()),
            is_proved: self.index().is_some(),
            scenery: self.index(),
            date: self.date(),
            key: Some(self.key()),
            title: Phrase::new(move || level.title()),
            onward: self.next().map(label),
            watch: false,
            today,
        }
    }

    pub(crate) fn open(&self, context: LevelContext, progress: &Progress) -> Box<dyn Game> {
        match &self.origin {
            Origin::Campaign(index) | Origin::Daily { index, .. } => {
                (self.game.shelf.open)(*index, context, progress)
            }
            Origin::File(pack, index) => (pack.open)(*index, context, progress),
        }
    }
}
