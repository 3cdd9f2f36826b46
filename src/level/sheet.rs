//! Any puzzle's level as a grid of numbers: what the workshop edits, and what a code holds.

use std::ops::{Index, IndexMut};

use super::{Cell, Grid, Symmetry};
use crate::Direction;

/// All that one cell holds, in bits whose meaning is the game's own. An empty cell is 0.
/// Released codes hold these numbers, so a game may add to them but never change one.
pub(crate) type Piece = u32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sheet {
    pub(crate) grid: Grid,
    /// In reading order.
    pub(crate) cells: Vec<Piece>,
    /// The one setting that is in no cell, such as a budget of moves. With none it is 0.
    pub(crate) number: u8,
    pub(crate) par: Option<usize>,
    pub(crate) name: Option<String>,
    pub(crate) tip: Option<String>,
}

impl Index<Cell> for Sheet {
    type Output = Piece;

    fn index(&self, cell: Cell) -> &Piece {
        &self.cells[self.grid.index(cell)]
    }
}

impl IndexMut<Cell> for Sheet {
    fn index_mut(&mut self, cell: Cell) -> &mut Piece {
        &mut self.cells[self.grid.index(cell)]
    }
}

impl Sheet {
    pub(crate) fn new(grid: Grid, number: u8) -> Self {
        Self { grid, cells: vec![0; grid.area()], number, par: None, name: None, tip: None }
    }

    pub(crate) fn is_same_board(&self, other: &Self) -> bool {
        self.grid == other.grid && self.cells == other.cells && self.number == other.number
    }

    /// Each cell that isn't empty, in reading order.
    pub(crate) fn pieces(&self) -> impl Iterator<Item = (Cell, Piece)> {
        self.grid.cells().zip(self.cells.iter().copied()).filter(|&(_, piece)| piece != 0)
    }

    /// With `by` more rows or columns on that `side`.
    pub(crate) fn resized(&self, side: Direction, by: i32) -> Self {
        let (dx, dy) = side.offset();
        let grid = Grid::new(self.grid.cols + by * dx.abs(), self.grid.rows + by * dy.abs());
        self.moved(grid, &|cell, piece| {
            (Cell::new(cell.x - by * dx.min(0), cell.y - by * dy.min(0)), piece)
        })
    }

    pub(crate) fn turned(&self, by: Symmetry, turn_piece: fn(Piece, Symmetry) -> Piece) -> Self {
        self.moved(by.grid(self.grid), &|cell, piece| {
            (by.cell(self.grid, cell), turn_piece(piece, by))
        })
    }

    fn moved(&self, grid: Grid, send: &dyn Fn(Cell, Piece) -> (Cell, Piece)) -> Self {
        let mut sheet = Self { grid, cells: vec![0; grid.area()], ..self.clone() };
        for (cell, piece) in self.pieces().map(|(cell, piece)| send(cell, piece)) {
            if grid.contains(cell) {
                sheet[cell] = piece;
            }
        }
        sheet
    }
}

/// The numbers of some pairs, such as portals, in order and each once.
pub(crate) fn pairs(numbers: impl Iterator<Item = Piece>) -> Vec<Piece> {
    let mut numbers: Vec<_> = numbers.collect();
    numbers.sort_unstable();
    numbers.dedup();
    numbers
}

/// The pair that one more piece joins: the first that lacks a partner, or else a new one.
pub(crate) fn open_pair(numbers: &[Piece]) -> Piece {
    let is_alone = |number: &&Piece| numbers.iter().filter(|other| other == number).count() == 1;
    let new = numbers.iter().max().map_or(0, |last| last + 1);
    numbers.iter().filter(is_alone).min().copied().unwrap_or(new)
}
