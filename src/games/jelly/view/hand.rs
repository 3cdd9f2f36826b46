//! The player's hand: which blob is chosen, and the drag that flicks it.

use glam::{Vec2, vec2};

use super::body::{Body, SHADE};
use crate::Direction;
use crate::games::jelly::bits::Bits;
use crate::games::jelly::flick::ASLEEP;
use crate::games::jelly::level::Level;
use crate::games::jelly::rules::{Flick, Position};
use crate::games::jelly::sound;
use crate::kit::sound::common;
use crate::kit::{Action, Canvas, Color, Frame, Layer, Phase, Pointer, Rect, ease, icons};
use crate::puzzle::{Cell, PuzzleState, spot};

/// A press takes hold of a monster from this many cells away, since fingers are blunt.
const REACH: f32 = 0.85;
/// A drag shorter than this many cells is a tap, or a change of mind.
const LEAST_DRAG: f32 = 0.28;

struct Grip {
    finger: Option<u64>,
    from: Vec2,
    pull: Vec2,
}

#[derive(Default)]
pub(super) struct Hand {
    /// A cell of the chosen blob.
    pub(super) cell: Cell,
    grip: Option<Grip>,
    /// Where the mouse is, in cells.
    pub(super) hover: Option<Vec2>,
}

impl Hand {
    pub(super) fn new(level: &Level, at: &Position) -> Self {
        // The leftmost, which on a lesson's table is the one to begin with.
        let cell = choices(level, at).into_iter().min_by_key(|cell| cell.x).unwrap_or_default();
        Self { cell, ..Self::default() }
    }

    /// How far the chosen blob is being pulled, while it is held.
    pub(super) fn pull(&self) -> Option<Vec2> {
        self.grip.as_ref().map(|grip| grip.pull)
    }

    /// The flick that letting go would make.
    pub(super) fn aim(&self) -> Option<Flick> {
        let pull = self.pull().filter(|pull| pull.abs().max_element() >= LEAST_DRAG)?;
        let along = |way: &Direction| pull.dot(way.vector());
        let way = Direction::ALL.into_iter().max_by(|a, b| along(a).total_cmp(&along(b)))?;
        Some(Flick { cell: self.cell, way })
    }

    pub(super) fn let_go(&mut self) {
        self.grip = None;
    }

    /// Chooses the awake blob that is nearest to `cell`.
    pub(super) fn choose_near(&mut self, level: &Level, at: &Position, cell: Cell) {
        let awake = level.cells(at.state.monsters & !at.state.kinds[ASLEEP]);
        self.cell =
            awake.into_iter().min_by_key(|&other| cell.distance(other)).unwrap_or(self.cell);
    }

    /// `to_cells` turns a point on the screen into units of one cell.
    pub(super) fn input(
        &mut self,
        puzzle: &PuzzleState<Level>,
        action: Action,
        to_cells: impl Fn(Vec2) -> Vec2,
        frame: &mut Frame,
    ) -> Option<Flick> {
        let PuzzleState { level, position: at, .. } = *puzzle;
        match action {
            Action::Move(way) => return Some(Flick { cell: self.cell, way }),
            Action::Choose | Action::Grab | Action::Previous => {
                let (choices, blob) = (choices(level, at), level.blob_at(&at.state, self.cell));
                let step = if action == Action::Previous { choices.len() - 1 } else { 1 };
                let now = choices.iter().position(|&cell| level.holds(blob, cell));
                self.cell = choices[now.map_or(0, |now| (now + step) % choices.len())];
                frame.play(common::FOCUS);
            }
            Action::Point(pointer) if !pointer.secondary => {
                return self.point(puzzle, Pointer { at: to_cells(pointer.at), ..pointer }, frame);
            }
            Action::LetGo => {
                self.grip = None;
                self.hover = None;
            }
            _ => {}
        }
        None
    }

    fn point(
        &mut self,
        puzzle: &PuzzleState<Level>,
        to: Pointer,
        frame: &mut Frame,
    ) -> Option<Flick> {
        self.hover = to.finger.is_none().then_some(to.at);
        if to.phase == Phase::Down {
            if let Some(cell) = monster_near(puzzle.level, puzzle.position, to.at) {
                self.cell = cell;
                self.grip = Some(Grip { finger: to.finger, from: to.at, pull: Vec2::ZERO });
                frame.play(sound::GRAB);
            }
            return None;
        }
        let grip = self.grip.as_mut().filter(|grip| grip.finger == to.finger)?;
        grip.pull = to.at - grip.from;
        let flick = self.aim().filter(|_| to.phase == Phase::Up);
        self.grip.take_if(|_| to.phase != Phase::Move);
        flick
    }
}

