//! A pane, and its file.

use super::bits::{Bits, Pane, Rows};
use crate::level::{self, Export, Fields, Flaw, Header, LevelError, LevelFile, Problem, Record};
use crate::puzzle::{Cell, Claims, Grid};

pub(super) const MOST_SEEDS: usize = 3;

/// What a cell holds before any seed is planted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Thing {
    /// Nothing, so a seed may be planted there.
    Dot,
    /// It must freeze.
    Star,
    /// It never freezes.
    Stone,
    /// It melts everything if it would freeze.
    Ember,
}

impl Thing {
    pub(super) const ALL: [Self; 4] = [Self::Dot, Self::Star, Self::Stone, Self::Ember];

    /// How a picture in text shows it.
    pub(super) fn sign(self) -> char {
        ['.', '*', '#', '!'][self as usize]
    }

    pub(super) fn keyword(self) -> &'static str {
        ["dot", "star", "stone", "ember"][self as usize]
    }
}

/// One level of Frost Flowers. Its rules are its [`Puzzle`](crate::Puzzle) implementation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub(super) header: Header,
    pub(super) claims: Claims<Cell>,
    /// How many placements its file says win. The screens show it; no solver reads it.
    pub(super) wins: Option<u64>,
    pub(super) grid: Grid,
    pub(super) seeds: usize,
    /// In reading order.
    pub(super) things: Vec<Thing>,
}

impl Level {
    /// Reads a level file's text, and gives its first level.
    pub fn from_json(text: &str) -> Result<Self, LevelError> {
        level::first_level(text)
    }

    /// The text of a level file that holds it, as [`try_level`](crate::try_level) takes.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn to_json(&self) -> String {
        self.write().line()
    }

    /// The levels that come with the game: the campaign in order, and then the dailies.
    pub fn shipped() -> &'static [Self] {
        Self::campaign()
    }

    /// Its columns and rows.
    pub fn size(&self) -> (i32, i32) {
        (self.grid.cols, self.grid.rows)
    }

    /// What a cell holds; none if it is off the board.
    pub fn thing(&self, cell: Cell) -> Option<Thing> {
        self.grid.contains(cell).then(|| self.things[self.grid.index(cell)])
    }

    /// Nothing but dots.
    pub(super) fn bare(grid: Grid, seeds: usize) -> Self {
        let (header, claims) = Default::default();
        Self { header, claims, wins: None, grid, seeds, things: vec![Thing::Dot; grid.area()] }
    }

    /// Reads a pane drawn as rows split by `|`, and checks it as a level file is checked. `*` is a
    /// star, `#` a stone, `!` an ember and `.` a dot.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn from_sketch(seeds: usize, drawing: &str) -> Result<Self, LevelError> {
        let level = Self::sketch(seeds, drawing);
        let width = |row: &str| row.chars().filter(|sign| !sign.is_whitespace()).count();
        if drawing.split('|').any(|row| width(row) != level.grid.cols as usize) {
            return Err(LevelError::new("sketch", "expected equal rows of . * # and !"));
        }
        Self::from_json(&level.to_json())
    }

    /// As [`from_sketch`](Self::from_sketch), for a drawing that is trusted, and may be no level.
    pub(super) fn sketch(seeds: usize, drawing: &str) -> Self {
        let thing = |sign| Thing::ALL.into_iter().find(|thing| thing.sign() == sign);
        let things: Vec<_> = drawing.chars().filter_map(thing).collect();
        let rows = drawing.split('|').count();
        let grid = Grid::new((things.len() / rows) as i32, rows as i32);
        Self { things, ..Self::bare(grid, seeds) }
    }

    pub(super) fn put(&mut self, cell: Cell, thing: Thing) {
        self.things[self.grid.index(cell)] = thing;
    }

    /// The cells that hold `thing`, in reading order.
    pub(super) fn all(&self, thing: Thing) -> Vec<Cell> {
        self.grid.cells().filter(|&cell| self.thing(cell) == Some(thing)).collect()
    }

    pub(super) fn count(&self, thing: Thing) -> usize {
        self.things.iter().filter(|&&held| held == thing).count()
    }

    /// Its embers, and then its stars.
    pub(super) fn marks(&self) -> Vec<Cell> {
        [self.all(Thing::Ember), self.all(Thing::Star)].concat()
    }

    /// Whether the stones leave no pocket of glass cut off from the rest.
    pub(super) fn is_one_room(&self) -> bool {
        let mut left = self.clone();
        let mut edge: Vec<_> = self.all(Thing::Dot).into_iter().take(1).collect();
        while let Some(cell) = edge.pop() {
            left.put(cell, Thing::Stone);
            edge.extend(
                self.grid.neighbours(cell).filter(|&next| left.thing(next) == Some(Thing::Dot)),
            );
        }
        left.count(Thing::Dot) == 0
    }

    pub(super) fn pane<B: Bits>(&self) -> Pane<B> {
        let [dots, stars, embers] =
            [Thing::Dot, Thing::Star, Thing::Ember].map(|thing| B::of(self.all(thing)));
        Pane { glass: dots | stars | embers, stars, embers }
    }

    /// How many sets of empty dots the seeds could take.
    pub(super) fn placements(&self) -> u64 {
        let dots = self.count(Thing::Dot) as u64;
        (0..self.seeds as u64).fold(1, |ways, nth| ways * dots.saturating_sub(nth) / (nth + 1))
    }

    /// The fields that make the puzzle, from which its id is made.
    pub(super) fn board(&self) -> Record {
        Record::new()
            .with("cols", &self.grid.cols)
            .with("rows", &self.grid.rows)
            .with("seeds", &self.seeds)
            .with("stars", &self.all(Thing::Star))
            .unless_empty("stones", &self.all(Thing::Stone))
            .unless_empty("embers", &self.all(Thing::Ember))
    }
}

