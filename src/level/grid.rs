//! Cells and boards.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use nanoserde::{SerJson, SerJsonState};

use super::{Field, Fields, Problem};
use crate::{BadMove, Direction};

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

    /// The next cell that way.
    pub fn step(self, direction: Direction) -> Self {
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
pub struct Grid {
    pub(crate) cols: i32,
    pub(crate) rows: i32,
}

impl Grid {
    /// Of that many columns and rows.
    pub const fn new(cols: i32, rows: i32) -> Self {
        Self { cols, rows }
    }

    pub(crate) const fn area(self) -> usize {
        (self.cols * self.rows) as usize
    }

    /// Whether the cell is on it.
    pub fn contains(self, cell: Cell) -> bool {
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
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.area()).map(move |index| self.cell(index))
    }

    pub(crate) fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        Direction::ALL.into_iter().map(move |way| cell.step(way)).filter(move |&c| self.contains(c))
    }

    /// The board as text, under a row of column numbers, with each cell drawn by `draw`.
    #[cfg(not(target_arch = "wasm32"))]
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
    pub fn read(fields: &Fields, sides: RangeInclusive<i32>) -> Result<Self, Problem> {
        let side = |key| fields.required(key, |field| field.integer(sides.clone()));
        Ok(Self::new(side("cols")?, side("rows")?))
    }

    /// Reads a cell written `[x, y]`.
    pub fn read_pair(self, pair: &Field) -> Result<Cell, Problem> {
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
