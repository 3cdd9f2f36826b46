//! The levels that lead to the ending, and those of them that teach how to reason.

use super::daily::CAMPAIGN;

/// Levels to a window, which is a chapter.
pub(super) const WINDOW: usize = 20;

/// By number. The first window has its lessons. Each ten levels after it give two: any that has a
/// tip or ends the night, and then those where nearest-seed reasoning gains most over guessing. A
/// test works that out afresh.
#[rustfmt::skip]
const PATH: [u8; 49] = [
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 16,
    21, 23, 31, 32,  42, 48, 52, 53,  66, 69, 74, 78,  86, 87, 93, 98,  104, 107, 114, 118,
    121, 122, 133, 134,  143, 148, 151, 153,  164, 167, 173, 179,  182, 188, 193, 200,
];

fn indices() -> impl DoubleEndedIterator<Item = usize> {
    PATH.iter().map(|&number| usize::from(number) - 1)
}

pub(super) fn is_optional(index: usize) -> bool {
    index < CAMPAIGN && indices().all(|step| step != index)
}

/// The level whose win opens that one: the last on the path before it, or before its window if it
/// is optional. None if it is open from the start.
pub(super) fn opener(index: usize) -> Option<usize> {
    let end = if is_optional(index) { index / WINDOW * WINDOW } else { index };
    indices().rfind(|&step| step < end)
}

/// A picture that a level draws on its glass unasked.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lesson {
    /// The dots from which a lone seed freezes one star.
    Star,
    /// Those from which it chokes one ember.
    Ember,
    /// A thread from each mark to the seed that it belongs to.
    Nearest,
}

impl Lesson {
    /// Each is on a level that has no tip, whose place its caption takes.
    pub(super) fn of(campaign_index: Option<usize>) -> Option<Self> {
        match campaign_index? + 1 {
            8 => Some(Self::Star),
            21 => Some(Self::Ember),
            9 | 10 | 32 => Some(Self::Nearest),
            _ => None,
        }
    }

    pub(super) fn shows_a_clue(self) -> bool {
        self != Self::Nearest
    }
}
