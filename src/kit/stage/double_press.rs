//! Keeps the second half of a double press off whatever the first half brought up.
//!
//! It compares what is under the second press with what was there at the first. Where nothing has
//! changed, as on a board or a toolbar, it lets any number of presses through.

use glam::Vec2;

use crate::kit::ui::Ui;
use crate::kit::{Action, Phase, Pointer, Rect};

/// A press is a second half if it begins within this many seconds of the first's end, and this near.
const WINDOW: f32 = 0.5;
const NEAR: f32 = 48.0;
/// Presses that are ignored keep the window open, but for no longer than this in all.
const LONGEST_WINDOW: f32 = 1.0;
/// Presses of Undo or Redo make a run while they are this close in time, and on the same spot.
const RUN_WINDOW: f32 = 2.0;
const SAME_SPOT: f32 = 20.0;

/// The top screen as a press finds it.
#[derive(Clone, Copy)]
pub(super) struct Surface<'a> {
    /// How many changes of screen there have been.
    pub(super) changes: u32,
    pub(super) ui: &'a Ui,
}

struct Press {
    /// None for a key or a pad.
    at: Option<Vec2>,
    /// The button that it pressed, if it didn't go to the scene.
    button: Option<Action>,
    changes: u32,
    nearby: Vec<(Action, Rect)>,
    is_down: bool,
    /// Seconds since it ended, and the age until which a second half may come.
    age: f32,
    until: f32,
}

impl Press {
    fn new(at: Option<Vec2>, surface: Surface) -> Self {
        let button = button_under(at, surface.ui);
        let is_run = matches!(button, Some(Action::Undo | Action::Redo));
        Self {
            at,
            button,
            changes: surface.changes,
            nearby: at.map(|at| nearby(at, surface.ui)).unwrap_or_default(),
            is_down: at.is_some(),
            age: 0.0,
            until: if is_run { RUN_WINDOW } else { WINDOW },
        }
    }

    /// Whether another press `at` that point, or by a key, would meet something new.
    fn has_changed(&self, at: Option<Vec2>, surface: Surface) -> bool {
        let now = button_under(at, surface.ui);
        match (self.at, at) {
            (Some(first), Some(at)) if first.distance(at) < NEAR => {
                let before = self.nearby.iter().rfind(|(_, rect)| rect.contains(at));
                self.changes != surface.changes || before.map(|&(action, _)| action) != now
            }
            // Keys may be typed ahead, since the focus never starts on anything that erases. But a
            // second Enter on Undo would make the fatal move again.
            (None, None) => self.button == Some(Action::Undo) && now.is_none(),
            _ => false,
        }
    }

    /// The Undo or Redo that a press means, if it goes on with a run of them.
    fn run(&self, at: Option<Vec2>, surface: Surface) -> Option<Action> {
        let is_same_spot = self.at.zip(at).is_none_or(|(a, b)| a.distance(b) < SAME_SPOT);
        let action = self.button.filter(|action| matches!(action, Action::Undo | Action::Redo))?;
        (is_same_spot && self.changes == surface.changes).then_some(action)
    }
}

fn button_under(at: Option<Vec2>, ui: &Ui) -> Option<Action> {
    at.map_or(ui.focused(), |at| ui.area_at(at)).map(|area| area.action)
}

fn nearby(at: Vec2, ui: &Ui) -> Vec<(Action, Rect)> {
    let near = ui.recording.areas.iter().filter(|area| area.rect.inset(-NEAR).contains(at));
    near.map(|area| (area.action, ui.visible_part(area))).collect()
}

#[derive(Default)]
pub(super) struct DoublePressGuard {
    first: Option<Press>,
    /// The finger, or the mouse, whose press is being ignored until it lifts.
    ignored: Option<Option<u64>>,
}

impl DoublePressGuard {
    pub(super) fn update(&mut self, dt: f32) {
        self.first.take_if(|first| {
            first.age += if first.is_down { 0.0 } else { dt };
            first.age > first.until
        });
    }

    /// Whether a press on or near the last one might be taken for its second half.
    pub(super) fn is_wary(&self, surface: Surface) -> bool {
        let actions = |near: &[(Action, Rect)]| near.iter().map(|area| area.0).collect::<Vec<_>>();
        self.first.as_ref().filter(|first| !first.is_down).is_some_and(|first| {
            let has_new_neighbour = |at| actions(&nearby(at, surface.ui)) != actions(&first.nearby);
            first.has_changed(first.at, surface) || first.at.is_some_and(has_new_neighbour)
        })
    }

    /// The player has done something else, so the next press is a first one.
    pub(super) fn forget(&mut self) {
        self.first = None;
    }

    /// What the screen should get of `action`, if anything.
    pub(super) fn filter(&mut self, action: Action, surface: Surface) -> Option<Action> {
        match action {
            Action::Choose | Action::Grab => return self.press(action, None, surface),
            Action::Point(pointer) if pointer.phase == Phase::Down => {
                let meant = self.press(action, Some(pointer.at), surface);
                self.ignored = (meant != Some(action)).then_some(pointer.finger);
                return meant;
            }
            Action::Point(pointer) if self.ignored == Some(pointer.finger) => {
                self.ignored.take_if(|_| pointer.phase != Phase::Move);
                return None;
            }
            Action::Point(pointer) => self.follow(pointer),
            _ => self.forget(),
        }
        Some(action)
    }

    fn press(&mut self, action: Action, at: Option<Vec2>, surface: Surface) -> Option<Action> {
        if let Some(first) = self.first.as_mut().filter(|first| first.has_changed(at, surface)) {
            first.is_down = false;
            if let Some(again) = first.run(at, surface) {
                first.age = 0.0;
                return Some(again);
            } else if first.age <= WINDOW || first.until < RUN_WINDOW {
                first.until = (first.age + WINDOW).min(LONGEST_WINDOW);
                return None;
            }
        }
        self.first = Some(Press::new(at, surface));
        Some(action)
    }

    fn follow(&mut self, pointer: Pointer) {
        let Some(first) = self.first.as_mut().filter(|first| first.is_down) else { return };
        first.is_down = pointer.phase == Phase::Move;
        // A drag is no half of a double press.
        if first.at.is_some_and(|began| began.distance(pointer.at) > NEAR) {
            self.forget();
        }
    }
}
