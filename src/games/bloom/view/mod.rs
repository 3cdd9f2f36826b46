//! The tray in play.

pub(super) mod demo;
mod flower;
mod scenery;
mod show;

use glam::{Vec2, vec2};

use flower::Flower;
pub(super) use flower::draw_petal;
use scenery::{RIM, draw_tray};
pub(super) use scenery::{draw_greenhouse, draw_leaf};
use show::{FALL, Show};

use super::level::{CELLS, Level, TRAY};
use super::rules::{CellSet, indices, only};
use super::sound;
use crate::Status;
use crate::kit::{
    Action, Burst, Canvas, Color, Frame, Layer, Particles, Speck, Theme, ease, icons, tr,
};
use crate::puzzle::{
    Award, Board, Cell, Cursor, Intent, Played, Stat, Table, View, extent, point_out, spot,
};

pub(super) const MOSS: Color = Color::hex(0x2F5D47);
const DEEP: Color = Color::hex(0x16362A);
pub(super) const LEAF: Color = Color::hex(0x6FA66B);
const MINT: Color = Color::hex(0xCFEFE0);
pub(super) const CORAL: Color = Color::hex(0xFF6B57);
pub(super) const GOLD: Color = Color::hex(0xFFCE5C);
const ROSE: Color = Color::hex(0xFF8FC0);
const LILAC: Color = Color::hex(0xB79CFF);
const CYAN: Color = Color::hex(0x5FE0EE);

pub(super) const THEME: Theme = Theme {
    ground: Color::hex(0xF8F3E2),
    panel: Color::hex(0xFFFDF5),
    ink: Color::hex(0x1E4233),
    soft_ink: Color::hex(0x456152),
    button: MOSS,
    on_button: Color::hex(0xFFFAEC),
    accent: Color::hex(0xC6402F),
    on_accent: Color::hex(0xFFFFFF),
    ring: Color::hex(0x0B7F96),
    star: Color::hex(0xF2A516),
    roundness: 1.0,
};

const POLLEN: Burst = Burst {
    speck: Speck::Dot,
    count: 10,
    colors: &[GOLD, CORAL],
    size: 0.035,
    speed: 3.6,
    variety: 0.2,
    gravity: 0.0,
    seconds: 0.55,
};
const PETALS: Burst = Burst {
    speck: Speck::Petal,
    count: 12,
    colors: &[GOLD, CORAL, ROSE, LILAC],
    size: 0.1,
    speed: 8.0,
    variety: 0.9,
    gravity: 3.0,
    seconds: 1.9,
};
/// A cascade shakes the tray once this many flowers have bloomed in it.
const SHAKES_FROM: u32 = 8;
const REFUSAL_SECONDS: f32 = 0.45;

pub(super) struct TrayView {
    cursor: Cursor,
    /// The move being shown, and how far in it is.
    show: Option<(Show, f32)>,
    /// Lit petals and met goals, easing after the truth, so that Undo is smooth too.
    lit: [f32; CELLS],
    met: [f32; CELLS],
    /// The flowers that bloomed in the last move.
    trace: CellSet,
    /// Seconds since the level opened, and since it was seen to end.
    age: f32,
    ended: f32,
    refused: Option<(Cell, f32)>,
    shake: f32,
    particles: Particles,
}

fn board(table: &Table<Level>) -> Board {
    Board::fit(TRAY, table.area, RIM + 0.04)
}

/// `marks` go over the flowers, but under the goals' badges.
fn draw_flowers(canvas: &mut Canvas, flowers: &[Flower], marks: impl FnOnce(&mut Canvas)) {
    flowers.iter().for_each(|flower| flower.draw_pane(canvas));
    flowers.iter().for_each(|flower| flower.draw(canvas));
    marks(canvas);
    flowers.iter().for_each(|flower| flower.draw_badge(canvas));
}

impl TrayView {
    /// A flower as the move being shown has it, or else as the position does.
    fn flower(&self, table: &Table<Level>, cell: Cell) -> Flower {
        match &self.show {
            Some((show, time)) => show.flower(table.level, cell, *time),
            None => Flower::at_rest(table.level, &table.position.garden, cell),
        }
    }

