//! A level: its file, its rules and its hints.

use super::entity::{Entity, Hue, Kind};
use super::rules::{Floor, Move, Position};
use super::solve::{Solver, budget};
use super::trace::{MOST_CELLS, MOST_SIDE, Mishap, Trace};
use crate::level::{
    self, Export, Field, Fields, Flaw, Header, LevelError, LevelFile, Problem, Record,
};
use crate::puzzle::{Claims, Grid, Purpose, Puzzle, PuzzleLevel, Refusal, Search, Turn};
use crate::{Direction, Status};

/// The campaign is groups of this many levels.
pub(super) const GROUP: usize = 6;

/// One of each kind, whose colours and pair the reader then fills in. Codes rest on this order.
pub(super) const KINDS: [Kind; 12] = [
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

    /// The search that a hint runs: for any win from `from`.
    pub fn hint(&self, from: &Position) -> impl Search<Move> + use<> {
        Solver::new(&self.floor, from, budget(Purpose::Hint))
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

impl LevelFile for Level {
    const FIELDS: &[&str] =
        &["id", "name", "group", "cols", "rows", "holes", "entities", "solution", "tip"];

    const PACK: &str = include_str!("../../../levels/beams.json");

    fn read(fields: &Fields) -> Result<Self, Problem> {
        let grid = Grid::read(fields, 2..=MOST_SIDE)?;
        let holes = fields.list("holes", |field| grid.read_pair(field))?;
        let floor = Floor { grid, holes: grid.cells().filter(|c| holes.contains(c)).collect() };
        let mut links = Vec::new();
        let entities = fields.required("entities", |list| {
            list.list_of(0..=MOST_CELLS, |field| read_entity(field, grid, &mut links))
        })?;
        let (start, _) = floor.settle(entities);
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

    fn header(&self) -> &Header {
        &self.header
    }

    fn check(&self) -> Vec<Flaw> {
        let Self { floor, start, links, .. } = self;
        let mut flaws = Vec::new();
        for (nth, Entity { cell, .. }) in start.entities.iter().enumerate() {
            let flaw = |key| Flaw::new(key, format!("entities[{nth}]")).at(*cell);
            let is_taken = start.entities[..nth].iter().any(|other| other.cell == *cell);
            flaws.extend((!floor.is_tile(*cell)).then(|| flaw("flaw.on-hole")));
            flaws.extend(is_taken.then(|| flaw("flaw.taken")));
        }
        let flaw = |key| Flaw::new(key, "entities");
        for (pair, link) in links.iter().enumerate() {
            let portals = start.entities.iter().filter(|e| e.kind == Kind::Portal(pair as u8));
            let odd = portals.fold(flaw("flaw.portals"), |odd, portal| odd.at(portal.cell));
            let count = odd.cells.len();
            flaws.extend((count != 2).then(|| odd.with("link", link).with("n", count)));
        }
        flaws.extend((start.emitters().count() == 0).then(|| flaw("flaw.no-emitter")));
        flaws.extend(match floor.trace(start).mishaps.first() {
            _ if start.receivers().count() == 0 => Some(flaw("flaw.no-receiver")),
            Some(Mishap::Dog(ray)) => Some(flaw("flaw.dog").at(ray.ahead())),
            Some(mishap) => Some(flaw("flaw.crossed").at(mishap.ray().ahead())),
            None => (start.status == Status::Won).then(|| flaw("flaw.all-lit")),
        });
        flaws
    }
}

impl Export for Level {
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

impl PuzzleLevel for Level {
    const SLICE: u64 = 26_000;

    fn search(&self, from: &Position, purpose: Purpose) -> Box<dyn Search<Move>> {
        Box::new(Solver::new(&self.floor, from, budget(purpose)))
    }

    fn moves(&self, at: &Position) -> Vec<Move> {
        self.floor.moves(at)
    }

    fn solution(&self) -> Option<&[Move]> {
        self.claims.solution.as_deref()
    }
}
