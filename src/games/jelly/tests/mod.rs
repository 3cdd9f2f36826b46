mod gates;
mod grades;
mod nudge;
pub(crate) mod play;
mod properties;
mod reader;
mod rules;
mod study;
mod things;

use super::level::{Level, List};
use super::rules::{Flick, Position};
use crate::Status;
use crate::puzzle::{Answer, Cell, Purpose, Puzzle, PuzzleLevel, Refusal};

/// See [`Level::sketch`].
fn table(drawing: &str) -> Level {
    Level::sketch(drawing)
}

impl Level {
    /// Where `flicks`, written with spaces between them, lead.
    fn tried(&self, flicks: &str) -> Result<Position, Refusal> {
        let play = |at, text: &str| Ok(self.play(&at, text.parse().unwrap())?.position);
        flicks.split_whitespace().try_fold(self.start(), play)
    }

    /// The table after `flicks`, drawn as [`table`] takes it; or `lost`, or why one is refused.
    fn shows(&self, flicks: &str) -> String {
        let at = match self.tried(flicks) {
            Ok(at) if self.status(&at) == Status::Lost => return "lost".into(),
            Ok(at) => at,
            Err(refusal) => return refusal.to_string(),
        };
        let words: Vec<_> = self.grid.cells().map(|cell| self.word(&at.state, cell)).collect();
        let rows: Vec<_> = words.chunks(self.grid.cols as usize).map(|row| row.join(" ")).collect();
        rows.join(" | ")
    }

    fn best(&self) -> Vec<Flick> {
        self.solver().finish().solution().unwrap().to_vec()
    }
}

const NO_CHANGE: &str = "that flick would change nothing";
