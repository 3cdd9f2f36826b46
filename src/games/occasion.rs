//! What a puzzle is generated for: a date, or Endless.

use super::{Code, Entry, LevelId, date};
use crate::job::Job;
use crate::kit::tr;
use crate::level::hash;
use crate::puzzle::{Grade, Order, Progress};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Occasion {
    Daily(i32),
    Endless(Grade),
}

impl Occasion {
    /// As an address has it, after the game. In Endless it also names the total of wins.
    pub(crate) fn path(self) -> String {
        match self {
            Self::Daily(date) => format!("daily/{}", date::iso(date)),
            Self::Endless(grade) => format!("endless/{}", grade.keyword()),
        }
    }

    pub(super) fn from_path(path: &str) -> Option<Self> {
        match path.split_once('/')? {
            ("daily", text) => date::from_iso(text).map(Self::Daily),
            (_, word) => Grade::from_keyword(word).map(Self::Endless),
        }
    }

    pub(crate) fn grade(self) -> Grade {
        use Grade::{Easy, Hard, Medium};
        match self {
            Self::Daily(date) => {
                [Easy, Easy, Medium, Medium, Medium, Hard, Hard][date::weekday(date)]
            }
            Self::Endless(grade) => grade,
        }
    }

    pub(crate) fn title(self) -> String {
        match self {
            Self::Daily(date) => tr!("daily.title", date = date::in_words(date)),
            Self::Endless(grade) => tr!("endless.title", grade = grade.words()),
        }
    }

    /// The puzzle that is waiting in the save: a date's own, or the latest in Endless still to win.
    pub(crate) fn kept(self, game: &'static Entry, progress: &Progress) -> Option<LevelId> {
        let path = self.path();
        let mut all: Vec<_> = progress.made.values().filter(|kept| kept.occasion == path).collect();
        all.sort_unstable_by_key(|kept| !kept.stamp);
        let levels = all.into_iter().filter_map(|kept| LevelId::kept(game, kept).ok());
        let is_waiting = |(nth, level): &(usize, LevelId)| {
            let is_open = !level.is_won(progress) && (*nth == 0 || progress.is_begun(&level.key()));
            is_open || level.date().is_some()
        };
        levels.enumerate().find(is_waiting).map(|(_, level)| level)
    }

    /// A date's puzzle is the same for everyone. One in Endless is new, by `luck` and `progress`.
    pub(crate) fn make(
        self,
        game: &'static Entry,
        progress: &Progress,
        luck: u32,
    ) -> Job<'static, Result<LevelId, String>> {
        let address = format!("{}/{}", game.id, self.path());
        let order = match self {
            Self::Daily(_) => Order::new(hash(&address), self.grade()),
            Self::Endless(grade) => {
                let seed = hash(&format!("{address} {luck} {}", progress.newest_kept()));
                let last_won = (0..game.campaign_length()).rfind(|&n| game.is_won(n, progress));
                Order { seed, grade, taught: last_won.map_or(0, |index| index + 1) }
            }
        };
        Job::new(async move |fuel| {
            let sheet = fuel.run((game.editor().generate)(order)).await;
            LevelId::coded(&Code::of(game, &sheet), Some(self))
        })
    }
}
