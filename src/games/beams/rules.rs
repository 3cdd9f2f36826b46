//! The moves, and winning and losing.

use std::fmt;
use std::str::FromStr;

use super::entity::{Entity, Hue, Kind};
use super::trace::Trace;
use crate::puzzle::{BadMove, Cell, Grid, Refusal};
use crate::{Direction, Status};

pub(super) const EMPTY: Refusal = Refusal::new("there is nothing there");
pub(super) const FIXED: Refusal = Refusal::new("only an emitter switches, and only a mirror turns");
pub(super) const ROOTED: Refusal = Refusal::new("only a mirror can be moved");
pub(super) const HOLE: Refusal = Refusal::new("a mirror can't stand on a hole");
pub(super) const TAKEN: Refusal = Refusal::new("that tile is taken");

/// One move. It reads and prints as `2,3`, `2,3:5,1` or `2,3:5,1:NE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Switches the emitter in that cell, or turns the mirror a quarter clockwise.
    Press(Cell),
    /// Moves the mirror in the first cell to the second.
    Carry(Cell, Cell),
    /// Moves the mirror in the first cell to the second, which may be the same, and sets it to
    /// join that side with the next one clockwise.
    Place(Cell, Cell, Direction),
}

impl Move {
    /// The cell of the entity that it works, and the cell in which that ends up.
    pub(super) fn cells(self) -> [Cell; 2] {
        match self {
            Self::Press(cell) => [cell, cell],
            Self::Carry(from, to) | Self::Place(from, to, _) => [from, to],
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Press(cell) => write!(f, "{cell}"),
            Self::Carry(from, to) => write!(f, "{from}:{to}"),
            Self::Place(from, to, facing) => {
                write!(f, "{from}:{to}:{}", Kind::Mirror.facings()[*facing as usize])
            }
        }
    }
}

impl FromStr for Move {
    type Err = BadMove;

    fn from_str(text: &str) -> Result<Self, BadMove> {
        let read = || {
            let mut parts = text.splitn(3, ':');
            let from = parts.next()?.parse().ok()?;
            let Some(to) = parts.next() else { return Some(Self::Press(from)) };
            let to = to.parse().ok()?;
            let Some(corner) = parts.next() else { return Some(Self::Carry(from, to)) };
            let facing = Kind::Mirror.facings().iter().position(|&known| known == corner.trim())?;
            Some(Self::Place(from, to, Direction::ALL[facing]))
        };
        read().ok_or(BadMove::new(
            "2,3 (switch or turn), 2,3:5,1 (move a mirror) or 2,3:5,1:NE (move and face it)",
        ))
    }
}

/// Where the mirrors stand, which emitters are on, and what each capacitor holds.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// Each keeps its place in the list as it moves.
    pub(super) entities: Vec<Entity>,
    pub(super) status: Status,
}

/// What each capacitor holds, in the order of the level's entities.
pub(super) type Charges = Vec<Option<Hue>>;

impl Position {
    pub(super) fn at(&self, cell: Cell) -> Option<&Entity> {
        self.entities.iter().find(|entity| entity.cell == cell)
    }

    pub(super) fn mirrors(&self) -> impl Iterator<Item = &Entity> + Clone {
        self.entities.iter().filter(|entity| entity.kind.is_mirror())
    }

    pub(super) fn emitters(&self) -> impl Iterator<Item = &Entity> + Clone {
        self.entities.iter().filter(|entity| matches!(entity.kind, Kind::Emitter(_)))
    }

    pub(super) fn receivers(&self) -> impl Iterator<Item = &Entity> + Clone {
        self.entities.iter().filter(|entity| matches!(entity.kind, Kind::Receiver(_)))
    }

    pub(super) fn capacitors(&self) -> impl Iterator<Item = &Entity> + Clone {
        self.entities.iter().filter(|entity| entity.kind == Kind::Capacitor)
    }

    pub(super) fn charges(&self) -> Charges {
        self.capacitors().map(|capacitor| capacitor.power).collect()
    }
}

/// The tiles and holes of a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Floor {
    pub(super) grid: Grid,
    /// In reading order.
    pub(super) holes: Vec<Cell>,
}

impl Floor {
    pub(super) fn is_tile(&self, cell: Cell) -> bool {
        self.grid.contains(cell) && self.holes.binary_search(&cell).is_err()
    }

    pub(super) fn tiles(&self) -> impl Iterator<Item = Cell> + Clone {
        self.grid.cells().filter(|&cell| self.is_tile(cell))
    }

    /// The tiles to which a mirror may be moved.
    pub(super) fn free_tiles(&self, at: &Position) -> impl Iterator<Item = Cell> + Clone {
        self.tiles().filter(|&cell| at.at(cell).is_none())
    }

    /// Traces the beams among `entities`, and judges the result.
    pub(super) fn settle(&self, mut entities: Vec<Entity>) -> (Position, Trace) {
        let trace = Trace::run(self.grid, &mut entities);
        let mut position = Position { entities, status: Status::Playing };
        if !trace.mishaps.is_empty() {
            position.status = Status::Lost;
        } else if trace.lit.len() == position.receivers().count() {
            position.status = Status::Won;
        }
        (position, trace)
    }

    pub(super) fn trace(&self, at: &Position) -> Trace {
        Trace::run(self.grid, &mut at.entities.clone())
    }

    pub(super) fn play(&self, from: &Position, step: Move) -> Result<(Position, Trace), Refusal> {
        if from.status != Status::Playing {
            return Err(Refusal::OVER);
        }
        let [cell, to] = step.cells();
        let missing = if self.grid.contains(cell) { EMPTY } else { Refusal::OFF_BOARD };
        let mut entities = from.entities.clone();
        let entity = entities.iter_mut().find(|entity| entity.cell == cell).ok_or(missing)?;
        match (step, entity.kind) {
            (Move::Press(_), Kind::Emitter(hue)) => entity.power = entity.power.xor(Some(hue)),
            (Move::Press(_), kind) if kind.is_mirror() => entity.facing = entity.facing.clockwise(),
            (Move::Press(_), _) => return Err(FIXED),
            (_, kind) if !kind.is_mirror() => return Err(ROOTED),
            _ if !self.grid.contains(to) => return Err(Refusal::OFF_BOARD),
            _ if !self.is_tile(to) => return Err(HOLE),
            (Move::Place(.., facing), _) if to == cell && facing != entity.facing => {
                entity.facing = facing
            }
            _ if from.at(to).is_some() => return Err(TAKEN),
            (Move::Carry(..), _) => entity.cell = to,
            (Move::Place(.., facing), _) => *entity = Entity { cell: to, facing, ..*entity },
        }
        Ok(self.settle(entities))
    }

    /// What each of `moves` leads to in turn, as far as the rules allow them.
    pub(super) fn follow(
        &self,
        from: &Position,
        moves: &[Move],
    ) -> impl Iterator<Item = (Position, Trace)> {
        moves.iter().scan(from.clone(), |at, &step| {
            let turn = self.play(at, step).ok()?;
            at.clone_from(&turn.0);
            Some(turn)
        })
    }

    /// Every press and carry that the rules allow.
    pub(super) fn moves(&self, at: &Position) -> Vec<Move> {
        let mut moves: Vec<_> =
            at.emitters().chain(at.mirrors()).map(|entity| Move::Press(entity.cell)).collect();
        for to in self.free_tiles(at) {
            moves.extend(at.mirrors().map(|mirror| Move::Carry(mirror.cell, to)));
        }
        moves
    }
}
