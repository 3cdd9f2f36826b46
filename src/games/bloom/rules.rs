//! Taps and cascades.

use super::level::{CELLS, Goal, GoalKind, Level, TRAY};
use crate::Status;
use crate::puzzle::{Cell, Puzzle, Refusal, Turn};

pub(super) const BLOCKED: Refusal = Refusal::new("that cell is blocked");

/// Cells of the tray, one bit each, in reading order.
pub(super) type CellSet = u64;

pub(super) fn only(cell: Cell) -> CellSet {
    1 << TRAY.index(cell)
}

/// The cells one step from `set`, a set for each of the four directions.
#[inline(always)]
pub(super) fn beside(set: CellSet) -> [CellSet; 4] {
    const ALL: CellSet = (1 << CELLS) - 1;
    const LEFT_EDGE: CellSet = 0b000001_000001_000001_000001_000001_000001;
    [set >> 6, (set << 6) & ALL, (set & !LEFT_EDGE) >> 1, (set << 1) & !LEFT_EDGE & ALL]
}

/// The tray, whatever the number of moves that led to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Garden {
    pub(super) energy: [u8; CELLS],
    /// The bloom goals that have been met.
    pub(super) bloomed: CellSet,
}

/// The state of an attempt.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) garden: Garden,
    pub(super) moves: u8,
}

impl Position {
    /// The energy in a cell; 0 if it is blocked or off the tray.
    pub fn energy(&self, cell: Cell) -> u8 {
        if TRAY.contains(cell) { self.garden.energy[TRAY.index(cell)] } else { 0 }
    }
}

/// One wave of a cascade.
#[derive(Clone, Debug)]
pub struct Wave {
    pub(super) bloomed: CellSet,
    pub(super) after: Position,
}

impl Wave {
    /// The cells that bloomed together, in reading order.
    pub fn cells(&self) -> Vec<Cell> {
        TRAY.cells().filter(|&cell| self.bloomed & only(cell) != 0).collect()
    }

    /// The tray once they had fed their neighbours.
    pub fn after(&self) -> &Position {
        &self.after
    }
}

/// A garden as sets of cells, so that a wave feeds them all at once.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Bed {
    /// The two bits of each cell's room: the energy that it can take without blooming.
    low: CellSet,
    high: CellSet,
    pub(super) bloomed: CellSet,
}

impl Bed {
    pub(super) fn new(level: &Level, garden: &Garden) -> Self {
        let room = |index: usize| level.capacity[index].saturating_sub(garden.energy[index] + 1);
        let bits = |bit: u8| (0..CELLS).map(|at| CellSet::from(room(at) >> bit & 1) << at).sum();
        Self { low: bits(0), high: bits(1), bloomed: garden.bloomed }
    }

    /// The energy that would make a cell bloom.
    #[inline(always)]
    pub(super) fn lack(&self, index: usize) -> u8 {
        (1 + (self.low >> index & 1) + 2 * (self.high >> index & 1)) as u8
    }

    /// The cells that lack no more than `energy`.
    #[inline(always)]
    pub(super) fn within(&self, energy: u8) -> CellSet {
        match energy {
            0 => 0,
            1 => !(self.low | self.high),
            2 => !self.high,
            3 => !(self.low & self.high),
            _ => CellSet::MAX,
        }
    }

    /// Taps the open cell with that place in reading order, and runs the waves.
    pub(super) fn tap(self, shape: &Shape, index: usize) -> Outcome {
        let mut cascade = Cascade::new(self);
        cascade.feed(1 << index);
        let mut waves = 0;
        while cascade.ready != 0 {
            cascade.wave(shape);
            waves += 1;
        }
        Outcome { bed: cascade.bed, bloomed: cascade.spent, waves }
    }
}

/// What came of some taps.
#[derive(Clone, Copy)]
pub(super) struct Outcome {
    pub(super) bed: Bed,
    /// Every cell that bloomed, goal or not.
    pub(super) bloomed: CellSet,
    /// Those of the last tap.
    pub(super) waves: u8,
}

/// A cascade between two waves.
#[derive(Clone, Copy)]
pub(super) struct Cascade {
    pub(super) bed: Bed,
    /// The cells that have reached their capacity, and bloom next.
    pub(super) ready: CellSet,
    /// The cells that have bloomed in this move.
    spent: CellSet,
}

impl Cascade {
    pub(super) fn new(bed: Bed) -> Self {
        Self { bed, ready: 0, spent: 0 }
    }

    /// Gives some open cells 1 energy each.
    #[inline(always)]
    fn feed(&mut self, cells: CellSet) {
        let full = self.bed.within(1);
        // If a spent cell could be ready again, two neighbours could feed each other for ever.
        self.ready |= cells & full & !self.spent;
        self.bed.high &= !cells | self.bed.low;
        self.bed.low ^= cells & !full;
    }

