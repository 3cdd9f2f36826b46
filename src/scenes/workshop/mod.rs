//! The workshop: one scene in which any puzzle's level is drawn, proved, played and sent.

mod draft;
mod hand;
mod harder;
mod layout;
mod naming;
mod picture;
mod report;
mod trial;

use std::cell::RefCell;
use std::rc::Rc;

use draft::Draft;
pub(crate) use draft::{Source, name_of};
use hand::{Hand, Tool};
use harder::Harder;
use layout::{Counts, Layout};
use naming::{Caption, Naming};
use report::Report;
use trial::Trial;

use super::choices::{Choice, Choices};
use super::help::Help;
use super::settings::Settings;
use super::share::Share;
use crate::Direction;
use crate::games::{Code, Entry};
use crate::kit::sound::common;
use crate::kit::strings::{Phrase, sentences};
use crate::kit::{
    About, Action, Canvas, Frame, Icon, Rect, Request, Scene, TARGET, Transition, icons, tr,
};
use crate::level::{Sheet, Symmetry};
use crate::platform::{KeyPress, SceneKind};
use crate::puzzle::{Cell, Findings, Proof, SHARE, Toolkit, place};

const fn press(name: &'static str) -> Action {
    Action::Press(name, 0)
}

/// The names of the presses that have a number.
const BRUSH: &str = "brush";
const CHANGE: &str = "change";
const GROW: &str = "grow";
const SHRINK: &str = "shrink";
/// A key that uses a tool on the focused cell, without taking it up: Erase, taking a brush, and each change.
const USE: &str = "use";
const ERASE: Action = press("erase");
const PICK: Action = press("pick");
const NEXT_BRUSH: Action = press("next-brush");
const LAST_BRUSH: Action = press("last-brush");
const FINISH: Action = press("finish");
const SHAPE: Action = press("shape");
const FLIP: Action = press("flip");
const ROTATE: Action = press("rotate");
const CLEAR: Action = press("clear");
const MORE: Action = press("more");
const FEWER: Action = press("fewer");
const PLAY: Action = press("play");
const WATCH: Action = press("watch");
const FINDINGS: Action = Action::Hint;
const HARDER: Action = press("harder");
const HARDENED: Action = press("hardened");
const NAME: Action = press("name");
const TIP: Action = press("tip");
const FILE: Action = press("file");
const SETTINGS: Action = press("settings");
const SHARE_ANYWAY: Action = press("share-anyway");

#[rustfmt::skip]
const SHORTCUTS: &[(char, Action)] = &[
    ('1', Action::Press(BRUSH, 0)), ('2', Action::Press(BRUSH, 1)), ('3', Action::Press(BRUSH, 2)),
    ('4', Action::Press(BRUSH, 3)), ('5', Action::Press(BRUSH, 4)), ('6', Action::Press(BRUSH, 5)),
    ('7', Action::Press(BRUSH, 6)), ('8', Action::Press(BRUSH, 7)), ('9', Action::Press(BRUSH, 8)),
    (']', NEXT_BRUSH), ('[', LAST_BRUSH), (KeyPress::ERASE, Action::Press(USE, 0)), ('g', Action::Press(USE, 1)),
    ('c', Action::Press(USE, 2)), ('t', Action::Press(USE, 3)), ('v', Action::Press(USE, 4)),
    ('b', SHAPE), ('n', NAME), ('e', PLAY),
];

const MENU: &[Choice] = &[
    (SHARE, "button.share", icons::share),
    (FILE, "edit.file", icons::receive),
    (NAME, "edit.name", icons::pencil),
    (TIP, "edit.tip", icons::hint),
    (Action::Help, "help.title", icons::help),
    (SETTINGS, "settings.title", icons::settings),
];

const UNPROVED: &[Choice] =
    &[(press("edit"), "edit.back", icons::pencil), (SHARE_ANYWAY, "edit.anyway", icons::share)];

/// What the arrows steer.
#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Board,
    Buttons,
    /// The buttons again, while the board is being resized and turned.
    Shape,
}