    /// Moves the show on, with the sounds and bursts of whatever it passes.
    fn advance(&mut self, table: &Table<Level>, frame: &mut Frame) {
        let Some((show, time)) = &mut self.show else { return };
        let passed = *time..*time + frame.dt();
        *time = passed.end;
        if passed.contains(&FALL) {
            frame.play(sound::DROP.variant(show.garden(FALL).energy[TRAY.index(show.tapped)]));
        }
        let mut blooms = 0;
        for (nth, wave) in show.waves.iter().enumerate() {
            blooms += wave.bloomed.count_ones();
            if passed.contains(&show.start_of(nth)) {
                frame.play(sound::wave(nth));
                self.trace |= wave.bloomed;
                indices(wave.bloomed)
                    .for_each(|index| self.particles.burst(frame, spot(TRAY.cell(index)), POLLEN));
                if blooms >= SHAKES_FROM {
                    self.shake = (self.shake + 0.14 * wave.bloomed.count_ones() as f32).min(1.0);
                    frame.rumble(0.3);
                }
            }
        }
        let met = |time| {
            table
                .level
                .goals
                .iter()
                .filter(|&&goal| table.level.is_met(goal, &show.garden(time)))
                .count()
        };
        if met(passed.end) > met(passed.start) {
            frame.play(sound::GOAL);
        }
        if passed.end >= show.seconds() {
            self.show = None;
            self.celebrate(table, frame);
        }
    }

    fn celebrate(&mut self, table: &Table<Level>, frame: &mut Frame) {
        match table.status {
            Status::Won => {
                frame.play(sound::WIN);
                let count = (72 / table.level.goals.len()).clamp(4, 24);
                table.level.goals.iter().for_each(|goal| {
                    self.particles.burst(frame, spot(goal.cell), Burst { count, ..PETALS })
                });
            }
            Status::Lost => frame.play(sound::LOSS),
            Status::Playing => {}
        }
    }

    /// The cursor, and whatever points the player somewhere.
    fn draw_marks(&self, table: &Table<Level>, canvas: &mut Canvas) {
        self.cursor.draw(canvas, Color::WHITE);
        if self.is_busy() {
            return;
        }
        // A flower that would bloom at this tap shows whom it would feed.
        let (level, cell) = (table.level, self.cursor.cell);
        if table.position.energy(cell) + 1 == level.capacity(cell) {
            for next in TRAY.neighbours(cell).filter(|&next| level.capacity(next) > 0) {
                let (way, gold) = (spot(next) - spot(cell), GOLD.alpha(self.cursor.shown));
                let layer = Layer::at(spot(cell) + way * 0.53).turn(way.y.atan2(way.x));
                canvas.with(layer, |canvas| canvas.icon(icons::play, Vec2::ZERO, 0.19, gold));
            }
        }
        point_out(canvas, table);
    }

    /// A flower with all that the view adds: its entrance, the cursor, a refusal, and the ending.
    fn posed(&self, table: &Table<Level>, cell: Cell, is_calm: bool) -> Flower {
        let (mut flower, index) = (self.flower(table, cell), TRAY.index(cell));
        (flower.lit, flower.met) = (self.lit[index], self.met[index]);
        flower.traced = (self.trace & only(cell) != 0).into();
        let ripple = self.ended - 0.07 * spot(cell).distance(Vec2::splat(2.5));
        match table.status {
            Status::Won => {
                flower.flare = flower.flare.max(0.5 * ease::hump(ripple / 0.7));
                flower.stained = ease::smooth(ripple / 0.35);
            }
            Status::Lost => flower.wilted = ease::smooth(self.ended / 0.35),
            Status::Playing => {}
        }
        let near = (1.0 - self.cursor.at.distance(spot(cell))).max(0.0) * self.cursor.shown;
        flower.scale = 1.0 + near * (0.08 - 0.2 * self.cursor.pressed);
        if !is_calm {
            flower.scale *= ease::pop((self.age - 0.2 - 0.035 * (cell.x + cell.y) as f32) / 0.35);
        }
        if let Some((_, age)) = self.refused.filter(|&(refused, _)| refused == cell) {
            flower.turn = 0.3 * ease::wobble(age / REFUSAL_SECONDS, 2.5);
        }
        flower
    }
}

impl View for TrayView {
    type Level = Level;

