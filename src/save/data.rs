//! What the save holds, and how two saves become one.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::drafts::Draft;
use super::kept::Kept;

pub(super) const VERSION: u32 = 1;

/// Fields that this version doesn't know, kept for the version that does.
pub(super) type Unknown = serde_json::Map<String, Value>;

/// Each kind of `BTreeMap` costs the page several kilobytes, where these share most of their code.
pub(super) type ById<T> = IndexMap<String, T, FxBuildHasher>;

/// Gives the same result in either order, and changes nothing when done again.
pub(super) trait Merge {
    fn absorb(&mut self, other: Self);
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SaveData {
    pub(super) version: u32,
    pub(crate) settings: Settings,
    pub(super) last: Place,
    pub(super) games: ById<Progress>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) drafts: ById<Draft>,
    #[serde(flatten)]
    unknown: Unknown,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Settings {
    /// Counts changes, so that the later of two wins.
    pub(super) stamp: u32,
    pub(crate) music: Volume,
    pub(crate) effects: Volume,
    /// With none, the system's preference holds.
    pub(crate) reduced_motion: Option<bool>,
    pub(crate) language: Option<String>,
    pub(crate) open_all: bool,
    /// A game gives no sign that a position can no longer be won.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) hides_lost: bool,
    #[serde(flatten)]
    unknown: Unknown,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            stamp: 0,
            music: Volume { percent: 60, ..Volume::default() },
            effects: Volume { percent: 80, ..Volume::default() },
            reduced_motion: None,
            language: None,
            open_all: false,
            hides_lost: false,
            unknown: Unknown::new(),
        }
    }
}

impl Settings {
    pub(crate) fn is_muted(&self) -> bool {
        self.music.muted && self.effects.muted
    }

    /// Silences everything, or brings back what was sounding before.
    pub(crate) fn toggle_mute(&mut self) {
        let is_muted = self.is_muted();
        for volume in [&mut self.music, &mut self.effects] {
            if is_muted {
                volume.muted = std::mem::take(&mut volume.stays_muted);
            } else {
                volume.stays_muted = std::mem::replace(&mut volume.muted, true);
            }
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Volume {
    #[serde(deserialize_with = "at_most::<100, _>")]
    pub(crate) percent: u8,
    pub(crate) muted: bool,
    /// It was muted already when everything was.
    #[serde(skip_serializing_if = "is_default")]
    stays_muted: bool,
    #[serde(flatten)]
    unknown: Unknown,
}

impl Volume {
    /// From 0 to 1. Loudness is heard on a curve, so the slider follows one.
    pub(crate) fn gain(&self) -> f32 {
        if self.muted { 0.0 } else { (f32::from(self.percent) / 100.0).powf(1.5) }
    }

    pub(crate) fn set_muted(&mut self, muted: bool) {
        self.muted = muted;
        self.stays_muted = false;
    }
}

/// Where the player last was.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Place {
    pub(super) stamp: u32,
    pub(crate) game: String,
    pub(crate) level: String,
    /// The date whose daily it is.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) date: Option<i32>,
    #[serde(flatten)]
    unknown: Unknown,
}

/// One game's part of the save. Levels go by their ids.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Progress {
    pub(crate) resets: u32,
    pub(crate) results: ById<LevelResult>,
    pub(super) unfinished: ById<Attempt>,
    /// The dates whose daily was won, in days since 1970-01-01.
    pub(crate) dailies: BTreeSet<i32>,
    /// The dates whose daily was opened on the day, and so counts whenever it is won.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) dailies_begun: BTreeSet<i32>,
    /// The dates whose daily was won on some other day.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) dailies_late: BTreeSet<i32>,
    pub(crate) achievements: BTreeSet<String>,
    /// Counts that only grow.
    pub(crate) totals: ById<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) ending: Ending,
    /// The authors' files and codes that were opened last, by their ids.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) files: ById<Kept>,
    /// The dailies and endless puzzles that were opened last, by their ids.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) made: ById<Kept>,
    #[serde(flatten)]
    unknown: Unknown,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Ending {
    #[default]
    Unearned,
    Earned,
    Seen,
}

/// The best of every win of one level.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LevelResult {
    #[serde(deserialize_with = "at_most::<3, _>")]
    pub(crate) stars: u8,
    pub(crate) crown: bool,
    /// It has been won without a hint.
    pub(crate) unaided: bool,
    /// The fewest that have won it, if it is a daily.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) moves: Option<u32>,
    #[serde(flatten)]
    unknown: Unknown,
}

impl LevelResult {
    /// Up to three stars, and perhaps a crown.
    pub fn new(stars: u8, crown: bool) -> Self {
        Self { stars: stars.min(3), crown, unaided: true, ..Self::default() }
    }
}