pub(super) struct Workshop {
    draft: Draft,
    hand: Hand,
    mode: Mode,
    is_unsaved_copy: bool,
    /// The name or the tip, while a dialog types it.
    typing: Option<(Caption, Rc<RefCell<String>>)>,
    /// Where Make It Harder leaves the edit that was chosen.
    hardened: Rc<RefCell<Option<Sheet>>>,
    /// The findings whose verdict has been said.
    told: Rc<RefCell<Findings>>,
}

fn tool_of(action: Action) -> Option<Tool> {
    match action {
        ERASE => Some(Tool::Erase),
        PICK => Some(Tool::Pick),
        Action::Press(BRUSH, nth) => Some(Tool::Brush(nth)),
        Action::Press(CHANGE, nth) => Some(Tool::Change(nth)),
        _ => None,
    }
}

/// What has been found beyond the headline, in a few words.
fn details(findings: &Findings) -> String {
    let notes = (!findings.idle.is_empty()).then(|| tr!("proof.notes", n = findings.idle.len()));
    let parts = [findings.ways_in_words(), findings.grade_in_words(), notes];
    parts
        .into_iter()
        .flatten()
        .filter(|_| findings.flaws.is_empty())
        .collect::<Vec<_>>()
        .join(" · ")
}

fn push(scene: impl Scene + 'static) -> Option<Transition> {
    Some(Transition::Push(Box::new(scene)))
}

fn refuse(why: String, frame: &mut Frame) -> Option<Transition> {
    frame.play(common::REFUSE);
    frame.toast(icons::pencil, why);
    None
}

impl Workshop {
    pub(super) fn new(game: &'static Entry, source: Source) -> Self {
        Self {
            draft: Draft::open(game, &source),
            hand: Hand::new(game.editor().toolkit),
            mode: Mode::Board,
            is_unsaved_copy: matches!(source, Source::Copy(_)),
            typing: None,
            hardened: Rc::default(),
            told: Rc::default(),
        }
    }

