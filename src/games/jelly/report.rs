//! Jelly Monsters' side of the commands.

use super::bits::Bits;
use super::flick::ASLEEP;
use super::level::Level;
use super::rules::{Flick, Position, Walk};
use super::sketch::LEGEND;
use super::solve::{Limits, SLICE};
use crate::level::Record;
use crate::puzzle::{Answer, Claims, Fault, Purpose, Puzzle, PuzzleLevel, Search};

impl Level {
    /// Where `moves` lead from the start, as far as the rules allow them.
    pub(super) fn after(&self, moves: &[Flick]) -> Position {
        let play = |at: Position, &flick| self.play(&at, flick).map_or(at, |turn| turn.position);
        moves.iter().fold(self.start(), play)
    }

    /// For the benchmark: each item is one frame's work on a hint that is asked for after `moves`.
    #[doc(hidden)]
    pub fn hint_frames(&self, moves: &[Flick]) -> impl Iterator<Item = ()> {
        self.wait_for_hint(moves)
    }
}

impl PuzzleLevel for Level {
    const SLICE: u64 = SLICE;

    fn search(&self, from: &Position, purpose: Purpose) -> Box<dyn Search<Flick>> {
        self.searcher(from, Limits::of(purpose))
    }

    fn solve(&self) -> (Answer<Flick>, Record) {
        let answer = self.solver().finish();
        let stars = answer.solution().map(|moves| self.stars(&self.after(moves)));
        (answer, Record::new().maybe("stars", &stars))
    }

    fn picture(&self, at: &Position) -> String {
        let table = self.grid.picture(|cell| self.word(&at.state, cell));
        let (blobs, covered) = (self.blobs(&at.state).len(), self.covered(at));
        format!("{table}\n{LEGEND}\nblobs: {blobs}; targets covered: {covered}")
    }

    fn report(&self, at: &Position, _: &[Walk]) -> Record {
        let state = &at.state;
        let blob = |blob| {
            let is_asleep = state.kinds[ASLEEP].meets(blob);
            Record::new().with("cells", &self.cells(blob)).with("asleep", &is_asleep)
        };
        Record::new()
            .with("blobs", &self.blobs(state).into_iter().map(blob).collect::<Vec<_>>())
            .with("ice", &self.cells(state.ice))
            .with("slime", &self.cells(state.slime))
            .with("crates", &self.cells(state.crates))
            .with("bricksDown", &self.cells(state.sunken))
            .with("stars", &self.stars(at))
    }

    fn claims(&self) -> &Claims<Flick> {
        &self.claims
    }

    fn gates(campaign: &[Self], index: usize) -> Vec<Fault> {
        super::gates::faults(campaign, index)
    }

    fn generate(seed: u64, progress: &(dyn Fn(usize, usize) + Sync)) -> Result<Vec<Self>, String> {
        super::generate::campaign(seed, progress)
    }
}
