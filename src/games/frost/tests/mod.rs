mod daily;
mod gates;
mod grades;
mod nudge;
mod path;
pub(crate) mod play;
mod properties;
mod reader;
mod rules;
mod study;

use super::level::{Level, Thing};
use super::nearest::Shortlist;
use crate::Status;
use crate::job::Job;
use crate::level::Export;
use crate::puzzle::{self, Cell, Grid, Puzzle, Replayed};

/// See [`Level::sketch`].
fn pane(seeds: usize, drawing: &str) -> Level {
    Level::sketch(seeds, drawing)
}

impl Level {
    fn shortlist(&self) -> Shortlist {
        Job::new(async |fuel| Shortlist::of(self, u64::MAX, &fuel).await).finish()
    }

    fn end(&self, moves: &str) -> Replayed<Self> {
        puzzle::replay(self, &moves.split_whitespace().collect::<Vec<_>>()).unwrap()
    }

    /// How the level stands after `moves`, and its pane: `o` is frozen, and `x` choked.
    fn after(&self, moves: &str) -> (Status, String) {
        let at = self.end(moves).position;
        let sign = |cell| match self.thing(cell).unwrap() {
            _ if at.frozen.has(cell) => 'o',
            _ if at.choked.has(cell) => 'x',
            thing => thing.sign(),
        };
        let row = |y| (0..self.grid.cols).map(|x| sign(Cell::new(x, y))).collect::<String>();
        (self.status(&at), (0..self.grid.rows).map(row).collect::<Vec<_>>().join(" | "))
    }
}

/// The taps that play a shipped level's stored solution, and then hurry the frost.
fn winning_taps(index: usize) -> String {
    let solution = Level::shipped()[index].claims.solution.as_ref().unwrap();
    solution.iter().map(|cell| format!("tap:@{cell} ")).collect::<String>() + "tap:@0,0 settle"
}
