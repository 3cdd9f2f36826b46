//! Cells, boards, and the eight ways to turn or mirror one.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use nanoserde::{SerJson, SerJsonState};

use super::BadMove;
use crate::Direction;
use crate::level::{Field, Fields, Problem};

/// A place on a board, or off it. Cells sort in reading order, and read and print as `x,y`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    // The row comes first, which gives the derived order.
    pub(crate) y: i32,
    pub(crate) x: i32,
}

impl Cell {
    /// The cell in column `x` and row `y`, both counted from 0 at the top left.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { y, x }
    }

    /// Its column.
    pub fn x(self) -> i32 {
        self.x
    }

    /// Its row.
    pub fn y(self) -> i32 {
        self.y
    }

    /// In steps along rows and columns.
    pub(crate) fn distance(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    pub(crate) fn step(self, direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        Self::new(self.x + dx, self.y + dy)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

impl FromStr for Cell {
    type Err = BadMove;

    fn from_str(text: &str) -> Result<Self, BadMove> {
        let number = |part: &str| part.trim().parse().ok();
        let cell = text.split_once(',').and_then(|(x, y)| Some(Self::new(number(x)?, number(y)?)));
        cell.ok_or(BadMove::new("2,3 (column, then row)"))
    }
}

impl SerJson for Cell {
    fn ser_json(&self, depth: usize, state: &mut SerJsonState) {
        [self.x, self.y].ser_json(depth, state);
    }
}

/// The size of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Grid {
    pub(crate) cols: i32,
    pub(crate) rows: i32,
}

impl Grid {
    pub(crate) const fn new(cols: i32, rows: i32) -> Self {
        Self { cols, rows }
    }

    pub(crate) const fn area(self) -> usize {
        (self.cols * self.rows) as usize
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        (0..self.cols).contains(&cell.x) && (0..self.rows).contains(&cell.y)
    }

    /// The place in reading order of a cell that is on the board.
    pub(crate) fn index(self, cell: Cell) -> usize {
        (cell.y * self.cols + cell.x) as usize
    }

    pub(crate) fn cell(self, index: usize) -> Cell {
        Cell::new(index as i32 % self.cols, index as i32 / self.cols)
    }

    /// Every cell, in reading order.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.area()).map(move |index| self.cell(index))
    }

    pub(crate) fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        Direction::ALL.into_iter().map(move |way| cell.step(way)).filter(move |&c| self.contains(c))
    }

    /// The board as text, under a row of column numbers, with each cell drawn by `draw`.
    pub(crate) fn picture(self, draw: impl Fn(Cell) -> String) -> String {
        let cells: Vec<_> = self.cells().map(draw).collect();
        let width = cells.iter().map(|cell| cell.chars().count()).fold(2, usize::max);
        let line = |label: String, cells: &[String]| {
            let cells: Vec<_> = cells.iter().map(|cell| format!("{cell:width$}")).collect();
            format!("{label:>2}  {}", cells.join(" ")).trim_end().to_owned()
        };
        let numbers: Vec<_> = (0..self.cols).map(|x| x.to_string()).collect();
        let rows = cells.chunks(self.cols as usize).enumerate();
        let rows = rows.map(|(y, row)| line(y.to_string(), row));
        std::iter::once(line(String::new(), &numbers)).chain(rows).collect::<Vec<_>>().join("\n")
    }

    /// Reads `cols` and `rows`.
    pub(crate) fn read(fields: &Fields, sides: RangeInclusive<i32>) -> Result<Self, Problem> {
        let side = |key| fields.required(key, |field| field.integer(sides.clone()));
        Ok(Self::new(side("cols")?, side("rows")?))
    }

    /// Reads a cell written `[x, y]`.
    pub(crate) fn read_pair(self, pair: &Field) -> Result<Cell, Problem> {
        let [x, y] = pair.tuple()?;
        self.read_parts(pair, &x, &y)
    }

    /// Reads a cell from two items of the list `whole`.
    pub(crate) fn read_parts(self, whole: &Field, x: &Field, y: &Field) -> Result<Cell, Problem> {
        self.admit(Cell::new(coordinate(x)?, coordinate(y)?)).map_err(|cause| whole.problem(cause))
    }

    /// Reads a cell from an object's `x` and `y`.
    pub(crate) fn read_xy(self, fields: &Fields) -> Result<Cell, Problem> {
        let cell = Cell::new(fields.required("x", coordinate)?, fields.required("y", coordinate)?);
        self.admit(cell).map_err(|cause| fields.problem(cause))
    }

    fn admit(self, cell: Cell) -> Result<Cell, String> {
        if self.contains(cell) {
            return Ok(cell);
        }
        let (x, y) = (self.cols - 1, self.rows - 1);
        Err(format!("the cell {cell} is off the board, which runs from 0,0 to {x},{y}"))
    }
}

fn coordinate(field: &Field) -> Result<i32, Problem> {
    field.integer(i32::MIN..=i32::MAX)
}

/// A mirroring, left to right, and then some quarter turns clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Symmetry {
    pub(crate) mirrored: bool,
    pub(crate) turns: u8,
}

impl Symmetry {
    /// All eight, beginning with the one that changes nothing.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|n| Self { mirrored: n >= 4, turns: n % 4 })
    }

    pub(crate) fn grid(self, grid: Grid) -> Grid {
        if self.turns % 2 == 1 { Grid::new(grid.rows, grid.cols) } else { grid }
    }

    /// Where a cell of `grid` goes.
    pub(crate) fn cell(self, grid: Grid, cell: Cell) -> Cell {
        let (last_x, last_y) = (grid.cols - 1, grid.rows - 1);
        let (x, y) = (if self.mirrored { last_x - cell.x } else { cell.x }, cell.y);
        match self.turns {
            0 => Cell::new(x, y),
            1 => Cell::new(last_y - y, x),
            2 => Cell::new(last_x - x, last_y - y),
            _ => Cell::new(y, last_x - x),
        }
    }

    pub(crate) fn direction(self, direction: Direction) -> Direction {
        let sideways = matches!(direction, Direction::Left | Direction::Right);
        let mirrored = if self.mirrored && sideways { direction.opposite() } else { direction };
        (0..self.turns).fold(mirrored, |way, _| way.clockwise())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_symmetry_moves_cells_and_directions_alike() {
        let (grid, cell) = (Grid::new(5, 4), Cell::new(1, 2));
        let mut images = Vec::new();
        for symmetry in Symmetry::all() {
            let image = symmetry.cell(grid, cell);
            assert!(symmetry.grid(grid).contains(image));
            for way in Direction::ALL {
                assert_eq!(
                    symmetry.cell(grid, cell.step(way)),
                    image.step(symmetry.direction(way))
                );
            }
            let both = (symmetry.direction(Direction::Up), symmetry.direction(Direction::Right));
            assert!(!images.contains(&both));
            images.push(both);
        }
    }

    #[test]
    fn cells_sort_by_row_and_then_by_column() {
        assert!(Cell::new(5, 0) < Cell::new(0, 1));
        assert!(Cell::new(0, 1) < Cell::new(1, 1));
    }
}
