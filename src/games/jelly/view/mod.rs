//! The table in play.

mod body;
pub(super) mod demo;
mod effects;
mod face;
mod hand;
mod outline;
mod picture;
pub(super) mod pips;
mod room;
mod show;
mod things;

use glam::Vec2;

pub(super) use body::{Body, RASPBERRY};
use effects::Effects;
use face::Mood;
use hand::Hand;
use picture::Picture;
pub(super) use room::ROOMS;
use show::Show;
pub(super) use things::{GOLD, crown};

use super::bits::{Bits, Cells};
use super::flick::{HYPNO, State};
use super::level::Level;
use super::rules::Flick;
use super::{CHAPTER, sound, words};
use crate::Status;
use crate::kit::{Action, Canvas, Color, Frame, Layer, Theme, ease, tr};
use crate::puzzle::{
    Award, Board, Cell, Intent, Played, Puzzle, Stat, Table, View, draw_hint, extent, spot,
};

pub(super) const THEME: Theme = Theme {
    ground: Color::hex(0x2B1B45),
    panel: Color::hex(0x35245A),
    ink: Color::hex(0xFFF7F0),
    soft_ink: Color::hex(0xE2D8F2),
    button: Color::hex(0x5B4494),
    on_button: Color::hex(0xFFF7F0),
    accent: Color::hex(0xFF86B0),
    on_accent: Color::hex(0x35102B),
    ring: Color::WHITE,
    star: GOLD,
    roundness: 1.0,
};

/// The room round the table, in cells, in which a blob can be seen to fall.
const RIM: f32 = 0.4;
const REFUSAL_SECONDS: f32 = 0.5;
/// Seconds after a flick by which everything has stopped wobbling.
const AFTERMATH: f32 = 1.0;

pub(super) fn crown_award(is_won: bool) -> Award {
    Award { icons: [crown, things::hollow_crown], color: GOLD, is_won }
}

pub(super) struct TableView {
    hand: Hand,
    /// The last flick, and how far in it is. It is kept for the wobbles that outlast it.
    show: Option<(Show, f32)>,
    effects: Effects,
    /// The position last shown, and the monsters that have lately popped into place, with the age.
    shown: State<Cells>,
    arrived: (Cells, f32),
    refused: Option<(Flick, f32)>,
    hint: Option<Flick>,
    /// How far the held blob leans, and how strongly the chosen one is marked. Both ease.
    lean: Vec2,
    marked: f32,
    /// Seconds since the level was seen to be won.
    won: f32,
}

fn board(table: &Table<Level>) -> Board {
    Board::fit(table.level.grid, table.area, RIM)
}

/// Sets a blob hopping for joy, `time` seconds after its win.
fn rejoice(body: &mut Body, time: f32, is_calm: bool) {
    const HOP: f32 = 0.55;
    let (share, vigour) = ((time / HOP).fract(), 1.0 - ease::span(time, 3.0 * HOP, 5.0 * HOP));
    body.mood = if time % 3.5 < 2.6 { Mood::Delighted } else { Mood::Eager };
    if !is_calm && time > HOP {
        body.height = 0.3 * vigour * ease::hump(share / 0.7);
        body.way = Vec2::Y;
        body.squash = vigour * (0.24 * ease::hump((share - 0.7) / 0.3) - 0.4 * body.height);
    }
}

impl TableView {
    /// Adds to a blob all that isn't the flick's doing.
    fn pose(&self, table: &Table<Level>, body: &mut Body, is_calm: bool) {
        let (level, is_awake) = (table.level, body.mood != Mood::Asleep);
        if !is_calm && level.holds(self.arrived.0, body.cells[0]) {
            let age = self.arrived.1 - 0.02 * (body.cells[0].x + body.cells[0].y) as f32;
            body.scale *= ease::pop(0.35 + age / 0.3) * f32::from(age > -0.1);
            body.squash += 0.2 * ease::wobble(age / 0.7, 2.5);
        }
        if self.is_busy() {
            return;
        }
        match table.status {
            Status::Won => return rejoice(body, self.won, is_calm),
            Status::Lost if is_awake => return body.mood = Mood::Scared,
            _ => body.watches = body.watches.or(self.hand.hover.filter(|&at| near(body, at))),
        }
        if let Some((flick, age)) = self.refused.filter(|(f, _)| body.cells.contains(&f.cell)) {
            body.way = flick.way.vector();
            body.squash = 0.22 * ease::wobble(age / REFUSAL_SECONDS, 2.0);
        } else if self.is_in_hand(table, body) && is_awake && self.lean.length() > 0.01 {
            let lean = self.lean.abs().max_element();
            body.way =
                if self.lean.x.abs() == lean { Vec2::X } else { Vec2::Y } * self.lean.signum();
            (body.offset, body.squash) = (self.lean * 0.16, -0.2 * lean);
        }
        if let Some(pull) = self.hand.pull().filter(|_| self.is_in_hand(table, body) && is_awake) {
            body.mood = if self.is_doomed(table) { Mood::Scared } else { Mood::Eager };
            body.watches = Some(body.pivot + pull * 8.0);
        }
    }

