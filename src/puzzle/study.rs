//! What an author wants to know of a level. The workshop shows it, and `check` gives it as advice.

use super::{Answer, Flaw, PuzzleLevel};
use crate::job::Job;
use crate::level::Export;

/// A count of the ways to win stops here.
pub(crate) const MOST_WAYS: u32 = 100;

/// A puzzle whose levels can be looked into. Each job is for a level with no flaw, counts its work
/// in the units of [`PuzzleLevel::SLICE`], and ends within about ten seconds of slices.
pub(crate) trait Study: PuzzleLevel + Export {
    /// Looks for the best win from the start. Where the game has a par, it gives up rather than
    /// give a longer one.
    fn prove(&self) -> Job<'static, Answer<Self::Move>>;

    /// How many ways are as good as the best `win`, up to [`MOST_WAYS`]. None if it gave up.
    fn count_ways(&self, win: &[Self::Move]) -> Job<'static, Option<u32>>;

    /// What is proved to do no work in a level whose best win is `win`. Each string is a sentence.
    fn find_idle(&self, win: &[Self::Move]) -> Job<'static, Vec<Flaw>>;
}
