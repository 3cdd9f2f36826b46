//! How many taps a bed is from a win.

use crate::games::bloom::level::{GoalKind, Level};
use crate::games::bloom::rules::{Bed, CellSet, Shape, beside, only};

/// The tray as a chessboard: no two cells of one colour are neighbours.
const BLACK: CellSet = 0b101010_010101_101010_010101_101010_010101;
const WORK_TO_PEEL: u64 = 3;

#[inline(always)]
fn count(cells: CellSet) -> u8 {
    cells.count_ones() as u8
}

pub(super) struct Goals {
    kind: GoalKind,
    shape: Shape,
    /// For each `n`, the charge goals that aren't met while they lack more than `n + 1`.
    charges: [CellSet; 3],
}

impl Goals {
    pub(super) fn new(level: &Level) -> Self {
        let charges = [1, 2, 3].map(|lack| {
            let goals = level.goals.iter();
            let strict = goals.filter(|goal| level.capacity(goal.cell) - goal.target <= lack);
            strict.map(|goal| only(goal.cell)).sum()
        });
        Self { kind: level.kind, shape: level.shape(), charges }
    }

    /// The taps that would win with no further cascade, if any would.
    #[inline(always)]
    pub(super) fn top_up(&self, bed: &Bed) -> Option<u8> {
        let [one, two, three] = self.charges;
        match self.kind {
            GoalKind::Charge => Some(
                count(one & !bed.within(1))
                    + count(two & !bed.within(2))
                    + count(three & !bed.within(3)),
            ),
            GoalKind::Bloom => (bed.bloomed == self.shape.marked).then_some(0),
        }
    }

    /// The energy that all the goals together are short of.
    pub(super) fn lack(&self, bed: &Bed) -> u8 {
        let waiting = self.shape.marked & !bed.bloomed;
        self.top_up(bed).unwrap_or_else(|| (0..4).map(|n| count(waiting & !bed.within(n))).sum())
    }

    /// No one cascade wins with fewer taps than this. It stops counting beyond `most`.
    ///
    /// Of two neighbours, only the one that blooms first helps the other to. A cell that lacks as
    /// much as it has neighbours may as well bloom after them all, so it is peeled off, at the cost
    /// of what they can't give it if it is a goal. That leaves its neighbours one fewer, and so on.
    pub(super) fn least_in_one_cascade(&self, bed: &Bed, most: u8, work: &mut u64) -> u8 {
        if self.kind == GoalKind::Charge {
            return 1;
        }
        let goals = self.shape.marked & !bed.bloomed;
        let mut left = self.shape.open;
        let mut taps = 0;
        loop {
            let before = left;
            *work += WORK_TO_PEEL;
            for colour in [BLACK, !BLACK] {
                let [up, down, west, east] = beside(left);
                // The cells with at least one neighbour left, at least two, three and four.
                let one = up | down | west | east;
                let two = (up & down) | (west & east) | ((up | down) & (west | east));
                let three = (up & down & (west | east)) | (west & east & (up | down));
                let four = up & down & west & east;
                let spared =
                    (two & bed.within(1)) | (three & bed.within(2)) | (four & bed.within(3));
                let peeled = left & colour & !spared;
                // A goal pays a tap for each `n` such that it lacks `n` and has fewer neighbours.
                let paying = peeled & goals;
                if paying != 0 {
                    taps += count(paying & !one) + count(paying & !two & !bed.within(1));
                    taps += count(paying & !three & !bed.within(2));
                    taps += count(paying & !four & !bed.within(3));
                }
                left &= !peeled;
            }
            if left == before || left & goals == 0 || taps > most {
                // Whatever can't be peeled must still be set off.
                return taps + u8::from(left & goals != 0);
            }
        }
    }
}
