//! The twelve kinds of entity, and what each does to a beam.

use crate::Direction;
use crate::puzzle::Cell;

/// The colour of a beam.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Hue {
    /// Marked with a heart.
    Red,
    /// Marked with a plus.
    Green,
    /// Marked with a square.
    Blue,
    /// Marked with a diamond.
    Yellow,
}

impl Hue {
    pub(super) const ALL: [Self; 4] = [Self::Red, Self::Green, Self::Blue, Self::Yellow];

    pub(super) fn keyword(self) -> &'static str {
        ["red", "green", "blue", "yellow"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Kind {
    Emitter(Hue),
    Receiver(Hue),
    /// Joins its facing side and the next one clockwise, so `NE` faces up.
    Mirror,
    TwoSidedMirror,
    Wall,
    Bridge,
    CrossBridge,
    /// The number of its pair, counted from 0.
    Portal(u8),
    Dog,
    /// The colours of its facing side and of its back.
    Filter(Hue, Hue),
    Splitter,
    Capacitor,
}

impl Kind {
    pub(super) const MIRRORS: [Self; 2] = [Self::Mirror, Self::TwoSidedMirror];

    pub(super) fn keyword(self) -> &'static str {
        match self {
            Self::Emitter(_) => "emitter",
            Self::Receiver(_) => "receiver",
            Self::Mirror => "mirror",
            Self::TwoSidedMirror => "twoSidedMirror",
            Self::Wall => "wall",
            Self::Bridge => "bridge",
            Self::CrossBridge => "crossBridge",
            Self::Portal(_) => "portal",
            Self::Dog => "dog",
            Self::Filter(..) => "filter",
            Self::Splitter => "splitter",
            Self::Capacitor => "capacitor",
        }
    }

    /// An emitter's colour, or a receiver's.
    pub(super) fn hue(self) -> Option<Hue> {
        let (Self::Emitter(hue) | Self::Receiver(hue)) = self else { return None };
        Some(hue)
    }

    pub(super) fn is_mirror(self) -> bool {
        matches!(self, Self::Mirror | Self::TwoSidedMirror)
    }

    /// Whether it is a fixed piece that passes a beam on.
    pub(super) fn is_special(self) -> bool {
        !self.is_worked() && !matches!(self, Self::Receiver(_) | Self::Wall | Self::Dog)
    }

    /// Whether the player can switch or turn it.
    pub(super) fn is_worked(self) -> bool {
        self.is_mirror() || matches!(self, Self::Emitter(_))
    }

    pub(super) fn has_facing(self) -> bool {
        !matches!(self, Self::Wall | Self::CrossBridge | Self::Dog)
    }

    /// How a file spells each facing, clockwise from up.
    pub(super) fn facings(self) -> [&'static str; 4] {
        if self.is_mirror() { ["NE", "SE", "SW", "NW"] } else { ["N", "E", "S", "W"] }
    }
}

/// A beam on its way out of one cell and into the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ray {
    pub(super) from: Cell,
    pub(super) heading: Direction,
    pub(super) hue: Hue,
}

impl Ray {
    /// The cell that it is leaving.
    pub fn cell(self) -> Cell {
        self.from
    }

    /// Its colour.
    pub fn hue(self) -> Hue {
        self.hue
    }

    /// The cell that it is coming into, which may be off the board.
    pub fn ahead(self) -> Cell {
        self.from.step(self.heading)
    }

    /// The same beam, one open cell farther.
    pub(super) fn onward(self) -> Self {
        Self { from: self.ahead(), ..self }
    }

    /// The ray that comes into `cell` by `side`.
    pub(super) fn entering(cell: Cell, side: Direction, hue: Hue) -> Self {
        Self { from: cell.step(side), heading: side.opposite(), hue }
    }
}

impl std::fmt::Display for Ray {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} from {} to {}", self.hue.keyword(), self.from, self.ahead())
    }
}

/// What becomes of a ray that meets an entity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    Stop,
    Pass(Ray),
    Split(Ray, Ray),
    /// It charges a capacitor, which sends this.
    Charge(Ray),
    Light,
    Wake,
}

impl Effect {
    /// The rays that leave the entity.
    pub(super) fn rays(self) -> impl Iterator<Item = Ray> {
        let rays = match self {
            Self::Pass(ray) | Self::Charge(ray) => [Some(ray), None],
            Self::Split(one, other) => [Some(one), Some(other)],
            Self::Stop | Self::Light | Self::Wake => [None, None],
        };
        rays.into_iter().flatten()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Entity {
    pub(super) cell: Cell,
    pub(super) kind: Kind,
    /// Up, for a kind that has none.
    pub(super) facing: Direction,
    /// What it sends unfed: an emitter's colour while it is on, or a capacitor's charge.
    pub(super) power: Option<Hue>,
}

impl Entity {
    pub(super) fn new(kind: Kind, cell: Cell, facing: Direction) -> Self {
        Self { cell, kind, facing, power: None }
    }

    /// A ray out of its facing side.
    pub(super) fn sending(&self, hue: Hue) -> Ray {
        Ray { from: self.cell, heading: self.facing, hue }
    }

    /// The other portal of its pair.
    pub(super) fn twin<'a>(&self, all: &'a [Self]) -> Option<&'a Self> {
        let is_portal = matches!(self.kind, Kind::Portal(_));
        all.iter().find(|other| is_portal && other.kind == self.kind && other.cell != self.cell)
    }

    /// What it does to `ray`, which is coming into its cell. `all` holds a portal's twin.
    pub(super) fn meet(&self, ray: Ray, all: &[Self]) -> Effect {
        const FRONT: usize = 0;
        const RIGHT: usize = 1;
        const BACK: usize = 2;
        const LEFT: usize = 3;
        let side = (ray.heading.opposite() as usize + 4 - self.facing as usize) % 4;
        let out = |side: usize| Ray {
            from: self.cell,
            heading: Direction::ALL[(self.facing as usize + side) % 4],
            hue: ray.hue,
        };
        match (self.kind, side) {
            (Kind::Receiver(hue), FRONT) if hue == ray.hue => Effect::Light,
            (Kind::Mirror | Kind::TwoSidedMirror, FRONT) => Effect::Pass(out(RIGHT)),
            (Kind::Mirror | Kind::TwoSidedMirror, RIGHT) => Effect::Pass(out(FRONT)),
            (Kind::TwoSidedMirror, BACK) => Effect::Pass(out(LEFT)),
            (Kind::TwoSidedMirror, LEFT) => Effect::Pass(out(BACK)),
            (Kind::Bridge, FRONT | BACK) | (Kind::CrossBridge, _) => Effect::Pass(ray.onward()),
            (Kind::Portal(_), FRONT) => {
                self.twin(all).map_or(Effect::Stop, |twin| Effect::Pass(twin.sending(ray.hue)))
            }
            (Kind::Dog, _) => Effect::Wake,
            (Kind::Filter(front, hue), FRONT) if front == ray.hue => {
                Effect::Pass(Ray { hue, ..out(BACK) })
            }
            (Kind::Filter(hue, back), BACK) if back == ray.hue => {
                Effect::Pass(Ray { hue, ..out(FRONT) })
            }
            (Kind::Splitter, FRONT) => Effect::Split(out(RIGHT), out(LEFT)),
            (Kind::Capacitor, BACK) if self.power.is_none() => Effect::Charge(out(FRONT)),
            _ => Effect::Stop,
        }
    }
}
