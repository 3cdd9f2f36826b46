//! The level being edited: its history, its place in the save, and what the solver has found.

use std::cell::RefCell;
use std::rc::Rc;

use crate::games::{Code, Entry, Model};
use crate::job::Job;
use crate::kit::{Frame, tr};
use crate::level::Sheet;
use crate::puzzle::Findings;

/// What the workshop opens on.
#[derive(Clone)]
pub(crate) enum Source {
    New,
    Copy(Sheet),
    /// With its id in the save.
    Draft(String, Sheet),
}

impl Source {
    pub(crate) fn address(&self, game: &'static Entry) -> String {
        match self {
            Self::New => format!("{}/edit", game.id),
            Self::Copy(sheet) => format!("{}/edit/{}", game.id, Code::of(game, sheet).text),
            Self::Draft(id, _) => draft_address(game, id),
        }
    }
}

fn draft_address(game: &Entry, id: &str) -> String {
    format!("{}/draft/{id}", game.id)
}

pub(crate) fn name_of(sheet: &Sheet) -> String {
    sheet.name.clone().unwrap_or_else(|| tr!("edit.untitled"))
}

pub(super) struct Draft {
    pub(super) game: &'static Entry,
    pub(super) sheet: Sheet,
    pub(super) model: Box<dyn Model>,
    pub(super) findings: Rc<RefCell<Findings>>,
    study: Option<Job<'static, ()>>,
    /// None until it is saved, which a new one is at its first edit.
    id: Option<String>,
    code: String,
    past: Vec<Sheet>,
    future: Vec<Sheet>,
    /// More changes may join the last one, as one step of Undo.
    is_step_open: bool,
}

impl Draft {
    pub(super) fn open(game: &'static Entry, source: &Source) -> Self {
        let (id, sheet) = match source.clone() {
            Source::New => (None, (game.editor().starter)()),
            Source::Copy(sheet) => (None, Sheet { par: None, ..sheet }),
            Source::Draft(id, sheet) => (Some(id), sheet),
        };
        let (model, code) = ((game.editor().build)(&sheet, &[]), Code::of(game, &sheet).text);
        let ((findings, study), (past, future)) = (model.study(), Default::default());
        Self {
            game,
            sheet,
            model,
            findings,
            study: Some(study),
            id,
            code,
            past,
            future,
            is_step_open: false,
        }
    }

    /// Saves a copy of a level, unless there is just such a draft already, which it then is.
    pub(super) fn keep_copy(&mut self, frame: &mut Frame) {
        let twin = frame.save.data().drafts().into_iter().find(|&(_, code)| code == self.code);
        let id = twin.map(|(id, _)| id.to_owned());
        self.id = Some(frame.save.keep_draft(id.as_deref(), &self.code));
    }

    pub(super) fn address(&self) -> String {
        self.id
            .as_ref()
            .map_or_else(|| Source::New.address(self.game), |id| draft_address(self.game, id))
    }

    /// Makes an edit, as part of the step that is open. Says whether it changed anything.
    pub(super) fn change(&mut self, sheet: &Sheet, frame: &mut Frame) -> bool {
        // Through the game's own type, which numbers pairs without gaps.
        let sheet = Sheet { par: None, ..(self.game.editor().build)(sheet, &[]).sheet() };
        if sheet == self.sheet {
            return false;
        }
        let before = self.set(sheet, frame);
        if !std::mem::replace(&mut self.is_step_open, true) {
            self.past.push(before);
        }
        true
    }

    /// Makes an edit that is a step by itself.
    pub(super) fn step(&mut self, sheet: &Sheet, frame: &mut Frame) -> bool {
        self.end_step();
        self.change(sheet, frame);
        self.end_step()
    }

    /// Says whether there was one to end.
    pub(super) fn end_step(&mut self) -> bool {
        if self.is_step_open {
            self.future.clear();
        }
        std::mem::take(&mut self.is_step_open)
    }

    pub(super) fn cancel_step(&mut self, frame: &mut Frame) {
        if let Some(before) = self.past.pop_if(|_| std::mem::take(&mut self.is_step_open)) {
            self.set(before, frame);
        }
    }

    /// Undoes or redoes a step, and says whether there was one.
    pub(super) fn travel(&mut self, is_undo: bool, frame: &mut Frame) -> bool {
        self.end_step();
        let Some(sheet) = (if is_undo { self.past.pop() } else { self.future.pop() }) else {
            return false;
        };
        let left = self.set(sheet, frame);
        (if is_undo { &mut self.future } else { &mut self.past }).push(left);
        true
    }

    pub(super) fn can_travel(&self, is_undo: bool) -> bool {
        !(if is_undo { &self.past } else { &self.future }).is_empty()
    }

    /// Gives the sheet that it replaces.
    fn set(&mut self, sheet: Sheet, frame: &mut Frame) -> Sheet {
        self.model = (self.game.editor().build)(&sheet, &[]);
        if !sheet.is_same_board(&self.sheet) {
            let (findings, study) = self.model.study();
            self.findings = findings;
            self.study = Some(study);
        }
        self.code = Code::of(self.game, &sheet).text;
        self.id = Some(frame.save.keep_draft(self.id.as_deref(), &self.code));
        std::mem::replace(&mut self.sheet, sheet)
    }

    /// Takes up another window's edit, as a step that Undo takes back. Says whether there was one.
    pub(super) fn follow_save(&mut self, frame: &mut Frame) -> bool {
        let stored = self.id.as_ref().and_then(|id| frame.save.data().draft(id));
        let code = stored.filter(|&code| code != self.code).and_then(Code::read);
        let sheet = code.filter(|code| code.game.id == self.game.id).and_then(|code| code.sheet());
        sheet.is_some_and(|sheet| self.step(&sheet, frame))
    }

    /// Does a frame's share of the solving.
    pub(super) fn think(&mut self, frame: &mut Frame) {
        if let Some(study) = &mut self.study {
            frame.mark_busy();
            if study.advance(self.game.editor().slice).is_some() {
                self.study = None;
            }
        }
    }

    pub(super) fn is_thinking(&self) -> bool {
        self.study.is_some()
    }

    /// With its par, if that has been proved.
    pub(super) fn proved_sheet(&self) -> Sheet {
        Sheet { par: self.findings.borrow().par, ..self.sheet.clone() }
    }

    /// With its par and its solution, as far as they are known.
    pub(super) fn proved_model(&self) -> Box<dyn Model> {
        (self.game.editor().build)(&self.proved_sheet(), &self.findings.borrow().solution)
    }
}
