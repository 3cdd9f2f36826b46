//! A table, and its file.

use std::ops::{Index, IndexMut, RangeInclusive};

use super::bits::{Bits, Cells};
use super::element::Element;
use super::rules::Flick;
use crate::Status;
use crate::level::{
    self, Export, Field, Fields, Flaw, Header, LevelError, LevelFile, Problem, Record,
};
use crate::puzzle::{Cell, Claims, Grid, Puzzle};

pub(super) const SIDES: RangeInclusive<i32> = 3..=12;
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

    /// The text of a level file that holds it, as [`try_level`](crate::try_level) takes.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn to_json(&self) -> String {
        self.write().line()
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

/// Adds a cell of a list to the set that it is being read into.
fn add(set: &mut Cells, grid: Grid, cell: Cell, field: &Field) -> Result<(), Problem> {
    if set.has(grid.index(cell)) {
        return Err(field.problem(format!("the cell {cell} is listed twice")));
    }
    *set = *set | Cells::only(grid.index(cell));
    Ok(())
}

fn read_groups(fields: &Fields, key: &str, grid: Grid) -> Result<[Cells; GROUPS], Problem> {
    let (mut groups, mut all) = ([Cells::default(); GROUPS], Cells::default());
    fields.list(key, |field| {
        let [x, y, group] = field.tuple()?;
        let cell = grid.read_parts(field, &x, &y)?;
        add(&mut all, grid, cell, field)?;
        add(&mut groups[group.integer(0..=GROUPS - 1)?], grid, cell, field)
    })?;
    Ok(groups)
}

/// What is wrong with listing a cell under `key`, when it is first listed under `tenant`.
fn clash(key: &str, tenant: Option<&str>) -> Option<&'static str> {
    match (key, tenant) {
        ("sleepers" | "green" | "hypno" | "powerlifters", _) => {
            (tenant != Some("monsters")).then_some("flaw.no-monster")
        }
        ("bricksDown", _) => (tenant != Some("bricks")).then_some("flaw.no-brick"),
        (_, None) | ("slime", Some("monsters" | "crates")) => None,
        ("targets", Some(other)) if !matches!(other, "walls" | "spikes" | "springs") => None,
        _ => Some("flaw.shared"),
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
        let grid = Grid::read(fields, SIDES)?;
        let mut mouths = Cells::default();
        let tunnel = |field: &Field| {
            let [x1, y1, x2, y2] = field.tuple()?;
            let ends = [grid.read_parts(field, &x1, &y1)?, grid.read_parts(field, &x2, &y2)?];
            ends.iter().try_for_each(|&end| add(&mut mouths, grid, end, field)).map(|()| ends)
        };
        let mut level = Self {
            header: Header::read(fields, "name")?,
            claims: Claims::read(fields)?,
            number: fields.optional("level", |field| field.integer(1..=999_999))?,
            element: fields.optional("element", |field| field.keyword(&Element::KEYWORDS))?,
            tunnels: fields.list("tunnels", tunnel)?,
            buttons: read_groups(fields, "buttons", grid)?,
            bricks: read_groups(fields, "bricks", grid)?,
            ..Self::bare(grid)
        };
        for key in ["monsters", "targets"] {
            fields.required(key, |_| Ok(()))?;
        }
        for (list, key) in LISTS {
            fields.list(key, |field| add(&mut level[list], grid, grid.read_pair(field)?, field))?;
        }
        Ok(level)
    }

    fn header(&self) -> &Header {
        &self.header
    }

    fn check(&self) -> Vec<Flaw> {
        let (monsters, targets) = (self[Monsters].count(), self[Targets].count());
        let mut flaws = Vec::new();
        if !(2..=MOST_MONSTERS).contains(&monsters) {
            flaws.push(Flaw::new("flaw.monsters", "monsters").with("n", monsters));
        } else if self.status(&self.start()) == Status::Won {
            flaws.push(Flaw::new("flaw.one-blob", "monsters"));
        }
        flaws.extend(
            (targets != 3).then(|| Flaw::new("flaw.targets", "targets").with("n", targets)),
        );
        // A draft holds a tunnel with one mouth as two mouths in one cell.
        let lone = self.tunnels.iter().filter(|[one, other]| one == other);
        flaws.extend(lone.map(|mouths| Flaw::new("flaw.lone-mouth", "tunnels").at(mouths[0])));
        // Slime and targets only lie with a cell's thing, so they come after all the things.
        let fixtures = [
            ("tunnels", self.mouths()),
            ("buttons", union(&self.buttons)),
            ("bricks", union(&self.bricks)),
        ];
        let lists: Vec<_> =
            fixtures.into_iter().chain(LISTS.map(|(list, key)| (key, self[list]))).collect();
        for (nth, &(key, set)) in lists.iter().enumerate() {
            for cell in self.cells(set) {
                let tenant =
                    lists[..nth].iter().find(|list| self.holds(list.1, cell)).map(|list| list.0);
                let flaw =
                    |why| Flaw::new(why, key).at(cell).with("other", tenant.unwrap_or_default());
                flaws.extend(clash(key, tenant).map(flaw));
            }
        }
        flaws
    }
}

impl Export for Level {
    fn write(&self) -> Record {
        self.header
            .begin("name")
            .maybe("level", &self.number)
            .maybe("element", &self.element.map(|element| element.keyword().to_owned()))
            .and(self.claims.write())
            .and(self.write_table())
            .maybe("tip", &self.header.tip)
    }
}
