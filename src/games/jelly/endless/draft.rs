//! A table in the making: a frame of walls that stays, and a cast of pieces that move about.

use fastrand::Rng;

use crate::Direction;
use crate::games::jelly::bits::Bits;
use crate::games::jelly::element::Element;
use crate::games::jelly::level::{Level, List};
use crate::puzzle::dice::{below, pick};
use crate::puzzle::outline::{Outline, Pattern};
use crate::puzzle::{Cell, Grade, Grid, Order, Symmetry};

/// For each grade. None is over 64 cells, where the solver is fastest and counts work alike on
/// every machine.
const SIZES: [[(i32, i32); 3]; 3] =
    [[(7, 6), (7, 7), (6, 7)], [(7, 6), (7, 7), (6, 7)], [(7, 7), (8, 7), (7, 8)]];

const FRAMES: [Pattern; 12] = [
    // Four corners.
    |at| at.side + at.end <= 1,
    // Four rails.
    |at| at.is_on_rim() && at.side.max(at.end) >= 2,
    // A corridor.
    |at| at.end == 0,
    // Two rails and two posts.
    |at| (at.end == 0 && at.side > 0) || (at.side == 0 && at.down == 0),
    // A pinwheel.
    |at| {
        let edges = [at.top, at.right, at.bottom, at.left];
        (0..4).any(|nth| edges[nth] == 0 && edges[(nth + 3) % 4] < 3)
    },
    // A horseshoe.
    |at| at.top == 0 || (at.side == 0 && at.bottom >= 2),
    // Two long corners.
    |at| at.is_on_rim() && (at.left + at.top <= 3 || at.right + at.bottom <= 3),
    // Two flights of stairs.
    |at| at.left + at.top <= 2 || at.right + at.bottom <= 2,
    // A yard with four gates.
    |at| at.is_on_rim() && at.across > 0 && at.down > 0,
    // A pot and its lid.
    |at| (at.top == 0 && at.side >= 2) || at.bottom == 0 || (at.side == 0 && at.bottom <= 2),
    // A pair of brackets.
    |at| at.side == 0 || (at.end == 0 && at.side == 1),
    // A funnel.
    |at| at.side + at.bottom <= 2 || (at.top == 0 && at.side > 0),
];

const MOST_INNER_WALLS: usize = 2;

/// Who and what is on a table, each as a word of a sketch.
pub(super) struct Cast {
    pub(super) elements: Vec<Element>,
    blobs: Vec<&'static str>,
    things: Vec<&'static str>,
    grid: Grid,
}

impl Cast {
    pub(super) fn random(order: Order, rng: &mut Rng) -> Self {
        let grade = order.grade as usize;
        let mut known = Element::KEYWORDS.map(|(_, element)| element).to_vec();
        let mut knows_spikes = true;
        if order.grade == Grade::Easy {
            let taught = || Level::shipped().iter().take(order.taught);
            known.retain(|&element| taught().any(|level| level.element == Some(element)));
            knows_spikes = taught().any(|level| !level[List::Spikes].is_empty());
        }
        let count = pick(rng, &[[0, 1, 1, 1, 1], [1, 1, 1, 2, 2], [1, 2, 2, 2, 2]][grade]);
        let (cols, rows) = pick(rng, &SIZES[grade]);
        let grid = Grid::new(cols, rows);
        let mut cast = Self { elements: Vec::new(), blobs: Vec::new(), things: Vec::new(), grid };
        for _ in 0..known.len().min(count) {
            cast.add(known.remove(below(rng, known.len())), count == 1 && below(rng, 2) == 0);
        }
        cast.things.extend((below(rng, 5) == 0 && knows_spikes).then_some("^"));
        let blobs = pick(rng, &[[3, 3, 3], [3, 3, 4], [3, 4, 4]][grade]);
        cast.blobs.resize(cast.blobs.len().max(blobs - 1) + 1, "M");
        cast
    }

    /// An element that has the table to itself may bring more of its things.
    fn add(&mut self, element: Element, has_more: bool) {
        let (blobs, things, more): (&[_], &[_], &[_]) = match element {
            Element::Sleepers => (&["Z"], &[], &[]),
            Element::Ice => (&[], &["*"], &["*"]),
            Element::Slime => (&["G"], &[], &[]),
            Element::Hypno => (&["H", "H"], &[], &[]),
            Element::Springs => (&[], &["%"], &["%"]),
            Element::Tunnels => (&[], &["t0", "t0"], &[]),
            Element::Buttons => (&[], &["b0", "B0"], &["_0"]),
            Element::Crates => (&["P"], &["C"], &["C"]),
        };
        self.elements.push(element);
        self.blobs.extend(blobs);
        self.things.extend(things.iter().chain(more.iter().filter(|_| has_more)));
    }
}

