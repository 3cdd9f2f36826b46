//! A shortest win, found cascade by cascade instead of tap by tap.
//!
//! A tap on a cell that doesn't bloom in the next cascade can wait until after it, to the same
//! effect. So some shortest win is a series of cascades, each set up only by taps on cells that
//! bloom in it, and then the taps that top up the charge goals.
//!
//! With bloom goals each depth is gone through twice: first for a cascade that wins, which a bound
//! rules out for most beds, and only then to keep the beds. So the last depth, which would be
//! several times all the others together, is never made.

mod bound;
mod careless;
mod cascades;
mod greedy;
mod meter;
mod ways;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use bound::Goals;
pub(super) use careless::careless_wins;
use cascades::{Cascades, Taps};
pub(super) use greedy::Greedy;
pub(super) use meter::Meter;
pub(super) use ways::ways;

use super::level::{GoalKind, Level, TRAY};
use super::rules::{Bed, Position};
use crate::puzzle::{Answer, Cell, Purpose, Puzzle, Search};

const SMALL_TABLE: usize = 14_000;
const ROOM_AT_ONCE: usize = 450_000;
/// The work between two looks at the limits. The beds that it adds fit in the room left over.
const STRIDE: u64 = 10_000;
/// The work between two looks at a [`Meter`]. It is fixed, so that slices change no count.
const STEP: u64 = 4_000;
pub(super) const HINT_WORK: u64 = 45_000_000;

/// A unit of work is one wave or one choice of a tap. These cost more.
const WORK_TO_BEGIN: u64 = 300;
const WORK_TO_LOOK_UP: u64 = 4;
/// A table that is no longer small misses the cache.
const WORK_TO_LOOK_FAR: u64 = 14;

/// The most work that a search may do, and beds that it may keep.
fn budget(purpose: Purpose) -> (u64, usize) {
    match purpose {
        Purpose::Hint | Purpose::WayBack => (HINT_WORK, 440_000),
        Purpose::Proof => (1_000_000_000, 7_000_000),
    }
}

/// How a bed was first reached, which is by the fewest taps.
#[derive(Clone, Copy, Default)]
struct Arrival {
    parent: u32,
    /// The taps from the start, and those of the last cascade.
    depth: u8,
    taps: Taps,
    /// No one cascade wins from it with fewer taps.
    least: u8,
}

pub(super) struct Solver {
    level: Level,
    purpose: Purpose,
    goals: Goals,
    cascades: Cascades,
    most_taps: u8,
    /// In order of their depth.
    beds: IndexMap<Bed, Arrival, FxBuildHasher>,
    /// The taps of the beds now being found, and the next bed to grow them from.
    depth: u8,
    next: usize,
    /// This pass only looks for a win.
    is_scouting: bool,
    /// The shortest win so far: its taps, and its last bed.
    best: Option<(u8, usize)>,
    work: u64,
    most_work: u64,
    most_beds: usize,
}

impl Solver {
    pub(super) fn new(level: &Level, from: &Position, purpose: Purpose) -> Self {
        let (most_work, most_beds) = budget(purpose);
        let bed = Bed::new(level, &from.garden);
        let goals = Goals::new(level);
        Self {
            level: level.clone(),
            purpose,
            cascades: Cascades::new(level.shape()),
            most_taps: level.moves_left(from),
            beds: [(bed, Arrival::default())].into_iter().collect(),
            depth: 1,
            next: 0,
            is_scouting: level.kind == GoalKind::Bloom,
            best: goals.top_up(&bed).map(|taps| (taps, 0)),
            goals,
            work: 0,
            most_work,
            most_beds,
        }
    }

    /// From the start, within a hint's limits. Unlike a hint, it never settles for a longer win.
    pub(super) fn shortest(level: &Level) -> Self {
        Self { purpose: Purpose::Proof, ..Self::new(level, &level.start(), Purpose::Hint) }
    }

    /// Runs to its end or the meter's, as part of a job.
    pub(super) async fn run(mut self, meter: &mut Meter) -> Answer<Cell> {
        meter.spend(WORK_TO_BEGIN).await;
        while meter.left() > 0 {
            let before = self.work;
            let answer = self.advance(STEP);
            meter.spend(self.work - before).await;
            if let Some(answer) = answer {
                return answer;
            }
        }
        Answer::GaveUp
    }

    /// Looks only for wins of at most `taps`.
    pub(super) fn within(self, taps: u8) -> Self {
        Self { most_taps: self.most_taps.min(taps), ..self }
    }

    /// Looks only for wins that tap nothing but marked cells.
    pub(super) fn marked_only(mut self) -> Self {
        self.cascades.tappable = self.level.shape().marked;
        self
    }

