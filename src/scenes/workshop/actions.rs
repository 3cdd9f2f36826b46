//! The workshop's presses, and the keys and menus that lead to them.

use super::hand::Tool;
use crate::kit::{Action, icons};
use crate::platform::KeyPress;
use crate::puzzle::SHARE;
use crate::scenes::choices::Choice;

const fn press(name: &'static str) -> Action {
    Action::Press(name, 0)
}

/// The names of the presses that have a number.
pub(super) const BRUSH: &str = "brush";
pub(super) const CHANGE: &str = "change";
pub(super) const GROW: &str = "grow";
pub(super) const SHRINK: &str = "shrink";
/// A key that uses a tool on the focused cell, without taking it up: Erase, taking a brush, and each change.
pub(super) const USE: &str = "use";
pub(super) const ERASE: Action = press("erase");
pub(super) const PICK: Action = press("pick");
pub(super) const NEXT_BRUSH: Action = press("next-brush");
pub(super) const LAST_BRUSH: Action = press("last-brush");
pub(super) const FINISH: Action = press("finish");
pub(super) const SHAPE: Action = press("shape");
pub(super) const FLIP: Action = press("flip");
pub(super) const ROTATE: Action = press("rotate");
pub(super) const CLEAR: Action = press("clear");
pub(super) const MORE: Action = press("more");
pub(super) const FEWER: Action = press("fewer");
pub(super) const PLAY: Action = press("play");
pub(super) const WATCH: Action = press("watch");
pub(super) const FINDINGS: Action = Action::Hint;
pub(super) const HARDER: Action = press("harder");
pub(super) const HARDENED: Action = press("hardened");
pub(super) const NAME: Action = press("name");
pub(super) const TIP: Action = press("tip");
pub(super) const FILE: Action = press("file");
pub(super) const SETTINGS: Action = press("settings");
pub(super) const SHARE_ANYWAY: Action = press("share-anyway");

#[rustfmt::skip]
pub(super) const SHORTCUTS: &[(char, Action)] = &[
    ('1', Action::Press(BRUSH, 0)), ('2', Action::Press(BRUSH, 1)), ('3', Action::Press(BRUSH, 2)),
    ('4', Action::Press(BRUSH, 3)), ('5', Action::Press(BRUSH, 4)), ('6', Action::Press(BRUSH, 5)),
    ('7', Action::Press(BRUSH, 6)), ('8', Action::Press(BRUSH, 7)), ('9', Action::Press(BRUSH, 8)),
    (']', NEXT_BRUSH), ('[', LAST_BRUSH), (KeyPress::ERASE, Action::Press(USE, 0)), ('g', Action::Press(USE, 1)),
    ('c', Action::Press(USE, 2)), ('t', Action::Press(USE, 3)), ('v', Action::Press(USE, 4)),
    ('b', SHAPE), ('n', NAME), ('e', PLAY),
];

pub(super) const MENU: &[Choice] = &[
    (SHARE, "button.share", icons::share),
    (FILE, "edit.file", icons::receive),
    (NAME, "edit.name", icons::pencil),
    (TIP, "edit.tip", icons::hint),
    (Action::Help, "help.title", icons::help),
    (SETTINGS, "settings.title", icons::settings),
];

pub(super) const UNPROVED: &[Choice] =
    &[(press("edit"), "edit.back", icons::pencil), (SHARE_ANYWAY, "edit.anyway", icons::share)];

pub(super) fn tool_of(action: Action) -> Option<Tool> {
    match action {
        ERASE => Some(Tool::Erase),
        PICK => Some(Tool::Pick),
        Action::Press(BRUSH, nth) => Some(Tool::Brush(nth)),
        Action::Press(CHANGE, nth) => Some(Tool::Change(nth)),
        _ => None,
    }
}
