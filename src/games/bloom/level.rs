//! A tray, and its file.

use std::ops::RangeInclusive;

use crate::Status;
use crate::level::{
    self, Export, Field, Fields, Flaw, Header, LevelError, LevelFile, Problem, Record,
};
use crate::puzzle::{Cell, Claims, Grid, Puzzle};

pub(super) const TRAY: Grid = Grid::new(6, 6);
pub(super) const CELLS: usize = TRAY.area();
const SIDE: usize = TRAY.cols as usize;
/// Moves beyond par that a budget should allow, so that three stars mean a perfect game.
pub(super) const SPARE_MOVES: u8 = 2;
/// The largest budget that a level may have.
pub(super) const MOST_MOVES: u8 = 20;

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

    /// What is wrong with its `nth` goal, if anything.
    fn goal_flaw(&self, nth: usize) -> Option<Flaw> {
        let Goal { cell, target } = self.goals[nth];
        let flaw = |key, part| Flaw::new(key, format!("goalTargets[{nth}]{part}")).at(cell);
        Some(match (self.kind, self.capacity(cell)) {
            (_, 0) => flaw("flaw.goal-blocked", ""),
            _ if self.goals[..nth].iter().any(|goal| goal.cell == cell) => {
                flaw("flaw.goal-twice", "")
            }
            (GoalKind::Charge, 1) => flaw("flaw.no-charge", ""),
            (GoalKind::Charge, capacity) if !(1..capacity).contains(&target) => {
                flaw("flaw.target", ".target").with("n", target).with("most", capacity - 1)
            }
            _ => return None,
        })
    }
}

fn read_goal(field: &Field, kind: GoalKind) -> Result<Goal, Problem> {
    let fields = field.object(&["x", "y", "target"])?;
    let cell = TRAY.read_xy(&fields)?;
    let stray = |field: &Field| Err(field.problem("a bloom goal has no target"));
    let target = match kind {
        GoalKind::Charge => fields.required("target", |field| field.integer(1..=3))?,
        GoalKind::Bloom => fields.optional("target", stray)?.unwrap_or(0),
    };
    Ok(Goal { cell, target })
}

/// Reads six rows of six. Whatever stands at a blocked cell is ignored.
fn read_matrix(
    field: &Field,
    blocked: &[Cell],
    range: RangeInclusive<u8>,
) -> Result<[u8; CELLS], Problem> {
    let mut matrix = [0; CELLS];
    for (y, row) in field.tuple::<SIDE>()?.iter().enumerate() {
        for (x, value) in row.tuple::<SIDE>()?.iter().enumerate() {
            let cell = Cell::new(x as i32, y as i32);
            if !blocked.contains(&cell) {
                matrix[TRAY.index(cell)] = value.integer(range.clone())?;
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
        let kind = fields.required("goalType", |field| field.keyword(&GOAL_KINDS))?;
        Ok(Self {
            header: Header::read(fields, "title")?,
            claims: Claims::read(fields)?,
            act: fields.optional("act", |field| field.integer(1..=99))?,
            budget: fields.required("moveBudget", |field| field.integer(1..=MOST_MOVES))?,
            kind,
            goals: fields.required("goalTargets", |goals| {
                goals.list_of(0..=CELLS, |goal| read_goal(goal, kind))
            })?,
            capacity: fields.required("capacities", |field| read_matrix(field, &blocked, 1..=4))?,
            energy: fields.required("energy", |field| read_matrix(field, &blocked, 0..=3))?,
        })
    }

    fn header(&self) -> &Header {
        &self.header
    }

    fn check(&self) -> Vec<Flaw> {
        let is_full = |&cell: &Cell| self.energy[TRAY.index(cell)] >= self.capacity(cell);
        let full = self.open_cells().filter(is_full).map(|cell| {
            let field = format!("energy[{}][{}]", cell.y, cell.x);
            Flaw::new("flaw.full", field).at(cell).with("n", self.capacity(cell))
        });
        let mut flaws: Vec<_> =
            full.chain((0..self.goals.len()).filter_map(|nth| self.goal_flaw(nth))).collect();
        if self.status(&self.start()) == Status::Won {
            let key = if self.goals.is_empty() { "flaw.none" } else { "flaw.goals-met" };
            flaws.push(Flaw::new(key, "goalTargets"));
        }
        flaws
    }
}

impl Export for Level {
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
}
