//! Frost Flowers' side of the commands.

use super::level::{Level, Thing};
use super::rules::{Position, Step};
use super::solve::Census;
use crate::games::commands::{Generator, Report, Twin};
use crate::level::Record;
use crate::puzzle::{Answer, Cell, Claims, Fault};

/// What `solve` prints.
pub(super) fn solved(census: &Census) -> (Answer<Cell>, Record) {
    let counts = Record::new().with("placements", &census.placements());
    (census.answer(), counts.maybe("wins", &census.wins()))
}

impl Level {
    /// The pane as it stands, in the signs of a [sketch](Self::from_sketch), with numbered lines.
    /// `@` is a seed, `+` is frozen, `x` is choked, and `~` melted the frost.
    pub fn text(&self, at: &Position) -> String {
        self.grid.picture(|cell| {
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
        })
    }
}

impl Report for Level {
    const TWIN: Twin<Self> = super::gates::twin;
    const GATES: fn(&[Self], usize) -> Vec<Fault> =
        |campaign, index| super::gates::faults(&campaign[index], index + 1, &campaign[..index]);
    const GENERATOR: Option<Generator<Self>> = Some(super::generate::pack);

    fn solve(&self) -> (Answer<Cell>, Record) {
        solved(&self.census())
    }

    fn picture(&self, at: &Position) -> String {
        let key = "* star, # stone, ! ember; @ seed, + frozen, x choked, ~ melted the frost";
        format!("{}\n{key}\nseeds left: {}", self.text(at), self.seeds - at.seeds.len())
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
}
