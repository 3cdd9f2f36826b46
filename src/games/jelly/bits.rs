//! Sets of cells, one bit each in reading order.
//!
//! The rules are written once over [`Bits`], and the solver picks the narrowest type that holds
//! the table: a flick is then a few shifts and masks in registers.

use std::ops::{BitAnd, BitOr, BitXor, Not};

pub(super) trait Bits:
    Copy
    + Default
    + Eq
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + 'static
{
    const WORDS: usize;

    fn word(self, nth: usize) -> u64;
    fn from_words(word: impl Fn(usize) -> u64) -> Self;

    /// Toward the last cell, and toward the first, by fewer than 64 places.
    fn later(self, by: u32) -> Self;
    fn earlier(self, by: u32) -> Self;

    /// The first and the last cell of a set that isn't empty.
    fn first(self) -> usize;
    fn last(self) -> usize;

    /// All but its first cell.
    fn rest(self) -> Self {
        self ^ Self::only(self.first())
    }

    /// Every cell that comes before its first.
    fn ahead(self) -> Self {
        Self::before(self.first())
    }

    fn only(index: usize) -> Self {
        Self::from_words(|nth| u64::from(index / 64 == nth) << (index % 64))
    }

    /// Every cell that comes before `index`.
    fn before(index: usize) -> Self {
        Self::from_words(|nth| !u64::MAX.unbounded_shl(index.saturating_sub(64 * nth) as u32))
    }

    fn count(self) -> usize {
        (0..Self::WORDS).map(|nth| self.word(nth).count_ones() as usize).sum()
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self == Self::default()
    }

    #[inline(always)]
    fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    fn has(self, index: usize) -> bool {
        self.meets(Self::only(index))
    }

    fn indices(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let index = (!self.is_empty()).then(|| self.first())?;
            self = self.rest();
            Some(index)
        })
    }

    fn of(indices: impl IntoIterator<Item = usize>) -> Self {
        indices.into_iter().fold(Self::default(), |set, index| set | Self::only(index))
    }

    /// The same cells in a type of another width, which must hold them.
    fn resized<B: Bits>(self) -> B {
        B::from_words(|nth| if nth < Self::WORDS { self.word(nth) } else { 0 })
    }
}

macro_rules! integer_bits {
    ($($integer:ty),*) => {$(
        impl Bits for $integer {
            const WORDS: usize = Self::BITS as usize / 64;

            fn word(self, nth: usize) -> u64 {
                (self >> (64 * nth)) as u64
            }

            #[inline(always)]
            fn from_words(word: impl Fn(usize) -> u64) -> Self {
                (0..Self::WORDS).fold(0, |set, nth| set | Self::from(word(nth)) << (64 * nth))
            }

            #[inline(always)]
            fn later(self, by: u32) -> Self {
                self << (by % 64)
            }

            #[inline(always)]
            fn earlier(self, by: u32) -> Self {
                self >> (by % 64)
            }

            fn first(self) -> usize {
                self.trailing_zeros() as usize
            }

            fn last(self) -> usize {
                self.ilog2() as usize
            }

            fn rest(self) -> Self {
                self & (self - 1)
            }

            fn ahead(self) -> Self {
                !self & (self - 1)
            }

            fn only(index: usize) -> Self {
                1 << index
            }
        }
    )*};
}

integer_bits!(u64, u128);

/// Wide enough for the largest table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Cells([u64; 3]);

macro_rules! word_by_word {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Cells {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self::from_words(|nth| self.0[nth].$method(other.0[nth]))
            }
        }
    )*};
}

word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for Cells {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self::from_words(|nth| !self.0[nth])
    }
}

impl Bits for Cells {
    const WORDS: usize = 3;

    fn word(self, nth: usize) -> u64 {
        self.0[nth]
    }

    #[inline(always)]
    fn from_words(word: impl Fn(usize) -> u64) -> Self {
        Self([word(0), word(1), word(2)])
    }

    #[inline(always)]
    fn later(self, by: u32) -> Self {
        let [a, b, c] = self.0;
        // Two shifts, because `by` may be 0.
        let carry = |word: u64| (word >> 1).earlier(63 - by);
        Self([a.later(by), b.later(by) | carry(a), c.later(by) | carry(b)])
    }

    #[inline(always)]
    fn earlier(self, by: u32) -> Self {
        let [a, b, c] = self.0;
        let carry = |word: u64| (word << 1).later(63 - by);
        Self([a.earlier(by) | carry(b), b.earlier(by) | carry(c), c.earlier(by)])
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] == 0
    }

    fn first(self) -> usize {
        let nth = self.0.iter().position(|&word| word != 0).unwrap_or(0);
        64 * nth + self.0[nth].first()
    }

    fn last(self) -> usize {
        let nth = self.0.iter().rposition(|&word| word != 0).unwrap_or(0);
        64 * nth + self.0[nth].last()
    }
}
