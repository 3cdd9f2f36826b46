//! The save: one document, written at every change, that two windows can share.

mod document;
#[cfg(test)]
mod tests;

use std::rc::Rc;
use std::sync::LazyLock;

pub(crate) use document::{Document, Place, Progress, Score, Settings, Volume};
use document::{Merge, VERSION};
use serde_json::Value;

use crate::level::decode;
use crate::platform::Storage;

/// Something about the save that the player should hear, once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    Unwritable,
    /// It couldn't be read, and was copied under this name.
    SetAside(String),
    Newer,
}

/// Why some bytes are no save of this version's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    Broken,
    Newer,
}

impl Document {
    fn new() -> Self {
        let mut document = Self::default();
        document.version = VERSION;
        document
    }

    fn parse(bytes: &[u8]) -> Result<Self, Unreadable> {
        let text = decode(bytes).map_err(|_| Unreadable::Broken)?;
        let json: Value = serde_json::from_str(&text).map_err(|_| Unreadable::Broken)?;
        match json["version"].as_u64().map(|version| version.cmp(&VERSION.into())) {
            Some(std::cmp::Ordering::Greater) => Err(Unreadable::Newer),
            Some(std::cmp::Ordering::Equal) => {
                serde_json::from_value(json).map_err(|_| Unreadable::Broken)
            }
            _ => Err(Unreadable::Broken),
        }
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
    document: Rc<Document>,
    /// The bytes last read or written, so that they needn't be read again as JSON.
    stored: Vec<u8>,
    notices: Vec<Notice>,
    told: usize,
}

impl Save {
    pub(crate) fn open(storage: Box<dyn Storage>) -> Self {
        let document = Rc::new(Document::new());
        let mut save = Self { storage, document, stored: Vec::new(), notices: Vec::new(), told: 0 };
        save.refresh();
        save
    }

    /// Cheap to clone, for a scene that draws from it.
    pub(crate) fn document(&self) -> &Rc<Document> {
        &self.document
    }

    /// What has gone wrong since this was last asked.
    pub(crate) fn new_notices(&mut self) -> Vec<Notice> {
        self.notices[std::mem::replace(&mut self.told, self.notices.len())..].to_vec()
    }

    /// Takes in whatever another window has saved.
    pub(crate) fn refresh(&mut self) {
        self.edit(|_| ());
    }

    pub(crate) fn edit_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.edit(|document| {
            let before = document.settings.clone();
            change(&mut document.settings);
            let changed = document.settings != before;
            document.settings.stamp = before.stamp.saturating_add(changed.into());
        });
    }

    pub(crate) fn edit_progress<T>(
        &mut self,
        game: &str,
        change: impl FnOnce(&mut Progress) -> T,
    ) -> T {
        self.edit(|document| change(document.games.entry(game.to_owned()).or_default()))
    }

    pub(crate) fn set_place(&mut self, game: &str, level: &str) {
        self.edit(|Document { last, .. }| {
            if last.game != game || last.level != level {
                (last.stamp, last.game, last.level) =
                    (last.stamp.saturating_add(1), game.into(), level.into());
            }
        });
    }

    pub(crate) fn reset(&mut self, game: &str) {
        self.edit_progress(game, Progress::reset);
        if self.document.last.game == game {
            self.set_place("", "");
        }
    }

    /// Merges in the progress of an exported save. Settings belong to a device, and stay.
    pub(crate) fn import(&mut self, bytes: &[u8]) -> Result<(), Unreadable> {
        let imported = Document::parse(bytes)?;
        self.edit(|document| {
            for (game, mut theirs) in imported.games {
                let ours = document.games.entry(game).or_default();
                theirs.resets = ours.resets;
                theirs
                    .unfinished
                    .retain(|id, _| ours.attempt(id).is_none_or(|a| a.moves.is_empty()));
                ours.absorb(theirs);
            }
        });
        Ok(())
    }

    /// Reads, changes and writes as one step, so that no other window's change is lost.
    fn edit<T>(&mut self, change: impl FnOnce(&mut Document) -> T) -> T {
        let _lock = self.storage.lock();
        let may_write = self.pull().map_err(|notice| self.notice(notice)).is_ok();
        let result = change(Rc::make_mut(&mut self.document));
        let bytes = self.document.text().into_bytes();
        let untouched = self.stored.is_empty() && *self.document == Document::new();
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
            match Document::parse(&bytes) {
                Ok(theirs) if *self.document == Document::new() => self.document = Rc::new(theirs),
                Ok(theirs) => Rc::make_mut(&mut self.document).absorb(theirs),
                Err(Unreadable::Newer) => return Err(Notice::Newer),
                Err(Unreadable::Broken) => {
                    let name = self.set_aside(&bytes).map_err(|_| Notice::Unwritable)?;
                    self.notice(Notice::SetAside(name));
                }
            }
        }
        self.stored = bytes;
        Ok(())
    }

    /// Copies a broken save, never over another, and gives the copy's name.
    fn set_aside(&self, bytes: &[u8]) -> std::io::Result<String> {
        let mut copy = 1;
        loop {
            let suffix = format!(".broken-{copy}");
            if self.storage.read(&suffix)?.is_none_or(|earlier| earlier == bytes) {
                self.storage.write(&suffix, bytes)?;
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
