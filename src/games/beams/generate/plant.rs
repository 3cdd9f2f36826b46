//! Lays winning beams at random, with each piece of a script on their way.

use fastrand::Rng;

use super::outline::Outline;
use crate::Direction;
use crate::games::beams::entity::{Effect, Entity, Hue, Kind, Ray};
use crate::games::beams::rules::Floor;
use crate::games::beams::solve::Meter;
use crate::puzzle::Cell;
use crate::puzzle::dice::{below, pick, shuffle};

/// It tries each step this often before it takes back the one before, and gives up after so many.
const TRIES: usize = 3;
const MOST_STEPS: u64 = 80;
const STEP_WORK: u64 = 14;

#[derive(Clone)]
pub(super) struct Plot {
    /// As they stand in the win.
    pub(super) entities: Vec<Entity>,
    /// The cells by which a capacitor is charged, which nothing fixed may take.
    pub(super) kept: Vec<Cell>,
    /// Each ray that comes into an open cell.
    rays: Vec<Ray>,
    /// The beams that have yet to end.
    loose: Vec<Ray>,
    hues: usize,
}

impl Plot {
    fn at(&self, cell: Cell) -> Option<usize> {
        self.entities.iter().position(|entity| entity.cell == cell)
    }

    fn ray_in(&self, cell: Cell) -> Option<Ray> {
        self.rays.iter().copied().find(|ray| ray.ahead() == cell)
    }
}

fn is_across(one: Ray, other: Ray) -> bool {
    one.heading as usize % 2 != other.heading as usize % 2
}

struct Planter<'a> {
    floor: &'a Floor,
    rng: &'a mut Rng,
    /// In the order in which beams take them.
    hues: [Hue; 4],
    steps: u64,
}

/// None if the script doesn't fit, or its beams keep to one part of the board.
pub(super) fn plant(
    outline: &Outline,
    script: &[u8],
    rng: &mut Rng,
    meter: &mut Meter,
) -> Option<Plot> {
    let mut hues = Hue::ALL;
    shuffle(rng, &mut hues);
    let wall = |&cell: &Cell| Entity::new(Kind::Wall, cell, Direction::Up);
    let entities = outline.walls.iter().map(wall).collect();
    let bare = Plot { entities, kept: Vec::new(), rays: Vec::new(), loose: Vec::new(), hues: 0 };
    let mut planter = Planter { floor: &outline.floor, rng, hues, steps: 0 };
    let plot = planter.lay(bare, script);
    meter.spend(STEP_WORK * (planter.steps + 4));
    plot.filter(|plot| {
        let cells = plot.entities[outline.walls.len()..].iter().map(|entity| entity.cell);
        let span = |of: fn(Cell) -> i32| {
            cells.clone().map(of).max().unwrap_or(0) - cells.clone().map(of).min().unwrap_or(0)
        };
        let grid = outline.floor.grid;
        span(Cell::x) + span(Cell::y) >= grid.cols + grid.rows - 4
    })
}