    /// Whether letting go would be fatal.
    fn is_doomed(&self, table: &Table<Level>) -> bool {
        let end = self.hand.aim().and_then(|flick| table.level.play(table.position, flick).ok());
        end.is_some_and(|turn| table.level.status(&turn.position) == Status::Lost)
    }

    /// Whether a flick of the chosen blob would move `body`.
    fn is_in_hand(&self, table: &Table<Level>, body: &Body) -> bool {
        moves_with(table, body, self.hand.cell)
    }

    fn draw_cues(&self, table: &Table<Level>, picture: &Picture, canvas: &mut Canvas) {
        let color = if self.is_doomed(table) { room::HAZARD } else { GOLD };
        let aim = self.hand.aim().or(table.hint);
        let hinted = table.hint.and_then(|flick| table.level.play(table.position, flick).ok());
        for body in picture.bodies.iter().filter(|body| body.mood != Mood::Asleep) {
            let first = body.cells[0];
            let end = hinted.as_ref().map_or(first, |turn| table.level.follow(&turn.events, first));
            if end != first {
                body.draw_ghost(canvas, spot(end) - spot(first));
            }
            match aim {
                Some(flick) if moves_with(table, body, flick.cell) => {
                    hand::draw_aim(canvas, body, flick.way, color);
                }
                None if canvas.device().has_ring() && body.cells.contains(&self.hand.cell) => {
                    hand::draw_ways(canvas, body, self.marked);
                }
                _ => {}
            }
        }
        table.hint.into_iter().for_each(|flick| draw_hint(canvas, spot(flick.cell), GOLD));
        // The very first flick is shown to whoever has to drag it.
        let is_first = table.opening.index == Some(0) && table.moves == 0 && aim.is_none();
        if is_first && !canvas.device().has_ring() && self.hand.pull().is_none() {
            let mut turns = table.level.turns(table.position);
            let win = turns.find(|(_, turn)| table.level.status(&turn.position) == Status::Won);
            let share = (self.arrived.1 - 0.8) % 2.4 / 1.6;
            win.into_iter().for_each(|(flick, _)| hand::draw_glove(canvas, flick, share));
        }
    }
}

fn near(body: &Body, point: Vec2) -> bool {
    body.pivot.distance(point) < 3.5
}

/// Whether `body` moves when the blob at `cell` is flicked.
fn moves_with(table: &Table<Level>, body: &Body, cell: Cell) -> bool {
    let is_entranced = table.level.holds(table.position.state.entranced(), cell);
    body.cells.contains(&cell) || (is_entranced && body.kinds[HYPNO])
}

impl View for TableView {
    type Level = Level;

    fn new(table: &Table<Level>) -> Self {
        let state = table.position.state;
        Self {
            hand: Hand::new(table.level, table.position),
            show: None,
            effects: Effects::default(),
            shown: state,
            arrived: (state.monsters, -0.25),
            refused: None,
            hint: None,
            lean: Vec2::ZERO,
            marked: 0.0,
            won: 0.0,
        }
    }

    fn input(
        &mut self,
        table: &Table<Level>,
        action: Action,
        frame: &mut Frame,
    ) -> Option<Intent<Flick>> {
        if table.status != Status::Playing {
            return None;
        }
        let (pitch, chosen) = (board(table).pitch, self.hand.cell);
        let middle = extent(table.level.grid).center();
        let to_cells = |point| middle + (point - table.area.center()) / pitch;
        let flick = self.hand.input((table.level, table.position), action, to_cells, frame);
        if self.hand.cell != chosen {
            self.marked = 0.0;
        } else if matches!(action, Action::Choose | Action::Grab | Action::Previous) {
            frame.say(words::chosen(table, chosen));
        }
        flick.map(Intent::Play)
    }

    fn begin(&mut self, table: &Table<Level>, played: Played<Level>, _: &mut Frame) {
        let after = (table.status != Status::Lost).then_some(table.position.state);
        self.hand.cell = match after {
            Some(_) => table.level.follow(&played.events, played.step.cell),
            None => played.step.cell,
        };
        self.hand.let_go();
        self.show = Some((Show::new(table.level, played, after), 0.0));
        (self.shown, self.refused, self.lean) = (table.position.state, None, Vec2::ZERO);
        self.arrived.0 = Cells::default();
    }

    fn refuse(&mut self, flick: Flick) {
        self.refused = Some((flick, 0.0));
    }

    fn jump(&mut self, table: &Table<Level>, _: &mut Frame) {
        let (level, state) = (table.level, table.position.state);
        let was_fatal = self.show.take().is_some_and(|(show, _)| show.is_fatal());
        let mut arrived = state.monsters & !self.shown.monsters;
        if was_fatal {
            arrived = arrived | level.blob_at(&state, self.hand.cell);
        }
        let near = if arrived.is_empty() { self.hand.cell } else { level.first_cell(arrived) };
        self.hand.choose_near(level, table.position, near);
        self.hand.let_go();
        (self.shown, self.arrived) = (state, (level.floor().joined(arrived, state.monsters), 0.15));
    }

