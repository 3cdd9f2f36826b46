//! What the workshop says about a draft, on the screen and to a screen reader.

use super::{Mode, Workshop, name_of};
use crate::kit::strings::sentences;
use crate::kit::{Frame, tr};
use crate::puzzle::{Findings, place};

/// What has been found beyond the headline, in a few words.
pub(super) fn details(findings: &Findings) -> String {
    let notes = (!findings.idle.is_empty()).then(|| tr!("proof.notes", n = findings.idle.len()));
    let parts = [findings.ways_in_words(), findings.grade_in_words(), notes];
    parts
        .into_iter()
        .flatten()
        .filter(|_| findings.flaws.is_empty())
        .collect::<Vec<_>>()
        .join(" · ")
}

impl Workshop {
    pub(super) fn size_in_words(&self) -> String {
        let key = if self.can_resize() { "edit.board.how" } else { "edit.board.fixed" };
        tr!(key, cols = self.draft.sheet.grid.cols, rows = self.draft.sheet.grid.rows)
    }

    /// What has been found about the focused cell.
    fn note(&self) -> Option<String> {
        let findings = self.draft.findings.borrow();
        let mut all = findings.flaws.iter().chain(&findings.idle);
        all.find(|flaw| flaw.cells.contains(&self.hand.cell)).map(|flaw| flaw.words())
    }

    pub(super) fn caption(&self) -> String {
        match self.mode {
            Mode::Shape => self.size_in_words(),
            _ => self
                .note()
                .filter(|_| self.hand.is_pointing && self.hand.held(&self.draft).is_none())
                .unwrap_or_else(|| self.hand.purpose(&self.draft)),
        }
    }

    pub(super) fn say_cell(&self, frame: &mut Frame) {
        frame.say(sentences([
            self.hand.describe_cell(&self.draft),
            self.note().unwrap_or_default(),
        ]));
    }

    /// The whole draft in words.
    pub(super) fn describe(&self) -> String {
        let (findings, describe) = (self.draft.findings.borrow(), self.toolkit().describe);
        let pieces =
            self.draft.sheet.pieces().map(|(cell, piece)| {
                tr!("harder.edit", what = describe(piece), place = place(cell))
            });
        let all = [
            name_of(&self.draft.sheet),
            self.size_in_words(),
            findings.headline(),
            details(&findings),
        ];
        sentences(all.into_iter().chain(pieces))
    }
}