impl Planter<'_> {
    fn lay(&mut self, plot: Plot, script: &[u8]) -> Option<Plot> {
        let Some((&step, rest)) = script.split_first() else { return Some(plot) };
        (0..TRIES).find_map(|_| {
            if self.steps == MOST_STEPS {
                return None;
            }
            self.steps += 1;
            let mut next = plot.clone();
            match step {
                b'E' | b'e' | b'd' => self.begin(&mut next, step)?,
                _ => self.extend(&mut next, step)?,
            }
            self.lay(next, rest)
        })
    }

    fn is_free(&self, plot: &Plot, cell: Cell) -> bool {
        self.floor.is_tile(cell) && plot.at(cell).is_none() && plot.ray_in(cell).is_none()
    }

    /// A piece that sends a beam. Most stand at an edge and look in, as a designer would put them.
    fn source(&mut self, plot: &Plot, kind: Kind) -> Option<Entity> {
        let grid = self.floor.grid;
        (0..6).find_map(|_| {
            let mut cell = grid.cell(below(self.rng, grid.area()));
            let facing = pick(self.rng, &Direction::ALL);
            let is_at_edge = below(self.rng, 4) > 0;
            while is_at_edge && self.floor.is_tile(cell.step(facing.opposite())) {
                cell = cell.step(facing.opposite());
            }
            let fits = self.is_free(plot, cell) && !plot.kept.contains(&cell);
            (fits && grid.contains(cell.step(facing))).then(|| Entity::new(kind, cell, facing))
        })
    }

    fn begin(&mut self, plot: &mut Plot, step: u8) -> Option<()> {
        let hue = self.hues[(plot.hues - usize::from(step == b'e')) % 4];
        plot.hues += usize::from(step == b'E');
        let mut emitter = self.source(plot, Kind::Emitter(hue))?;
        emitter.power = (step != b'd').then_some(hue);
        plot.loose.extend(emitter.power.map(|hue| emitter.sending(hue)));
        plot.entities.push(emitter);
        Some(())
    }

    /// A beam's rays as far as it can safely run. The last comes into whatever is in its way.
    fn run(&self, plot: &Plot, first: Ray) -> Vec<Ray> {
        let goes_on = |&ray: &Ray| {
            let cell = ray.ahead();
            let may_cross = |other: Ray| other.hue == ray.hue && is_across(ray, other);
            let is_open = self.floor.grid.contains(cell) && plot.at(cell).is_none();
            (is_open && plot.ray_in(cell).is_none_or(may_cross)).then(|| ray.onward())
        };
        std::iter::successors(Some(first), goes_on).collect()
    }

    /// Runs the latest beam on to one more piece.
    fn extend(&mut self, plot: &mut Plot, step: u8) -> Option<()> {
        let first = plot.loose.pop()?;
        let mut run = self.run(plot, first);
        if !matches!(step, b't' | b'+') {
            let fits =
                |cell| self.is_free(plot, cell) && (step == b'm' || !plot.kept.contains(&cell));
            let stops: Vec<_> = (0..run.len()).filter(|&nth| fits(run[nth].ahead())).collect();
            let farthest = *stops.last()?;
            let is_at_edge = step == b'R' && self.rng.bool();
            run.truncate(1 + if is_at_edge { farthest } else { pick(self.rng, &stops) });
        }
        let ray = run.pop()?;
        plot.rays.extend(run);
        let mut piece = self.piece(plot, step, ray)?;
        let effect = piece.meet(ray, &plot.entities);
        plot.loose.extend(effect.rays());
        if step == b'C' {
            piece.power = Some(ray.hue);
            plot.kept.extend(plot.rays.drain(..).map(Ray::ahead));
            plot.kept.extend(plot.entities.iter().map(|entity| entity.cell));
            plot.entities.retain(|entity| !entity.kind.is_mirror());
            plot.entities.iter_mut().for_each(|entity| entity.power = None);
        }
        plot.entities.push(piece);
        Some(())
    }

    /// The piece for a step, set so that it takes `ray`.
    fn piece(&mut self, plot: &mut Plot, step: u8, ray: Ray) -> Option<Entity> {
        let cell = ray.ahead();
        let facing_it = |kind| Entity::new(kind, cell, ray.heading.opposite());
        Some(match step {
            b'm' if self.rng.bool() => facing_it(Kind::Mirror),
            b'm' => Entity::new(Kind::Mirror, cell, ray.heading.clockwise()),
            b't' => {
                let mirror = plot.entities.remove(plot.at(cell)?);
                let is_back = mirror.kind == Kind::Mirror && mirror.meet(ray, &[]) == Effect::Stop;
                is_back.then_some(Entity { kind: Kind::TwoSidedMirror, ..mirror })?
            }
            b'+' => {
                let is_bare = self.floor.is_tile(cell) && plot.at(cell).is_none();
                plot.ray_in(cell).filter(|&other| is_bare && is_across(ray, other))?;
                Entity::new(Kind::CrossBridge, cell, Direction::Up)
            }
            b'P' => {
                let portals = plot.entities.iter().filter(|e| matches!(e.kind, Kind::Portal(_)));
                let kind = Kind::Portal(portals.count() as u8 / 2);
                let twin = self.source(plot, kind).filter(|twin| twin.cell.distance(cell) > 2)?;
                plot.entities.push(twin);
                facing_it(kind)
            }
            b'F' => {
                plot.hues += 1;
                facing_it(Kind::Filter(ray.hue, self.hues[(plot.hues - 1) % 4]))
            }
            b'B' => facing_it(Kind::Bridge),
            b'S' => facing_it(Kind::Splitter),
            b'C' => Entity::new(Kind::Capacitor, cell, ray.heading),
            _ => facing_it(Kind::Receiver(ray.hue)),
        })
    }
}
