//! A breadth-first search that can pause.
//!
//! Each layer is gone through twice: first for a flick that wins, which a cheap test of rows rules
//! out for most blobs, and only then to make the next layer. So the last layer, which would be
//! several times all the others together, is never made.

use super::bits::{Bits, Cells};
use super::flick::{ASLEEP, Floor, Landing, State};
use super::level::{Level, List, union};
use super::rules::{Flick, Position};
use super::seen::Seen;
use crate::puzzle::{Answer, Grid, Purpose, Puzzle, Search};
use crate::{Direction, Status};

/// With the index, these keep a search under 1 GiB.
const MOST_POSITIONS: usize = 12_000_000;
const MOST_KEY_BYTES: usize = 480 << 20;
const HINT_POSITIONS: usize = 100_000;
/// Making a position's successors is this many times the work of looking for a win from it.
const WORK_TO_EXPAND: u64 = 4;

/// How far a search may go, and what it settles for.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub(super) positions: usize,
    /// With no win this short, it answers that there is none.
    pub(super) flicks: usize,
    pub(super) aim: Aim,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    /// Any shortest win.
    Par,
    /// Among the shortest wins, one with the most stars.
    BestAtPar,
    /// The shortest win with three stars; failing that, as `BestAtPar`.
    ThreeStars,
}

impl Limits {
    pub(super) const PROOF: Self =
        Self { positions: MOST_POSITIONS, flicks: usize::MAX, aim: Aim::BestAtPar };

    pub(super) fn of(purpose: Purpose) -> Self {
        match purpose {
            Purpose::Proof => Self::PROOF,
            Purpose::Hint => {
                Self { positions: HINT_POSITIONS, aim: Aim::ThreeStars, ..Self::PROOF }
            }
        }
    }
}

/// A search that can say how much it has had to look at.
pub(super) trait Counted: Search<Flick> {
    fn positions(&self) -> usize;
}

impl Level {
    /// A search in the narrowest sets that hold the table. A 32-bit build, such as the page, does
    /// without the middle size, which keeps it small.
    pub(super) fn searcher(&self, from: &Position, limits: Limits) -> Box<dyn Counted> {
        match self.grid.area() {
            ..=64 => Box::new(Solver::<u64>::new(self, from, limits)),
            65..=128 if usize::BITS >= 64 => Box::new(Solver::<u128>::new(self, from, limits)),
            _ => Box::new(Solver::<Cells>::new(self, from, limits)),
        }
    }

    /// The search that `solve` runs: for a shortest win, and among those for the most stars.
    pub fn solver(&self) -> Box<dyn Search<Flick>> {
        self.searcher(&self.start(), Limits::PROOF)
    }
}

#[derive(Clone, Copy)]
struct Win {
    /// The position from which the last flick is made.
    from: usize,
    last: Flick,
    length: usize,
    stars: usize,
}

struct Solver<B> {
    grid: Grid,
    floor: Floor<B>,
    targets: B,
    limits: Limits,
    seen: Seen<B>,
    /// The positions that are `depth` flicks from the start, and the next of them to look at.
    layer: std::ops::Range<usize>,
    depth: usize,
    next: usize,
    is_expanding: bool,
    best: Option<Win>,
    answer: Option<Answer<Flick>>,
}

impl<B: Bits> Solver<B> {
    fn new(level: &Level, from: &Position, limits: Limits) -> Self {
        let seen = Seen::new(from.state.resized(), !union(&level.bricks).is_empty());
        let positions = limits.positions.min(MOST_KEY_BYTES / seen.bytes_each());
        Self {
            grid: level.grid,
            floor: Floor::new(level),
            targets: level[List::Targets].resized(),
            limits: Limits { positions, ..limits },
            seen,
            layer: 0..1,
            depth: 0,
            next: 0,
            is_expanding: false,
            best: None,
            answer: match level.status(from) {
                Status::Won => Some(Answer::Solved(Vec::new())),
                Status::Lost => Some(Answer::Impossible),
                Status::Playing => None,
            },
        }
    }

    /// Looks at the next position, or moves on to the next pass. Gives the work done.
    fn step(&mut self) -> u64 {
        let nth = self.next;
        self.next += 1;
        match (nth < self.layer.end, self.is_expanding) {
            (true, false) => self.seek_win(nth),
            (true, true) if self.seen.len() > self.limits.positions => self.end(Answer::GaveUp),
            (true, true) => {
                self.expand(nth);
                return WORK_TO_EXPAND;
            }
            (false, false) => {
                let is_settled = self.best.is_some() && self.limits.aim != Aim::ThreeStars;
                if is_settled || self.depth + 1 >= self.limits.flicks {
                    self.end(Answer::Impossible);
                }
                (self.next, self.is_expanding) = (self.layer.start, true);
            }
            (false, true) => {
                self.layer = self.layer.end..self.seen.len();
                (self.next, self.depth, self.is_expanding) = (nth, self.depth + 1, false);
                if self.layer.is_empty() {
                    self.end(Answer::Impossible);
                }
            }
        }
        1
    }

