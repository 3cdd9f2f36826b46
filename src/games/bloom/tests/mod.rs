mod gates;
mod grades;
pub(crate) mod play;
mod properties;
mod reader;
mod rules;
mod study;

use super::level::{Goal, GoalKind, Level, TRAY};
use crate::puzzle::{Cell, Claims};

/// See [`Level::sketch`].
fn tray(budget: u8, drawing: &str) -> Level {
    Level::sketch(budget, drawing)
}