impl LevelFile for Level {
    #[rustfmt::skip]
    const FIELDS: &[&str] = &[
        "id", "name", "cols", "rows", "seeds", "stars", "stones", "embers", "tip", "par",
        "solution", "wins",
    ];

    const PACK: &str = include_str!("../../../levels/frost.json");

    fn read(fields: &Fields) -> Result<Self, Problem> {
        let grid = Grid::read(fields, 3..=Rows::SIDE)?;
        let seeds = fields.required("seeds", |field| field.integer(1..=MOST_SEEDS))?;
        let mut level = Self {
            header: Header::read(fields, "name")?,
            claims: Claims::read(fields)?,
            wins: fields.optional("wins", |field| field.integer(0..=u64::from(u32::MAX)))?,
            ..Self::bare(grid, seeds)
        };
        let mut place = |field: &level::Field, thing| {
            let cell = grid.read_pair(field)?;
            let held = match std::mem::replace(&mut level.things[grid.index(cell)], thing) {
                Thing::Dot => return Ok(()),
                Thing::Ember => "an ember".into(),
                held => format!("a {}", held.keyword()),
            };
            Err(field.problem(format!("the cell {cell} already holds {held}")))
        };
        fields.required("stars", |stars| stars.list(|field| place(field, Thing::Star)))?;
        fields.list("stones", |field| place(field, Thing::Stone))?;
        fields.list("embers", |field| place(field, Thing::Ember))?;
        Ok(level)
    }

    fn header(&self) -> &Header {
        &self.header
    }

    fn check(&self) -> Vec<Flaw> {
        let dots = self.count(Thing::Dot);
        let starless = (self.count(Thing::Star) == 0).then(|| Flaw::new("flaw.none", "stars"));
        let crowded = || Flaw::new("flaw.seeds", "seeds").with("n", self.seeds).with("dots", dots);
        starless.into_iter().chain((self.seeds > dots).then(crowded)).collect()
    }
}

impl Export for Level {
    fn write(&self) -> Record {
        self.header
            .begin("name")
            .and(self.board())
            .and(self.claims.write())
            .maybe("wins", &self.wins)
            .maybe("tip", &self.header.tip)
    }
}
