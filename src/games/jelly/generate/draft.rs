//! A table in the making: a few pieces, which can be moved about.

use fastrand::Rng;

use crate::games::jelly::bits::Cells;
use crate::games::jelly::curriculum::Place;
use crate::games::jelly::element::Element;
use crate::games::jelly::feats::{Feat, Shape};
use crate::games::jelly::level::{Level, List};
use crate::puzzle::dice::{below, pick};
use crate::puzzle::{Cell, Grid, Symmetry};

/// The sizes of table in each chapter. None is over 64 cells, where the solver is fastest.
const SIZES: [&[(i32, i32)]; 5] = [
    &[(6, 6), (7, 6), (6, 6), (6, 5)],
    &[(6, 6), (7, 6), (7, 7)],
    &[(7, 6), (7, 7), (7, 7)],
    &[(7, 7), (7, 7), (8, 7)],
    &[(7, 7), (8, 7), (8, 8)],
];
const MOST_WALL_RUNS: usize = 6;

/// Some cells that are all drawn by one word of a sketch.
#[derive(Clone)]
struct Piece {
    word: &'static str,
    at: Cell,
    offsets: Vec<Cell>,
}

impl Piece {
    fn new(word: &'static str) -> Self {
        Self { word, at: Cell::default(), offsets: vec![Cell::default()] }
    }

    /// Walls and spikes come in mirrored pairs, which is what makes a table look laid, not spilt.
    fn is_scenery(&self) -> bool {
        matches!(self.word, "#" | "^")
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.offsets.iter().map(|offset| Cell::new(self.at.x + offset.x, self.at.y + offset.y))
    }
}

#[derive(Clone)]
pub(super) struct Draft {
    grid: Grid,
    symmetry: Symmetry,
    pieces: Vec<Piece>,
    /// The blobs come first among the pieces.
    blobs: usize,
}

impl Draft {
    pub(super) fn random(place: Place, rng: &mut Rng) -> Self {
        let (cols, rows) = pick(rng, SIZES[place.chapter]);
        let (mirrored, turns) = pick(rng, &[(true, 0), (true, 2), (false, 2), (false, 2)]);
        let mut pieces = blobs(place, rng);
        let blobs = pieces.len();
        for &element in place.block.elements {
            pieces.extend(things(element, place, rng).iter().map(|word| Piece::new(word)));
        }
        pieces.extend(place.block.has_spikes.then(|| Piece::new("^")));
        pieces.extend((0..3 + below(rng, 3)).map(|_| Piece::new("#")));
        let (grid, symmetry) = (Grid::new(cols, rows), Symmetry { mirrored, turns });
        let mut draft = Self { grid, symmetry, pieces, blobs };
        (0..draft.pieces.len()).for_each(|nth| draft.scatter(nth, rng));
        draft
    }

    pub(super) fn wall_runs(&self) -> usize {
        self.pieces.iter().filter(|piece| piece.word == "#").count()
    }

    /// Puts a piece somewhere new. Most runs of wall lie along an edge, and most else lies inside.
    fn scatter(&mut self, nth: usize, rng: &mut Rng) {
        let (Grid { cols, rows }, piece) = (self.grid, &mut self.pieces[nth]);
        let margin = i32::from(below(rng, 6) > 0 && piece.word != "%");
        piece.at = Cell::new(rng.i32(margin..cols - margin), rng.i32(margin..rows - margin));
        if piece.word == "#" {
            let (is_across, is_rim) = (below(rng, 2) == 0, below(rng, 3) > 0);
            let length = if is_rim { rng.i32(2..5) } else { rng.i32(1..3) };
            let (along, across) = if is_across { (cols, rows) } else { (rows, cols) };
            let line = if is_rim { rng.i32(0..2) * (across - 1) } else { rng.i32(1..across - 1) };
            let cell = |a, b| if is_across { Cell::new(a, b) } else { Cell::new(b, a) };
            piece.at = cell(rng.i32(0..along - length + 1), line);
            piece.offsets = (0..length).map(|n| cell(n, 0)).collect();
        }
    }

    /// A copy with one small change.
    pub(super) fn varied(&self, rng: &mut Rng) -> Self {
        let (mut draft, nth) = (self.clone(), below(rng, self.pieces.len()));
        match below(rng, 10) {
            0 if self.pieces[nth].word == "#" => drop(draft.pieces.remove(nth)),
            1 if self.wall_runs() < MOST_WALL_RUNS => {
                draft.pieces.push(Piece::new("#"));
                draft.scatter(self.pieces.len(), rng);
            }
            2..5 => {
                let at = &mut draft.pieces[nth].at;
                *at = at.step(pick(rng, &crate::Direction::ALL));
            }
            _ => draft.scatter(nth, rng),
        }
        draft
    }

