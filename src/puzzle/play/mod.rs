//! A puzzle being played: history, hints, resuming, the HUD and announcements, for all four games.

mod hud;
mod layout;
mod panel;
mod watch;

use hud::{Hud, Notice};
use layout::Layout;
pub(crate) use layout::make_room;
use watch::Watcher;

use super::hint::{Hint, Hinter};
use super::view::{MoveOf, Opening, Played, Table, Verdict, View, Words};
use super::{History, Refusal, move_texts};
use crate::Status;
use crate::kit::sound::common;
use crate::kit::strings::{sentence, sentences, translate};
use crate::kit::{Action, Canvas, Device, Frame, Game, Icon, Readout, Rect, ease, tr};
use crate::level::LevelFile;
use crate::save::Progress;

/// A search that takes longer than this many seconds says that it is thinking.
const THINKING_AFTER: f32 = 0.25;
/// The reason for a refusal shows for this many seconds.
const REFUSAL_SECONDS: f32 = 2.0;

/// The facts of the game, apart from its view, so that the two can be borrowed at once.
struct Facts<P: Words> {
    level: P,
    opening: Opening,
    history: History<P>,
    hint: Option<Hint<P::Move>>,
    area: Rect,
}

impl<P: Words> Facts<P> {
    fn table(&self) -> Table<'_, P> {
        let position = self.history.position();
        Table {
            level: &self.level,
            position,
            opening: &self.opening,
            status: self.level.status(position),
            moves: self.history.move_count(),
            hint: if let Some(Hint::Play(step)) = self.hint { Some(step) } else { None },
            area: self.area,
            spare: None,
        }
    }

    /// The id under which this level is saved, if it is.
    fn saved_as(&self) -> Option<&str> {
        self.level.header().id.as_deref().filter(|_| self.opening.records)
    }
}

pub(crate) struct PuzzleGame<V: View> {
    facts: Facts<V::Level>,
    view: V,
    hinter: Hinter<V::Level>,
    watcher: Option<Watcher<MoveOf<V>>>,
    /// Seconds for which a hint has been sought.
    thinking: f32,
    /// Why the last move was refused, and how long ago.
    refusal: Option<(Refusal, f32)>,
    /// The panel after a win or a loss, and its age.
    verdict: Option<(Verdict, f32)>,
    /// How far the HUD has made room for that panel, from 0 to 1.
    room: f32,
    /// What the last move earned, kept back until the move has been shown.
    toasts: Vec<(Icon, String)>,
    is_muted: bool,
    device: Device,
}

impl<V: View> PuzzleGame<V> {
    pub(crate) fn new(level: V::Level, opening: Opening, progress: &Progress) -> Self {
        let (history, area) = (History::new(&level), Rect::default());
        let mut facts = Facts { level, opening, history, hint: None, area };
        if let Some(attempt) = facts.saved_as().and_then(|id| progress.attempt(id)) {
            facts.history.resume(&facts.level, &attempt.moves, attempt.hinted);
        }
        Self {
            view: V::new(&facts.table()),
            hinter: Hinter::new(&facts.level, facts.opening.index.is_some()),
            watcher: facts
                .opening
                .watch
                .then(|| Watcher::new(&facts.level, facts.opening.index.is_some())),
            facts,
            thinking: 0.0,
            refusal: None,
            verdict: None,
            room: 0.0,
            toasts: Vec::new(),
            is_muted: false,
            device: Device::default(),
        }
    }

    fn hear(&mut self, action: Action, frame: &mut Frame) {
        let must_wait = V::WAITS && self.view.is_busy();
        match action {
            Action::Undo | Action::Redo | Action::Restart if must_wait => {}
            Action::Undo => self.travel(History::undo, "board.undone", frame),
            Action::Redo => self.travel(History::redo, "board.redone", frame),
            Action::Restart => self.travel(History::restart, "board.restarted", frame),
            Action::Hint if self.facts.table().status != Status::Won => {
                self.refusal = None;
                self.hinter.ask();
            }
            Action::Describe => {
                let table = self.facts.table();
                frame.say(sentences([
                    table.level.goal(),
                    self.stats_in_words(),
                    Words::describe_board(&table),
                ]));
            }
            _ => {
                let focus = self.view.focus();
                let step = self.view.input(&self.facts.table(), action, frame);
                if self.view.focus() != focus && frame.device().has_ring() && step.is_none() {
                    frame.say(Words::describe_cell(&self.facts.table(), self.view.focus()));
                }
                if let Some(step) =
                    step.filter(|_| !must_wait && self.facts.table().status == Status::Playing)
                {
                    self.play(step, frame);
                }
            }
        }
    }

