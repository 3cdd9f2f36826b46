//! A search as a value: a command runs it to the end, and a hint gives it a slice each frame.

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
        loop {
            if let Some(answer) = self.advance(1 << 20) {
                return answer;
            }
        }
    }
}

/// Who is waiting for a search, which sets its budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// A player: under ten seconds of slices, and a few tens of megabytes.
    Hint,
    /// A player again, who needs only to know whether an earlier position can be won at all.
    WayBack,
    /// A command: about 30 s and 1 GiB.
    Proof,
}
