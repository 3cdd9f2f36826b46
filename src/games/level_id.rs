//! Which level it is: one value that gives its address, its key in the save and its title.

use std::rc::Rc;

use super::{AuthorPack, Code, Entry, Occasion, date};
use crate::kit::strings::Phrase;
use crate::kit::{Game, tr};
use crate::level::{LevelJson, hash};
use crate::puzzle::LevelContext;
use crate::save::{Kept, MADE, Place, Progress};

/// Where a level came from.
#[derive(Clone)]
pub(crate) enum Origin {
    /// Its place in the campaign.
    Campaign(usize),
    /// Its date, and the place of its board among the shipped levels.
    Daily { date: i32, index: usize },
    /// An author's file or a code, and its place there.
    File(Rc<AuthorPack>, usize),
    /// A generator.
    Made(Rc<AuthorPack>, Occasion),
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

    /// The level in a code, which passes the same checks as a file.
    pub(crate) fn coded(code: &Code, occasion: Option<Occasion>) -> Result<Self, String> {
        let game = code.game;
        let file = code.file().ok_or_else(|| tr!("code.damaged"))?;
        let pack = (game.shelf.read)(&file).map_err(|error| error.to_string())?;
        if pack.names.len() > 1 {
            return Err(tr!("code.damaged"));
        }
        let (id, text) = (AuthorPack::id_of(&code.text), code.text.clone());
        let pack = Rc::new(AuthorPack { id, text, is_code: true, ..pack });
        let origin = match occasion {
            Some(occasion) => Origin::Made(pack, occasion),
            None => Origin::File(pack, 0),
        };
        Ok(Self { game, origin })
    }

    /// A code's level. If this player's own generator made it, it is still that.
    pub(crate) fn received(code: &Code, progress: &Progress) -> Result<Self, String> {
        let made = progress.made.get(&AuthorPack::id_of(&code.text));
        Self::coded(code, made.and_then(|kept| Occasion::from_path(&kept.occasion)))
    }

    /// The first level of something that the save holds whole.
    pub(crate) fn kept(game: &'static Entry, kept: &Kept) -> Result<Self, String> {
        if kept.text.starts_with('{') {
            let file = LevelJson::parse(&tr!("received.title"), kept.text.as_bytes());
            let pack = file
                .and_then(|file| (game.shelf.read)(&file))
                .map_err(|error| error.to_string())?;
            return Ok(Self { game, origin: Origin::File(Rc::new(pack), 0) });
        }
        Self::coded(&Code::find(&kept.text)?, Occasion::from_path(&kept.occasion))
    }

    /// A date's daily, unless it has yet to be generated.
    pub(crate) fn daily(game: &'static Entry, date: i32, progress: &Progress) -> Option<Self> {
        let shipped =
            game.daily(date).map(|index| Self { game, origin: Origin::Daily { date, index } });
        shipped.or_else(|| Occasion::Daily(date).kept(game, progress))
    }