    fn seek_win(&mut self, from: usize) {
        let (state, length) = (self.seen.get(from), self.depth + 1);
        let (floor, mut best) = (&self.floor, self.best);
        each_flick(floor, &state, Tried::LikelyWins, &mut |mover, way, landing| {
            let stars = (landing.state.monsters & self.targets).count();
            let beats = |win: Win| stars > win.stars && (length == win.length || stars == 3);
            if landing.is_won && best.is_none_or(beats) {
                let last = Flick { cell: self.grid.cell(mover.first()), way };
                best = Some(Win { from, last, length, stars });
            }
        });
        self.best = best;
        if best.is_some_and(|win| win.stars == 3 || self.limits.aim == Aim::Par) {
            self.end(Answer::Impossible);
        }
    }

    fn expand(&mut self, from: usize) {
        let (state, seen) = (self.seen.get(from), &mut self.seen);
        each_flick(&self.floor, &state, Tried::All, &mut |_, _, landing| {
            if !landing.is_won {
                seen.offer(&landing.state);
            }
        });
        seen.admit(from);
    }

    /// Answers with the best win, or else with `otherwise`.
    fn end(&mut self, otherwise: Answer<Flick>) {
        self.answer = Some(self.best.map_or(otherwise, |win| Answer::Solved(self.moves_to(win))));
    }

    /// Only parents are kept, so each flick on the way is found again.
    fn moves_to(&self, win: Win) -> Vec<Flick> {
        let (mut moves, mut nth) = (vec![win.last], win.from);
        while nth != 0 {
            let (child, mut found) = (self.seen.get(nth), None);
            nth = self.seen.parent(nth);
            each_flick(&self.floor, &self.seen.get(nth), Tried::All, &mut |mover, way, landing| {
                if landing.state == child {
                    found.get_or_insert(Flick { cell: self.grid.cell(mover.first()), way });
                }
            });
            moves.extend(found);
        }
        moves.reverse();
        moves
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Tried {
    All,
    /// Every flick that wins, and as few others as can be.
    LikelyWins,
}

/// Gives `each` the moves from `state` that aren't fatal.
fn each_flick<B: Bits>(
    floor: &Floor<B>,
    state: &State<B>,
    tried: Tried,
    each: &mut dyn FnMut(B, Direction, &Landing<B>),
) {
    let (blobs, entranced) = (floor.blobs(state.monsters), floor.blobs(state.entranced()));
    let alone =
        blobs.chunks(1).filter(|blob| !blob[0].meets(state.kinds[ASLEEP] | state.entranced()));
    for movers in alone.chain((!entranced.is_empty()).then_some(&*entranced)) {
        let axes = if tried == Tried::All { [true; 2] } else { may_join(floor, movers, &blobs) };
        for way in Direction::ALL.into_iter().filter(|&way| axes[way as usize % 2]) {
            if let Some(landing) = floor.flick(state, movers, way, &mut ())
                && landing.state != *state
            {
                each(movers[0], way, &landing);
            }
        }
    }
}

/// Whether `movers` might end up touching every other blob, going up or down, and going sideways.
/// It looks only at rows, and never says no when the answer is yes.
fn may_join<B: Bits>(floor: &Floor<B>, movers: &[B], blobs: &[B]) -> [bool; 2] {
    let &[mover] = movers else { return [true; 2] };
    // To touch them all it must reach up to one row, and down to another.
    let (mut up_to, mut down_to) = (i32::from(u8::MAX), -1);
    for [top, bottom] in blobs.iter().filter(|&&blob| blob != mover).map(|&blob| floor.rows(blob)) {
        (up_to, down_to) = (up_to.min(bottom + 1), down_to.max(top - 1));
    }
    let [top, bottom] = floor.rows(mover);
    let is_tall_enough = bottom - top >= down_to - up_to;
    [is_tall_enough, is_tall_enough && (floor.has_tunnels() || (top <= up_to && bottom >= down_to))]
}

impl<B: Bits> Search<Flick> for Solver<B> {
    fn advance(&mut self, work: u64) -> Option<Answer<Flick>> {
        let mut done = 0;
        while self.answer.is_none() && done < work {
            done += self.step();
        }
        self.answer.clone()
    }
}

impl<B: Bits> Counted for Solver<B> {
    fn positions(&self) -> usize {
        self.seen.len()
    }
}
