//! The floor that a level is laid out on.

use fastrand::Rng;

use super::cast::{WALLS, knows};
use crate::games::beams::rules::Floor;
use crate::puzzle::dice::pick;
use crate::puzzle::{Cell, Grid, Order, Symmetry};

/// Columns and rows, for each grade.
const SIZES: [[(i32, i32); 4]; 3] = [
    [(5, 5), (6, 5), (5, 6), (6, 6)],
    [(6, 6), (7, 5), (7, 6), (5, 7)],
    [(6, 6), (7, 6), (6, 7), (7, 7)],
];

const HALF_TURN: Symmetry = Symmetry { mirrored: false, turns: 2 };
const SYMMETRIES: [Symmetry; 3] =
    [HALF_TURN, Symmetry { mirrored: true, turns: 0 }, Symmetry { mirrored: true, turns: 2 }];

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Slab,
    Octagon,
    Diamond,
    Pond,
    Wreath,
    Spool,
    Clover,
    Pools,
    River,
    Leaf,
    Pillars,
    Keep,
}

const SHAPES: [Shape; 12] = {
    use Shape::*;
    [Slab, Octagon, Diamond, Pond, Wreath, Spool, Clover, Pools, River, Leaf, Pillars, Keep]
};

impl Shape {
    fn has_walls(self) -> bool {
        matches!(self, Self::Pillars | Self::Keep)
    }

    /// Whether a cell is one of its holes, or of its walls.
    fn takes(self, grid: Grid, cell: Cell) -> bool {
        let opposite = HALF_TURN.cell(grid, cell);
        // From the nearest edges.
        let x = cell.x.min(opposite.x);
        let y = cell.y.min(opposite.y);
        let is_mid_column = x == (grid.cols - 1) / 2;
        let is_mid_row = y == (grid.rows - 1) / 2;
        match self {
            Self::Slab => false,
            Self::Octagon => x + y == 0,
            Self::Diamond => x + y <= i32::from(grid.area() > 30),
            Self::Pond | Self::Keep => is_mid_column && is_mid_row,
            Self::Wreath => (is_mid_column && is_mid_row) || x + y == 0,
            Self::Spool => is_mid_row && x == 0,
            Self::Clover => (is_mid_column && y == 0) || (is_mid_row && x == 0),
            Self::Pools | Self::Pillars => x == 1 && y == 1,
            Self::River => is_mid_column && y != 1,
            Self::Leaf => (cell.x + cell.y).min(opposite.x + opposite.y) <= 1,
        }
    }
}

pub(super) struct Outline {
    pub(super) floor: Floor,
    pub(super) walls: Vec<Cell>,
    /// It has this, and every hole that is added keeps to it.
    pub(super) symmetry: Symmetry,
}

impl Outline {
    pub(super) fn draw(order: Order, rng: &mut Rng) -> Self {
        let (cols, rows) = pick(rng, &SIZES[order.grade as usize]);
        let grid = Grid::new(cols, rows);
        let mut shapes = SHAPES.to_vec();
        shapes.retain(|shape| !shape.has_walls() || knows(order, WALLS));
        let shape = pick(rng, &shapes);
        let taken = grid.cells().filter(|&cell| shape.takes(grid, cell));
        let (walls, holes) = taken.partition(|_| shape.has_walls());
        let symmetry = if shape == Shape::Leaf { HALF_TURN } else { pick(rng, &SYMMETRIES) };
        Self { floor: Floor { grid, holes }, walls, symmetry }
    }
}
