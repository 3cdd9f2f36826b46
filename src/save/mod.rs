//! The save: one document, written at every change, that two windows can share.

mod dailies;
mod data;
mod drafts;
mod kept;
mod read;
#[cfg(test)]
mod tests;
pub(crate) mod text;

use std::rc::Rc;
use std::sync::LazyLock;

pub(crate) use data::{Attempt, Ending, Place, SaveData, Settings, Volume};
pub use data::{LevelResult, Progress};
use data::{Merge, VERSION};
pub(crate) use kept::{Kept, MADE, MAX_KEPT_BYTES};
pub(crate) use read::Unreadable;
use read::{Reading, read};

use crate::platform::Storage;

/// Something about the save that the player should hear, once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    Unwritable,
    /// It couldn't be read, and was copied under this name.
    SetAside(String),
    /// All but some of its values could be read, and it was copied under this name.
    Mended(String),
    Newer,
    /// The browser may delete it.
    AtRisk,
}

/// A player with this many wins has something to lose.
const WINS_AT_RISK: usize = 3;

impl SaveData {
    fn new() -> Self {
        let mut data = Self::default();
        data.version = VERSION;
        data
    }

    pub(crate) fn text(&self) -> String {
        serde_json::to_string(self).expect("every key in a save is text")
    }

    pub(crate) fn progress(&self, game: &str) -> &Progress {
        static NONE: LazyLock<Progress> = LazyLock::new(Progress::default);
        self.games.get(game).unwrap_or(&NONE)
    }

    pub(crate) fn last(&self) -> &Place {
        &self.last
    }
}

pub(crate) struct Save {
    storage: Box<dyn Storage>,
    data: Rc<SaveData>,
    /// The bytes last read or written, so that they needn't be read again as JSON.
    stored: Vec<u8>,
    notices: Vec<Notice>,
    told: usize,
}

impl Save {
    pub(crate) fn open(storage: Box<dyn Storage>) -> Self {
        let data = Rc::new(SaveData::new());
        let mut save = Self { storage, data, stored: Vec::new(), notices: Vec::new(), told: 0 };
        save.refresh();
        save
    }

    /// Cheap to clone, for a scene that draws from it.
    pub(crate) fn data(&self) -> &Rc<SaveData> {
        &self.data
    }

    /// What has gone wrong since this was last asked.
    pub(crate) fn new_notices(&mut self) -> Vec<Notice> {
        self.notices[std::mem::replace(&mut self.told, self.notices.len())..].to_vec()
    }

    /// For a browser that deletes what isn't used.
    pub(crate) fn warn_of_risk(&mut self) {
        if self.data.games.values().map(|game| game.results.len()).sum::<usize>() >= WINS_AT_RISK {
            self.notice(Notice::AtRisk);
        }
    }

    /// Takes in whatever another window has saved.
    pub(crate) fn refresh(&mut self) {
        self.edit(|_| ());
    }

    pub(crate) fn edit_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.edit(|data| {
            let before = data.settings.clone();
            change(&mut data.settings);
            let changed = data.settings != before;
            data.settings.stamp = before.stamp.saturating_add(changed.into());
        });
    }

    pub(crate) fn edit_progress<T>(
        &mut self,
        game: &str,
        change: impl FnOnce(&mut Progress) -> T,
    ) -> T {
        self.edit(|data| change(data.games.entry(game.to_owned()).or_default()))
    }

    pub(crate) fn set_place(&mut self, game: &str, level: &str, date: Option<i32>) {
        self.edit(|SaveData { last, .. }| {
            if last.game != game || last.level != level || last.date != date {
                last.stamp = last.stamp.saturating_add(1);
                last.game = game.into();
                last.level = level.into();
                last.date = date;
            }
        });
    }

    pub(crate) fn reset(&mut self, game: &str) {
        self.edit_progress(game, Progress::reset);
        if self.data.last.game == game {
            self.set_place("", "", None);
        }
    }

    /// Merges in the progress of an exported save, and says whether all of it could be read.
    /// Settings belong to a device, and stay.
    pub(crate) fn import(&mut self, bytes: &[u8]) -> Result<bool, Unreadable> {
        let Reading { data: SaveData { games, last, drafts, .. }, was_damaged } = read(bytes)?;
        self.edit(|data| {
            for (game, theirs) in games {
                data.games.entry(game).or_default().import(theirs);
            }
            data.import_drafts(drafts);
        });
        let ours = &self.data.last;
        if !last.game.is_empty() && !self.data.progress(&ours.game).is_begun(&ours.level) {
            self.set_place(&last.game, &last.level, last.date);
        }
        Ok(!was_damaged)
    }

    /// Reads, changes and writes as one step, so that no other window's change is lost.
    fn edit<T>(&mut self, change: impl FnOnce(&mut SaveData) -> T) -> T {
        let _lock = self.storage.lock();
        let may_write = self.pull().map_err(|notice| self.notice(notice)).is_ok();
        let result = change(Rc::make_mut(&mut self.data));
        let bytes = self.data.text().into_bytes();
        let untouched = self.stored.is_empty() && *self.data == SaveData::new();
        if may_write && bytes != self.stored && !untouched {
            match self.storage.write("", &bytes) {
                Ok(()) => self.stored = bytes,
                Err(_) => self.notice(Notice::Unwritable),
            }
        }
        result
    }

    /// Merges in what is stored. An error means that it must not be written over.
    fn pull(&mut self) -> Result<(), Notice> {
        let bytes = self.storage.read("").map_err(|_| Notice::Unwritable)?.unwrap_or_default();
        if bytes != self.stored && !bytes.is_empty() {
            match read(&bytes) {
                Ok(Reading { data, was_damaged }) => {
                    if *self.data == SaveData::new() {
                        self.data = Rc::new(data);
                    } else {
                        Rc::make_mut(&mut self.data).absorb(data);
                    }
                    if was_damaged {
                        self.notice(Notice::Mended(self.set_aside(&bytes)?));
                    }
                }
                Err(Unreadable::Broken) => self.notice(Notice::SetAside(self.set_aside(&bytes)?)),
                Err(Unreadable::Newer) => return Err(Notice::Newer),
            }
        }
        self.stored = bytes;
        Ok(())
    }

    /// Copies a broken save, never over another, and gives the copy's name.
    fn set_aside(&self, bytes: &[u8]) -> Result<String, Notice> {
        let mut copy = 1;
        loop {
            let suffix = format!(".broken-{copy}");
            let earlier = self.storage.read(&suffix).map_err(|_| Notice::Unwritable)?;
            if earlier.is_none_or(|earlier| earlier == bytes) {
                self.storage.write(&suffix, bytes).map_err(|_| Notice::Unwritable)?;
                return Ok(self.storage.name(&suffix));
            }
            copy += 1;
        }
    }

    fn notice(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }
}