    fn new(table: &Table<Level>) -> Self {
        let at_rest =
            |index| Flower::at_rest(table.level, &table.position.garden, TRAY.cell(index));

        Self {
            cursor: Cursor::central(TRAY, table.level.open_cells()),
            show: None,
            lit: std::array::from_fn(|index| at_rest(index).lit),
            met: std::array::from_fn(|index| at_rest(index).met),
            trace: 0,
            age: 0.0,
            ended: 0.0,
            refused: None,
            shake: 0.0,
            particles: Particles::default(),
        }
    }

    fn input(
        &mut self,
        table: &Table<Level>,
        action: Action,
        frame: &mut Frame,
    ) -> Option<Intent<Cell>> {
        self.cursor.input(action, |point| board(table).cell_at(point), frame).map(Intent::Play)
    }

    fn begin(&mut self, _: &Table<Level>, played: Played<Level>, _: &mut Frame) {
        (self.show, self.trace) = (Some((Show::new(played), 0.0)), 0);
    }

    fn refuse(&mut self, cell: Cell) {
        self.refused = Some((cell, 0.0));
    }

    fn jump(&mut self, _: &Table<Level>, _: &mut Frame) {
        (self.show, self.trace) = (None, 0);
    }

    fn update(&mut self, table: &Table<Level>, frame: &mut Frame) {
        let dt = frame.dt();
        if frame.is_first {
            let drops = (1..=4).map(|lit| sound::DROP.variant(lit));
            frame.prepare(drops.chain((0..12).map(sound::wave)).chain([sound::GOAL, sound::WIN]));
        }
        self.advance(table, frame);
        self.cursor.update(frame, table.status == Status::Playing);
        self.particles.update(dt);
        self.age += dt;
        self.ended =
            if table.status == Status::Playing || self.is_busy() { 0.0 } else { self.ended + dt };
        ease::age(&mut self.refused, dt, REFUSAL_SECONDS);
        self.shake = (self.shake - 2.0 * dt).max(0.0);
        for cell in TRAY.cells() {
            let (flower, index) = (self.flower(table, cell), TRAY.index(cell));
            let follow = if self.is_busy() { 1.0 } else { ease::chase(dt, 0.04) };
            self.lit[index] = ease::mix(self.lit[index], flower.lit, follow);
            self.met[index] = ease::mix(self.met[index], flower.met, ease::chase(dt, 0.05));
        }
    }

    fn draw(&self, table: &Table<Level>, canvas: &mut Canvas) {
        let is_calm = canvas.is_calm();
        let tremor = vec2(ease::noise(1, self.age * 22.0), ease::noise(2, self.age * 22.0));
        let shake = if is_calm { Vec2::ZERO } else { tremor * 0.05 * self.shake };
        board(table).draw(canvas, |canvas| {
            if !canvas.is_seen() {
                return;
            }
            canvas.with(Layer::at(shake), |canvas| {
                draw_tray(canvas, extent(TRAY));
                let flowers: Vec<_> =
                    TRAY.cells().map(|cell| self.posed(table, cell, is_calm)).collect();
                draw_flowers(canvas, &flowers, |canvas| self.draw_marks(table, canvas));
                if let Some((show, time)) = &self.show {
                    show.draw_over(canvas, table.level, *time);
                }
                self.particles.draw(canvas);
            });
        });
    }

    fn is_busy(&self) -> bool {
        self.show.is_some()
    }

    fn is_blocking(&self) -> bool {
        self.show.as_ref().is_some_and(|(show, _)| !show.waves.is_empty())
    }

    fn focus(&self) -> Cell {
        self.cursor.cell
    }

    fn stats(&self, table: &Table<Level>) -> Vec<Stat> {
        let Table { level, position, .. } = table;
        // Until a move has been seen out, it might yet be the winning one.
        let left = level.moves_left(position) + u8::from(self.is_busy());
        let stars = if self.is_busy() { left.min(3) } else { level.stars_in_reach(position) };
        let is_over = table.status != Status::Playing && !self.is_busy();
        let (stars, label) = match (is_over, table.is_hopeless) {
            (false, false) => (stars, tr!("bloom.within", n = left + 1 - stars)),
            (_, true) => (0, tr!("bloom.stars")),
            (true, _) => (stars, tr!("bloom.stars")),
        };
        vec![
            Stat::Text {
                value: level.moves_left(position).to_string(),
                label: tr!("bloom.moves-left"),
            },
            Stat::Awards { awards: Award::stars(stars, THEME.star), label },
        ]
    }
}
