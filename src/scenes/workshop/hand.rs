//! The tool in the author's hand, and what it does to the board by pointer and by key.

use glam::Vec2;

use super::draft::Draft;
use crate::Direction;
use crate::kit::sound::common;
use crate::kit::strings::listed;
use crate::kit::{DOUBLE_TAP, Frame, Phase, Pointer, ease, icons, tr};
use crate::level::{Piece, Sheet};
use crate::puzzle::{Cell, Plot, Toolkit, place};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tool {
    /// Its place in the palette.
    Brush(usize),
    Erase,
    Pick,
    /// Its place among the game's changes.
    Change(usize),
}

/// A press on the board that hasn't lifted.
struct Stroke {
    tool: Tool,
    at: Vec2,
    first: Cell,
    has_left_first: bool,
    /// The board as the press found it.
    before: Sheet,
}

pub(super) struct Hand {
    toolkit: &'static Toolkit,
    pub(super) tool: Tool,
    /// Each in the colour and facing that it last had.
    pub(super) brushes: Vec<Piece>,
    pub(super) cell: Cell,
    /// The mouse or a finger is over that cell.
    pub(super) is_pointing: bool,
    stroke: Option<Stroke>,
    /// The author has chosen the tool, and not merely found it in the hand.
    has_chosen: bool,
    /// The cell that a tap has just painted, which a double tap must not clear again.
    tapped: Option<(Cell, f32)>,
    /// The cell that Move has pressed, and the board as it then was.
    held: Option<(Cell, Sheet)>,
}

/// A moved piece changes places with what it lands on, so that nothing is lost.
fn swap(sheet: &mut Sheet, from: Cell, to: Cell) {
    sheet.cells.swap(sheet.grid.index(from), sheet.grid.index(to));
}

impl Hand {
    pub(super) fn new(toolkit: &'static Toolkit) -> Self {
        let (brushes, cell) = (toolkit.palette.to_vec(), Cell::default());
        Self {
            toolkit,
            tool: Tool::Brush(0),
            brushes,
            cell,
            is_pointing: false,
            stroke: None,
            has_chosen: false,
            tapped: None,
            held: None,
        }
    }

    pub(super) fn age(&mut self, dt: f32) {
        ease::age(&mut self.tapped, dt, DOUBLE_TAP);
    }

    /// What the tool is for.
    pub(super) fn purpose(&self, draft: &Draft) -> String {
        match self.tool {
            Tool::Brush(nth) => draft.game.words(&format!("brush.{nth}")),
            Tool::Erase => tr!("edit.erase.how"),
            Tool::Pick if self.held(draft).is_some() => tr!("edit.pick.held"),
            Tool::Pick => tr!("edit.pick.how"),
            Tool::Change(nth) => tr!(&format!("{}.how", self.toolkit.changes[nth].label)),
        }
    }

    /// The brush that is in the hand already takes the game's first change, such as its next colour.
    pub(super) fn take(&mut self, tool: Tool) {
        if let (Tool::Brush(nth), Some(change), true) =
            (tool, self.toolkit.changes.first(), tool == self.tool && self.has_chosen)
        {
            let changed = (self.toolkit.brush_of)((change.apply)(self.brushes[nth]));
            self.brushes[nth] =
                changed.filter(|brush| brush.0 == nth).map_or(self.brushes[nth], |brush| brush.1);
        }
        self.tool = tool;
        self.has_chosen = true;
        self.held = None;
    }

    /// The piece that is waiting to be moved. Any other edit puts it down.
    pub(super) fn held(&self, draft: &Draft) -> Option<Cell> {
        self.held.as_ref().filter(|held| held.1 == draft.sheet).map(|held| held.0)
    }

    /// Takes up the brush that paints the focused cell's piece.
    pub(super) fn take_brush_here(&mut self, draft: &Draft, frame: &mut Frame) {
        let brush = (self.toolkit.brush_of)(draft.sheet[self.cell]);
        self.tool = brush.map_or(Tool::Erase, |(nth, brush)| {
            self.brushes[nth] = brush;
            Tool::Brush(nth)
        });
        self.held = None;
        frame.play_at(common::PRESS, 0.7);
        frame.say(self.purpose(draft));
    }

    /// The focused cell in words.
    pub(super) fn describe_cell(&self, draft: &Draft) -> String {
        listed([place(self.cell), (self.toolkit.describe)(draft.sheet[self.cell])])
    }

    pub(super) fn stay_on(&mut self, sheet: &Sheet) {
        self.cell = Cell::new(
            self.cell.x.clamp(0, sheet.grid.cols - 1),
            self.cell.y.clamp(0, sheet.grid.rows - 1),
        );
    }

    pub(super) fn step(&mut self, way: Direction, sheet: &Sheet) {
        self.cell = self.cell.step(way);
        self.stay_on(sheet);
    }

    /// One whole press of `tool` on the focused cell.
    pub(super) fn press(&mut self, tool: Tool, draft: &mut Draft, frame: &mut Frame) {
        self.let_go(draft);
        self.touch(tool, draft, frame);
        self.lift(tool, draft, frame);
        self.tapped = None;
    }

