//! A table, and its file.

use std::ops::{Index, IndexMut};
use std::sync::LazyLock;

use super::bits::{Bits, Cells};
use super::element::Element;
use super::rules::Flick;
use crate::Status;
use crate::level::{self, Field, Fields, Header, LevelError, LevelFile, Problem, Record};
use crate::puzzle::{Cell, Claims, Grid, Puzzle};

pub(super) const MOST_CELLS: usize = 12 * 12;
pub(super) const MOST_MONSTERS: usize = 12;
pub(super) const GROUPS: usize = 8;

/// The plain lists of cells in a level's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum List {
    Monsters,
    Walls,
    Spikes,
    Ice,
    Springs,
    Crates,
    Slime,
    Targets,
    Sleepers,
    Green,
    Hypno,
    Powerlifters,
    BricksDown,
}

use List::*;

pub(super) const LISTS: [(List, &str); 13] = [
    (Monsters, "monsters"),
    (Walls, "walls"),
    (Spikes, "spikes"),
    (Ice, "ice"),
    (Springs, "springs"),
    (Crates, "crates"),
    (Slime, "slime"),
    (Targets, "targets"),
    (Sleepers, "sleepers"),
    (Green, "green"),
    (Hypno, "hypno"),
    (Powerlifters, "powerlifters"),
    (BricksDown, "bricksDown"),
];

/// One level of Jelly Monsters. Its rules are its [`Puzzle`] implementation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub(super) header: Header,
    pub(super) claims: Claims<Flick>,
    pub(super) number: Option<u32>,
    pub(super) element: Option<Element>,
    pub(super) grid: Grid,
    lists: [Cells; LISTS.len()],
    /// The two mouths of each.
    pub(super) tunnels: Vec<[Cell; 2]>,
    /// By group.
    pub(super) buttons: [Cells; GROUPS],
    pub(super) bricks: [Cells; GROUPS],
}

impl Index<List> for Level {
    type Output = Cells;

    fn index(&self, list: List) -> &Cells {
        &self.lists[list as usize]
    }
}

impl IndexMut<List> for Level {
    fn index_mut(&mut self, list: List) -> &mut Cells {
        &mut self.lists[list as usize]
    }
}

pub(super) fn union(sets: &[Cells]) -> Cells {
    sets.iter().fold(Cells::default(), |all, &set| all | set)
}

impl Level {
    /// Reads a level file's text, and gives its first level.
    pub fn from_json(text: &str) -> Result<Self, LevelError> {
        level::first_level(text)
    }

    /// The levels that come with the game, in order.
    pub fn shipped() -> &'static [Self] {
        Self::campaign()
    }

    pub(super) fn bare(grid: Grid) -> Self {
        let (header, claims, lists, tunnels, buttons, bricks) = Default::default();
        Self { header, claims, number: None, element: None, grid, lists, tunnels, buttons, bricks }
    }

    /// The set of one cell, which is on the table.
    pub(super) fn only(&self, cell: Cell) -> Cells {
        Cells::only(self.grid.index(cell))
    }

    pub(super) fn holds(&self, set: Cells, cell: Cell) -> bool {
        self.grid.contains(cell) && set.meets(self.only(cell))
    }

    /// In reading order.
    pub(super) fn cells(&self, set: Cells) -> Vec<Cell> {
        set.indices().map(|index| self.grid.cell(index)).collect()
    }

    pub(super) fn mouths(&self) -> Cells {
        Cells::of(self.tunnels.iter().flatten().map(|&cell| self.grid.index(cell)))
    }

    /// The element that a shipped level is the first to have, and so teaches.
    pub(super) fn taught_by(index: usize) -> Option<Element> {
        let (earlier, element) = (&Self::shipped()[..index], Self::shipped()[index].element);
        element.filter(|_| earlier.iter().all(|level| level.element != element))
    }

    /// Every field that says what is on the table.
    pub(super) fn write_table(&self) -> Record {
        let grouped = |groups: &[Cells; GROUPS]| -> Vec<[i32; 3]> {
            let each = |(&set, group)| self.cells(set).into_iter().map(move |c| [c.x, c.y, group]);
            groups.iter().zip(0..).flat_map(each).collect()
        };
        let tunnels: Vec<_> = self.tunnels.iter().map(|[a, b]| [a.x, a.y, b.x, b.y]).collect();
        let size = Record::new().with("cols", &self.grid.cols).with("rows", &self.grid.rows);
        LISTS
            .iter()
            .fold(size, |record, &(list, key)| record.unless_empty(key, &self.cells(self[list])))
            .unless_empty("bricks", &grouped(&self.bricks))
            .unless_empty("buttons", &grouped(&self.buttons))
            .unless_empty("tunnels", &tunnels)
    }
}

