//! Jelly Monsters' side of the commands.

use super::bits::Bits;
use super::flick::ASLEEP;
use super::level::Level;
use super::rules::{Flick, Position, Walk};
use crate::games::commands::{Generator, Report, Twin};
use crate::level::Record;
use crate::puzzle::{Answer, Claims, Fault};

const LEGEND: &str = "M monster (Z asleep, G green, H hypno, P powerlifter), o target, \
    # wall, ^ spikes, * ice, ~ slime,\n% spring, C crate, t0 tunnel, b0 button, B0 raised brick, \
    _0 sunken brick";

impl Level {
    /// The table as it stands, in the marks of a [sketch](Self::from_sketch), with numbered lines.
    pub fn text(&self, at: &Position) -> String {
        self.grid.picture(|cell| self.word(&at.state, cell))
    }
}

impl Report for Level {
    const TWIN: Twin<Self> = super::gates::twin;
    const GATES: fn(&[Self], usize) -> Vec<Fault> = super::gates::faults;
    const GENERATOR: Option<Generator<Self>> = Some(super::generate::campaign);

    fn solve(&self) -> (Answer<Flick>, Record) {
        let answer = self.solver().finish();
        let stars = answer.solution().map(|moves| self.stars(&self.after(moves)));
        (answer, Record::new().maybe("stars", &stars))
    }

    fn picture(&self, at: &Position) -> String {
        let (blobs, covered) = (self.blobs(&at.state).len(), self.covered(at));
        format!("{}\n{LEGEND}\nblobs: {blobs}; targets covered: {covered}", self.text(at))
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
}