    /// What a tool does to each cell that it passes over.
    fn touch(&mut self, tool: Tool, draft: &mut Draft, frame: &mut Frame) {
        let mut sheet = draft.sheet.clone();
        match tool {
            Tool::Brush(nth) => (self.toolkit.paint)(&mut sheet, self.cell, self.brushes[nth]),
            Tool::Erase => sheet[self.cell] = 0,
            Tool::Pick | Tool::Change(_) => return,
        }
        if sheet != draft.sheet && draft.change(&sheet, frame) {
            frame.play_at(if tool == Tool::Erase { common::BACK } else { common::PRESS }, 0.7);
        }
    }

    /// Ends a press that stayed on one cell.
    fn lift(&mut self, tool: Tool, draft: &mut Draft, frame: &mut Frame) {
        let (mut sheet, has_painted) = (draft.sheet.clone(), draft.end_step());
        let piece = &mut sheet[self.cell];
        match tool {
            Tool::Brush(_) if has_painted => self.tapped = Some((self.cell, 0.0)),
            Tool::Brush(nth) => {
                *piece = (self.toolkit.press_again)(*piece, self.brushes[nth]);
                let is_gone = (self.toolkit.brush_of)(*piece).is_none_or(|brush| brush.0 != nth);
                if is_gone && self.tapped.is_some_and(|(cell, _)| cell == self.cell) {
                    return;
                }
            }
            Tool::Change(nth) => *piece = (self.toolkit.changes[nth].apply)(*piece),
            Tool::Pick => match self.held(draft) {
                Some(_) if self.tapped.is_some_and(|(cell, _)| cell == self.cell) => return,
                Some(from) if from == self.cell => return self.take_brush_here(draft, frame),
                Some(from) => {
                    swap(&mut sheet, from, self.cell);
                    self.held = None;
                }
                None => {
                    self.held = (*piece != 0).then(|| (self.cell, draft.sheet.clone()));
                    self.tapped = Some((self.cell, 0.0));
                    frame.say(self.purpose(draft));
                }
            },
            Tool::Erase => {}
        }
        if !has_painted {
            let has_worked = draft.step(&sheet, frame) || tool == Tool::Pick;
            frame.play_at(if has_worked { common::PRESS } else { common::REFUSE }, 0.7);
            if !has_worked && matches!(tool, Tool::Change(_)) {
                frame.toast(icons::pencil, tr!("edit.no-change"));
            }
        }
        frame.say(self.describe_cell(draft));
    }

    pub(super) fn point(
        &mut self,
        pointer: Pointer,
        plot: &Plot,
        draft: &mut Draft,
        frame: &mut Frame,
    ) {
        let under = (plot.cell_at)(pointer.at);
        self.is_pointing = under.is_some();
        match (pointer.phase, self.stroke.take(), under) {
            (Phase::Down, _, Some(first)) => {
                draft.end_step();
                let tool = if pointer.secondary { Tool::Erase } else { self.tool };
                self.cell = first;
                let before = draft.sheet.clone();
                self.stroke =
                    Some(Stroke { tool, at: pointer.at, first, has_left_first: false, before });
                self.touch(tool, draft, frame);
            }
            (Phase::Cancel, Some(_), _) => draft.cancel_step(frame),
            (phase, Some(mut stroke), _) => {
                self.drag(&mut stroke, pointer.at, plot, draft, frame);
                match phase {
                    Phase::Move => self.stroke = Some(stroke),
                    _ if stroke.has_left_first => {
                        self.held = None;
                        draft.end_step();
                    }
                    _ => self.lift(stroke.tool, draft, frame),
                }
            }
            _ => self.cell = under.unwrap_or(self.cell),
        }
    }

    /// Passes over every cell on the way to `to`, however far the pointer has jumped.
    fn drag(
        &mut self,
        stroke: &mut Stroke,
        to: Vec2,
        plot: &Plot,
        draft: &mut Draft,
        frame: &mut Frame,
    ) {
        let steps = (2.0 * stroke.at.distance(to) / plot.pitch).ceil().clamp(1.0, 128.0);
        for nth in 1..=steps as u32 {
            let under = (plot.cell_at)(stroke.at.lerp(to, nth as f32 / steps));
            stroke.has_left_first |= under != Some(stroke.first);
            if let Some(cell) = under.filter(|&cell| cell != self.cell) {
                self.cell = cell;
                self.touch(stroke.tool, draft, frame);
            }
        }
        stroke.at = to;
        if stroke.tool == Tool::Pick && stroke.before[stroke.first] != 0 {
            let mut sheet = stroke.before.clone();
            swap(&mut sheet, stroke.first, self.cell);
            if sheet != draft.sheet && draft.change(&sheet, frame) {
                frame.play_at(common::FOCUS, 0.7);
            }
        }
    }

    /// Ends a stroke, and keeps what it has painted.
    pub(super) fn let_go(&mut self, draft: &mut Draft) {
        self.stroke = None;
        draft.end_step();
    }

    /// A second finger has landed, so the first meant no stroke.
    pub(super) fn cancel(&mut self, draft: &mut Draft, frame: &mut Frame) {
        if self.stroke.take().is_some() {
            draft.cancel_step(frame);
        }
    }
}
