//! A whole puzzle, on the public API alone. A frog hops from pad to pad in straight lines, never
//! straight back, and each pad sinks behind it. It must visit them all.
//!
//! The level select, undo, hints, the save and announcements come from the shared layer.
//! `docs/adding-a-game.md` walks through this file.

use std::collections::BTreeSet;
use std::process::ExitCode;

use knock_on::kit::{self, Action, Canvas, Color, Cue, Frame, Key, Rect, Vec2, vec2};
use knock_on::puzzle::{
    Board, Cursor, Fields, Flaw, Grid, Header, Intent, LevelFile, Played, Problem, PuzzleLevel,
    PuzzleState, View, Words, draw_hint, place, spot,
};
use knock_on::{Cell, Direction, Puzzle, Refusal, Status, Turn};

const STRINGS: &str = r#"{"strings": {
    "lily.name": ["Lily Hop", "かえるのさんぽ"],
    "lily.line": ["Each pad sinks behind the frog.", "のったはっぱは、しずみます。"],
    "lily.goal": ["Hop on every pad. You can't turn straight back.", "ぜんぶのはっぱにのろう。うしろへはもどれません。"],
    "lily.end": ["The pond is still again.", "いけは、またしずかになりました。"],
    "lily.controls.mouse": ["Goal: Hop on every pad\nHop: Click the nearest pad in a line", "ゴール: ぜんぶのはっぱにのる\nとぶ: はっぱをクリック"],
    "lily.controls.keys": ["Goal: Hop on every pad\nHop: Arrows, then Enter\nShow the hops: Hold G", "ゴール: ぜんぶのはっぱにのる\nとぶ: 矢印キーと Enter\nとべるところ: G"],
    "lily.pad": ["pad", "はっぱ"],
    "lily.frog": ["frog", "かえる"],
    "lily.water": ["water", "みず"],
    "lily.no-pads": ["there must be a pad to hop to", "はっぱがありません"],
    "lily.on-frog": ["the frog is at {cell} already", "{cell}には、かえるがいます"]
}}"#;

const LEVELS: &str = r#"[
{"id":"lily-1", "name": "Corner", "cols": 4, "rows": 3, "frog": [0,0], "pads": [[3,0],[3,2],[1,2]],
 "tip": "Press the nearest pad in line with the frog."},
{"id":"lily-2", "name": "Loop", "cols": 4, "rows": 4, "frog": [1,1],
 "pads": [[0,1],[3,1],[1,3],[3,3]], "tip": "The frog flies over where a pad has sunk."},
{"id":"lily-3", "name": "Stairs", "cols": 5, "rows": 4, "frog": [2,1],
 "pads": [[1,0],[2,0],[1,1],[4,1],[0,2],[2,2],[2,3],[4,3]]},
{"id":"lily-4", "name": "Pond", "cols": 5, "rows": 5, "frog": [2,2],
 "pads": [[1,0],[3,0],[0,1],[1,1],[2,1],[3,1],[1,2],[4,2],[0,3],[2,3],[3,3],[3,4],[4,4]]}
]"#;

// The level

#[derive(Clone)]
struct Pond {
    header: Header,
    grid: Grid,
    frog: Cell,
    pads: BTreeSet<Cell>,
}

impl LevelFile for Pond {
    const FIELDS: &[&str] = &["id", "name", "tip", "cols", "rows", "frog", "pads"];
    const PACK: &str = LEVELS;

    fn read(fields: &Fields) -> Result<Self, Problem> {
        let grid = Grid::read(fields, 2..=8)?;
        Ok(Self {
            header: Header::read(fields, "name")?,
            grid,
            frog: fields.required("frog", |field| grid.read_pair(field))?,
            pads: fields.list("pads", |field| grid.read_pair(field))?.into_iter().collect(),
        })
    }

    fn header(&self) -> &Header {
        &self.header
    }

    fn check(&self) -> Vec<Flaw> {
        let mut flaws = Vec::new();
        if self.pads.is_empty() {
            flaws.push(Flaw::new("lily.no-pads", "pads"));
        }
        if self.pads.contains(&self.frog) {
            flaws.push(Flaw::new("lily.on-frog", "pads").at(self.frog));
        }
        flaws
    }
}

// The rules

const WAYS: [Direction; 4] = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];
const TOO_FAR: Refusal = Refusal::new("hop to the nearest pad ahead, left or right");

#[derive(Clone, PartialEq, Eq, Hash)]
struct Position {
    frog: Cell,
    /// The way that it last hopped.
    facing: Option<Direction>,
    pads: BTreeSet<Cell>,
}

impl Pond {
    /// The first pad each way, but for the way back.
    fn hops(&self, at: &Position) -> Vec<(Direction, Cell)> {
        let is_back =
            |way: Direction| at.facing.is_some_and(|last| at.frog.step(last).step(way) == at.frog);
        let first_pad = |way| {
            let line = std::iter::successors(Some(at.frog), |cell| Some(cell.step(way)));
            let pad = line
                .take_while(|&cell| self.grid.contains(cell))
                .find(|cell| at.pads.contains(cell));
            Some((way, pad?))
        };
        WAYS.into_iter().filter(|&way| !is_back(way)).filter_map(first_pad).collect()
    }
}

impl Puzzle for Pond {
    type Position = Position;
    type Move = Cell;
    /// The cell whose pad sank.
    type Event = Cell;

    fn start(&self) -> Position {
        Position { frog: self.frog, facing: None, pads: self.pads.clone() }
    }

    fn play(&self, from: &Position, to: Cell) -> Result<Turn<Self>, Refusal> {
        let (way, _) = self.hops(from).into_iter().find(|&(_, pad)| pad == to).ok_or(TOO_FAR)?;
        let mut pads = from.pads.clone();
        pads.remove(&to);
        Ok(Turn::new(Position { frog: to, facing: Some(way), pads }, vec![from.frog]))
    }