#[derive(Clone, Copy)]
struct Piece {
    word: &'static str,
    at: Cell,
    /// The way to its second cell, if it has two.
    tail: Option<Direction>,
}

#[derive(Clone)]
pub(super) struct Draft {
    /// With nothing on it but its frame.
    table: Level,
    /// Walls and spikes come in pairs, each the image of the other.
    pub(super) image: Symmetry,
    pieces: Vec<Piece>,
    blobs: usize,
}

impl Draft {
    /// Its pieces have yet to be [scattered](Self::scattered).
    pub(super) fn framed(cast: &Cast, rng: &mut Rng) -> Self {
        let Outline { walls, image } = Outline::new(cast.grid, &[pick(rng, &FRAMES)], rng);
        let mut table = Level::bare(cast.grid);
        walls.into_iter().for_each(|cell| table.put(cell, "#"));
        let words = cast.blobs.iter().chain(&cast.things).chain(&["#"]);
        let mut pieces: Vec<_> =
            words.map(|&word| Piece { word, at: Cell::default(), tail: None }).collect();
        // A pair stops and is stopped in new ways.
        for _ in 0..pick(rng, &[0, 1, 1, 2]) {
            pieces[below(rng, cast.blobs.len())].tail = Some(pick(rng, &Direction::ALL));
        }
        Self { table, image, pieces, blobs: cast.blobs.len() }
    }

    pub(super) fn scattered(&self, rng: &mut Rng) -> Self {
        let mut draft = self.clone();
        (0..self.pieces.len()).for_each(|nth| draft.scatter(nth, rng));
        draft
    }

    /// Only a spring is at home on the rim.
    fn scatter(&mut self, nth: usize, rng: &mut Rng) {
        let (Grid { cols, rows }, piece) = (self.table.grid, &mut self.pieces[nth]);
        let margin = i32::from(piece.word != "%" && below(rng, 8) > 0);
        piece.at = Cell::new(rng.i32(margin..cols - margin), rng.i32(margin..rows - margin));
        let is_long = if piece.word == "#" { below(rng, 2) == 0 } else { piece.tail.is_some() };
        piece.tail = is_long.then(|| pick(rng, &Direction::ALL));
    }

    /// A copy with one small change.
    pub(super) fn varied(&self, rng: &mut Rng) -> Self {
        let (mut draft, nth) = (self.clone(), below(rng, self.pieces.len()));
        let walls = self.pieces.iter().filter(|piece| piece.word == "#").count();
        match below(rng, 10) {
            0..3 if self.pieces[nth].word == "#" => _ = draft.pieces.remove(nth),
            0 if walls < MOST_INNER_WALLS => {
                draft.pieces.push(Piece { word: "#", ..self.pieces[nth] });
                draft.scatter(self.pieces.len(), rng);
            }
            0..4 => draft.pieces[nth].at = self.pieces[nth].at.step(pick(rng, &Direction::ALL)),
            _ => draft.scatter(nth, rng),
        }
        draft
    }

    /// The walls that aren't its frame.
    pub(super) fn inner_walls(&self, level: &Level) -> Vec<Cell> {
        level.cells(level[List::Walls] & !self.table[List::Walls])
    }

    /// Its level, with no targets. None if pieces overlap or leave the table, if blobs touch, if a
    /// wall would blur the frame, or if some of the table is shut off.
    pub(super) fn level(&self) -> Option<Level> {
        let (mut level, grid) = (self.table.clone(), self.table.grid);
        let mut taken = level[List::Walls];
        for &Piece { word, at, tail } in &self.pieces {
            for cell in [Some(at), tail.map(|way| at.step(way))].into_iter().flatten() {
                let twin = self.image.cell(grid, cell);
                let has_twin = matches!(word, "#" | "^") && twin != cell;
                for cell in std::iter::once(cell).chain(has_twin.then_some(twin)) {
                    let blurs = word == "#" && grid.neighbours(cell).count() < 4;
                    if !grid.contains(cell) || level.holds(taken, cell) || blurs {
                        return None;
                    }
                    taken = taken | level.only(cell);
                    level.put(cell, word);
                }
            }
        }
        let blobs = level.floor().blobs(level[List::Monsters]).len();
        (blobs == self.blobs && level.walled_off() == 0).then_some(level)
    }
}
