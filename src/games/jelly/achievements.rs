//! The 26 achievements, and how each is earned.

use super::feats::{Deed, Feat, Shape};
use super::level::Level;
use super::tally::{CHAPTER, Tally};
use crate::save::Progress;

/// The keys of the counts that the save keeps.
const BOUNCES: &str = "bounces";
const SHATTERED: &str = "shattered";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Goal {
    Feat(Feat),
    Bounces(u32),
    Shattered(u32),
    Crowns(u32),
    Stars(u32),
    /// Every level of it is won.
    Chapter(usize),
}

/// Each one's id, which the save keeps and so never changes, and its goal.
pub(super) const ACHIEVEMENTS: [(&str, Goal); 26] = [
    ("first", Goal::Feat(Feat::Win)),
    ("three", Goal::Feat(Feat::JoinThree)),
    ("fall", Goal::Feat(Feat::Fall)),
    ("pop", Goal::Feat(Feat::Pop)),
    ("alarm", Goal::Feat(Feat::WakeTwo)),
    ("smash", Goal::Feat(Feat::ShatterTwo)),
    ("march", Goal::Feat(Feat::MarchThree)),
    ("pinball", Goal::Feat(Feat::BounceTwice)),
    ("convoy", Goal::Feat(Feat::TunnelThree)),
    ("overboard", Goal::Feat(Feat::DropCrate)),
    ("square", Goal::Feat(Feat::WinAs(Shape::Square))),
    ("stairs", Goal::Feat(Feat::WinAs(Shape::Stairs))),
    ("line", Goal::Feat(Feat::WinAs(Shape::Line))),
    ("horseshoe", Goal::Feat(Feat::WinAs(Shape::Horseshoe))),
    ("plus", Goal::Feat(Feat::WinAs(Shape::Plus))),
    ("ring", Goal::Feat(Feat::WinAs(Shape::Ring))),
    ("shards", Goal::Shattered(20)),
    ("bounces", Goal::Bounces(20)),
    ("crowns", Goal::Crowns(20)),
    ("all-crowns", Goal::Crowns(75)),
    ("all-stars", Goal::Stars(225)),
    ("chapter-1", Goal::Chapter(0)),
    ("chapter-2", Goal::Chapter(1)),
    ("chapter-3", Goal::Chapter(2)),
    ("chapter-4", Goal::Chapter(3)),
    ("chapter-5", Goal::Chapter(4)),
];

impl Goal {
    /// How far the player has got, and how far there is to go. None for a feat.
    pub(super) fn count(self, progress: &Progress) -> Option<(u32, u32)> {
        let total = |key| progress.totals.get(key).copied().unwrap_or(0);
        let all = || Tally::of(0..Level::shipped().len(), progress);
        Some(match self {
            Self::Feat(_) => return None,
            Self::Bounces(goal) => (total(BOUNCES), goal),
            Self::Shattered(goal) => (total(SHATTERED), goal),
            Self::Crowns(goal) => (all().crowns, goal),
            Self::Stars(goal) => (all().stars, goal),
            Self::Chapter(nth) => (Tally::of_chapter(nth, progress).wins, CHAPTER as u32),
        })
    }
}

/// Counts a flick into `progress`, and gives the ids of the achievements that it has earned.
pub(super) fn earn(deed: &Deed, progress: &mut Progress) -> Vec<&'static str> {
    for (key, more) in [(BOUNCES, deed.bounces()), (SHATTERED, deed.shattered())] {
        if more > 0 {
            let total = progress.totals.entry(key.into()).or_default();
            *total = total.saturating_add(more as u32);
        }
    }
    let is_new = |&(id, goal): &(&str, Goal)| {
        let is_met = match goal {
            Goal::Feat(feat) => deed.is(feat),
            _ => goal.count(progress).is_some_and(|(done, of)| done >= of),
        };
        is_met && progress.achievements.insert(id.into())
    };
    ACHIEVEMENTS.into_iter().filter(is_new).map(|(id, _)| id).collect()
}