    fn status(&self, at: &Position) -> Status {
        if at.pads.is_empty() {
            Status::Won
        } else if self.hops(at).is_empty() {
            Status::Lost
        } else {
            Status::Playing
        }
    }
}

/// This is all that hints need.
impl PuzzleLevel for Pond {
    fn moves(&self, at: &Position) -> Vec<Cell> {
        self.hops(at).into_iter().map(|(_, pad)| pad).collect()
    }
}

// The words

impl Words for Pond {
    fn goal(&self) -> String {
        kit::string("lily.goal")
    }

    fn describe_cell(puzzle: &PuzzleState<Self>, cell: Cell) -> String {
        let key = match puzzle.position {
            at if at.frog == cell => "lily.frog",
            at if at.pads.contains(&cell) => "lily.pad",
            _ => "lily.water",
        };
        format!("{}, {}", place(cell), kit::string(key))
    }
}

// The picture

const WATER: Color = Color::hex(0x1F5F7A);
const LEAF: Color = Color::hex(0x3E9B5F);
const SKIN: Color = Color::hex(0xC5EA5A);
const HOP_SECONDS: f32 = 0.35;

struct PondView {
    cursor: Cursor,
    /// The pad that the frog is leaving, and how far the hop has got, from 0 to 1.
    hop: Option<(Cell, f32)>,
    shows_hops: bool,
}

fn board(puzzle: &PuzzleState<Pond>) -> Board {
    Board::fit(puzzle.level.grid, puzzle.area, 0.3)
}

impl View for PondView {
    type Level = Pond;

    fn new(puzzle: &PuzzleState<Pond>) -> Self {
        let cursor = Cursor::central(puzzle.level.grid, [puzzle.position.frog]);
        Self { cursor, hop: None, shows_hops: false }
    }

    fn input(
        &mut self,
        puzzle: &PuzzleState<Pond>,
        action: Action,
        frame: &mut Frame,
    ) -> Option<Intent<Cell>> {
        let cell = self.cursor.input(action, |point| board(puzzle).cell_at(point), frame)?;
        // The second half of a double click lands on the frog.
        (cell != puzzle.position.frog).then_some(Intent::Play(cell))
    }

    fn begin(&mut self, puzzle: &PuzzleState<Pond>, played: Played<Pond>, frame: &mut Frame) {
        self.hop = played.events.first().map(|&sunk| (sunk, 0.0));
        frame.play(Cue::bell(67 + 2 * puzzle.moves.min(12) as u8));
    }

    fn jump(&mut self, _: &PuzzleState<Pond>, _: &mut Frame) {
        self.hop = None;
    }

    fn update(&mut self, puzzle: &PuzzleState<Pond>, frame: &mut Frame) {
        self.cursor.update(frame, puzzle.status == Status::Playing);
        self.shows_hops = frame.is_key_held(Key::Letter('g'));
        let further = |(from, share)| (from, share + frame.dt() / HOP_SECONDS);
        self.hop = self.hop.map(further).filter(|&(_, share)| share < 1.0);
    }

    fn is_busy(&self) -> bool {
        self.hop.is_some()
    }

    fn focus(&self) -> Cell {
        self.cursor.cell
    }

    fn draw(&self, puzzle: &PuzzleState<Pond>, canvas: &mut Canvas) {
        let at = puzzle.position;
        // From here on a cell is one unit across.
        board(puzzle).draw(canvas, |canvas| {
            let far = puzzle.level.grid.cells().last().map_or(Vec2::ZERO, spot);
            canvas.rect(
                Rect::around(far / 2.0, far + 1.4),
                0.4,
                WATER.mix(Color::WHITE, 0.1).down_to(WATER),
            );
            for &pad in at.pads.iter().chain([&at.frog]) {
                draw_pad(canvas, spot(pad), 1.0);
            }
            for pad in puzzle.level.moves(at).into_iter().filter(|_| self.shows_hops) {
                canvas.line(spot(at.frog), spot(pad), 0.05, Color::WHITE.alpha(0.5));
            }
            let (from, share) = self.hop.unwrap_or((at.frog, 1.0));
            draw_pad(canvas, spot(from), 1.0 - share);
            let height = 2.0 * share * (1.0 - share);
            draw_frog(canvas, spot(from).lerp(spot(at.frog), share) - Vec2::Y * height, at.facing);
            self.cursor.draw(canvas, Color::WHITE);
            if let Some(pad) = puzzle.hint {
                draw_hint(canvas, spot(pad), Color::WHITE);
            }
        });
    }
}

fn draw_pad(canvas: &mut Canvas, at: Vec2, size: f32) {
    canvas.circle(at, 0.4 * size, LEAF.mix(SKIN, 0.25).down_to(LEAF));
    canvas.line(at, at + vec2(0.27, -0.27) * size, 0.05 * size, WATER);
}

fn draw_frog(canvas: &mut Canvas, at: Vec2, facing: Option<Direction>) {
    let (x, y) = facing.unwrap_or(Direction::Up).offset();
    let ahead = vec2(x as f32, y as f32);
    canvas.circle(at, 0.25, SKIN);
    for side in [-1.0, 1.0] {
        let across = ahead.perp() * side;
        canvas.circle(at - ahead * 0.17 + across * 0.22, 0.1, SKIN);
        canvas.circle(at + ahead * 0.17 + across * 0.13, 0.09, Color::WHITE);
        canvas.circle(at + ahead * 0.19 + across * 0.13, 0.045, WATER);
    }
}

fn main() -> ExitCode {
    knock_on::run_puzzle::<PondView>("lily", STRINGS)
}
