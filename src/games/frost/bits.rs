//! The growth rule on a whole board at once, one bit to a cell.

use std::ops::{BitAnd, BitOr, Not};

use crate::puzzle::Cell;

/// A set of cells.
pub(super) trait Bits:
    Copy + Eq + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
    const EMPTY: Self;
    /// The longest side of a board that it can hold.
    const SIDE: i32;
    /// What one step of growth counts for in a search's budget.
    const COST: u64;

    fn only(cell: Cell) -> Self;

    /// The set moved one cell in each of the four directions.
    fn shifted(self) -> [Self; 4];

    fn of(cells: impl IntoIterator<Item = Cell>) -> Self {
        cells.into_iter().fold(Self::EMPTY, |set, cell| set | Self::only(cell))
    }
}

/// Eleven rows of eleven, end to end: every shipped board.
impl Bits for u128 {
    const EMPTY: Self = 0;
    const SIDE: i32 = 11;
    const COST: u64 = 1;

    fn only(cell: Cell) -> Self {
        1 << (cell.y * Self::SIDE + cell.x)
    }

    #[inline(always)]
    fn shifted(self) -> [Self; 4] {
        const LEFT_EDGE: u128 = ((1 << 121) - 1) / ((1 << 11) - 1);
        [self >> Self::SIDE, self << Self::SIDE, (self & !LEFT_EDGE) >> 1, (self << 1) & !LEFT_EDGE]
    }
}

/// A word for each row: any board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Rows([u32; 32]);

impl Rows {
    pub(super) fn has(&self, cell: Cell) -> bool {
        let on_board = (0..Self::SIDE).contains(&cell.x) && (0..Self::SIDE).contains(&cell.y);
        on_board && self.0[cell.y as usize] >> cell.x & 1 == 1
    }

    pub(super) fn count(&self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    /// In reading order.
    pub(super) fn cells(&self) -> Vec<Cell> {
        let mut cells = Vec::new();
        for (mut row, y) in self.0.into_iter().zip(0..) {
            while row != 0 {
                cells.push(Cell::new(row.trailing_zeros() as i32, y));
                row &= row - 1;
            }
        }
        cells
    }

    #[inline(always)]
    fn each(mut self, change: impl Fn(usize, u32) -> u32) -> Self {
        for (y, row) in self.0.iter_mut().enumerate() {
            *row = change(y, *row);
        }
        self
    }
}

impl BitAnd for Rows {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.each(|y, row| row & other.0[y])
    }
}

impl BitOr for Rows {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.each(|y, row| row | other.0[y])
    }
}

impl Not for Rows {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self.each(|_, row| !row)
    }
}

impl Bits for Rows {
    const EMPTY: Self = Self([0; 32]);
    const SIDE: i32 = 32;
    const COST: u64 = 12;

    fn only(cell: Cell) -> Self {
        let mut set = Self::EMPTY;
        set.0[cell.y as usize] = 1 << cell.x;
        set
    }

    #[inline(always)]
    fn shifted(self) -> [Self; 4] {
        let (mut up, mut down) = (Self::EMPTY, Self::EMPTY);
        up.0[..31].copy_from_slice(&self.0[1..]);
        down.0[1..].copy_from_slice(&self.0[..31]);
        [up, down, self.each(|_, row| row >> 1), self.each(|_, row| row << 1)]
    }
}

/// All of a level that growth depends on.
#[derive(Clone, Copy)]
pub(super) struct Pane<B> {
    /// Every cell but the stones.
    pub(super) glass: B,
    pub(super) stars: B,
    pub(super) embers: B,
}

impl<B: Bits> Pane<B> {
    /// Of the cells yet to freeze: those with exactly one frozen neighbour, and those with more.
    #[inline(always)]
    pub(super) fn frontier(&self, frozen: B) -> (B, B) {
        let [up, down, left, right] = frozen.shifted();
        let (upright, sideways) = (up | down, left | right);
        let crowded = (up & down) | (left & right) | (upright & sideways);
        let clear = self.glass & !frozen;
        ((upright | sideways) & !crowded & clear, crowded & clear)
    }

    /// Whether these seeds win, and how many steps it took to tell.
    ///
    /// A choked cell stays choked, so the growth is left as soon as a star is choked, or every
    /// star is frozen and every ember choked.
    #[inline(always)]
    pub(super) fn judge(&self, mut frozen: B) -> (bool, u64) {
        let mut steps = 0;
        loop {
            steps += 1;
            let (fresh, choked) = self.frontier(frozen);
            if (fresh & self.embers) | (choked & self.stars) != B::EMPTY {
                return (false, steps);
            }
            frozen = frozen | fresh;
            let waiting = self.stars & !frozen;
            if fresh == B::EMPTY || waiting | (self.embers & !choked) == B::EMPTY {
                return (waiting == B::EMPTY, steps);
            }
        }
    }
}