/// The first cell of each blob that can be flicked; or, if all are asleep, of every blob.
fn choices(level: &Level, at: &Position) -> Vec<Cell> {
    let (monsters, asleep) = (at.state.monsters, at.state.kinds[ASLEEP]);
    let blobs = level.floor().blobs(if monsters == asleep { monsters } else { monsters & !asleep });
    blobs.iter().map(|blob| level.grid.cell(blob.first())).collect()
}

pub(super) fn monster_near(level: &Level, at: &Position, point: Vec2) -> Option<Cell> {
    let distance = |cell: &Cell| (spot(*cell) - point).abs().max_element();
    let cells = level.cells(at.state.monsters).into_iter().filter(|cell| distance(cell) < REACH);
    cells.min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

/// The middle of the side of `body` that faces `way`.
fn front(body: &Body, way: Direction) -> Vec2 {
    let (center, way) = (body.bounds().center(), way.vector());
    let rank = |at: &Vec2| 100.0 * at.dot(way) - at.distance(center);
    let spots = body.cells.iter().map(|&cell| spot(cell));
    spots.max_by(|a, b| rank(a).total_cmp(&rank(b))).unwrap_or(center) + way * 0.5
}

/// A small arrowhead on each side of the blob that the arrow keys would flick.
pub(super) fn draw_ways(canvas: &mut Canvas, body: &Body, strength: f32) {
    for way in Direction::ALL {
        let out = way.vector() * (0.16 + 0.02 * (canvas.sway_time() * 5.0).sin());
        draw_arrowhead(canvas, front(body, way) + out, way, 0.09 * strength, Color::WHITE);
    }
}

/// Arrowheads that run out from a blob, the way that it is to be flicked.
pub(super) fn draw_aim(canvas: &mut Canvas, body: &Body, way: Direction, color: Color) {
    let time = canvas.sway_time();
    for nth in 0..3 {
        let at = front(body, way) + way.vector() * (0.3 + 0.24 * nth as f32);
        let swell = 0.018 * (time * 7.0 - 1.2 * nth as f32).sin();
        draw_arrowhead(canvas, at, way, 0.14 - 0.02 * nth as f32 + swell, color);
    }
}

fn draw_arrowhead(canvas: &mut Canvas, at: Vec2, way: Direction, size: f32, color: Color) {
    let corners = [vec2(-0.6, -1.3), vec2(0.9, 0.0), vec2(-0.6, 1.3)];
    let points = icons::rounded(&corners.map(|corner| way.vector().rotate(corner)), 0.5);
    canvas.with(Layer::at(at).scale(size), |canvas| {
        canvas.polygon(&points, SHADE.stroke(0.06 / size.max(0.06)));
        canvas.polygon(&points, color);
    });
}

/// A glove that shows a flick: it comes down on a blob, drags, and lifts, as `share` runs to 1.
pub(super) fn draw_glove(canvas: &mut Canvas, flick: Flick, share: f32) {
    let drag = ease::smooth(ease::span(share, 0.35, 0.85));
    let at = spot(flick.cell) + vec2(0.12, 0.22) + flick.way.vector() * 1.1 * drag;
    let down = ease::span(share, 0.0, 0.25) * (1.0 - ease::span(share, 0.85, 1.0));
    let layer = Layer::at(at).turn(-0.3).scale((1.0 - 0.15 * down) * (4.0 * down).min(1.0));
    canvas.with(layer, |canvas| {
        // Each finger from its tip to the palm: the thumb, three that are curled, and the first.
        let fingers = [
            ((-0.17, 0.42), (0.02, 0.62)),
            ((0.42, 0.4), (0.4, 0.55)),
            ((0.29, 0.34), (0.28, 0.55)),
            ((0.15, 0.3), (0.15, 0.55)),
            ((0.0, 0.0), (0.02, 0.55)),
        ];
        let palm = Rect::new(-0.055, 0.4, 0.53, 0.38);
        canvas.rect(palm.inset(-0.025), 0.2, SHADE);
        for (tip, root) in fingers {
            canvas.line(tip.into(), root.into(), 0.19, SHADE);
            canvas.line(tip.into(), root.into(), 0.14, Color::WHITE);
        }
        canvas.rect(palm, 0.18, Color::WHITE);
        canvas.rect(Rect::new(0.0, 0.74, 0.43, 0.15), 0.05, SHADE);
        canvas.rect(Rect::new(0.025, 0.765, 0.38, 0.1), 0.03, crate::games::jelly::palette::GOLD);
    });
}
