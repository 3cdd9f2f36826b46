//! How hard a puzzle is, as simple model players find it, and making one to order.

use super::Study;
use crate::job::Job;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Grade {
    Easy,
    Medium,
    Hard,
}

impl Grade {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub(crate) fn keyword(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    pub(crate) fn words(self) -> String {
        crate::strings::tr!(&format!("grade.{}", self.keyword()))
    }

    pub(crate) fn from_keyword(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|grade| grade.keyword() == word)
    }
}

/// What a generator is asked for. The same order gives the same puzzle on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Order {
    pub(crate) seed: u64,
    pub(crate) grade: Grade,
    /// An easy puzzle has only the pieces that this many levels of the campaign have taught.
    pub(crate) taught: usize,
}

impl Order {
    /// With any of the game's pieces.
    pub(crate) fn new(seed: u64, grade: Grade) -> Self {
        Self { seed, grade, taught: usize::MAX }
    }
}

/// How hard any level that can be won is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rating {
    /// The highest grade whose measures it reaches. None if it is too slight for any.
    pub(crate) grade: Option<Grade>,
    /// Finer than the grade: it rises with whatever makes the model player struggle.
    pub(crate) score: u32,
}

/// A puzzle that has a model player and a generator. Their jobs count work as [`Study`]'s do.
pub(crate) trait Graded: Study {
    /// Endless opens once this many levels are won.
    const OPENS_AFTER: usize;

    /// Rates a level whose best win is `win`.
    fn rate(&self, win: &[Self::Move]) -> Job<'static, Rating>;

    /// Always ends, with a puzzle of the grade that was ordered, which has a stored solution and,
    /// where the game has one, its par.
    fn generate(order: Order) -> Job<'static, Self>;

    /// The gates of `grade` that it fails, worked out afresh.
    #[cfg(not(target_arch = "wasm32"))]
    fn grade_faults(&self, grade: Grade) -> Vec<super::Fault>;
}
