//! The levels that a save holds whole: those that were received, and those that were generated.

use serde::{Deserialize, Serialize};

use super::data::{ById, Merge, Unknown, is_default, keep_later};
use super::{Progress, Save};

/// How much of authors' files each game keeps. The save is written whole at every move.
pub(crate) const MAX_KEPT_BYTES: usize = 200_000;
const MAX_KEPT: usize = 20;
/// What the key of a generated level begins with. Its id follows.
pub(crate) const MADE: &str = "made/";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Kept {
    /// Higher for one that was opened later, in any game.
    pub(crate) stamp: u32,
    /// A file's JSON, or a code.
    pub(crate) text: String,
    /// What it was generated for, as an address has it.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) occasion: String,
    #[serde(flatten)]
    unknown: Unknown,
}

impl Merge for Kept {
    fn absorb(&mut self, other: Self) {
        keep_later(self, other, |kept| kept.stamp);
    }
}

impl Save {
    /// With no `occasion`, it was received.
    pub(crate) fn keep_level(&mut self, game: &str, id: &str, text: &str, occasion: String) {
        self.edit(|data| {
            let newest = data.games.values().map(Progress::newest_kept).max().unwrap_or(0);
            let progress = data.games.entry(game.to_owned()).or_default();
            let list = if occasion.is_empty() { &mut progress.files } else { &mut progress.made };
            let kept = list.entry(id.to_owned()).or_default();
            kept.stamp = newest.saturating_add(1);
            kept.text = text.to_owned();
            kept.occasion = occasion;
            progress.forget_old_levels();
        });
    }
}

impl Progress {
    pub(crate) fn newest_kept(&self) -> u32 {
        self.files.values().chain(self.made.values()).map(|kept| kept.stamp).max().unwrap_or(0)
    }

    /// A file's results and moves stay, for when it is opened again. A generated level's go with it.
    pub(super) fn forget_old_levels(&mut self) {
        let bytes = |files: &ById<Kept>| files.values().map(|file| file.text.len()).sum();
        while self.files.len() > MAX_KEPT || MAX_KEPT_BYTES < bytes(&self.files) {
            let oldest = self.files.iter().map(|(id, file)| (file.stamp, id.clone())).min();
            self.files.swap_remove(&oldest.unwrap_or_default().1);
        }
        while self.made.len() > MAX_KEPT {
            let newest = self.made.values().map(|kept| kept.stamp).max();
            let worth = |(id, kept): (&String, &Kept)| {
                let is_wanted = Some(kept.stamp) == newest || self.is_begun(&format!("{MADE}{id}"));
                (is_wanted, kept.stamp, id.clone())
            };
            let least = self.made.iter().map(worth).min();
            self.made.swap_remove(&least.unwrap_or_default().2);
        }
        let made = &self.made;
        let is_kept = |key: &str| key.strip_prefix(MADE).is_none_or(|id| made.contains_key(id));
        self.results.retain(|key, _| is_kept(key));
        self.unfinished.retain(|key, _| is_kept(key));
    }
}