    fn play(&mut self, step: MoveOf<V>, frame: &mut Frame) {
        if self.view.is_busy() {
            self.view.jump(&self.facts.table(), frame);
        }
        let before = self.facts.history.position().clone();
        match self.facts.history.play(&self.facts.level, step) {
            Ok(events) => {
                let played = Played { before, step, events };
                self.clear_notices();
                self.save(Some(&played), frame);
                frame.say(Words::describe_move(&self.facts.table(), &played));
                self.view.begin(&self.facts.table(), played, frame);
            }
            Err(why) => {
                frame.play(common::REFUSE);
                frame.say(translate(&why.to_string()));
                self.refusal = Some((why, 0.0));
                self.view.refuse(step);
            }
        }
    }

    /// Undo, Redo or Restart.
    fn travel(&mut self, go: fn(&mut History<V::Level>) -> bool, said: &str, frame: &mut Frame) {
        let (moves, hint) = (self.facts.history.move_count(), self.facts.hint);
        if !go(&mut self.facts.history) {
            return frame.play_at(common::REFUSE, 0.5);
        }
        self.clear_notices();
        let went_back = self.facts.history.move_count() + 1 == moves;
        if let (Some(Hint::Stuck { proved, undos: Some(undos @ 2..) }), true) = (hint, went_back) {
            self.facts.hint = Some(Hint::Stuck { proved, undos: Some(undos - 1) });
        }
        self.verdict = None;
        self.view.jump(&self.facts.table(), frame);
        self.save(None, frame);
        frame.play(if self.facts.history.move_count() > moves {
            common::PRESS
        } else {
            common::BACK
        });
        frame.say(sentences([tr!(said), self.stats_in_words()]));
    }

    fn clear_notices(&mut self) {
        (self.facts.hint, self.refusal) = (None, None);
        self.hinter.abandon();
    }

    /// The save is written at once, however long the move then takes to show.
    fn save(&mut self, played: Option<&Played<V::Level>>, frame: &mut Frame) {
        let Some(id) = self.facts.saved_as() else { return };
        let (table, history) = (self.facts.table(), &self.facts.history);
        let toasts = frame.save.edit_progress(self.facts.opening.game, |progress| {
            let mut moves = move_texts(&history.moves());
            if table.status == Status::Won {
                let mut score = Words::score(&table);
                score.unaided = !history.is_hinted();
                progress.record(id, score);
                progress.keep_attempt(id, Vec::new(), false);
            } else {
                // Nobody wants to come back to a loss, so the fatal move isn't kept.
                moves.truncate(moves.len() - usize::from(table.status == Status::Lost));
                progress.keep_attempt(id, moves, history.is_hinted());
            }
            played.map(|played| Words::reward(&table, played, progress))
        });
        self.toasts.extend(toasts.into_iter().flatten());
    }

    fn seek_hint(&mut self, frame: &mut Frame) {
        if !self.hinter.is_seeking() {
            return self.thinking = 0.0;
        }
        self.thinking += frame.dt();
        frame.toil();
        if let Some(hint) = self.hinter.advance(&self.facts.level, &self.facts.history) {
            (self.facts.hint, self.thinking) = (Some(hint), 0.0);
            self.facts.history.mark_hinted();
            self.save(None, frame);
            frame.play(common::HINT);
            frame.say(match hint {
                Hint::Play(step) => {
                    tr!("hint.move", what = Words::describe_hint(&self.facts.table(), step))
                }
                Hint::Stuck { .. } => self.notice().unwrap_or_default(),
            });
        }
    }

    /// What takes the tip's place just now.
    fn notice(&self) -> Option<String> {
        match self.facts.hint {
            _ if self.thinking > THINKING_AFTER => Some(tr!("hint.thinking")),
            Some(Hint::Stuck { proved, undos }) => Some(sentences([
                tr!(if proved { "hint.impossible" } else { "hint.gave-up" }),
                undos.map(|undos| tr!("hint.undo", n = undos)).unwrap_or_default(),
            ])),
            _ if self.view.is_busy() => None,
            Some(Hint::Play(step)) => {
                Some(sentence(&Words::instruction(&self.facts.table(), step, self.device)))
            }
            _ => Words::advice(&self.facts.table()),
        }
    }

