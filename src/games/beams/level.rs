//! A level, and its file.

use std::sync::LazyLock;

use super::entity::{Entity, Hue, Kind};
use super::rules::{Floor, Move, Position};
use super::trace::{MOST_CELLS, MOST_SIDE, Mishap, Trace};
use crate::level::{self, Field, Fields, Header, LevelError, LevelFile, Problem, Record};
use crate::puzzle::{Cell, Claims, Grid, Puzzle, Refusal, Turn};
use crate::{Direction, Status};

/// The campaign is groups of this many levels.
pub(super) const GROUP: usize = 6;

/// One of each kind, whose colours and pair the reader then fills in.
const KINDS: [Kind; 12] = [
    Kind::Emitter(Hue::Red),
    Kind::Receiver(Hue::Red),
    Kind::Mirror,
    Kind::TwoSidedMirror,
    Kind::Wall,
    Kind::Bridge,
    Kind::CrossBridge,
    Kind::Portal(0),
    Kind::Dog,
    Kind::Filter(Hue::Red, Hue::Blue),
    Kind::Splitter,
    Kind::Capacitor,
];

/// One level of Crossin' Beams. Its rules are its [`Puzzle`] implementation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub(super) header: Header,
    pub(super) claims: Claims<Move>,
    pub(super) group: Option<String>,
    pub(super) floor: Floor,
    pub(super) start: Position,
    /// The `link` of each pair of portals.
    pub(super) links: Vec<i64>,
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

    fn write_entity(&self, entity: &Entity) -> Record {
        let Entity { kind, cell, facing, power } = *entity;
        let facing = kind.has_facing().then(|| kind.facings()[facing as usize].to_owned());
        let record = Record::new().with("kind", kind.keyword());
        let record = record.with("x", &cell.x).with("y", &cell.y).maybe("facing", &facing);
        match kind {
            Kind::Emitter(hue) | Kind::Receiver(hue) => {
                record.with("color", hue.keyword()).maybe("on", &power.map(|_| true))
            }
            Kind::Filter(front, back) => {
                record.with("color", front.keyword()).with("backColor", back.keyword())
            }
            Kind::Portal(pair) => record.with("link", &self.links[usize::from(pair)]),
            _ => record,
        }
    }
}

/// Reads one entity. A portal's link is added to `links` if it is new.
fn read_entity(field: &Field, grid: Grid, links: &mut Vec<i64>) -> Result<Entity, Problem> {
    let fields = field.object(&["kind", "x", "y", "facing", "color", "backColor", "on", "link"])?;
    let hue = |key| fields.required(key, |f| f.keyword(&Hue::ALL.map(|hue| (hue.keyword(), hue))));
    let kind = match fields.required("kind", |f| f.keyword(&KINDS.map(|k| (k.keyword(), k))))? {
        Kind::Emitter(_) => Kind::Emitter(hue("color")?),
        Kind::Receiver(_) => Kind::Receiver(hue("color")?),
        Kind::Filter(..) => Kind::Filter(hue("color")?, hue("backColor")?),
        Kind::Portal(_) => {
            let link = fields.required("link", |f| f.integer(i64::MIN..=i64::MAX))?;
            let pair = links.iter().position(|&known| known == link).unwrap_or(links.len());
            links.extend((pair == links.len()).then_some(link));
            Kind::Portal(pair as u8)
        }
        kind => kind,
    };
    let mut entity = Entity::new(kind, grid.read_xy(&fields)?, Direction::Up);
    if kind.has_facing() {
        let facings = Direction::ALL.map(|way| (kind.facings()[way as usize], way));
        entity.facing = fields.required("facing", |f| f.keyword(&facings))?;
    }
    if let (Kind::Emitter(hue), Some(true)) = (kind, fields.optional("on", Field::flag)?) {
        entity.power = Some(hue);
    }
    Ok(entity)
}

/// What is wrong with a level's entities as a whole, if anything.
fn flaw(start: &Position, trace: &Trace, links: &[i64]) -> Option<String> {
    for (pair, link) in links.iter().enumerate() {
        let count = start.entities.iter().filter(|e| e.kind == Kind::Portal(pair as u8)).count();
        if count != 2 {
            return Some(format!("exactly 2 portals must have the link {link}, not {count}"));
        }
    }
    let lost = |what, cell: Cell| format!("the level is already lost: {what} at {cell}");
    Some(match trace.mishaps.first() {
        _ if start.emitters().count() == 0 => "there must be at least one emitter".into(),
        _ if start.receivers().count() == 0 => "there must be at least one receiver".into(),
        Some(Mishap::Dog(ray)) => lost("a beam reaches the dog", ray.ahead()),
        Some(Mishap::Crossing(ray) | Mishap::HeadOn(ray)) => lost("two colours meet", ray.ahead()),
        None if start.status == Status::Won => {
            "the level is already won: every receiver is lit".into()
        }
        None => return None,
    })
}

impl LevelFile for Level {
    const FIELDS: &[&str] =
        &["id", "name", "group", "cols", "rows", "holes", "entities", "solution", "tip"];

    const PACK: &str = include_str!("../../../levels/beams.json");

    fn read(fields: &Fields) -> Result<Self, Problem> {
        let grid = Grid::read(fields, 2..=MOST_SIDE)?;
        let holes = fields.list("holes", |field| grid.read_pair(field))?;
        let floor = Floor { grid, holes: grid.cells().filter(|c| holes.contains(c)).collect() };
        let (mut entities, mut links) = (Vec::<Entity>::new(), Vec::new());
        fields.required("entities", |list| {
            list.list_of(0..=MOST_CELLS, |field| {
                let entity = read_entity(field, grid, &mut links)?;
                let refuse =
                    |cause| Err(field.problem(format!("the cell {} {cause}", entity.cell)));
                if !floor.is_tile(entity.cell) {
                    return refuse("is a hole, so nothing can stand there");
                }
                if entities.iter().any(|other| other.cell == entity.cell) {
                    return refuse("already has an entity");
                }
                entities.push(entity);
                Ok(())
            })
        })?;
        let (start, trace) = floor.settle(entities);
        if let Some(cause) = flaw(&start, &trace, &links) {
            return Err(Problem::new("entities", cause));
        }
        let solution = fields.optional("solution", |field| field.list(Field::parsed))?;
        Ok(Self {
            header: Header::read(fields, "name")?,
            claims: Claims { par: None, solution },
            group: fields.optional("group", Field::text)?,
            floor,
            start,
            links,
        })
    }

    fn write(&self) -> Record {
        let entities: Vec<_> = self.start.entities.iter().map(|e| self.write_entity(e)).collect();
        self.header
            .begin("name")
            .maybe("group", &self.group)
            .with("cols", &self.floor.grid.cols)
            .with("rows", &self.floor.grid.rows)
            .unless_empty("holes", &self.floor.holes)
            .with("entities", &entities)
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

impl Puzzle for Level {
    type Position = Position;
    type Move = Move;
    /// A move has just one: the beams that it leads to.
    type Event = Trace;

    fn start(&self) -> Position {
        self.start.clone()
    }

    fn play(&self, from: &Position, step: Move) -> Result<Turn<Self>, Refusal> {
        self.floor.play(from, step).map(|(position, trace)| Turn::new(position, vec![trace]))
    }

    fn status(&self, at: &Position) -> Status {
        at.status
    }
}
