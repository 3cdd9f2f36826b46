//! What the save holds, and how two saves become one.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub(super) const VERSION: u32 = 1;

/// Fields that this version doesn't know, kept for the version that does.
type Unknown = serde_json::Map<String, Value>;

/// Each kind of `BTreeMap` costs the page several kilobytes, where these share most of their code.
type ById<T> = IndexMap<String, T, FxBuildHasher>;

/// Gives the same result in either order, and changes nothing when done again.
pub(super) trait Merge {
    fn absorb(&mut self, other: Self);
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Document {
    pub(super) version: u32,
    pub(crate) settings: Settings,
    pub(super) last: Place,
    pub(super) games: ById<Progress>,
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
            unknown: Unknown::new(),
        }
    }
}

impl Settings {
    pub(crate) fn is_muted(&self) -> bool {
        self.music.muted && self.effects.muted
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Volume {
    pub(crate) percent: u8,
    pub(crate) muted: bool,
    #[serde(flatten)]
    unknown: Unknown,
}

impl Volume {
    /// From 0 to 1. Loudness is heard on a curve, so the slider follows one.
    pub(crate) fn gain(&self) -> f32 {
        if self.muted { 0.0 } else { (f32::from(self.percent.min(100)) / 100.0).powf(1.5) }
    }
}

/// Where the player last was.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Place {
    pub(super) stamp: u32,
    pub(crate) game: String,
    pub(crate) level: String,
    #[serde(flatten)]
    unknown: Unknown,
}

/// One game's part of the save. Levels go by their ids.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    pub(super) resets: u32,
    pub(crate) results: ById<Score>,
    pub(super) unfinished: ById<Attempt>,
    /// The dates whose daily was won, in days since 1970-01-01.
    pub(crate) dailies: BTreeSet<i32>,
    pub(crate) achievements: BTreeSet<String>,
    /// Counts that only grow.
    pub(crate) totals: ById<u32>,
    #[serde(flatten)]
    unknown: Unknown,
}

/// The best of every win of one level.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Score {
    pub(crate) stars: u8,
    pub(crate) crown: bool,
    /// It has been won without a hint.
    pub(crate) unaided: bool,
    #[serde(flatten)]
    unknown: Unknown,
}

impl Score {
    pub(crate) fn new(stars: u8, crown: bool) -> Self {
        Self { stars, crown, unaided: true, unknown: Unknown::new() }
    }
}

/// The moves of an unfinished level. A finished one keeps an empty list, so that an older window
/// can't bring its moves back.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Attempt {
    pub(super) stamp: u32,
    pub(crate) moves: Vec<String>,
    pub(crate) hinted: bool,
    #[serde(flatten)]
    unknown: Unknown,
}

impl Progress {
    pub(crate) fn attempt(&self, level: &str) -> Option<&Attempt> {
        self.unfinished.get(level)
    }

    pub(crate) fn keep_attempt(&mut self, level: &str, moves: Vec<String>, hinted: bool) {
        let nothing = Attempt::default();
        let kept = self.attempt(level).unwrap_or(&nothing);
        if (&kept.moves, kept.hinted) != (&moves, hinted) {
            let kept = self.unfinished.entry(level.to_owned()).or_default();
            (kept.stamp, kept.moves, kept.hinted) = (kept.stamp.saturating_add(1), moves, hinted);
        }
    }

    pub(crate) fn record(&mut self, level: &str, score: Score) {
        self.results.entry(level.to_owned()).or_default().absorb(score);
    }

    pub(crate) fn stars(&self) -> u32 {
        self.results.values().map(|score| u32::from(score.stars)).sum()
    }

    pub(super) fn reset(&mut self) {
        *self = Self { resets: self.resets.saturating_add(1), ..Self::default() };
    }
}

impl Merge for Document {
    fn absorb(&mut self, other: Self) {
        keep_later(&mut self.settings, other.settings, |settings| settings.stamp);
        keep_later(&mut self.last, other.last, |place| place.stamp);
        self.games.absorb(other.games);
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
            self.achievements.extend(other.achievements);
            self.totals.absorb(other.totals);
            self.unknown.absorb(other.unknown);
        }
    }
}

impl Merge for Score {
    fn absorb(&mut self, other: Self) {
        self.stars = self.stars.max(other.stars);
        self.crown |= other.crown;
        self.unaided |= other.unaided;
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
fn keep_later<T: Serialize + PartialEq>(ours: &mut T, theirs: T, stamp: fn(&T) -> u32) {
    let rank = |value: &T| (stamp(value), serde_json::to_string(value).unwrap_or_default());
    if *ours != theirs && rank(&theirs) > rank(ours) {
        *ours = theirs;
    }
}
