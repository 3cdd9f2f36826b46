//! A search as a value, which keeps its place between slices of work.

use crate::job::Job;

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer<Move> {
    /// These moves win.
    Solved(Vec<Move>),
    /// Nothing wins. This is a proof.
    Impossible,
    /// The search ran out of its budget.
    GaveUp,
}

impl<Move> Answer<Move> {
    /// The winning moves, if any were found.
    pub fn solution(&self) -> Option<&[Move]> {
        match self {
            Self::Solved(moves) => Some(moves),
            _ => None,
        }
    }

    /// The word used in `--json` reports.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn keyword(&self) -> &'static str {
        match self {
            Self::Solved(_) => "solved",
            Self::Impossible => "impossible",
            Self::GaveUp => "gave-up",
        }
    }
}

/// A search in progress. It counts work, not time, so every machine gives the same answer.
pub trait Search<Move> {
    /// Does about `work` more units, and gives the answer once there is one.
    fn advance(&mut self, work: u64) -> Option<Answer<Move>>;

    /// Runs to the end.
    fn finish(&mut self) -> Answer<Move> {
        Job::sliced(|work| self.advance(work)).finish()
    }
}

pub(super) fn job<'a, Move: 'a>(mut search: Box<dyn Search<Move>>) -> Job<'a, Answer<Move>> {
    Job::sliced(move |work| search.advance(work))
}

/// Who is waiting for a search, which sets its budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Purpose {
    /// A player: under ten seconds of slices, and a few tens of megabytes.
    Hint,
    /// A player again, who needs only to know whether an earlier position can be won at all.
    WayBack,
    /// A command: about 30 s and 1 GiB.
    Proof,
}
