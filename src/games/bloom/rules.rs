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

pub(super) fn indices(mut set: CellSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(index)
    })
}

/// The cells one step from `set`, a set for each of the four directions.
fn beside(set: CellSet) -> [CellSet; 4] {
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
        indices(self.bloomed).map(|index| TRAY.cell(index)).collect()
    }

    /// The tray once they had fed their neighbours.
    pub fn after(&self) -> &Position {
        &self.after
    }
}

/// A cascade between two waves.
#[derive(Clone, Copy)]
pub(super) struct Cascade {
    pub(super) garden: Garden,
    /// The cells that have reached their capacity, and bloom next.
    pub(super) ready: CellSet,
    /// The cells that have bloomed in this move.
    spent: CellSet,
}

impl Cascade {
    pub(super) fn new(garden: Garden) -> Self {
        Self { garden, ready: 0, spent: 0 }
    }

    /// Gives an open cell 1 energy.
    pub(super) fn feed(&mut self, level: &Level, index: usize) {
        // Without this cap on a spent cell, two neighbours could feed each other for ever.
        let most = level.capacity[index] - (self.spent >> index & 1) as u8;
        let energy = &mut self.garden.energy[index];
        *energy = most.min(*energy + 1);
        self.ready |= CellSet::from(*energy == level.capacity[index]) << index;
    }

    /// Runs one wave. Gives the cells that it fed and that have yet to reach their capacity.
    pub(super) fn wave(&mut self, level: &Level, shape: Shape) -> CellSet {
        let blooming = std::mem::take(&mut self.ready);
        self.spent |= blooming;
        self.garden.bloomed |= blooming & shape.bloom_goals;
        indices(blooming).for_each(|index| self.garden.energy[index] = 0);
        let mut fed = 0;
        for side in beside(blooming) {
            indices(side & shape.open).for_each(|index| self.feed(level, index));
            fed |= side & shape.open;
        }
        fed & !self.spent & !self.ready
    }
}

/// The sets of cells that a level fixes, worked out once for many waves.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) open: CellSet,
    pub(super) marked: CellSet,
    bloom_goals: CellSet,
}

impl Level {
    pub(super) fn shape(&self) -> Shape {
        let marked = self.goals.iter().map(|goal| only(goal.cell)).sum();
        let bloom_goals = if self.kind == GoalKind::Bloom { marked } else { 0 };
        Shape { open: self.open_cells().map(only).sum(), marked, bloom_goals }
    }

    /// Taps an open cell, and runs the waves.
    pub(super) fn cascade(&self, from: &Position, cell: Cell) -> Turn<Self> {
        let (shape, moves) = (self.shape(), from.moves + 1);
        let mut cascade = Cascade::new(from.garden);
        cascade.feed(self, TRAY.index(cell));
        let mut waves = Vec::new();
        while cascade.ready != 0 {
            let bloomed = cascade.ready;
            cascade.wave(self, shape);
            waves.push(Wave { bloomed, after: Position { garden: cascade.garden, moves } });
        }
        Turn::new(Position { garden: cascade.garden, moves }, waves)
    }

    pub(super) fn is_met(&self, goal: Goal, garden: &Garden) -> bool {
        match self.kind {
            GoalKind::Charge => garden.energy[TRAY.index(goal.cell)] >= goal.target,
            GoalKind::Bloom => garden.bloomed & only(goal.cell) != 0,
        }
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
