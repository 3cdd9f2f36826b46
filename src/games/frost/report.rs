//! Frost Flowers' side of the commands.

use super::level::{Level, Thing};
use super::rules::{Position, Step};
use super::solve::{Census, Sweep};
use crate::level::Record;
use crate::puzzle::{Answer, Cell, Claims, Fault, Purpose, PuzzleLevel, Search};

/// What `solve` prints.
pub(super) fn solved(census: &Census) -> (Answer<Cell>, Record) {
    let counts = Record::new().with("placements", &census.placements());
    (census.answer(), counts.maybe("wins", &census.wins()))
}

impl Level {
    /// For the benchmark: each item is one frame's work on a hint that is asked for after `moves`.
    #[doc(hidden)]
    pub fn hint_frames(&self, moves: &[Cell]) -> impl Iterator<Item = ()> {
        self.wait_for_hint(moves)
    }
}

impl PuzzleLevel for Level {
    const SLICE: u64 = 80_000;

    fn search(&self, from: &Position, purpose: Purpose) -> Box<dyn Search<Cell>> {
        Box::new(Sweep::new(self, &from.seeds, purpose))
    }

    fn solve(&self) -> (Answer<Cell>, Record) {
        solved(&self.census())
    }

    fn picture(&self, at: &Position) -> String {
        let pane = self.grid.picture(|cell| {
            let thing = self.things[self.grid.index(cell)];
            let state = match () {
                () if at.seeds.contains(&cell) => "@",
                () if at.frozen.has(cell) => "+",
                () if at.choked.has(cell) => "x",
                () if at.touched.has(cell) => "~",
                () => "",
            };
            match thing {
                Thing::Dot if !state.is_empty() => state.into(),
                _ => format!("{}{state}", thing.sign()),
            }
        });
        let key = "* star, # stone, ! ember; @ seed, + frozen, x choked, ~ melted the frost";
        format!("{pane}\n{key}\nseeds left: {}", self.seeds - at.seeds.len())
    }

    fn report(&self, at: &Position, steps: &[Step]) -> Record {
        let totals = steps.iter().scan(0, |total, step| {
            *total += step.fresh.count();
            Some(*total)
        });
        Record::new().with("frozen", &at.frozen()).with("growth", &totals.collect::<Vec<_>>())
    }

    fn claims(&self) -> &Claims<Cell> {
        &self.claims
    }

    fn gates(campaign: &[Self], index: usize) -> Vec<Fault> {
        super::gates::faults(&campaign[index], index + 1, &campaign[..index])
    }

    fn generate(seed: u64, progress: &(dyn Fn(usize, usize) + Sync)) -> Result<Vec<Self>, String> {
        super::generate::pack(seed, progress)
    }
}
