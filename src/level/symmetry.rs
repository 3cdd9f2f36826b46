//! The eight ways to turn or mirror a board.

use super::{Cell, Grid};
use crate::Direction;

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