    fn toolkit(&self) -> &'static Toolkit {
        self.draft.game.editor().toolkit
    }

    fn tools(&self) -> Vec<Choice> {
        let changes = self.toolkit().changes.iter().enumerate();
        let mut tools =
            vec![(ERASE, "edit.erase", icons::eraser as Icon), (PICK, "edit.pick", icons::dropper)];
        tools.extend(
            changes.map(|(nth, change)| (Action::Press(CHANGE, nth), change.label, change.icon)),
        );
        tools.extend(self.toolkit().finish.map(|label| (FINISH, label, icons::star as Icon)));
        tools.push((SHAPE, "edit.board", icons::fullscreen));
        tools
    }

    fn layout(&self, screen: Rect) -> Layout {
        let (brushes, has_number) = (self.hand.brushes.len(), self.toolkit().number.is_some());
        Layout::new(screen, Counts { tools: self.tools().len(), brushes, has_number })
    }

    fn can_resize(&self) -> bool {
        self.toolkit().sides.clone().count() > 1
    }

    fn board_area(&self, layout: &Layout) -> Rect {
        layout.board.inset(if self.mode == Mode::Shape && self.can_resize() {
            TARGET + 2.0
        } else {
            0.0
        })
    }

    fn resized(&self, side: Direction, by: i32) -> Option<Sheet> {
        let (sheet, sides) = (self.draft.sheet.resized(side, by), &self.toolkit().sides);
        (sides.contains(&sheet.grid.cols) && sides.contains(&sheet.grid.rows)).then_some(sheet)
    }

    fn size_in_words(&self) -> String {
        let key = if self.can_resize() { "edit.board.how" } else { "edit.board.fixed" };
        tr!(key, cols = self.draft.sheet.grid.cols, rows = self.draft.sheet.grid.rows)
    }

    /// What has been found about the focused cell.
    fn note(&self) -> Option<String> {
        let findings = self.draft.findings.borrow();
        let mut all = findings.flaws.iter().chain(&findings.idle);
        all.find(|flaw| flaw.cells.contains(&self.hand.cell)).map(|flaw| flaw.words())
    }

    fn caption(&self) -> String {
        match self.mode {
            Mode::Shape => self.size_in_words(),
            _ => self
                .note()
                .filter(|_| self.hand.is_pointing && self.hand.held(&self.draft).is_none())
                .unwrap_or_else(|| self.hand.purpose(&self.draft)),
        }
    }

    fn say_cell(&self, frame: &mut Frame) {
        frame.say(sentences([
            self.hand.describe_cell(&self.draft),
            self.note().unwrap_or_default(),
        ]));
    }

    fn take_tool(&mut self, tool: Tool, frame: &mut Frame) {
        self.hand.take(tool);
        self.hand.is_pointing = false;
        self.mode = Mode::Board;
        frame.play(common::PRESS);
        frame.say(self.hand.purpose(&self.draft));
        if let Tool::Brush(nth) = tool {
            frame.say((self.toolkit().describe)(self.hand.brushes[nth]));
        }
    }

    /// A step that changes the whole sheet, if there is one to make.
    fn reshape(&mut self, sheet: Option<Sheet>, frame: &mut Frame) {
        match sheet {
            Some(sheet) => _ = self.draft.step(&sheet, frame),
            None => frame.play(common::REFUSE),
        }
        let number = self
            .toolkit()
            .number
            .as_ref()
            .map(|(key, _)| tr!("board.stat", name = tr!(key), n = self.draft.sheet.number));
        frame.say(sentences([self.size_in_words(), number.unwrap_or_default()]));
    }

    fn resize(&mut self, side: Direction, by: i32, frame: &mut Frame) {
        let sheet = self.resized(side, by);
        if sheet.is_some() {
            // The focus stays on its piece.
            let (Cell { x, y }, out) = (self.hand.cell, Cell::default().step(side));
            self.hand.cell = Cell::new(x - by * out.x.min(0), y - by * out.y.min(0));
        }
        self.reshape(sheet, frame);
    }

    /// Answers the actions that work on the board, and gives back any other.
    fn edit(&mut self, action: Action, frame: &mut Frame) -> Option<Action> {
        let (toolkit, count) = (self.toolkit(), self.hand.brushes.len());
        let brush = if let Tool::Brush(nth) = self.hand.tool { nth } else { count - 1 };
        let turned = |mirrored, turns| {
            self.draft.sheet.turned(Symmetry { mirrored, turns }, toolkit.turn_piece)
        };
        match action {
            Action::Point(pointer) if self.mode != Mode::Shape => {
                let plot = self.draft.model.plot(self.layout(frame.bounds()).board);
                self.hand.point(pointer, &plot, &mut self.draft, frame);
                self.mode = if action.is_press() { Mode::Board } else { self.mode };
            }
            Action::Move(way) => {
                self.hand.let_go(&mut self.draft);
                self.hand.step(way, &self.draft.sheet);
                self.hand.is_pointing = true;
                frame.play(common::FOCUS);
                self.say_cell(frame);
            }
            Action::Choose => self.hand.press(self.hand.tool, &mut self.draft, frame),
            Action::Press(USE, 1) => self.hand.take_brush_here(&self.draft, frame),
            Action::Press(USE, nth) if nth < 2 + toolkit.changes.len() => {
                let tool = nth.checked_sub(2).map_or(Tool::Erase, Tool::Change);
                self.hand.press(tool, &mut self.draft, frame);
            }
            Action::Press(BRUSH, nth) if nth >= count => {}
            NEXT_BRUSH | Action::Previous => {
                self.take_tool(Tool::Brush((brush + 1) % count), frame)
            }
            LAST_BRUSH => self.take_tool(Tool::Brush((brush + count - 1) % count), frame),
            Action::Undo | Action::Redo => {
                let is_undo = action == Action::Undo;
                let has_gone = self.draft.travel(is_undo, frame);
                frame.play(if has_gone { common::BACK } else { common::REFUSE });
                frame.say(if has_gone {
                    tr!(if is_undo { "board.undone" } else { "board.redone" })
                } else {
                    String::new()
                });
            }
            Action::Press(GROW, side) => self.resize(Direction::ALL[side], 1, frame),
            Action::Press(SHRINK, side) => self.resize(Direction::ALL[side], -1, frame),
            FLIP => self.reshape(Some(turned(true, 0)), frame),
            ROTATE => self.reshape(Some(turned(false, 1)), frame),
            CLEAR => {
                let cells = vec![0; self.draft.sheet.cells.len()];
                self.reshape(Some(Sheet { cells, ..self.draft.sheet.clone() }), frame);
            }
            MORE | FEWER => {
                let number = self.draft.sheet.number.saturating_add_signed(if action == MORE {
                    1
                } else {
                    -1
                });
                let is_legal =
                    toolkit.number.as_ref().is_some_and(|(_, range)| range.contains(&number));
                self.reshape(is_legal.then(|| Sheet { number, ..self.draft.sheet.clone() }), frame);
            }
            _ => match tool_of(action) {
                Some(tool) => self.take_tool(tool, frame),
                None => return Some(action),
            },
        }
        self.hand.stay_on(&self.draft.sheet);
        None
    }

    fn handle(&mut self, action: Action, frame: &mut Frame) -> Option<Transition> {
        match action {
            Action::LetGo => self.hand.cancel(&mut self.draft, frame),
            Action::Point(_) => {}
            _ => self.hand.let_go(&mut self.draft),
        }
        let (game, findings) = (self.draft.game, Rc::clone(&self.draft.findings));
        let action = self.edit(action, frame)?;
        let flaw = findings.borrow().flaws.first().map(|flaw| flaw.words());
        let is_proved = findings.borrow().proof == Proof::Winnable;
        match action {
            Action::Back if self.mode == Mode::Board => return Some(Transition::Pop),
            Action::Grab => self.mode = Mode::Buttons,
            SHAPE if self.mode != Mode::Shape => {
                self.mode = Mode::Shape;
                frame.say(self.size_in_words());
            }
            Action::Point(_) if !action.is_press() => {}
            Action::Back | SHAPE | Action::Point(_) => {
                self.mode = Mode::Board;
                self.say_cell(frame);
            }
            Action::Describe => frame.say(self.describe()),
            FINISH | WATCH | HARDER if !is_proved => return refuse(tr!("edit.needs-win"), frame),
            FINISH => {
                let finished = findings.borrow().finished.clone()?;
                self.draft
                    .step(&Sheet { cells: finished.cells, ..self.draft.sheet.clone() }, frame);
                frame.toast(icons::check, tr!(&format!("{}.how", self.toolkit().finish?)));
            }
            HARDENED => _ = self.draft.step(&self.hardened.take()?, frame),
            PLAY | Action::Restart | WATCH | HARDER | SHARE | SHARE_ANYWAY | FILE
                if flaw.is_some() =>
            {
                return refuse(flaw?, frame);
            }
            PLAY | Action::Restart | WATCH => {
                return push(Trial::new(&self.draft, action == WATCH));
            }
            FINDINGS => return push(Report::new(game, findings)),
            HARDER => return push(Harder::new(&self.draft, Rc::clone(&self.hardened))),
            NAME | TIP => {
                let caption = if action == NAME { Caption::Name } else { Caption::Tip };
                let text = Rc::new(RefCell::new(
                    caption.of(&mut self.draft.sheet).clone().unwrap_or_default(),
                ));
                self.typing = Some((caption, Rc::clone(&text)));
                return push(Naming::new(caption, text));
            }
            SHARE if !is_proved => {
                let words = Phrase::new(move || {
                    tr!("edit.unproved.words", why = sentences([findings.borrow().headline()]))
                });
                return push(Choices { title: "edit.unproved", words, choices: UNPROVED });
            }
            SHARE | SHARE_ANYWAY => {
                return Some(Share::address(&format!(
                    "{}/play/{}",
                    game.id,
                    Code::of(game, &self.draft.proved_sheet()).text
                )));
            }
            FILE => frame.request(Request::SaveFile {
                stem: self.file_stem(),
                text: self.draft.proved_model().file(),
            }),
            Action::Menu => {
                let key = format!("edit.controls.{}", frame.device().keyword());
                return push(Choices {
                    title: "edit.title",
                    words: Phrase::new(move || tr!(&key)),
                    choices: MENU,
                });
            }
            Action::Help => return push(Help::new(game)),
            SETTINGS => return push(Settings::default()),
            _ => {}
        }
        None
    }

    /// The game and the name, with nothing in it that any system forbids in a file's name.
    fn file_stem(&self) -> String {
        let name = self.draft.sheet.name.as_deref().unwrap_or("level").to_lowercase();
        let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        std::iter::once(self.draft.game.id)
            .chain(words)
            .collect::<Vec<_>>()
            .join("-")
            .chars()
            .take(48)
            .collect()
    }

    /// The whole draft in words.
    fn describe(&self) -> String {
        let (findings, describe) = (self.draft.findings.borrow(), self.toolkit().describe);
        let pieces =
            self.draft.sheet.pieces().map(|(cell, piece)| {
                tr!("harder.edit", what = describe(piece), place = place(cell))
            });
        let all = [
            name_of(&self.draft.sheet),
            self.size_in_words(),
            findings.headline(),
            details(&findings),
        ];
        sentences(all.into_iter().chain(pieces))
    }

    fn take_typing(&mut self, frame: &mut Frame) {
        if let Some((caption, text)) = &self.typing {
            let mut sheet = self.draft.sheet.clone();
            *caption.of(&mut sheet) =
                Some(text.borrow().trim().to_owned()).filter(|text| !text.is_empty());
            if sheet != self.draft.sheet {
                self.draft.change(&sheet, frame);
            }
        }
    }

    /// What goes on whether or not a dialog is over it.
    fn carry_on(&mut self, frame: &mut Frame) {
        if std::mem::take(&mut self.is_unsaved_copy) {
            self.draft.keep_copy(frame);
        }
        self.take_typing(frame);
        if self.draft.follow_save(frame) {
            self.hand.let_go(&mut self.draft);
        }
        self.hand.stay_on(&self.draft.sheet);
        self.hand.age(frame.dt());
        self.draft.think(frame);
    }
}

