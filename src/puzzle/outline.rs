//! Patterns of walls that fit a board of any size, so that a generated board looks laid out.

use fastrand::Rng;

use super::dice::{below, pick};
use super::{Cell, Grid, Symmetry};

/// Whether a pattern has a wall there.
pub(crate) type Pattern = fn(&Spot) -> bool;

/// A cell, by how many cells lie between it and each landmark of the board.
pub(crate) struct Spot {
    pub(crate) left: i32,
    pub(crate) top: i32,
    pub(crate) right: i32,
    pub(crate) bottom: i32,
    /// The nearer of left and right, and of top and bottom.
    pub(crate) side: i32,
    pub(crate) end: i32,
    /// The middle column or two, and the middle row or two.
    pub(crate) across: i32,
    pub(crate) down: i32,
}

impl Spot {
    fn new(cell: Cell, cols: i32, rows: i32) -> Self {
        let (left, top, right, bottom) = (cell.x, cell.y, cols - 1 - cell.x, rows - 1 - cell.y);
        let (side, end) = (left.min(right), top.min(bottom));
        let (across, down) = ((left - right).abs() / 2, (top - bottom).abs() / 2);
        Self { left, top, right, bottom, side, end, across, down }
    }

    pub(crate) fn is_on_rim(&self) -> bool {
        self.side.min(self.end) == 0
    }
}

pub(crate) struct Outline {
    pub(crate) walls: Vec<Cell>,
    /// A mirroring or a half turn, and one that leaves the walls as they are if any does.
    pub(crate) image: Symmetry,
}

impl Outline {
    /// The `patterns` laid over each other, any way round.
    pub(crate) fn new(grid: Grid, patterns: &[Pattern], rng: &mut Rng) -> Self {
        let turn = Symmetry { mirrored: below(rng, 2) == 0, turns: below(rng, 4) as u8 };
        let Grid { cols, rows } = turn.grid(grid);
        let is_wall = |cell: &Cell| {
            let spot = Spot::new(turn.cell(grid, *cell), cols, rows);
            patterns.iter().any(|pattern| pattern(&spot))
        };
        let walls: Vec<_> = grid.cells().filter(is_wall).collect();
        let all = [(true, 0), (true, 2), (false, 2)]
            .map(|(mirrored, turns)| Symmetry { mirrored, turns });
        let mut images = all.to_vec();
        images.retain(|image| walls.iter().all(|&wall| walls.contains(&image.cell(grid, wall))));
        Self { image: pick(rng, if images.is_empty() { &all } else { &images }), walls }
    }
}
