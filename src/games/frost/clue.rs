//! One step of nearest-seed reasoning, toward the next seed of a win.

use super::level::{Level, Thing};
use super::nearest::Lone;
use crate::puzzle::Cell;

/// On a larger pane, growing a seed on every dot would hold up a frame.
const LARGEST_AREA: usize = 14 * 14;

pub(super) struct Clue {
    /// A star or an ember.
    pub(super) mark: Cell,
    /// Every empty dot from which a lone seed freezes that star, or chokes that ember.
    pub(super) dots: Vec<Cell>,
    /// Where there are several seeds, the other marks that belong to the same one.
    pub(super) fellows: Vec<Cell>,
}

impl Clue {
    /// The first seed of `win`, which follows those `planted`, is on one of its dots.
    pub(super) fn of(level: &Level, planted: &[Cell], win: &[Cell]) -> Option<Self> {
        let seed = *win.first().filter(|_| level.grid.area() <= LARGEST_AREA)?;
        let (seeds, mut dots) = ([planted, win].concat(), level.all(Thing::Dot));
        let lone = Lone::of(level, dots.clone()).finish();
        dots.retain(|dot| !planted.contains(dot));
        let suits = |dot: Cell, mark: Cell| {
            let is_star = level.thing(mark) == Some(Thing::Star);
            lone.touch(dot, mark).is_some_and(|touch| touch.freezes == is_star)
        };
        let mut marks = level.marks();
        marks.retain(|&mark| suits(seed, mark));
        let mut owned = marks.clone();
        owned.retain(|&mark| lone.owner(&seeds, mark).is_some_and(|(owner, _)| owner == seed));
        // The mark that narrows it down most, short of giving the dot away.
        let rank = |mark: &Cell| {
            let count = dots.iter().filter(|&&dot| suits(dot, *mark)).count();
            (!owned.contains(mark), count < 2, count)
        };
        let mark = marks.into_iter().min_by_key(rank)?;
        let has_fellows = level.seeds > 1 && owned.contains(&mark);
        owned.retain(|&other| has_fellows && other != mark);
        dots.retain(|&dot| suits(dot, mark));
        Some(Self { mark, dots, fellows: owned })
    }

    /// The mark alone, the dots, and the fellows.
    pub(super) fn into_marks(self) -> Vec<Vec<Cell>> {
        vec![vec![self.mark], self.dots, self.fellows]
    }
}
