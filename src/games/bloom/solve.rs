//! A shortest win, found cascade by cascade instead of tap by tap.
//!
//! A tap on a cell that doesn't bloom in the next cascade can wait until after it, to the same
//! effect. So some shortest win is a series of cascades, each set up only by taps on cells that
//! bloom in it, and then the taps that top up the charge goals. The search runs a cascade and,
//! whenever a cell is fed without blooming, also tries having tapped it just enough beforehand.
//! That visits each distinct cascade once, where tapping would visit every set of idle taps.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::level::{CELLS, GoalKind, Level, TRAY};
use super::rules::{Cascade, CellSet, Garden, Position, Shape, indices};
use crate::puzzle::{Answer, Cell, Purpose, Search};

const SMALL_TABLE: usize = 7_000;
const ROOM_AT_ONCE: usize = 450_000;

/// The most waves that a search may run, and gardens that it may keep.
fn budget(purpose: Purpose) -> (u64, usize) {
    match purpose {
        Purpose::Hint => (12_000_000, 400_000),
        Purpose::Proof => (400_000_000, 7_000_000),
    }
}

/// Finds every cascade that takes an exact number of taps to set up and set off.
struct Cascades<'a, F> {
    level: &'a Level,
    shape: Shape,
    tappable: CellSet,
    /// The taps so far. The first sets the cascade off, so it is played last.
    taps: Vec<u8>,
    waves: u64,
    found: F,
}

impl<F: FnMut(&Garden, &[u8])> Cascades<'_, F> {
    fn begin(&mut self, garden: Garden, taps: u8) {
        for index in indices(self.tappable) {
            self.fill(Cascade::new(garden), index, 0, taps);
        }
    }

    /// Brings one cell to its capacity with taps, if there are enough, and goes on.
    fn fill(&mut self, mut cascade: Cascade, index: usize, undecided: CellSet, taps: u8) {
        let lack = self.level.capacity[index] - cascade.garden.energy[index];
        if lack <= taps {
            let before = self.taps.len();
            for _ in 0..lack {
                cascade.feed(self.level, index);
                self.taps.push(index as u8);
            }
            self.run(cascade, undecided, taps - lack);
            self.taps.truncate(before);
        }
    }

    /// `undecided` are the cells, just fed, that may yet turn out to have been tapped.
    fn run(&mut self, mut cascade: Cascade, mut undecided: CellSet, taps: u8) {
        loop {
            if taps > 0 {
                for index in indices(undecided) {
                    undecided &= !(1 << index);
                    self.fill(cascade, index, undecided, taps);
                }
            }
            if cascade.ready == 0 {
                break;
            }
            undecided = cascade.wave(self.level, self.shape) & self.tappable;
            self.waves += 1;
        }
        if taps == 0 {
            (self.found)(&cascade.garden, &self.taps);
        }
    }
}

/// How a garden was first reached, which is by the fewest taps.
#[derive(Clone, Copy)]
struct Arrival {
    parent: u32,
    taps: u8,
}

pub(super) struct Solver {
    level: Level,
    shape: Shape,
    tappable: CellSet,
    most_taps: u8,
    /// In order of their taps.
    gardens: IndexMap<Garden, Arrival, FxBuildHasher>,
    /// The taps of the gardens now being found, and the next garden to grow them from.
    depth: u8,
    next: usize,
    /// The shortest win so far: its taps, and its last garden.
    best: Option<(u8, usize)>,
    waves_left: u64,
    most_gardens: usize,
}

impl Solver {
    pub(super) fn new(level: &Level, from: &Position, purpose: Purpose) -> Self {
        let (shape, (waves_left, most_gardens)) = (level.shape(), budget(purpose));
        let most_taps = level.moves_left(from);
        Self {
            level: level.clone(),
            shape,
            tappable: shape.open,
            most_taps,
            gardens: [(from.garden, Arrival { parent: 0, taps: 0 })].into_iter().collect(),
            depth: 1,
            next: 0,
            best: top_up(level, &from.garden).map(|taps| (taps, 0)),
            waves_left,
            most_gardens,
        }
    }

    /// Looks only for wins of at most `taps`.
    pub(super) fn within(self, taps: u8) -> Self {
        Self { most_taps: self.most_taps.min(taps), ..self }
    }