    /// Runs one wave. Gives the cells that it fed and that have yet to reach their capacity.
    #[inline(always)]
    pub(super) fn wave(&mut self, shape: &Shape) -> CellSet {
        let blooming = std::mem::take(&mut self.ready);
        self.spent |= blooming;
        self.bed.bloomed |= blooming & shape.bloom_goals;
        self.bed.low = self.bed.low & !blooming | shape.empty.low & blooming;
        self.bed.high = self.bed.high & !blooming | shape.empty.high & blooming;
        let [up, down, left, right] = beside(blooming);
        self.feed(up & shape.open);
        self.feed(down & shape.open);
        self.feed(left & shape.open);
        self.feed(right & shape.open);
        (up | down | left | right) & shape.open & !self.spent & !self.ready
    }

    fn garden(&self, level: &Level) -> Garden {
        let energy = std::array::from_fn(|index| {
            let is_ready = (self.ready >> index & 1) as u8;
            level.capacity[index].saturating_sub(self.bed.lack(index)) + is_ready
        });
        Garden { energy, bloomed: self.bed.bloomed }
    }
}

/// The sets of cells that a level fixes, worked out once for many waves.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) open: CellSet,
    pub(super) marked: CellSet,
    bloom_goals: CellSet,
    /// The tray with no energy in it.
    empty: Bed,
}

impl Level {
    pub(super) fn shape(&self) -> Shape {
        let marked = self.goals.iter().map(|goal| only(goal.cell)).sum();
        let bloom_goals = if self.kind == GoalKind::Bloom { marked } else { 0 };
        let empty = Bed::new(self, &Garden { energy: [0; CELLS], bloomed: 0 });
        Shape { open: self.open_cells().map(only).sum(), marked, bloom_goals, empty }
    }

    /// Taps an open cell, and runs the waves.
    pub(super) fn cascade(&self, from: &Position, cell: Cell) -> Turn<Self> {
        let shape = self.shape();
        let position =
            |cascade: &Cascade| Position { garden: cascade.garden(self), moves: from.moves + 1 };
        let mut cascade = Cascade::new(Bed::new(self, &from.garden));
        cascade.feed(only(cell));
        let mut waves = Vec::new();
        while cascade.ready != 0 {
            let bloomed = cascade.ready;
            cascade.wave(&shape);
            waves.push(Wave { bloomed, after: position(&cascade) });
        }
        Turn::new(position(&cascade), waves)
    }

    /// Makes `taps` from the start, whatever the budget.
    pub(super) fn outcome(&self, taps: &[Cell]) -> Outcome {
        let shape = self.shape();
        let start = Outcome { bed: Bed::new(self, &self.start().garden), bloomed: 0, waves: 0 };
        taps.iter().fold(start, |before, &cell| {
            let after = before.bed.tap(&shape, TRAY.index(cell));
            Outcome { bloomed: before.bloomed | after.bloomed, ..after }
        })
    }

    pub(super) fn is_met(&self, goal: Goal, garden: &Garden) -> bool {
        match self.kind {
            GoalKind::Charge => garden.energy[TRAY.index(goal.cell)] >= goal.target,
            GoalKind::Bloom => garden.bloomed & only(goal.cell) != 0,
        }
    }

    pub(super) fn goals_met(&self, garden: &Garden) -> usize {
        self.goals.iter().filter(|&&goal| self.is_met(goal, garden)).count()
    }

    pub(super) fn moves_left(&self, at: &Position) -> u8 {
        self.budget.saturating_sub(at.moves)
    }

    /// The stars won; while playing, those that a win with the next move would bring.
    pub(super) fn stars_in_reach(&self, at: &Position) -> u8 {
        match self.status(at) {
            Status::Won => (self.moves_left(at) + 1).min(3),
            _ => self.moves_left(at).min(3),
        }
    }
}

impl Puzzle for Level {
    type Position = Position;
    type Move = Cell;
    type Event = Wave;

    fn start(&self) -> Position {
        Position { garden: Garden { energy: self.energy, bloomed: 0 }, moves: 0 }
    }

    fn play(&self, from: &Position, cell: Cell) -> Result<Turn<Self>, Refusal> {
        if self.status(from) != Status::Playing {
            return Err(Refusal::OVER);
        }
        if self.capacity(cell) == 0 {
            return Err(if TRAY.contains(cell) { BLOCKED } else { Refusal::OFF_BOARD });
        }
        Ok(self.cascade(from, cell))
    }

    fn status(&self, at: &Position) -> Status {
        if self.goals.iter().all(|&goal| self.is_met(goal, &at.garden)) {
            Status::Won
        } else if self.moves_left(at) == 0 {
            Status::Lost
        } else {
            Status::Playing
        }
    }
}