impl Scene for Workshop {
    fn update(&mut self, frame: &mut Frame) -> Transition {
        // The last letters of a name may have come with the key that closed its box.
        self.take_typing(frame);
        frame.introduce(|| {
            sentences([
                tr!("edit.heading", name = self.draft.game.words("name")),
                name_of(&self.draft.sheet),
            ])
        });
        if frame.is_first && frame.device().has_ring() {
            frame.say(tr!(&format!("edit.controls.{}", frame.device().keyword())));
        }
        self.carry_on(frame);
        if self.typing.take().is_some() {
            self.draft.end_step();
        }
        let transition =
            frame.actions().to_vec().into_iter().find_map(|action| self.handle(action, frame));
        let findings = &self.draft.findings;
        if !Rc::ptr_eq(&self.told, findings) && findings.borrow().proof != Proof::Looking {
            self.told = Rc::clone(findings);
            frame.say(findings.borrow().headline());
        }
        transition.unwrap_or(Transition::Stay)
    }

    fn refresh(&mut self, frame: &mut Frame) -> Transition {
        self.carry_on(frame);
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.draw_all(canvas);
    }

    fn about(&self) -> About {
        let (game, findings) = (self.draft.game, self.draft.findings.borrow());
        let proof = if findings.flaws.is_empty() { findings.proof } else { Proof::Unfinished };
        About {
            kind: SceneKind::Edit,
            data: vec![
                ("game", game.id.to_owned()),
                ("focus", self.hand.cell.to_string()),
                ("proof", proof.keyword().to_owned()),
                ("busy", (findings.proof == Proof::Looking).to_string()),
            ],
            address: Some(self.draft.address()),
            theme: Some(game.theme),
            tune: (game.tune)(None),
            shortcuts: SHORTCUTS,
            ..About::default()
        }
    }
}
