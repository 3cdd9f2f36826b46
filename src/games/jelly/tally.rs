//! What the player has won, over a run of levels.

use std::ops::Range;

use super::level::Level;
use crate::save::Progress;

/// Levels to a chapter.
pub(super) const CHAPTER: usize = 15;

#[derive(Default)]
pub(super) struct Tally {
    pub(super) wins: u32,
    pub(super) stars: u32,
    pub(super) crowns: u32,
}

impl Tally {
    pub(super) fn of(levels: Range<usize>, progress: &Progress) -> Self {
        let ids = Level::shipped()[levels].iter().filter_map(|level| level.header.id.as_ref());
        ids.filter_map(|id| progress.results.get(id)).fold(Self::default(), |tally, score| Self {
            wins: tally.wins + 1,
            stars: tally.stars + u32::from(score.stars),
            crowns: tally.crowns + u32::from(score.crown),
        })
    }

    pub(super) fn of_chapter(nth: usize, progress: &Progress) -> Self {
        Self::of(nth * CHAPTER..(nth + 1) * CHAPTER, progress)
    }
}