/// Which field has put a thing in each cell, to refuse another that can't share it.
struct Tenants {
    grid: Grid,
    keys: [Option<&'static str>; MOST_CELLS],
}

impl Tenants {
    /// Slime and targets only lie with a cell's thing, so they are read after all the things.
    fn admit(&mut self, field: &Field, cell: Cell, key: &'static str) -> Result<(), Problem> {
        let tenant = &mut self.keys[self.grid.index(cell)];
        let refuse = |cause: String| Err(field.problem(format!("the cell {cell} {cause}")));
        match (key, *tenant) {
            ("sleepers" | "green" | "hypno" | "powerlifters", Some("monsters")) => Ok(()),
            ("sleepers" | "green" | "hypno" | "powerlifters", _) => {
                refuse("holds no monster: it must be in monsters too".into())
            }
            ("bricksDown", Some("bricks")) => Ok(()),
            ("bricksDown", _) => refuse("holds no brick: it must be in bricks too".into()),
            ("slime", None | Some("monsters" | "crates")) | ("targets", None) => Ok(()),
            ("targets", Some(other)) if !matches!(other, "walls" | "spikes" | "springs") => Ok(()),
            (_, Some(other)) if other == key => refuse("is listed twice".into()),
            (_, Some(other)) => refuse(format!("is in {other} too, and the two can't share it")),
            (_, None) => {
                *tenant = Some(key);
                Ok(())
            }
        }
    }

    fn read_groups(
        &mut self,
        fields: &Fields,
        key: &'static str,
    ) -> Result<[Cells; GROUPS], Problem> {
        let mut groups = [Cells::default(); GROUPS];
        fields.list(key, |field| {
            let [x, y, group] = field.tuple()?;
            let cell = self.grid.read_parts(field, &x, &y)?;
            let group = &mut groups[group.integer(0..=GROUPS - 1)?];
            *group = *group | Cells::only(self.grid.index(cell));
            self.admit(field, cell, key)
        })?;
        Ok(groups)
    }

    fn read_tunnel(&mut self, field: &Field) -> Result<[Cell; 2], Problem> {
        let [x1, y1, x2, y2] = field.tuple()?;
        let mouths =
            [self.grid.read_parts(field, &x1, &y1)?, self.grid.read_parts(field, &x2, &y2)?];
        mouths.iter().try_for_each(|&mouth| self.admit(field, mouth, "tunnels"))?;
        Ok(mouths)
    }

    fn read_list(&mut self, fields: &Fields, list: List) -> Result<Cells, Problem> {
        let (key, mut set) = (LISTS[list as usize].1, Cells::default());
        let mut read = |field: &Field| {
            let cell = self.grid.read_pair(field)?;
            if set.has(self.grid.index(cell)) {
                return Err(field.problem(format!("the cell {cell} is listed twice")));
            }
            set = set | Cells::only(self.grid.index(cell));
            self.admit(field, cell, key)
        };
        match list {
            Monsters => fields.required(key, |field| field.list_of(2..=MOST_MONSTERS, &mut read)),
            Targets => fields.required(key, |field| field.list_of(3..=3, &mut read)),
            _ => fields.list(key, &mut read),
        }?;
        Ok(set)
    }
}

impl LevelFile for Level {
    #[rustfmt::skip]
    const FIELDS: &[&str] = &[
        "id", "level", "name", "cols", "rows", "par", "monsters", "targets", "walls", "spikes",
        "ice", "slime", "springs", "crates", "sleepers", "green", "hypno", "powerlifters",
        "tunnels", "buttons", "bricks", "bricksDown", "element", "tip", "solution",
    ];

    const PACK: &str = include_str!("../../../levels/jelly.json");

    fn read(fields: &Fields) -> Result<Self, Problem> {
        let grid = Grid::read(fields, 3..=12)?;
        let mut tenants = Tenants { grid, keys: [None; MOST_CELLS] };
        let mut level = Self {
            header: Header::read(fields, "name")?,
            claims: Claims::read(fields)?,
            number: fields.optional("level", |field| field.integer(1..=999_999))?,
            element: fields.optional("element", |field| field.keyword(&Element::KEYWORDS))?,
            tunnels: fields.list("tunnels", |field| tenants.read_tunnel(field))?,
            buttons: tenants.read_groups(fields, "buttons")?,
            bricks: tenants.read_groups(fields, "bricks")?,
            ..Self::bare(grid)
        };
        for (list, _) in LISTS {
            level[list] = tenants.read_list(fields, list)?;
        }
        if level.status(&level.start()) == Status::Won {
            let cause = "the level is already won: the monsters all touch, so they are one blob";
            return Err(Problem::new("monsters", cause));
        }
        Ok(level)
    }

    fn write(&self) -> Record {
        self.header
            .begin("name")
            .maybe("level", &self.number)
            .maybe("element", &self.element.map(|element| element.keyword().to_owned()))
            .and(self.claims.write())
            .and(self.write_table())
            .maybe("tip", &self.header.tip)
    }

    fn header(&self) -> &Header {
        &self.header
    }

    fn campaign() -> &'static [Self] {
        static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(level::shipped);
        &LEVELS
    }
}