    fn update(&mut self, table: &Table<Level>, frame: &mut Frame) {
        let (level, dt) = (table.level, frame.dt());
        if frame.is_first {
            frame.prepare(sound::effects());
        }
        if let Some((show, time)) = &mut self.show {
            let passed = *time..*time + dt;
            *time = passed.end;
            self.effects.pass(level, show, passed.clone(), frame);
            if passed.contains(&show.landing) {
                Effects::land(level, &show.before, &table.position.state, frame);
            }
            if passed.contains(&show.seconds()) && table.status == Status::Won {
                self.effects.celebrate(level, table.position.state.monsters, frame);
            }
        }
        // A fatal flick stays on show, since the position is as it was before.
        self.show.take_if(|(show, time)| !show.is_fatal() && *time > show.seconds() + AFTERMATH);
        // A hint chooses its blob, so that one arrow key is all that it then takes.
        if let Some(flick) = table.hint.filter(|_| table.hint != self.hint) {
            self.hand.cell = flick.cell;
        }
        self.hint = table.hint;
        self.effects.update(dt);
        self.arrived.1 += dt;
        self.won = if table.status == Status::Won && !self.is_busy() { self.won + dt } else { 0.0 };
        ease::age(&mut self.refused, dt, REFUSAL_SECONDS);
        let (quickly, pull) = (ease::chase(dt, 0.03), self.hand.pull().unwrap_or_default());
        self.lean = self.lean.lerp(pull.clamp_length_max(1.0), quickly);
        let is_live = table.status == Status::Playing && !self.is_busy();
        self.marked = ease::mix(self.marked, f32::from(is_live), quickly) * f32::from(is_live);
    }

    fn draw(&self, table: &Table<Level>, canvas: &mut Canvas) {
        let (level, is_calm) = (table.level, canvas.is_calm());
        if !canvas.is_seen() {
            return board(table).draw(canvas, |_| {});
        }
        let index = table.opening.index.or(level.number.map(|number| number as usize - 1));
        let room = &ROOMS[index.map_or(1, |index| index / CHAPTER % ROOMS.len())];
        room.draw_air(canvas, canvas.bounds());
        let mut picture = match &self.show {
            Some((show, time)) => show.picture(level, *time),
            None => Picture::at_rest(level, &table.position.state),
        };
        picture.bodies.iter_mut().for_each(|body| self.pose(table, body, is_calm));
        let hovered = self.hand.hover.and_then(|at| hand::monster_near(level, table.position, at));
        let is_chosen = canvas.device().has_ring() || self.hand.pull().is_some();
        let marked = if is_chosen { Some(self.hand.cell) } else { hovered };
        // A hint has a ring of its own.
        let marked = marked.filter(|&cell| table.hint.is_none_or(|flick| flick.cell != cell));
        let shake = if is_calm { Vec2::ZERO } else { self.effects.shake() };
        board(table).draw(canvas, |canvas| {
            canvas.with(Layer::at(shake), |canvas| {
                picture.draw_table(canvas, level, room);
                picture.draw_monsters(canvas, level, &|canvas, body| {
                    if body.mood != Mood::Asleep && marked.is_some_and(|c| body.cells.contains(&c))
                    {
                        body.draw_halo(canvas, self.marked);
                    }
                });
                if !self.is_busy() {
                    self.draw_cues(table, &picture, canvas);
                }
                self.effects.draw(canvas);
            });
        });
    }

    fn is_busy(&self) -> bool {
        self.show.as_ref().is_some_and(|(show, time)| *time <= show.seconds())
    }

    fn focus(&self) -> Cell {
        self.hand.cell
    }

    fn stats(&self, table: &Table<Level>) -> Vec<Stat> {
        let Table { level, position, moves, .. } = *table;
        let covered = Award::stars(level.covered(position), GOLD);
        let covered = Stat::Awards { awards: covered, label: tr!("jelly.covered") };
        let Some(par) = level.claims.par else {
            return vec![
                Stat::Text { value: moves.to_string(), label: tr!("jelly.flicks") },
                covered,
            ];
        };
        let may_win = table.status == Status::Playing && !table.is_hopeless;
        let (is_lit, label) = match par.checked_sub(moves) {
            Some(_) if table.status == Status::Won => (true, tr!("jelly.crown.won")),
            // Only a search could say whether it can still be had, so this says what it would take.
            Some(left @ 1..) if may_win => (true, tr!("jelly.crown.within", n = left)),
            _ => (false, tr!("jelly.crown.gone")),
        };
        vec![
            Stat::Text { value: format!("{moves} / {par}"), label: tr!("jelly.flicks-par") },
            covered,
            Stat::Badge { award: crown_award(is_lit), label },
        ]
    }
}
