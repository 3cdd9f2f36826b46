//! The notions that both the rules and the screens need.

use std::fmt::{self, Display};

/// How a level stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// Neither won nor lost yet.
    Playing,
    /// The goal is met.
    Won,
    /// The attempt has failed.
    Lost,
}

impl Status {
    /// The word used in `--json` reports and on the page.
    pub(crate) fn keyword(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }
}

/// One of the four ways across a grid or a screen. Up is toward row 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Direction {
    /// Toward row 0; north.
    Up,
    /// Away from column 0; east.
    Right,
    /// Away from row 0; south.
    Down,
    /// Toward column 0; west.
    Left,
}

impl Direction {
    /// Clockwise from up, so that `direction as usize` indexes it.
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The change in `x` and `y` that one step this way makes.
    pub fn offset(self) -> (i32, i32) {
        match self {
            Self::Up => (0, -1),
            Self::Right => (1, 0),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
        }
    }

    /// One step this way, on the screen.
    pub(crate) fn vector(self) -> glam::Vec2 {
        glam::IVec2::from(self.offset()).as_vec2()
    }

    pub(crate) fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub(crate) fn anticlockwise(self) -> Self {
        self.clockwise().opposite()
    }

    pub(crate) fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}

/// Text that doesn't spell a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadMove(&'static str);

impl BadMove {
    /// `example` shows how a move is written, such as "2,3".
    pub const fn new(example: &'static str) -> Self {
        Self(example)
    }
}

impl Display for BadMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a move is written like {}", self.0)
    }
}

impl std::error::Error for BadMove {}