    /// Once a move has been shown: its toasts, and the panel if it ended the level.
    fn conclude(&mut self, frame: &mut Frame) {
        self.toasts.drain(..).for_each(|(icon, words)| frame.toast(icon, words));
        let table = self.facts.table();
        if table.status == Status::Playing {
            return;
        }
        // Written afresh each frame, so that it follows a change of language.
        let mut verdict =
            Words::verdict(&table, frame.save.document().progress(table.opening.game));
        if table.status == Status::Won && self.facts.history.is_hinted() {
            verdict.words = sentences([verdict.words, tr!("result.hinted")]);
        }
        let age = self.verdict.take().map(|(_, age)| age);
        if age.is_none() {
            let ending =
                tr!(if table.status == Status::Won { "result.won" } else { "result.lost" });
            frame.say(sentences([ending, verdict.title.clone(), verdict.words.clone()]));
        }
        if table.status == Status::Lost && V::RESTARTS_AFTER_LOSS {
            self.facts.history.undo();
            self.facts.history.restart();
            self.view.jump(&self.facts.table(), frame);
            self.save(None, frame);
            return frame.say(tr!("board.restarted"));
        }
        let (before, now) = age.map_or((0.0, 0.0), |age| (age, age + frame.dt()));
        panel::chime(&verdict, before..now, frame);
        self.verdict = Some((verdict, now));
    }

    fn stats_in_words(&self) -> String {
        hud::in_words(self.view.stats(&self.facts.table()))
    }

    fn tip(&self) -> Option<String> {
        self.facts.level.header().tip.as_deref().map(|tip| sentence(&translate(tip)))
    }

    fn layout(&self, screen: Rect) -> Layout {
        let has_tip = self.facts.level.header().tip.is_some() || self.notice().is_some();
        Layout::new(screen, ease::smooth(self.room), has_tip)
    }
}

impl<V: View> Game for PuzzleGame<V> {
    fn update(&mut self, frame: &mut Frame) -> Status {
        self.facts.area = self.layout(frame.bounds()).board;
        if frame.is_first {
            let (table, tip) = (self.facts.table(), self.tip().unwrap_or_default());
            frame.say(sentences([
                table.level.goal(),
                tip,
                Words::describe_cell(&table, self.view.focus()),
            ]));
        }
        match &mut self.watcher {
            None => {
                frame.actions().to_vec().into_iter().for_each(|action| self.hear(action, frame))
            }
            Some(watcher) => {
                if let Some(step) = watcher.next_move(self.view.is_busy(), frame) {
                    self.play(step, frame);
                }
            }
        }
        self.view.update(&self.facts.table(), frame);
        if self.view.is_busy() {
            frame.stay_awake();
        } else {
            self.seek_hint(frame);
            self.conclude(frame);
        }

        make_room(&mut self.room, self.verdict.is_some(), frame);
        ease::age(&mut self.refusal, frame.dt(), REFUSAL_SECONDS);
        self.device = frame.device();
        self.is_muted = frame.save.document().settings.is_muted();
        if self.verdict.is_some() { self.facts.table().status } else { Status::Playing }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let layout = self.layout(canvas.bounds());
        let refusal = self.refusal.map(|(why, _)| sentence(&translate(&why.to_string())));
        let notice = refusal.map(Notice::Refusal).or_else(|| self.notice().map(Notice::Help));
        let is_strip_free = notice.is_none() && self.facts.level.header().tip.is_none();
        let spare = is_strip_free.then_some(layout.tip);
        let (table, history) =
            (Table { area: layout.board, spare, ..self.facts.table() }, &self.facts.history);
        self.view.draw(&table, canvas);
        let hud = Hud {
            opening: table.opening,
            status: table.status,
            goal: table.level.goal(),
            stats: self.view.stats(&table),
            tip: self.tip(),
            notice,
            verdict: self.verdict.as_ref(),
            room: self.room,
            is_muted: self.is_muted,
            can: [history.can_undo(), history.can_redo(), table.moves > 0],
            should_undo: matches!(self.facts.hint, Some(Hint::Stuck { undos: Some(_), .. })),
        };
        hud.draw(canvas, &layout);
    }

    fn readout(&self) -> Readout {
        Readout {
            moves: self.facts.history.move_count(),
            focus: Some(self.view.focus().to_string()),
            is_busy: self.view.is_busy(),
            is_finished: self.watcher.as_ref().is_some_and(Watcher::is_finished),
        }
    }
}
