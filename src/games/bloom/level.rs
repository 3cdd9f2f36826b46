//! A tray, and its file.

use std::sync::LazyLock;

use crate::Status;
use crate::level::{self, Field, Fields, Header, LevelError, LevelFile, Problem, Record};
use crate::puzzle::{Cell, Claims, Grid, Puzzle};

pub(super) const TRAY: Grid = Grid::new(6, 6);
pub(super) const CELLS: usize = TRAY.area();
const SIDE: usize = TRAY.cols as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum GoalKind {
    Charge,
    Bloom,
}

const GOAL_KINDS: [(&str, GoalKind); 2] =
    [("charge", GoalKind::Charge), ("bloom", GoalKind::Bloom)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Goal {
    pub(super) cell: Cell,
    /// The energy that a charge goal asks for; 0 for a bloom goal.
    pub(super) target: u8,
}

/// One level of Signal Bloom. Its rules are its [`Puzzle`] implementation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub(super) header: Header,
    pub(super) claims: Claims<Cell>,
    pub(super) act: Option<u8>,
    pub(super) budget: u8,
    pub(super) kind: GoalKind,
    pub(super) goals: Vec<Goal>,
    /// 0 at a blocked cell.
    pub(super) capacity: [u8; CELLS],
    pub(super) energy: [u8; CELLS],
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

    /// The energy at which a cell blooms; 0 if it is blocked or off the tray.
    pub fn capacity(&self, cell: Cell) -> u8 {
        if TRAY.contains(cell) { self.capacity[TRAY.index(cell)] } else { 0 }
    }

    /// A tray drawn as rows split by `|`. A cell is `energy/capacity`, then `>2` for a charge goal or
    /// `*` for a bloom goal. `#`, and whatever isn't drawn, is blocked.
    pub(super) fn sketch(budget: u8, drawing: &str) -> Self {
        let mut level = Self {
            header: Header::default(),
            claims: Claims::default(),
            act: None,
            budget,
            kind: if drawing.contains('*') { GoalKind::Bloom } else { GoalKind::Charge },
            goals: Vec::new(),
            capacity: [0; CELLS],
            energy: [0; CELLS],
        };
        for (y, row) in drawing.split('|').enumerate() {
            for (x, word) in row.split_whitespace().enumerate().filter(|&(_, word)| word != "#") {
                let cell = Cell::new(x as i32, y as i32);
                let digit = |at: usize| word.as_bytes().get(at).map_or(0, |byte| byte - b'0');
                level.energy[TRAY.index(cell)] = digit(0);
                level.capacity[TRAY.index(cell)] = digit(2);
                if word.len() > 3 {
                    level.goals.push(Goal { cell, target: digit(4) });
                }
            }
        }
        level
    }

    pub(super) fn open_cells(&self) -> impl Iterator<Item = Cell> + Clone {
        TRAY.cells().filter(|&cell| self.capacity(cell) > 0)
    }

    pub(super) fn goal_at(&self, cell: Cell) -> Option<Goal> {
        self.goals.iter().copied().find(|goal| goal.cell == cell)
    }

    fn read_goal(&self, field: &Field) -> Result<Goal, Problem> {
        let fields = field.object(&["x", "y", "target"])?;
        let cell = TRAY.read_xy(&fields)?;
        let refuse = |cause: &str| Err(field.problem(format!("the cell {cell} {cause}")));
        let target = match (self.kind, self.capacity(cell)) {
            (_, 0) => return refuse("is blocked, so it can't be a goal"),
            _ if self.goal_at(cell).is_some() => return refuse("is marked twice"),
            (GoalKind::Charge, 1) => {
                return refuse("has a capacity of 1, so it can hold no charge");
            }
            (GoalKind::Charge, capacity) => {
                fields.required("target", |f| f.integer(1..=capacity - 1))?
            }
            (GoalKind::Bloom, _) => {
                let stray = |f: &Field| Err(f.problem("a bloom goal has no target"));
                fields.optional("target", stray)?.unwrap_or(0)
            }
        };
        Ok(Goal { cell, target })
    }
}

/// Reads six rows of six. Whatever stands at a blocked cell is ignored.
fn read_matrix(
    field: &Field,
    blocked: &[Cell],
    read: impl Fn(&Field, Cell) -> Result<u8, Problem>,
) -> Result<[u8; CELLS], Problem> {
    let mut matrix = [0; CELLS];
    for (y, row) in field.tuple::<SIDE>()?.iter().enumerate() {
        for (x, value) in row.tuple::<SIDE>()?.iter().enumerate() {
            let cell = Cell::new(x as i32, y as i32);
            if !blocked.contains(&cell) {
                matrix[TRAY.index(cell)] = read(value, cell)?;
            }
        }
    }
    Ok(matrix)
}

pub(super) fn rows(matrix: &[u8; CELLS]) -> &[[u8; SIDE]] {
    matrix.as_chunks().0
}

impl LevelFile for Level {
    #[rustfmt::skip]
    const FIELDS: &[&str] = &[
        "id", "title", "act", "moveBudget", "goalType", "goalTargets", "blocked", "capacities",
        "energy", "tip", "par", "solution",
    ];

    const PACK: &str = include_str!("../../../levels/bloom.json");

    fn read(fields: &Fields) -> Result<Self, Problem> {
        let blocked = fields.list("blocked", |field| TRAY.read_xy(&field.object(&["x", "y"])?))?;
        let capacity = fields.required("capacities", |field| {
            read_matrix(field, &blocked, |value, _| value.integer(1..=4))
        })?;
        let energy = fields.required("energy", |field| {
            read_matrix(field, &blocked, |value, cell| {
                let capacity = capacity[TRAY.index(cell)];
                value.integer(0..=capacity - 1).map_err(|problem| {
                    Problem::new(
                        "",
                        format!("{problem} (cell {cell} has a capacity of {capacity})"),
                    )
                })
            })
        })?;
        let mut level = Self {
            header: Header::read(fields, "title")?,
            claims: Claims::read(fields)?,
            act: fields.optional("act", |field| field.integer(1..=99))?,
            budget: fields.required("moveBudget", |field| field.integer(1..=20))?,
            kind: fields.required("goalType", |field| field.keyword(&GOAL_KINDS))?,
            goals: Vec::new(),
            capacity,
            energy,
        };
        fields.required("goalTargets", |goals| {
            goals.list_of(1..=usize::MAX, |field| {
                level.read_goal(field).map(|g| level.goals.push(g))
            })
        })?;
        if level.status(&level.start()) == Status::Won {
            let cause = "the level is already won: every marked cell holds its target";
            return Err(Problem::new("goalTargets", cause));
        }
        Ok(level)
    }

    fn write(&self) -> Record {
        let place = |cell: Cell| Record::new().with("x", &cell.x).with("y", &cell.y);
        let goal =
            |goal: &Goal| place(goal.cell).maybe("target", &Some(goal.target).filter(|&t| t > 0));
        let blocked = TRAY.cells().filter(|&cell| self.capacity(cell) == 0);
        self.header
            .begin("title")
            .maybe("act", &self.act)
            .with("moveBudget", &self.budget)
            .with("goalType", GOAL_KINDS[self.kind as usize].0)
            .with("goalTargets", &self.goals.iter().map(goal).collect::<Vec<_>>())
            .unless_empty("blocked", &blocked.map(place).collect::<Vec<_>>())
            .with("capacities", rows(&self.capacity))
            .with("energy", rows(&self.energy))
            .and(self.claims.write())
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
