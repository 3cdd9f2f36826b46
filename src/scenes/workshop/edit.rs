//! The actions that change a draft or the tool in hand.

use super::actions::*;
use super::hand::Tool;
use super::{Mode, Workshop};
use crate::Direction;
use crate::kit::sound::common;
use crate::kit::strings::sentences;
use crate::kit::{Action, Frame, tr};
use crate::level::{Sheet, Symmetry};
use crate::puzzle::Cell;

impl Workshop {
    pub(super) fn resized(&self, side: Direction, by: i32) -> Option<Sheet> {
        let (sheet, sides) = (self.draft.sheet.resized(side, by), &self.toolkit().sides);
        (sides.contains(&sheet.grid.cols) && sides.contains(&sheet.grid.rows)).then_some(sheet)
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
    pub(super) fn edit(&mut self, action: Action, frame: &mut Frame) -> Option<Action> {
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
}
