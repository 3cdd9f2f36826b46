//! Planting, and the growth that follows the last seed.

use super::bits::{Bits, Rows};
use super::level::{Level, Thing};
use crate::Status;
use crate::puzzle::{Cell, Puzzle, Refusal, Turn};

pub(super) const ON_STAR: Refusal = Refusal::new("a seed can't go on a star");
pub(super) const ON_STONE: Refusal = Refusal::new("a seed can't go on a stone");
pub(super) const ON_EMBER: Refusal = Refusal::new("a seed can't go on an ember");
pub(super) const ON_SEED: Refusal = Refusal::new("there is a seed there already");

/// The state of an attempt.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// In the order in which they were planted.
    pub(super) seeds: Vec<Cell>,
    pub(super) frozen: Rows,
    pub(super) choked: Rows,
    /// The embers that the next step would have frozen.
    pub(super) touched: Rows,
    status: Status,
}

impl Position {
    /// The frozen cells, in reading order. After a melt, those that were frozen just before it.
    pub fn frozen(&self) -> Vec<Cell> {
        self.frozen.cells()
    }
}

/// One step of the growth. The first is the seeds themselves.
#[derive(Clone, Debug)]
pub struct Step {
    pub(super) fresh: Rows,
    /// The cells that this step left with two or more frozen neighbours for the first time.
    pub(super) choked: Rows,
}

impl Step {
    /// The cells that froze in it, in reading order.
    pub fn frozen(&self) -> Vec<Cell> {
        self.fresh.cells()
    }

    /// The cells that it choked, which can never freeze, in reading order.
    pub fn choked(&self) -> Vec<Cell> {
        self.choked.cells()
    }
}

impl Level {
    /// Grows the frost from `seeds` until it stops or melts.
    pub(super) fn grow(&self, seeds: Vec<Cell>) -> Turn<Self> {
        self.grow_for(usize::MAX, seeds)
    }

    /// The first few steps, which a player is shown in advance: fewer where there is only one seed
    /// to think about. The status of its position means nothing.
    pub(super) fn forecast(&self, seeds: Vec<Cell>) -> Turn<Self> {
        self.grow_for(if self.seeds == 1 { 2 } else { 3 }, seeds)
    }

    fn grow_for(&self, most_steps: usize, seeds: Vec<Cell>) -> Turn<Self> {
        let (pane, mut steps) = (self.pane::<Rows>(), Vec::new());
        let mut fresh = Rows::of(seeds.iter().copied());
        let (mut frozen, mut choked) = (Rows::EMPTY, Rows::EMPTY);
        while fresh != Rows::EMPTY && fresh & pane.embers == Rows::EMPTY {
            frozen = frozen | fresh;
            let (next, crowded) = pane.frontier(frozen);
            steps.push(Step { fresh, choked: crowded & !choked });
            fresh = if steps.len() > most_steps { Rows::EMPTY } else { next };
            choked = crowded;
        }
        let touched = fresh & pane.embers;
        let is_won = touched | (pane.stars & !frozen) == Rows::EMPTY;
        let status = if is_won { Status::Won } else { Status::Lost };
        Turn::new(Position { seeds, frozen, choked, touched, status }, steps)
    }

    /// The stars that aren't frozen, in reading order.
    pub(super) fn missed(&self, at: &Position) -> Vec<Cell> {
        self.all(Thing::Star).into_iter().filter(|&star| !at.frozen.has(star)).collect()
    }
}

impl Puzzle for Level {
    type Position = Position;
    type Move = Cell;
    type Event = Step;

    fn start(&self) -> Position {
        let [frozen, choked, touched] = [Rows::EMPTY; 3];
        Position { seeds: Vec::new(), frozen, choked, touched, status: Status::Playing }
    }

    fn play(&self, from: &Position, cell: Cell) -> Result<Turn<Self>, Refusal> {
        if from.status != Status::Playing {
            return Err(Refusal::OVER);
        }
        match self.thing(cell).ok_or(Refusal::OFF_BOARD)? {
            Thing::Star => return Err(ON_STAR),
            Thing::Stone => return Err(ON_STONE),
            Thing::Ember => return Err(ON_EMBER),
            Thing::Dot if from.frozen.has(cell) => return Err(ON_SEED),
            Thing::Dot => {}
        }
        let seeds = [&from.seeds[..], &[cell]].concat();
        if seeds.len() >= self.seeds {
            return Ok(self.grow(seeds));
        }
        let frozen = from.frozen | Rows::only(cell);
        Ok(Turn::new(Position { seeds, frozen, ..self.start() }, Vec::new()))
    }

    fn status(&self, at: &Position) -> Status {
        at.status
    }
}
