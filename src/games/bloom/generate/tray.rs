//! A tray with no goals yet: an outline, planted in bands, that is the same turned or mirrored.

use fastrand::Rng;

use crate::games::bloom::level::{GoalKind, Level, TRAY};
use crate::games::bloom::rules::{CellSet, only};
use crate::puzzle::dice::{below, pick, shuffle};
use crate::puzzle::{Cell, Grade, Order, Symmetry};

/// This many levels of the campaign have taught stones and bloom goals.
const STONES_TAUGHT: usize = 7;

/// Each row is six bits, which are set where a flower grows.
#[rustfmt::skip]
const OUTLINES: [[u8; 6]; 20] = [
    [0b111111, 0b111111, 0b111111, 0b111111, 0b111111, 0b111111], // lawn
    [0b011110, 0b111111, 0b111111, 0b111111, 0b111111, 0b011110], // cushion
    [0b001100, 0b011110, 0b111111, 0b111111, 0b011110, 0b001100], // diamond
    [0b011110, 0b111111, 0b110011, 0b110011, 0b111111, 0b011110], // wreath
    [0b111111, 0b011110, 0b001100, 0b001100, 0b011110, 0b111111], // hourglass
    [0b110011, 0b111111, 0b011110, 0b011110, 0b111111, 0b110011], // butterfly
    [0b110011, 0b111111, 0b111111, 0b111111, 0b011110, 0b001100], // heart
    [0b101101, 0b111111, 0b111111, 0b011110, 0b001100, 0b011110], // goblet
    [0b011110, 0b111111, 0b111111, 0b101101, 0b001100, 0b011110], // willow
    [0b111111, 0b101101, 0b111111, 0b111111, 0b101101, 0b111111], // window
    [0b111000, 0b111110, 0b111110, 0b011111, 0b011111, 0b000111], // leaf
    [0b011000, 0b011111, 0b011111, 0b111110, 0b111110, 0b000110], // pinwheel
    [0b011110, 0b111111, 0b110011, 0b110011, 0b110011, 0b110011], // arch
    [0b001100, 0b011110, 0b111111, 0b101101, 0b111111, 0b110011], // beetle
    [0b010010, 0b111111, 0b011110, 0b011110, 0b111111, 0b010010], // trellis
    [0b111100, 0b111100, 0b110111, 0b111011, 0b001111, 0b001111], // links
    [0b111111, 0b111110, 0b111100, 0b111010, 0b110111, 0b100011], // fan
    [0b101101, 0b101101, 0b111111, 0b011110, 0b011110, 0b110011], // crab
    [0b001111, 0b011111, 0b011100, 0b001110, 0b111110, 0b111100], // stream
    [0b011110, 0b010010, 0b111111, 0b111111, 0b111111, 0b011110], // basket
];

/// Energy and capacity: a petal from blooming, two petals, and more.
const RIPE: [(u8, u8); 6] = [(0, 1), (1, 2), (1, 2), (2, 3), (2, 3), (3, 4)];
const BUDDING: [(u8, u8); 5] = [(0, 2), (0, 2), (1, 3), (1, 3), (2, 4)];
const BARE: [(u8, u8); 5] = [(0, 3), (0, 3), (1, 4), (0, 4), (1, 3)];

pub(super) struct Tray {
    pub(super) level: Level,
    /// The sets of cells that its symmetry makes alike.
    pub(super) orbits: Vec<CellSet>,
}

/// What stays the same through a round, so that no kind of tray wins by being easier to make.
pub(super) struct Plan {
    open: CellSet,
    kind: GoalKind,
}

impl Plan {
    pub(super) fn draw(order: Order, rng: &mut Rng) -> Self {
        let is_novice = order.grade == Grade::Easy && order.taught < STONES_TAUGHT;
        let rows = if is_novice { OUTLINES[0] } else { pick(rng, &OUTLINES) };
        // Most are left upright, as they were drawn.
        let turn = Symmetry { mirrored: rng.bool(), turns: pick(rng, &[0, 0, 0, 1, 2]) };
        let grows = TRAY.cells().filter(|cell| rows[cell.y as usize] >> cell.x & 1 == 1);
        Self {
            open: grows.map(|cell| only(turn.cell(TRAY, cell))).sum(),
            kind: if is_novice || rng.bool() { GoalKind::Charge } else { GoalKind::Bloom },
        }
    }

    fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        TRAY.cells().filter(|&cell| self.open & only(cell) != 0)
    }

    pub(super) fn tray(&self, budget: u8, rng: &mut Rng) -> Tray {
        let fits = |way: &Symmetry| self.cells().all(|c| self.open & only(way.cell(TRAY, c)) != 0);
        let symmetry = pick(rng, &Symmetry::all().skip(1).filter(fits).collect::<Vec<_>>());
        let mut styles =
            [pick(rng, &RIPE), pick(rng, &BUDDING), pick(rng, &RIPE), pick(rng, &BARE)];
        shuffle(rng, &mut styles);
        let pattern = below(rng, 6);
        let level = Level { kind: self.kind, ..Level::sketch(budget, "") };
        let mut tray = Tray { level, orbits: Vec::new() };
        for cell in self.cells() {
            if tray.level.capacity(cell) == 0 {
                let next = |&cell: &Cell| Some(symmetry.cell(TRAY, cell));
                let orbit = std::iter::successors(Some(cell), next).take(4);
                let orbit = orbit.fold(0, |cells, cell| cells | only(cell));
                tray.orbits.push(orbit);
                tray.plant(orbit, styles[band(pattern, cell) as usize % styles.len()]);
            }
        }
        // A few flowers break the bands, and that is where the thought is.
        for _ in 0..1 + below(rng, 3) {
            let orbit = pick(rng, &tray.orbits);
            let capacity = tray.level.capacity[orbit.trailing_zeros() as usize];
            tray.plant(orbit, (rng.u8(0..capacity), capacity));
        }
        tray
    }
}

impl Tray {
    fn plant(&mut self, orbit: CellSet, (energy, capacity): (u8, u8)) {
        for cell in TRAY.cells().filter(|&cell| orbit & only(cell) != 0) {
            self.level.energy[TRAY.index(cell)] = energy;
            self.level.capacity[TRAY.index(cell)] = capacity;
        }
    }
}

/// Which band of a pattern a cell is in.
fn band(pattern: usize, cell: Cell) -> i32 {
    // From the nearest edges.
    let x = cell.x.min(TRAY.cols - 1 - cell.x);
    let y = cell.y.min(TRAY.rows - 1 - cell.y);
    match pattern {
        0 => x.min(y),
        1 => x + y,
        2 => cell.y,
        3 => (x + cell.y) / 2,
        4 => x.max(y) + i32::from(x == y),
        _ => cell.y / 2 + i32::from(x == 0),
    }
}