    /// From a number or a key in the save, or else the reason that it names no level.
    pub(crate) fn parse(
        game: &'static Entry,
        path: &str,
        progress: &Progress,
        today: i32,
    ) -> Result<Self, String> {
        let place = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
        let kept =
            |kept: Option<&Kept>| Self::kept(game, kept.ok_or_else(|| tr!("address.no-file"))?);
        let level = match path.split('/').collect::<Vec<_>>()[..] {
            ["file", id, number] => {
                let first = kept(progress.files.get(id))?;
                place(number).and_then(|index| first.onward().nth(index))
            }
            ["made", id] => Some(kept(progress.made.get(id))?),
            [number] => place(number)
                .filter(|&index| index < game.shelf.count())
                .map(|index| Self::shipped(game, index, today)),
            _ => None,
        };
        level.ok_or_else(|| {
            tr!(
                "address.no-level",
                name = game.words("name"),
                level = path,
                n = game.campaign_length()
            )
        })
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
            Origin::Daily { date, .. } | Origin::Made(_, Occasion::Daily(date)) => {
                Occasion::Daily(*date).path()
            }
            Origin::File(pack, _) if !pack.is_code => self.key(),
            Origin::File(pack, _) | Origin::Made(pack, _) => {
                return self.game.play_address(&pack.text);
            }
        };
        format!("{}/{path}", self.game.id)
    }

    /// An address that opens it on any device, if there is one.
    pub(crate) fn public_address(&self) -> Option<String> {
        match &self.origin {
            Origin::File(..) => Some(self.game.play_address(&self.code()?.text)),
            _ => Some(self.address()),
        }
    }

    /// None if its game has no codes, or it is too large for one.
    pub(crate) fn code(&self) -> Option<Code> {
        let codec = self.game.codec.as_ref()?;
        Code::read(&match &self.origin {
            Origin::Campaign(index) | Origin::Daily { index, .. } => codec.encode(None, *index)?,
            Origin::File(pack, index) if !pack.is_code => {
                codec.encode(Some(&LevelJson::parse("", pack.text.as_bytes()).ok()?), *index)?
            }
            Origin::File(pack, _) | Origin::Made(pack, _) => pack.text.clone(),
        })
    }

    /// What the save keeps its result and its moves under.
    pub(crate) fn key(&self) -> String {
        match &self.origin {
            Origin::Campaign(index) | Origin::Daily { index, .. } => {
                self.game.shelf.id(*index).into()
            }
            Origin::File(pack, index) => format!("file/{}/{}", pack.id, index + 1),
            Origin::Made(pack, _) => format!("{MADE}{}", pack.id),
        }
    }

    pub(crate) fn title(&self) -> String {
        match &self.origin {
            Origin::Campaign(index) => self.game.title(*index),
            Origin::Daily { date, .. } => {
                tr!(&format!("{}.daily", self.game.id), date = date::in_words(*date))
            }
            Origin::Made(_, occasion) => occasion.title(),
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
            Origin::File(..) | Origin::Made(..) => None,
        }
    }

    /// The shipped level whose surroundings it has.
    pub(crate) fn scenery(&self) -> Option<usize> {
        let Origin::Made(pack, _) = &self.origin else { return self.index() };
        Some((hash(&pack.id) % self.game.campaign_length() as u64) as usize)
    }

    /// The date whose daily it is.
    pub(crate) fn date(&self) -> Option<i32> {
        match self.origin {
            Origin::Daily { date, .. } | Origin::Made(_, Occasion::Daily(date)) => Some(date),
            _ => None,
        }
    }

    /// What it was made for, if that is Endless.
    pub(crate) fn endless(&self) -> Option<Occasion> {
        let Origin::Made(_, occasion @ Occasion::Endless(_)) = self.origin else { return None };
        Some(occasion)
    }

    pub(crate) fn is_won(&self, progress: &Progress) -> bool {
        match self.date() {
            Some(date) if progress.dailies_begun.contains(&date) => {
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

    /// This level, and each that follows it.
    pub(crate) fn onward(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), Self::next)
    }

    /// This level or the first after it that is begun or still to win, if there is one.
    pub(crate) fn first_waiting(self, progress: &Progress) -> Option<Self> {
        self.onward().find(|level| progress.is_begun(&level.key()) || !level.is_won(progress))
    }

    /// How it opens for a player whose moves are recorded.
    pub(crate) fn context(&self, today: i32) -> LevelContext {
        let level = self.clone();
        let next_label = || Phrase::new(|| tr!("button.next"));
        let label = |next: Self| match next.origin {
            Origin::Campaign(index) => Phrase::new(move || (next.game.onward_label)(index)),
            _ => next_label(),
        };
        LevelContext {
            game: self.game.id,
            campaign_index: self.index().filter(|_| self.date().is_none()),
            is_proved: self.index().is_some(),
            scenery: self.scenery(),
            total: self.endless().map(Occasion::path),
            can_share: self.game.codec.is_some(),
            date: self.date(),
            key: Some(self.key()),
            title: Phrase::new(move || level.title()),
            onward: self.next().map(label).or(self.endless().map(|_| next_label())),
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
            Origin::Made(pack, _) => (pack.open)(0, context, progress),
        }
    }
}