/// The moves of an unfinished level. A finished one keeps an empty list, so that an older window
/// can't bring its moves back.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Attempt {
    pub(super) stamp: u32,
    pub(crate) moves: Vec<String>,
    pub(crate) hinted: bool,
    /// The attempt before the last restart, which Undo brings back.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) earlier_moves: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) earlier_hinted: bool,
    #[serde(flatten)]
    unknown: Unknown,
}

impl Attempt {
    /// Whether there is any position in it to come back to.
    pub(crate) fn is_begun(&self) -> bool {
        !self.moves.is_empty() || !self.earlier_moves.is_empty()
    }
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn at_most<'de, const MOST: u8, D: Deserializer<'de>>(reader: D) -> Result<u8, D::Error> {
    Some(u8::deserialize(reader)?).filter(|&n| n <= MOST).ok_or(D::Error::custom("out of range"))
}

impl Progress {
    pub(crate) fn attempt(&self, level: &str) -> Option<&Attempt> {
        self.unfinished.get(level)
    }

    pub(crate) fn is_begun(&self, level: &str) -> bool {
        self.attempt(level).is_some_and(Attempt::is_begun)
    }

    pub(crate) fn keep_attempt(&mut self, level: &str, mut attempt: Attempt) {
        let kept = self.attempt(level).cloned().unwrap_or_default();
        attempt.stamp = kept.stamp;
        attempt.unknown.extend(kept.unknown.clone());
        if attempt != kept {
            attempt.stamp = kept.stamp.saturating_add(1);
            self.unfinished.insert(level.to_owned(), attempt);
        }
    }

    pub(crate) fn record(&mut self, level: &str, score: LevelResult) {
        self.results.entry(level.to_owned()).or_default().absorb(score);
    }

    /// Merges in the same game's progress from another device, whose stamps mean nothing here.
    pub(super) fn import(&mut self, mut theirs: Self) {
        for (level, attempt) in std::mem::take(&mut theirs.unfinished) {
            let is_under_way = self.attempt(&level).is_some_and(|ours| !ours.moves.is_empty());
            let adds_something =
                !attempt.moves.is_empty() || (attempt.is_begun() && !self.is_begun(&level));
            if adds_something && !is_under_way {
                self.keep_attempt(&level, attempt);
            }
        }
        theirs.resets = self.resets;
        self.absorb(theirs);
    }

    pub(super) fn reset(&mut self) {
        *self = Self { resets: self.resets.saturating_add(1), ..Self::default() };
    }
}

impl Merge for SaveData {
    fn absorb(&mut self, other: Self) {
        keep_later(&mut self.settings, other.settings, |settings| settings.stamp);
        keep_later(&mut self.last, other.last, |place| place.stamp);
        self.games.absorb(other.games);
        self.drafts.absorb(other.drafts);
        self.unknown.absorb(other.unknown);
    }
}

impl Merge for Progress {
    fn absorb(&mut self, other: Self) {
        // The higher count wins outright, so that a reset stays reset.
        if other.resets > self.resets {
            *self = other;
        } else if other.resets == self.resets {
            self.results.absorb(other.results);
            self.unfinished.absorb(other.unfinished);
            self.dailies.extend(other.dailies);
            self.dailies_begun.extend(other.dailies_begun);
            self.dailies_late.extend(other.dailies_late);
            self.ending = self.ending.max(other.ending);
            self.files.absorb(other.files);
            self.made.absorb(other.made);
            self.forget_old_levels();
            self.achievements.extend(other.achievements);
            self.totals.absorb(other.totals);
            self.unknown.absorb(other.unknown);
        }
    }
}

impl Merge for LevelResult {
    fn absorb(&mut self, other: Self) {
        self.stars = self.stars.max(other.stars);
        self.crown |= other.crown;
        self.unaided |= other.unaided;
        self.moves = self.moves.into_iter().chain(other.moves).min();
        self.unknown.absorb(other.unknown);
    }
}

impl Merge for Attempt {
    fn absorb(&mut self, other: Self) {
        keep_later(self, other, |attempt| attempt.stamp);
    }
}

impl Merge for u32 {
    fn absorb(&mut self, other: Self) {
        *self = other.max(*self);
    }
}

impl Merge for Unknown {
    fn absorb(&mut self, other: Self) {
        for (key, theirs) in other {
            keep_later(self.entry(key).or_insert(theirs.clone()), theirs, |_| 0);
        }
    }
}

impl<T: Merge> Merge for ById<T> {
    fn absorb(&mut self, other: Self) {
        for (key, theirs) in other {
            match self.get_mut(&key) {
                Some(ours) => ours.absorb(theirs),
                None => drop(self.insert(key, theirs)),
            }
        }
    }
}

/// Keeps the one with the higher stamp. A tie goes by their text, so that both windows agree.
pub(super) fn keep_later<T: Serialize + PartialEq>(ours: &mut T, theirs: T, stamp: fn(&T) -> u32) {
    let rank = |value: &T| (stamp(value), serde_json::to_string(value).unwrap_or_default());
    if *ours != theirs && rank(&theirs) > rank(ours) {
        *ours = theirs;
    }
}
