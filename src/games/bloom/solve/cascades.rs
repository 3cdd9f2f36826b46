//! Every cascade that takes an exact number of taps to set up and set off.
//!
//! It runs a cascade and, whenever a cell is fed without blooming, also tries having tapped it just
//! enough beforehand. That visits each distinct cascade once, where tapping would visit every set
//! of idle taps. One bed may have millions, so the walk keeps a stack of its own and can pause.

use crate::games::bloom::level::MOST_MOVES;
use crate::games::bloom::rules::{Bed, Cascade, CellSet, Shape};

/// The cells that were tapped. The first sets the cascade off, so it is played last.
pub(super) type Taps = [u8; MOST_MOVES as usize + 3];

#[derive(Clone, Copy)]
struct Branch {
    cascade: Cascade,
    /// The cells, just fed, that may yet turn out to have been tapped.
    undecided: CellSet,
    /// The taps that are still to be spent.
    left: u8,
}

pub(super) struct Cascades {
    shape: Shape,
    pub(super) tappable: CellSet,
    branches: Vec<Branch>,
    /// How many taps each cascade takes, and those of the latest.
    count: u8,
    pub(super) taps: Taps,
}

impl Cascades {
    pub(super) fn new(shape: Shape) -> Self {
        Self { shape, tappable: shape.open, branches: Vec::new(), count: 0, taps: Taps::default() }
    }

    pub(super) fn begin(&mut self, bed: Bed, taps: u8) {
        let undecided = self.tappable & bed.within(taps);
        self.branches.push(Branch { cascade: Cascade::new(bed), undecided, left: taps });
        self.count = taps;
    }

    #[inline(always)]
    pub(super) fn is_finished(&self) -> bool {
        self.branches.is_empty()
    }

    /// Makes one choice or runs one wave, and adds to `work`. Gives the bed if a cascade then ends
    /// with no tap over.
    #[inline(always)]
    pub(super) fn step(&mut self, work: &mut u64) -> Option<Bed> {
        let branch = self.branches.last_mut()?;
        *work += 1;
        if branch.undecided == 0 {
            if branch.cascade.ready == 0 {
                self.branches.pop();
                return None;
            }
            let fed = branch.cascade.wave(&self.shape);
            branch.undecided = fed & self.tappable & branch.cascade.bed.within(branch.left);
            return None;
        }
        let index = branch.undecided.trailing_zeros() as usize;
        branch.undecided &= branch.undecided - 1;
        let Branch { mut cascade, undecided, left } = *branch;
        let spent = usize::from(self.count - left);
        let lack = cascade.bed.lack(index);
        // A lack is at most four, and writing all four saves a loop.
        self.taps[spent..spent + 4].copy_from_slice(&[index as u8; 4]);
        cascade.ready |= 1 << index;
        let left = left - lack;
        if left > 0 {
            // Only one cell sets a cascade off.
            let undecided = if spent == 0 { 0 } else { undecided & cascade.bed.within(left) };
            self.branches.push(Branch { cascade, undecided, left });
            return None;
        }
        while cascade.ready != 0 {
            cascade.wave(&self.shape);
            *work += 1;
        }
        Some(cascade.bed)
    }
}
