//! Notable things that one flick can do. Achievements reward them, and the curriculum asks for them.

use super::bits::{Bits, Cells};
use super::flick::{ASLEEP, Beat, GREEN};
use super::level::Level;
use super::rules::{Flick, Position, Walk};
use crate::Status;
use crate::puzzle::{Cell, Grid, Played, Puzzle, PuzzleState, Symmetry};

/// The outline of a final blob, whichever way it is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Square,
    Line,
    Plus,
    Stairs,
    Horseshoe,
    Ring,
}

impl Shape {
    /// Its cells, and the size of the box round them.
    pub(super) fn cells(self) -> (Vec<Cell>, Grid) {
        let drawn = Level::sketch(match self {
            Self::Square => "M M | M M",
            Self::Line => "M M M M M",
            Self::Plus => ". M . | M M M | . M .",
            Self::Stairs => "M . . | M M . | . M M",
            Self::Horseshoe => "M . M | M M M",
            Self::Ring => "M M M | M . M | M M M",
        });
        (drawn.cells(drawn[super::level::List::Monsters]), drawn.grid)
    }

    fn fits(self, blob: &[Cell]) -> bool {
        let (cells, grid) = self.cells();
        let fits = |symmetry: Symmetry| {
            let turned = || cells.iter().map(|&cell| symmetry.cell(grid, cell));
            let first = turned().min().unwrap_or_default();
            let (x, y) = (blob[0].x - first.x, blob[0].y - first.y);
            turned().all(|cell| blob.contains(&Cell::new(cell.x + x, cell.y + y)))
        };
        cells.len() == blob.len() && Symmetry::all().any(fits)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Feat {
    Win,
    WinAs(Shape),
    JoinThree,
    Fall,
    Pop,
    WakeTwo,
    ShatterTwo,
    /// A blob that was made green by merging lays a trail.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    LendSlime,
    MarchThree,
    BounceTwice,
    TunnelThree,
    DropCrate,
}

/// A flick that has been made, to be counted up.
pub(super) struct Deed<'a> {
    pub(super) level: &'a Level,
    pub(super) before: &'a Position,
    pub(super) walks: &'a [Walk],
    pub(super) after: &'a Position,
}

impl Level {
    /// Plays `moves` as far as the rules allow them, and tells of each.
    pub(super) fn each_deed(
        &self,
        from: &Position,
        moves: &[Flick],
        each: &mut dyn FnMut(Flick, &Deed),
    ) {
        let mut before = from.clone();
        for &flick in moves {
            let Ok(turn) = self.play(&before, flick) else { return };
            let (walks, after) = (&turn.events, &turn.position);
            each(flick, &Deed { level: self, before: &before, walks, after });
            before = turn.position;
        }
    }
}

impl<'a> Deed<'a> {
    pub(super) fn of(puzzle: &'a PuzzleState<Level>, played: &'a Played<Level>) -> Self {
        let PuzzleState { level, position, .. } = *puzzle;
        Self { level, before: &played.before, walks: &played.events, after: position }
    }

    pub(super) fn beats(&self) -> impl Iterator<Item = Beat<Cells>> {
        self.walks.iter().flat_map(|walk| walk.beats.iter().copied())
    }

    pub(super) fn bounces(&self) -> usize {
        self.beats().filter(|beat| matches!(beat, Beat::Bounce(_))).count()
    }

    pub(super) fn shattered(&self) -> usize {
        (self.before.state.ice ^ self.after.state.ice).count()
    }

    pub(super) fn woken(&self) -> usize {
        (self.before.state.kinds[ASLEEP] ^ self.after.state.kinds[ASLEEP]).count()
    }

    /// How many fewer blobs there are.
    pub(super) fn merges(&self) -> usize {
        self.level.blobs(&self.before.state).len() - self.level.blobs(&self.after.state).len()
    }

    pub(super) fn is(&self, feat: Feat) -> bool {
        let (status, blob) = (self.level.status(self.after), self.after.state.monsters);
        let jumps = |walk: &Walk| walk.beats.iter().any(|beat| matches!(beat, Beat::Jump { .. }));
        match feat {
            Feat::Fall => self.after.has_fallen,
            Feat::Pop => self.beats().any(|beat| matches!(beat, Beat::Pop(_))),
            _ if status == Status::Lost => false,
            Feat::Win => status == Status::Won,
            Feat::WinAs(shape) => status == Status::Won && shape.fits(&self.level.cells(blob)),
            Feat::JoinThree => self.merges() >= 2,
            Feat::WakeTwo => self.woken() >= 2,
            Feat::LendSlime => self.walks.iter().any(|walk| {
                let lent = (walk.start & self.before.state.kinds[GREEN]).count()
                    > self.level.start().state.kinds[GREEN].count();
                lent && walk.steps() > 1 && status == Status::Playing
            }),
            Feat::ShatterTwo => self.shattered() >= 2,
            Feat::MarchThree => self.walks.iter().filter(|walk| walk.steps() > 0).count() >= 3,
            Feat::BounceTwice => self.bounces() >= 2,
            Feat::TunnelThree => self.walks.iter().any(|w| w.start.count() >= 3 && jumps(w)),
            Feat::DropCrate => self.after.state.crates.count() < self.before.state.crates.count(),
        }
    }
}
