//! Moves, positions, and the plan of a flick.

use std::fmt;
use std::str::FromStr;

use super::bits::{Bits, Cells};
use super::flick::{ASLEEP, Beat, Floor, Recorder, State};
use super::level::{Level, List};
use crate::puzzle::{BadMove, Cell, Puzzle, Refusal, Turn};
use crate::{Direction, Status};

pub(super) const NO_MONSTER: Refusal = Refusal::new("there is no monster there");
pub(super) const SLEEPING: Refusal = Refusal::new("that blob is asleep");
pub(super) const NO_CHANGE: Refusal = Refusal::new("that flick would change nothing");

/// In the order of [`Direction::ALL`].
const LETTERS: [&str; 4] = ["U", "R", "D", "L"];

/// A move: the blob that covers a cell is flicked one way. It reads and prints as `2,3:L`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flick {
    pub(super) cell: Cell,
    pub(super) way: Direction,
}

impl fmt::Display for Flick {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.cell, LETTERS[self.way as usize])
    }
}

impl FromStr for Flick {
    type Err = BadMove;

    fn from_str(text: &str) -> Result<Self, BadMove> {
        let flick = text.split_once(':').and_then(|(cell, letter)| {
            let nth = LETTERS.iter().position(|known| known.eq_ignore_ascii_case(letter.trim()))?;
            Some(Self { cell: cell.parse().ok()?, way: Direction::ALL[nth] })
        });
        flick.ok_or(BadMove::new("2,3:L (column, row, then U, D, L or R)"))
    }
}

/// The state of an attempt.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// After a fatal flick, as it was before.
    pub(super) state: State<Cells>,
    pub(super) status: Status,
    /// It was lost over the edge, and not on spikes.
    pub(super) has_fallen: bool,
}

impl Position {
    fn alive(state: State<Cells>, is_won: bool) -> Self {
        let status = if is_won { Status::Won } else { Status::Playing };
        Self { state, status, has_fallen: false }
    }
}

/// What one blob did in a flick. [`Level::beats`] spells it out.
#[derive(Clone, Debug)]
pub struct Walk {
    pub(super) start: Cells,
    pub(super) beats: Vec<Beat<Cells>>,
}

impl Recorder<Cells> for Vec<Walk> {
    fn record(&mut self, beat: Beat<Cells>) {
        match (beat, self.last_mut()) {
            (Beat::Start(start), _) => self.push(Walk { start, beats: Vec::new() }),
            (_, Some(walk)) => walk.beats.push(beat),
            (_, None) => {}
        }
    }
}

impl Walk {
    pub(super) fn steps(&self) -> usize {
        self.beats.iter().filter(|beat| matches!(beat, Beat::Step { .. })).count()
    }
}

impl Level {
    pub(super) fn floor(&self) -> Floor<Cells> {
        Floor::new(self)
    }

    /// In reading order.
    /// Any number of them, since a draft may have more monsters than a search has room for.
    pub(super) fn blobs(&self, state: &State<Cells>) -> Vec<Cells> {
        let mut blobs = Vec::new();
        self.floor().each_blob(state.monsters, |blob| blobs.push(blob));
        blobs
    }

    /// The blob that covers `cell`; empty if there is none.
    pub(super) fn blob_at(&self, state: &State<Cells>, cell: Cell) -> Cells {
        if !self.holds(state.monsters, cell) {
            return Cells::default();
        }
        self.floor().joined(self.only(cell), state.monsters)
    }

    /// The cells that `barriers` don't shut off from every monster and every tunnel.
    pub(super) fn reachable(&self, barriers: Cells) -> Cells {
        let open = Cells::before(self.grid.area()) & !barriers;
        self.floor().joined(self[List::Monsters] | self.mouths(), open)
    }

    pub(super) fn first_cell(&self, set: Cells) -> Cell {
        self.grid.cell(set.first())
    }