    /// Goes on to the next bed's cascades, or else to the next pass.
    fn move_on(&mut self) {
        match self.beds.get_index(self.next).filter(|(_, arrival)| arrival.depth < self.depth) {
            Some((&bed, arrival)) => {
                let taps = self.depth - arrival.depth;
                if !self.is_scouting || arrival.least <= taps {
                    self.cascades.begin(bed, taps);
                }
                self.next += 1;
            }
            None if self.is_scouting && self.depth < self.most_taps => {
                self.is_scouting = false;
                self.next = 0;
            }
            None => {
                self.depth += 1;
                self.is_scouting = self.level.kind == GoalKind::Bloom;
                self.next = 0;
            }
        }
    }

    /// Follows the cascades from one bed, until they end or the work has reached `until`.
    fn grow(&mut self, until: u64) {
        while self.work < until && !self.cascades.is_finished() {
            if let Some(bed) = self.cascades.step(&mut self.work) {
                self.arrive(bed);
            }
        }
    }

    /// Keeps the bed that a cascade has left, if it could be of use.
    fn arrive(&mut self, bed: Bed) {
        let total = self.goals.top_up(&bed).map(|more| self.depth + more);
        let better = total.filter(|&total| self.best.is_none_or(|(least, _)| total < least));
        self.work += 1;
        if better.is_none() && (self.is_scouting || self.depth == self.most_taps) {
            return;
        }
        let left = self.most_taps - self.depth;
        // With one tap left most beds are hopeless, and the bound costs less than the table.
        if better.is_none() && left == 1 && self.least(&bed) > left {
            return;
        }
        // Growing a large table would hold up a frame, so a long hint takes all its room at once.
        if self.most_beds <= ROOM_AT_ONCE && self.beds.len() == SMALL_TABLE {
            self.beds.reserve(ROOM_AT_ONCE - SMALL_TABLE);
        }
        let parent = self.next as u32 - 1;
        let arrival = Arrival { parent, depth: self.depth, taps: self.cascades.taps, least: 0 };
        let count = self.beds.len();
        let entry = self.beds.entry(bed);
        self.best = better.map(|total| (total, entry.index())).or(self.best);
        entry.or_insert(arrival);
        self.work += if count < SMALL_TABLE { WORK_TO_LOOK_UP } else { WORK_TO_LOOK_FAR };
        if self.beds.len() > count {
            self.beds[count].least = self.least(&bed);
        }
    }

    /// No one cascade wins from `bed`, at the present depth, with fewer taps.
    fn least(&mut self, bed: &Bed) -> u8 {
        self.goals.least_in_one_cascade(bed, self.most_taps - self.depth, &mut self.work)
    }

    /// The taps that lead to bed `last` and top it up.
    fn solution(&self, last: usize) -> Vec<Cell> {
        let (bed, mut arrival) = self.beds.get_index(last).expect("the best bed is kept");
        let mut backwards = top_up(&self.level, bed);
        while arrival.depth > 0 {
            let parent = &self.beds[arrival.parent as usize];
            let taps = &arrival.taps[..usize::from(arrival.depth - parent.depth)];
            backwards.extend(taps.iter().map(|&index| TRAY.cell(index.into())));
            arrival = parent;
        }
        backwards.reverse();
        backwards
    }
}

/// The taps that bring each charge goal up to its target.
fn top_up(level: &Level, bed: &Bed) -> Vec<Cell> {
    let mut taps = Vec::new();
    for goal in &level.goals {
        let energy = level.capacity(goal.cell) - bed.lack(TRAY.index(goal.cell));
        taps.extend(std::iter::repeat_n(goal.cell, goal.target.saturating_sub(energy).into()));
    }
    taps
}

impl Search<Cell> for Solver {
    fn advance(&mut self, work: u64) -> Option<Answer<Cell>> {
        let until = self.work.saturating_add(work);
        loop {
            let is_spent = self.work >= self.most_work || self.beds.len() > self.most_beds;
            // Every bed that takes fewer taps than `depth` is known, so nothing beats a win of that
            // many. A player would rather have a longer win than none.
            let enough = match self.purpose {
                Purpose::WayBack => self.most_taps,
                Purpose::Hint if is_spent => self.most_taps,
                _ => self.depth.min(self.most_taps),
            };
            if let Some((_, last)) = self.best.filter(|&(taps, _)| taps <= enough) {
                return Some(Answer::Solved(self.solution(last)));
            }
            if self.depth > self.most_taps {
                return Some(Answer::Impossible);
            }
            if is_spent {
                return Some(Answer::GaveUp);
            }
            if self.work >= until {
                return None;
            }
            if self.cascades.is_finished() {
                self.work += 1;
                self.move_on();
            }
            self.grow(until.min(self.work + STRIDE));
        }
    }
}
