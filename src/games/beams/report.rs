//! Crossin' Beams's side of the commands.

use super::level::Level;
use super::rules::{Move, Position};
use super::sketch;
use super::solve::{Solver, budget};
use super::trace::Trace;
use crate::level::Record;
use crate::puzzle::{Claims, Fault, Purpose, PuzzleLevel, Search};

impl Level {
    /// The search that a hint runs: for any win from `from`.
    pub fn hint(&self, from: &Position) -> impl Search<Move> + use<> {
        Solver::new(&self.floor, from, budget(Purpose::Hint))
    }

    /// For the benchmark: each item is one frame's work on a hint that is asked for after `moves`.
    #[doc(hidden)]
    pub fn hint_frames(&self, moves: &[Move]) -> impl Iterator<Item = ()> {
        self.wait_for_hint(moves)
    }
}

impl PuzzleLevel for Level {
    const SLICE: u64 = 26_000;

    fn search(&self, from: &Position, purpose: Purpose) -> Box<dyn Search<Move>> {
        Box::new(Solver::new(&self.floor, from, budget(purpose)))
    }

    fn picture(&self, at: &Position) -> String {
        let trace = self.floor.trace(at);
        let board = self.floor.grid.picture(|cell| {
            let mut rays = trace.rays().filter(|ray| ray.from == cell);
            match (at.at(cell), rays.next()) {
                (Some(entity), _) => sketch::word(entity),
                (None, Some(ray)) => {
                    let axis = ray.heading as usize % 2;
                    let is_crossed = rays.any(|other| other.heading as usize % 2 != axis);
                    let line = if is_crossed { '+' } else { ['|', '-'][axis] };
                    format!("{line}{}{line}", sketch::initial(ray.hue))
                }
                (None, None) => if self.floor.is_tile(cell) { "." } else { "_" }.into(),
            }
        });
        let (lit, receivers) = (trace.lit.len(), at.receivers().count());
        format!("{board}\n{}\nreceivers lit: {lit} of {receivers}", sketch::KEY)
    }

    fn report(&self, at: &Position, _: &[Trace]) -> Record {
        let charged = |&cell: &_| at.capacitors().any(|c| c.cell == cell && c.power.is_some());
        Record::new()
            .with("lit", &self.floor.trace(at).lit)
            .with("charged", &self.floor.grid.cells().filter(charged).collect::<Vec<_>>())
    }

    fn claims(&self) -> &Claims<Move> {
        &self.claims
    }

    fn gates(campaign: &[Self], index: usize) -> Vec<Fault> {
        super::gates::faults(&campaign[index], &campaign[..index])
    }
}