    /// All that happened in one of this level's walks, in order, from its [`Beat::Start`].
    pub fn beats(&self, walk: &Walk) -> Vec<Beat> {
        let cells = |set| self.cells(set);
        let with_cells = |&beat| match beat {
            Beat::Start(blob) => Beat::Start(cells(blob)),
            Beat::Step { way, pushed } => Beat::Step { way, pushed: cells(pushed) },
            Beat::Bounce(springs) => Beat::Bounce(cells(springs)),
            Beat::Press { button, sunken } => Beat::Press { button, sunken: cells(sunken) },
            Beat::Jump { from, to } => Beat::Jump { from, to },
            Beat::Block { solid, shattered } => {
                Beat::Block { solid: cells(solid), shattered: cells(shattered) }
            }
            Beat::Stick(slime) => Beat::Stick(cells(slime)),
            Beat::Fall => Beat::Fall,
            Beat::Pop(spikes) => Beat::Pop(cells(spikes)),
        };
        [Beat::Start(walk.start)].iter().chain(&walk.beats).map(with_cells).collect()
    }

    /// Where the walks leave the monster that began at `cell`.
    pub(super) fn follow(&self, walks: &[Walk], cell: Cell) -> Cell {
        let beats = walks.iter().filter(|walk| self.holds(walk.start, cell)).flat_map(|w| &w.beats);
        beats.map(|&beat| beat.travel()).fold(cell, |c, (x, y)| Cell::new(c.x + x, c.y + y))
    }

    /// Where `moves` lead from the start, as far as the rules allow them.
    pub(super) fn after(&self, moves: &[Flick]) -> Position {
        let play = |at: Position, &flick| self.play(&at, flick).map_or(at, |turn| turn.position);
        moves.iter().fold(self.start(), play)
    }

    pub(super) fn covered(&self, at: &Position) -> u8 {
        (at.state.monsters & self[List::Targets]).count() as u8
    }

    pub(super) fn stars(&self, at: &Position) -> u8 {
        if at.status == Status::Won { self.covered(at) } else { 0 }
    }

    /// Every flick that the rules allow, with what it leads to.
    pub(super) fn turns(&self, from: &Position) -> impl Iterator<Item = (Flick, Turn<Self>)> {
        let cells = self.blobs(&from.state).into_iter().map(|blob| self.first_cell(blob));
        let flicks = cells.flat_map(|cell| Direction::ALL.map(|way| Flick { cell, way }));
        flicks.filter_map(|flick| Some((flick, self.play(from, flick).ok()?)))
    }
}

impl Puzzle for Level {
    type Position = Position;
    type Move = Flick;
    type Event = Walk;

    fn start(&self) -> Position {
        use List::*;
        let mut state = State {
            monsters: self[Monsters],
            kinds: [Sleepers, Green, Hypno, Powerlifters].map(|kind| self[kind]),
            ice: self[Ice],
            slime: self[Slime],
            crates: self[Crates],
            sunken: self[BricksDown],
        };
        let blobs = self.blobs(&state);
        blobs.iter().for_each(|&blob| state.merge(blob));
        Position::alive(state, blobs.len() == 1)
    }

    fn play(&self, from: &Position, Flick { cell, way }: Flick) -> Result<Turn<Self>, Refusal> {
        let (state, blob) = (&from.state, self.blob_at(&from.state, cell));
        if from.status != Status::Playing {
            return Err(Refusal::OVER);
        }
        if blob.is_empty() {
            return Err(if self.grid.contains(cell) { NO_MONSTER } else { Refusal::OFF_BOARD });
        }
        if blob.meets(state.kinds[ASLEEP]) {
            return Err(SLEEPING);
        }
        let (floor, mut walks) = (self.floor(), Vec::new());
        let movers = if blob.meets(state.entranced()) { state.entranced() } else { blob };
        let position = match floor.flick(state, &floor.blobs(movers), way, &mut walks) {
            None => {
                let has_fallen = walks.iter().any(|walk| walk.beats.contains(&Beat::Fall));
                Position { state: *state, status: Status::Lost, has_fallen }
            }
            Some(landing) if landing.state == *state => return Err(NO_CHANGE),
            Some(landing) => Position::alive(landing.state, landing.is_won),
        };
        Ok(Turn::new(position, walks))
    }

    fn status(&self, at: &Position) -> Status {
        at.status
    }
}
