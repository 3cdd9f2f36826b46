//! Crossin' Beams as text: for the commands, and for a developer's own boards.

use super::level::Level;
use super::rules::{Move, Position};
use super::sketch;
use super::trace::Trace;
use crate::Status;
use crate::games::commands::{Report, Twin};
use crate::level::{Export, Header, LevelError, LevelJson, Record};
use crate::puzzle::{Claims, Fault};

impl Level {
    /// Reads a board such as `"Er>* . mSW | . D . | Rr> . mSW"`, and checks it as a file is checked.
    ///
    /// `|` ends a row, and `.` is a tile, as is the rest of a short row. The other words are those
    /// that `knock-on replay beams` prints, with their key. A capacitor must begin empty.
    pub fn from_sketch(drawing: &str) -> Result<Self, LevelError> {
        let mut words = drawing.split('|').flat_map(str::split_whitespace);
        if let Some(odd) = words.find(|word| !sketch::can_begin(word)) {
            return Err(LevelError::new("sketch", format!("a board can't begin with {odd:?}")));
        }
        // No beam is traced until the file's reader has seen that the board is of a size to trace.
        let (floor, entities) = sketch::board(drawing);
        let draft = Self {
            header: Header::default(),
            claims: Claims::default(),
            group: None,
            floor,
            start: Position { entities, status: Status::Playing },
            links: (1..=9).collect(),
        };
        Ok(LevelJson::parse("sketch", draft.to_json().as_bytes())?.read()?.levels.swap_remove(0))
    }

    /// The text of its level file.
    pub fn to_json(&self) -> String {
        self.write().wrapped()
    }

    /// One of its positions, with the beams, under a row of column numbers.
    pub fn to_text(&self, at: &Position) -> String {
        let trace = self.floor.trace(at);
        self.floor.grid.picture(|cell| {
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
        })
    }
}

impl Report for Level {
    const TWIN: Twin<Self> = super::gates::twin;
    const GATES: fn(&[Self], usize) -> Vec<Fault> =
        |campaign, index| super::gates::faults(&campaign[index], &campaign[..index]);

    fn picture(&self, at: &Position) -> String {
        let (lit, receivers) = (self.floor.trace(at).lit.len(), at.receivers().count());
        format!("{}\n{}\nreceivers lit: {lit} of {receivers}", self.to_text(at), sketch::KEY)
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
}