    /// Its level, with no targets. None if pieces overlap or leave the table, or if blobs touch.
    pub(super) fn level(&self) -> Option<Level> {
        let (mut level, mut taken) = (Level::bare(self.grid), Cells::default());
        for piece in &self.pieces {
            for cell in piece.cells() {
                let twin = self.symmetry.cell(self.grid, cell);
                let has_twin = piece.is_scenery() && twin != cell;
                for cell in std::iter::once(cell).chain(has_twin.then_some(twin)) {
                    let shared =
                        if piece.word == "#" { level[List::Walls] } else { Cells::default() };
                    if !self.grid.contains(cell) || level.holds(taken & !shared, cell) {
                        return None;
                    }
                    taken = taken | level.only(cell);
                    level.put(cell, piece.word);
                }
            }
        }
        (level.floor().blobs(level[List::Monsters]).len() == self.blobs).then_some(level)
    }
}

/// The blobs that a level begins with, each of its kind.
fn blobs(place: Place, rng: &mut Rng) -> Vec<Piece> {
    let mut kinds = Vec::new();
    for element in place.block.elements {
        kinds.extend(match (element, place.feat()) {
            (Element::Sleepers, Some(Feat::WakeTwo)) => &["Z", "Z"][..],
            (Element::Sleepers, _) => &["Z"],
            (Element::Slime, _) => &["G"],
            (Element::Hypno, Some(Feat::MarchThree)) => &["H", "H", "H"],
            (Element::Hypno, _) => &["H", "H"],
            (Element::Crates, _) => &["P"],
            _ => &[],
        });
    }
    let least = if place.par() >= 6 || place.feat() == Some(Feat::TunnelThree) { 4 } else { 3 };
    let count = (least + below(rng, 3) / 2).min(place.par() + 1).max(kinds.len() + 1);
    let mut outlines = match place.feat() {
        Some(Feat::WinAs(shape)) => cut_up(shape, rng),
        _ => vec![vec![Cell::default()]; count],
    };
    // More and more blobs begin as pairs, which stop and are stopped in new ways.
    let pairs = if matches!(place.feat(), Some(Feat::WinAs(_))) {
        0
    } else {
        below(rng, 3 + place.chapter) / 2
    };
    for _ in 0..pairs {
        let second = [Cell::new(1, 0), Cell::new(0, 1)][below(rng, 2)];
        outlines[below(rng, count)] = vec![Cell::default(), second];
    }
    let words = kinds.into_iter().chain(std::iter::repeat("M"));
    outlines
        .into_iter()
        .zip(words)
        .map(|(offsets, word)| Piece { offsets, ..Piece::new(word) })
        .collect()
}

/// A shape in three or four connected parts.
fn cut_up(shape: Shape, rng: &mut Rng) -> Vec<Vec<Cell>> {
    let (cells, grid) = shape.cells();
    let symmetry = Symmetry { mirrored: false, turns: rng.u8(0..4) };
    let mut parts: Vec<_> = cells.iter().map(|&cell| vec![symmetry.cell(grid, cell)]).collect();
    let count = if shape == Shape::Square { 4 } else { 3 };
    while parts.len() > count {
        let (a, b) = (below(rng, parts.len()), below(rng, parts.len()));
        let touches = |p: &Cell| parts[b].iter().any(|&q| p.distance(q) == 1);
        // Large parts seldom grow, or one of them would be most of the shape.
        let is_modest = below(rng, (parts[a].len() + parts[b].len()).pow(3)) == 0;
        if a < b && is_modest && parts[a].iter().any(touches) {
            let joined = parts.remove(b);
            parts[a].extend(joined);
        }
    }
    let from_first = |part: &Vec<Cell>| {
        part.iter().map(|cell| Cell::new(cell.x - part[0].x, cell.y - part[0].y)).collect()
    };
    parts.iter().map(from_first).collect()
}

/// The things on the table that an element brings. A drill has more of them than a mix.
fn things(element: Element, place: Place, rng: &mut Rng) -> &'static [&'static str] {
    let choices: &[&[&str]] = match element {
        Element::Sleepers | Element::Hypno | Element::Slime => &[&[]],
        Element::Ice => &[&["*"], &["*", "*"], &["*", "*", "*"]],
        Element::Springs => &[&["%"], &["%", "%"], &["%", "%"]],
        Element::Tunnels => &[&["t0", "t0"], &["t0", "t0"], &["t0", "t0", "t1", "t1"]],
        Element::Buttons => &[&["b0", "B0"], &["b0", "B0", "_0"], &["b0", "B0", "b1", "_1"]],
        Element::Crates => &[&["C"], &["C", "C"], &["C", "C"]],
    };
    let nth = match place.block.elements.len() {
        1 => (place.nth + below(rng, 2)).max(usize::from(place.feat().is_some())),
        _ => below(rng, 2),
    };
    choices[nth.min(choices.len() - 1)]
}