    /// Looks only for wins that tap nothing but marked cells.
    pub(super) fn marked_only(self) -> Self {
        Self { tappable: self.shape.marked, ..self }
    }

    /// Finds the gardens at the present depth that one cascade makes of garden `parent`.
    fn grow(&mut self, parent: usize) -> u64 {
        let Self { level, shape, tappable, gardens, best, depth, .. } = self;
        let (garden, arrival) = gardens.get_index(parent).map(|(g, a)| (*g, *a)).expect("kept");
        let last = *depth == self.most_taps;
        let found = |garden: &Garden, _: &[u8]| {
            let total = top_up(level, garden).map(|more| *depth + more);
            let better = total.filter(|&total| best.is_none_or(|(least, _)| total < least));
            if better.is_some() || !last {
                let entry = gardens.entry(*garden);
                *best = better.map(|total| (total, entry.index())).or(*best);
                entry.or_insert(Arrival { parent: parent as u32, taps: *depth });
            }
        };
        let mut cascades = Cascades {
            level,
            shape: *shape,
            tappable: *tappable,
            taps: Vec::new(),
            waves: 1,
            found,
        };
        cascades.begin(garden, *depth - arrival.taps);
        cascades.waves
    }

    /// The taps that lead to garden `last` and top it up. Only parents are kept, to save memory,
    /// so each cascade on the way is found again.
    fn solution(&self, last: usize) -> Vec<Cell> {
        let kept = |index| self.gardens.get_index(index).expect("a parent is kept");
        let mut backwards = Vec::new();
        for goal in &self.level.goals {
            let lack = goal.target.saturating_sub(kept(last).0.energy[TRAY.index(goal.cell)]);
            backwards.extend(std::iter::repeat_n(goal.cell, lack.into()));
        }
        let mut index = last;
        while index != 0 {
            let (child, arrival) = kept(index);
            index = arrival.parent as usize;
            let (parent, earlier) = kept(index);
            let mut way = None;
            let found = |garden: &Garden, taps: &[u8]| {
                if garden == child {
                    way.get_or_insert_with(|| taps.to_vec());
                }
            };
            let Self { level, shape, tappable, .. } = self;
            Cascades {
                level,
                shape: *shape,
                tappable: *tappable,
                taps: Vec::new(),
                waves: 0,
                found,
            }
            .begin(*parent, arrival.taps - earlier.taps);
            backwards.extend(way.into_iter().flatten().map(|index| TRAY.cell(index.into())));
        }
        backwards.reverse();
        backwards
    }
}

/// The taps that would win with no further cascade, if any would.
fn top_up(level: &Level, garden: &Garden) -> Option<u8> {
    const _: () = assert!(CELLS * 3 + 20 <= u8::MAX as usize, "a count of taps fits in a byte");
    let goals = level.goals.iter();
    match level.kind {
        GoalKind::Charge => {
            Some(goals.map(|g| g.target.saturating_sub(garden.energy[TRAY.index(g.cell)])).sum())
        }
        GoalKind::Bloom => (garden.bloomed.count_ones() as usize == goals.len()).then_some(0),
    }
}

impl Search<Cell> for Solver {
    fn advance(&mut self, work: u64) -> Option<Answer<Cell>> {
        let pause_at = self.waves_left.saturating_sub(work);
        loop {
            // Every garden that takes fewer taps than `depth` is known, so nothing beats this.
            if let Some((taps, last)) = self.best
                && taps <= self.depth.min(self.most_taps)
            {
                return Some(Answer::Solved(self.solution(last)));
            }
            if self.depth > self.most_taps {
                return Some(Answer::Impossible);
            }
            if self.waves_left == 0 || self.gardens.len() > self.most_gardens {
                return Some(Answer::GaveUp);
            }
            if self.waves_left <= pause_at {
                return None;
            }
            // Growing a large table would hold up a frame, so a long hint takes all its room at once.
            if self.most_gardens <= ROOM_AT_ONCE && self.gardens.len() > SMALL_TABLE {
                self.gardens.reserve(ROOM_AT_ONCE.saturating_sub(self.gardens.len()));
            }
            if self.gardens.get_index(self.next).is_some_and(|(_, at)| at.taps < self.depth) {
                let waves = self.grow(self.next);
                self.waves_left = self.waves_left.saturating_sub(waves);
                self.next += 1;
            } else {
                self.depth += 1;
                self.next = 0;
            }
        }
    }
}
